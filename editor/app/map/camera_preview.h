#pragma once

#include <optional>

#include "editor/drawing/canvas/canvas.h"
#include "editor/project/project.h"
#include "runtime/render/renderer.h"

namespace earshot {

/// Draws the first-person view from a place in a level that is being edited.
class CameraPreview {
public:
    /// Draws anew only if something within view distance has changed, so its cost does not grow with the map.
    SharedPicture picture(const Level& level, const Project& project, Pose pose, Cell size);
    /// The wall or door that a pixel column of the last picture shows.
    std::optional<Cell> wall_at(int column) const;

private:
    Renderer renderer_;
    SharedPicture picture_;
    Rules rules_;
    Level surroundings_;
    Cell origin_;  ///< The map cell of the surroundings' corner.
    std::shared_ptr<const AssetPack> pictures_;
};

/// The pose after a step ahead. It stays on the map.
Pose walked(Pose pose, double ahead, Cell map_size);

}  // namespace earshot
