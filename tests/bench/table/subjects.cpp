#include "tests/bench/table/subjects.h"

#include "formats/files/data_folder.h"
#include "formats/game/game_level.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

constexpr int kRoomPitch = 8;

void furnish(Level& level, Cell corner, bool off_centre_lamp) {
    const auto add = [&](EntityKind kind, const char* type, Vec2 within) {
        level.entities.add(kind, {.type = type, .at = corner_of(corner) + within});
    };
    add(EntityKind::Enemy, "soldier", {5.5, 5.5});
    add(EntityKind::Lamp, "green_light", off_centre_lamp ? Vec2{2.3, 1.1} : Vec2{2.5, 1.5});
    add(EntityKind::Pickup, "ammo_box", {1.5, 5.5});
}

}  // namespace

std::optional<Level> real_level(const std::string& name) {
    if (!std::filesystem::exists(game_assets_folder())) return std::nullopt;
    return read_game_level(game_assets_folder() / "levels" / (name + ".json")).value().level;
}

Level room_grid(int side, int furnished) {
    Level level = blank_level({side, side});
    for_each_cell({{1, 1}, {side - 1, side - 1}}, [&](Cell cell) {
        const Cell within{cell.x % kRoomPitch, cell.y % kRoomPitch};
        if (within.x != 0 && within.y != 0) return;
        const Tile door = cell.x == side / 2   ? Tile::GoldDoor
                          : cell.y == side / 2 ? Tile::SilverDoor
                                               : Tile::Door;
        level.tiles[cell] = within.x + within.y == kRoomPitch / 2 ? door : Tile::Brick;
    });
    const int across = side / kRoomPitch;
    for (int i = 0; i < furnished; ++i) {
        const int room = i * (across * across / furnished);
        furnish(level, Cell{room % across, room / across} * kRoomPitch, i % 4 == 0);
    }
    for (int y = 3; y < side; y += kRoomPitch)
        level.entities.add(EntityKind::Secret, {.at = centre_of({kRoomPitch, y}), .direction = {1, 0}});
    level.entities.add(EntityKind::Pickup, {.type = "gold_key", .at = {19.5, 19.5}});
    level.entities.add(EntityKind::Pickup, {.type = "silver_key", .at = {side - 4.5, 3.5}});
    level.tiles[{side - 1, side - 3}] = Tile::Exit;
    level.settings.objectives.push_back({std::string(kKillAll), "Kill"});
    return level;
}

Level largest_room_grid() {
    return room_grid(1024, 3300);
}

}  // namespace earshot
