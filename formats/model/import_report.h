#pragma once

#include <string>
#include <vector>

namespace earshot {

/// How a file that was made elsewhere became a level. Writing the level over that file would lose something.
struct ImportReport {
    std::vector<std::string> left_out;     ///< Each names a thing: `the image layer "Sky"`.
    std::vector<std::string> assumed;      ///< Each is a clause: `the player starts at 1.5,1.5`.
    std::vector<std::string> tile_layers;  ///< Of a Tiled map, bottom first.
    std::string wall_layer;                ///< The one of them that gave the walls.
    bool wall_layer_guessed = false;

    bool operator==(const ImportReport&) const = default;
};

}  // namespace earshot
