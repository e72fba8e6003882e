#pragma once

#include "formats/model/asset_pack.h"
#include "formats/model/bytes.h"

// Small pictures of the walls that a level adds to the stock game, for those who play it without its project.

namespace earshot {

/// Writes nothing if the map has none, or the pack lacks their pictures.
void write_wall_pictures(ByteWriter& out, const AssetPack& pack, const Tiles& tiles);
/// One of those, from after its id.
void read_wall_picture(ByteReader& in, Tile wall, AssetPack& pack);

}  // namespace earshot
