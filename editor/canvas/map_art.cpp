#include "editor/canvas/map_art.h"

#include "editor/canvas/colours.h"
#include "editor/tools/catalogue.h"

namespace earshot {
namespace {

SharedPicture solid_part(const Picture* picture) {
    if (!picture) return nullptr;
    CellRect solid;
    for_each_cell(picture->bounds(), [&](Cell pixel) {
        if (alpha_of((*picture)[pixel]) > 0) solid = enclosing(solid, spanning(pixel, pixel));
    });
    if (solid.empty()) return nullptr;
    auto part = std::make_shared<Picture>(solid.size());
    for_each_cell(part->bounds(), [&](Cell pixel) { (*part)[pixel] = (*picture)[pixel + solid.begin]; });
    return part;
}

Colour average_of(const Picture& picture) {
    std::array<std::size_t, 3> sum{};
    for (const Colour colour : picture.values())
        sum = {sum[0] + red_of(colour), sum[1] + green_of(colour), sum[2] + blue_of(colour)};
    const auto mean = [&](std::size_t total) { return static_cast<int>(total / picture.values().size()); };
    return rgba(mean(sum[0]), mean(sum[1]), mean(sum[2]));
}

}  // namespace

MapArt::MapArt(const Rules& rules, const AssetPack& pack) {
    colours_ = {colours::kFloor,  colours::kDimInk, colours::kDimInk,    colours::kDimInk, colours::kDimInk,
                colours::kDimInk, colours::kGood,   colours::kPlainDoor, colours::kGold,   colours::kSilver};
    for (std::size_t id = 1; id <= static_cast<std::size_t>(Tile::Exit) && id <= pack.walls.size(); ++id) {
        tiles_[id] = pack.walls[id - 1];
        if (static_cast<Tile>(id) != Tile::Exit) colours_[id] = average_of(*tiles_[id]);
    }
    for (const auto& [door, name] :
         {std::pair{Tile::Door, "door"}, {Tile::GoldDoor, "door_gold"}, {Tile::SilverDoor, "door_silver"}}) {
        if (const auto found = pack.textures.find(name); found != pack.textures.end())
            tiles_[static_cast<std::size_t>(door)] = found->second;
    }

    const auto of = [this](EntityKind kind) -> auto& { return things_[static_cast<std::size_t>(kind)]; };
    for (const EnemyRules& enemy : rules.enemies) {
        if (const Clip* idle = pack.clip(enemy.name + "_idle"))
            of(EntityKind::Enemy)[enemy.name] = solid_part(idle->front().get());
    }
    for (const PickupRules& pickup : rules.pickups)
        of(EntityKind::Pickup)[pickup.name] = solid_part(pack.texture(pickup.texture));
    for (const auto& [name, clip] : pack.clips)
        of(EntityKind::Lamp)[name] = is_lamp_name(name) ? solid_part(clip.front().get()) : clip.front();
}

SharedPicture MapArt::thing(EntityKind kind, std::string_view type) const {
    const auto& pictures = things_[static_cast<std::size_t>(kind)];
    const auto found = pictures.find(type);
    return found == pictures.end() ? nullptr : found->second;
}

}  // namespace earshot
