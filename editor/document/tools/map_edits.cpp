#include "editor/document/tools/map_edits.h"

#include "editor/document/tools/grid_transform.h"
#include "formats/model/limits.h"

namespace earshot {
namespace {

/// Its entities move by themselves.
void shift_pinned_check(PinnedCheck& check, Cell by) {
    for (PinnedEnd* end : {&check.from, &check.to}) {
        if (auto* at = std::get_if<Vec2>(end)) *at = *at + corner_of(by);
    }
    for (WhatIfDoor& door : check.doors) door.cell = door.cell + by;
}

}  // namespace

std::size_t reframe_map(Transaction& edit, CellRect frame, Tile wall) {
    const Level& level = edit.level();
    if (frame.empty() || frame.size().x > kMaxMapSide || frame.size().y > kMaxMapSide ||
        frame == level.tiles.bounds())
        return 0;
    Tiles tiles(frame.size());
    for_each_cell(tiles.bounds(),
                  [&](Cell cell) { tiles[cell] = level.tiles.value_or(cell + frame.begin, wall); });

    std::vector<Entity> moved;
    std::vector<EntityId> lost;
    level.entities.for_each([&](const Entity& old) {
        Entity entity = GridTransform{.shift = frame.begin * -1}(old);
        if (entity.kind() == EntityKind::Player && !tiles.contains(entity.cell())) {
            const auto floor = std::ranges::find(tiles.values(), Tile::Floor);
            entity.at = centre_of(
                floor == tiles.values().end() ? Cell{} : tiles.cell_at(floor - tiles.values().begin()));
        }
        if (!tiles.contains(entity.cell())) lost.push_back(entity.id);
        moved.push_back(std::move(entity));
    });
    LevelSettings settings = level.settings;
    for (PinnedCheck& check : settings.pinned) shift_pinned_check(check, frame.begin * -1);
    edit.select({});
    edit.set_settings(std::move(settings));
    edit.set_tiles(std::move(tiles));
    edit.update(std::move(moved));
    edit.remove(lost);
    return lost.size();
}

CellRect anchored_frame(Cell map_size, Cell new_size, Cell anchor) {
    const Cell slack = map_size - new_size;
    const Cell begin{slack.x * (anchor.x + 1) / 2, slack.y * (anchor.y + 1) / 2};
    return {begin, begin + new_size};
}

CellRect content_frame(const Level& level) {
    CellRect frame;
    for_each_cell(level.tiles.bounds(), [&](Cell cell) {
        if (!is_wall(level.tiles[cell]))
            frame = enclosing(frame, spanning(cell - Cell{1, 1}, cell + Cell{1, 1}));
    });
    level.entities.for_each(
        [&](const Entity& entity) { frame = enclosing(frame, spanning(entity.cell(), entity.cell())); });
    return intersection(frame, level.tiles.bounds());
}

}  // namespace earshot
