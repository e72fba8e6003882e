#include "editor/document/tools/level_templates.h"

#include "editor/document/tools/grid_transform.h"
#include "formats/model/limits.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

Level open_floor(Cell size) {
    Level level = blank_level(size);
    level.settings.briefing = "Clear the level, then find the exit.";
    level.settings.objectives = {{std::string(kKillAll), "Clear the level"}};
    return level;
}

Level solid_rock(Cell size) {
    Level level = open_floor(size);
    const CellRect first_room{{1, 1}, {7, 6}};
    for_each_cell(level.tiles.bounds(), [&](Cell cell) {
        level.tiles[cell] = first_room.contains(cell) ? Tile::Floor : Tile::Concrete;
    });
    level.entities.of(EntityKind::Player).front().at = centre_of({2, 3});
    return level;
}

/// A smaller arena has no room for inner walls.
constexpr int kMinWalledArena = 15;
/// A smaller one has none for pillars.
constexpr int kMinFurnishedArena = 24;

/// One quarter of the walls between nine rooms. They meet at `joint`, and each has a gap that no spawn point
/// looks straight through.
std::vector<Cell> arena_walls(Cell size, Cell joint) {
    std::vector<Cell> walls;
    for (const auto along : {&Cell::x, &Cell::y}) {
        const int width = std::max(1, joint.*along / 4);
        const int outer_gap = std::max(3, joint.*along / 2);
        const int inner_gap = joint.*along + 1;
        for (int i = 1; i <= size.*along / 2; ++i) {
            if ((i >= outer_gap && i < outer_gap + width) || (i >= inner_gap && i < inner_gap + width))
                continue;
            walls.push_back(joint);
            walls.back().*along = i;
        }
    }
    if (std::min(size.x, size.y) >= kMinFurnishedArena) walls.push_back(joint + Cell{4, 4});
    return walls;
}

/// Eight rooms round a hall, each with a spawn point, a weapon and at least two ways out. Every quarter has a
/// wall of its own, so that players know where they are.
Level nine_room_arena(Cell size) {
    constexpr std::array kQuarterWalls{Tile::Brick, Tile::Moss, Tile::Faces, Tile::Banner};
    Level level = blank_level(size);
    const Vec2 middle = corner_of(size) / 2;
    const Cell centre = cell_of(middle);
    const Cell joint{size.x * 3 / 10, size.y * 3 / 10};
    const int side = std::min(size.x, size.y);
    const auto add_spawn = [&](Cell cell) {
        const Vec2 at = centre_of(cell);
        level.entities.add(EntityKind::Spawn,
                           {.at = at, .theta = round_angle(std::atan2(middle.y - at.y, middle.x - at.x))});
    };
    const auto add = [&](EntityKind kind, const char* type, Cell cell) {
        level.entities.add(kind, {.type = type, .at = centre_of(cell)});
    };
    const std::vector<GridTransform> quarters = symmetry_images(Symmetry::FourMirrors, size);
    for (std::size_t i = 0; i < quarters.size(); ++i) {
        const GridTransform& image = quarters[i];
        add_spawn(image(Cell{2, 2}));
        if (side < kMinWalledArena) continue;
        for (const Cell cell : arena_walls(size, joint)) level.tiles[image(cell)] = kQuarterWalls[i];
        add(EntityKind::Pickup, "shotgun", image(joint - Cell{1, 1}));
        const bool diagonal = (image(Cell()).x == 0) == (image(Cell()).y == 0);
        add(EntityKind::Pickup, diagonal ? "medkit" : "ammo_box", image(Cell{joint.x + 1, 1}));
        add(EntityKind::Pickup, diagonal ? "ammo_box" : "medkit", image(Cell{1, joint.y + 1}));
    }
    for (const GridTransform& image : symmetry_images(Symmetry::HalfTurn, size)) {
        add_spawn(image(Cell{centre.x, 2}));
        add_spawn(image(Cell{2, centre.y}));
        if (side < kMinWalledArena) continue;
        add(EntityKind::Pickup, "mp5", image(Cell{centre.x, joint.y - 1}));
        add(EntityKind::Pickup, "mp5", image(Cell{joint.x - 1, centre.y}));
    }
    add(EntityKind::Pickup, "rocket_launcher", centre);
    Entity& player = level.entities.of(EntityKind::Player).front();
    player.at = level.start().at;
    player.theta = level.start().theta;
    return level;
}

constexpr auto kTemplates = std::to_array<LevelTemplate>({
    {"Solid rock", "One small room; carve the rest with the room tool", {36, 26}, solid_rock},
    {"Open floor", "A wall around the edge; draw walls inside it", {32, 24}, open_floor, 3},
    {"Arena",
     "Eight rooms round a hall, ready for a match",
     {31, 31},
     nine_room_arena,
     kMinTemplateSide,
     true},
});

}  // namespace

std::span<const LevelTemplate> level_templates() {
    return kTemplates;
}

Level level_from(const LevelTemplate& chosen, Cell size, std::string_view name) {
    Level level = chosen.make(
        {std::clamp(size.x, chosen.min_side, kMaxMapSide), std::clamp(size.y, chosen.min_side, kMaxMapSide)});
    level.settings.name = trimmed(name);
    return level;
}

void remove_unknown_pickups(Level& level, const Rules& rules) {
    std::erase_if(level.entities.of(EntityKind::Pickup),
                  [&](const Entity& pickup) { return !rules.pickup(pickup.type); });
}

}  // namespace earshot
