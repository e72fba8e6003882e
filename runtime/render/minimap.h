#pragma once

#include "runtime/render/frame.h"

namespace earshot {

/// The cells round the player that have been in view, x to the right and y down.
class Minimap {
public:
    Minimap() = default;
    explicit Minimap(Cell map_size) : seen_(map_size) {}

    /// Marks what the frame's rays, as `submit_walls` cast them, passed through.
    void explore(const Camera& camera, int strip_width, std::span<const WallHit> hits);
    void paint(Picture& target, const Frame& frame) const;

private:
    Grid<std::uint8_t> seen_;
};

}  // namespace earshot
