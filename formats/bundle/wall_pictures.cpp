#include "formats/bundle/wall_pictures.h"

#include <algorithm>
#include <array>

namespace earshot {
namespace {

constexpr int kMaxCarriedWallSide = 64;

}  // namespace

void write_wall_pictures(ByteWriter& out, const AssetPack& pack, const Tiles& tiles) {
    std::array<bool, kTileCount> used{};
    for (const Tile tile : tiles.values()) used[static_cast<std::size_t>(tile)] = true;
    for (int id = kStockTileCount; id < kTileCount; ++id) {
        const SharedPicture picture = used[id] ? pack.wall(static_cast<Tile>(id)) : nullptr;
        if (!picture) continue;
        const Cell whole = picture->size();
        const Cell size{std::min(whole.x, kMaxCarriedWallSide), std::min(whole.y, kMaxCarriedWallSide)};
        out.byte(id);
        out.integer(size.x);
        out.integer(size.y);
        for_each_cell({{}, size}, [&](Cell pixel) {
            out.fixed((*picture)[{pixel.x * whole.x / size.x, pixel.y * whole.y / size.y}]);
        });
    }
}

void read_wall_picture(ByteReader& in, Tile wall, AssetPack& pack) {
    const int width = in.integer(1, kMaxCarriedWallSide);
    auto picture = std::make_shared<Picture>(Cell{width, in.integer(1, kMaxCarriedWallSide)});
    for (Colour& colour : picture->values()) colour = in.fixed<Colour>();
    if (!is_added_wall(wall)) in.refuse();
    if (!in.failed()) pack.textures[wall_texture_name(wall)] = std::move(picture);
}

}  // namespace earshot
