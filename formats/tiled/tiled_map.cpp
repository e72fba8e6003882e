#include "formats/tiled/tiled_map.h"

#include <algorithm>

namespace earshot::tiled {

FoundTile find_tile(const Tilesets& tilesets, Gid gid) {
    gid &= kGidBits;
    const auto after = std::ranges::upper_bound(tilesets, gid, {}, &UsedTileset::first_gid);
    if (after == tilesets.begin()) return {.id = gid - 1};
    const UsedTileset& used = *std::prev(after);
    const Gid id = gid - used.first_gid;
    const auto info = used.tileset->tiles.find(id);
    return {used.tileset.get(), id, info == used.tileset->tiles.end() ? nullptr : &info->second};
}

const std::string* find_property(const Properties& properties, std::string_view name) {
    const auto found = properties.find(name);
    return found == properties.end() ? nullptr : &found->second.value;
}

}  // namespace earshot::tiled
