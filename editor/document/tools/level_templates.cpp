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

Level mirrored_arena(Cell size) {
    Level level = blank_level(size);
    const Vec2 middle = corner_of(size) / 2;
    for (const GridTransform& image : symmetry_images(Symmetry::FourMirrors, size)) {
        if (std::min(size.x, size.y) >= 16) level.tiles[image(Cell{size.x / 3, size.y / 3})] = Tile::Brick;
        for (const Cell cell : {Cell{2, size.y / 2 - 3}, Cell{size.x / 2 - 3, 2}}) {
            const Vec2 at = image(centre_of(cell));
            level.entities.add(
                EntityKind::Spawn,
                {.at = at, .theta = round_angle(std::atan2(middle.y - at.y, middle.x - at.x))});
        }
    }
    Entity& player = level.entities.of(EntityKind::Player).front();
    player.at = level.start().at;
    player.theta = level.start().theta;
    return level;
}

constexpr auto kTemplates = std::to_array<LevelTemplate>({
    {"Solid rock", "One small room; carve the rest with the room tool", {36, 26}, solid_rock},
    {"Open floor", "A wall around the edge; draw walls inside it", {32, 24}, open_floor, 3},
    {"Arena", "Eight spawn points that face the middle", {30, 30}, mirrored_arena},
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

}  // namespace earshot
