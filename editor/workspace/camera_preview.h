#pragma once

#include <optional>

#include "editor/document/project.h"
#include "runtime/render/renderer.h"

namespace earshot {

/// The first-person view from a camera on the map of a level being edited.
class CameraPreview {
public:
    /// Stands just ahead of the level's start.
    explicit CameraPreview(const Level& level);

    Pose pose;

    /// Draws anew only if something within view distance has changed, so its cost does not grow with the map.
    SharedPicture picture(const Level& level, const Project& project, Cell size);
    /// The wall or door that a pixel column of the last picture shows.
    std::optional<Cell> wall_at(int column) const;
    /// Moves ahead and to the right, staying on the map.
    void walk(Vec2 ahead_and_right, Cell map_size);

private:
    Renderer renderer_;
    SharedPicture picture_;
    Rules rules_;
    Level surroundings_;
    Cell origin_;  ///< The map cell of the surroundings' corner.
    std::shared_ptr<const AssetPack> pictures_;
};

}  // namespace earshot
