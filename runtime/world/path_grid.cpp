#include "runtime/world/path_grid.h"

#include <algorithm>

#include "runtime/core/maths.h"

namespace earshot {
namespace {

void set_mark(PathMarks& marks, PathMarks mark, bool on) {
    marks = static_cast<PathMarks>(on ? marks | mark : marks & ~mark);
}

/// An unlocked door is floor even when shut, and a locked one wall even when open.
bool bars_paths(const Terrain& terrain, Cell cell) {
    return !terrain.empty(cell) && terrain.tile(cell) != Tile::Door;
}

/// The one or two sub-cells that a footprint bars.
std::span<const SubCell> bodies_of(const std::optional<Footprint>& footprint, std::array<SubCell, 2>& room) {
    if (!footprint) return {};
    room = {footprint->at, footprint->route.size > 0 ? footprint->route.steps[0] : footprint->at};
    return std::span(room).first(room[0] == room[1] ? 1 : 2);
}

std::span<const SubCell> route_of(const std::optional<Footprint>& footprint) {
    return footprint ? footprint->route.view() : std::span<const SubCell>{};
}

}  // namespace

PathGrid::PathGrid(const Terrain& terrain, std::span<const Vec2> lamps, double lamp_clearance,
                   int enemy_count)
    : size_{terrain.size().x * 2, terrain.size().y * 2}, footprints_(enemy_count) {
    const std::size_t area = static_cast<std::size_t>(stride()) * (size_.y + 2);
    arena_ = Arena(Arena::capacity_for<Crowding>(area) + Arena::capacity_for<PathMarks>(area) +
                   Arena::capacity_for<MarkChange>(kChangesKept));
    changes_ = arena_.allocate<MarkChange>(kChangesKept);
    crowding_ = arena_.allocate<Crowding>(area);
    marks_ = arena_.allocate<PathMarks>(area);
    std::ranges::fill(marks_, kWallMark);
    for (int y = 0; y < terrain.size().y; ++y) {
        const std::span line = marks_.subspan(index_of({0, 2 * y}), size_.x);
        for (int x = 0; x < terrain.size().x; ++x)
            line[2 * x] = line[2 * x + 1] = bars_paths(terrain, {x, y}) ? kWallMark : 0;
        std::ranges::copy(line, marks_.begin() + index_of({0, 2 * y + 1}));
    }
    for (const Vec2 lamp : lamps) mark_lamp(lamp, lamp_clearance);
}

void PathGrid::mark_lamp(Vec2 lamp, double clearance) {
    const SubCell low = sub_cell_of(lamp - Vec2{clearance, clearance});
    const SubCell high = sub_cell_of(lamp + Vec2{clearance, clearance});
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            if (contains({x, y}) && distance(centre_of_sub_cell({x, y}), lamp) < clearance)
                marks_[index_of({x, y})] |= kLampMark;
        }
    }
}

PathMarks PathGrid::marks_for(int enemy, SubCell sub) const {
    PathMarks found = marks(sub);
    if ((found & (kCrowdMark | kBodyMark)) == 0) return found;
    const Crowding& crowding = crowding_[index_of(sub)];
    set_mark(found, kCrowdMark, crowding.routes.any_but(enemy));
    set_mark(found, kBodyMark, crowding.bodies.any_but(enemy));
    return found;
}

void PathGrid::update_cell(const Terrain& terrain, Cell cell) {
    ++wall_changes_;
    for_each_cell({cell * 2, cell * 2 + Cell{2, 2}}, [&](Cell sub) {
        set_mark(marks_[index_of({sub.x, sub.y})], kWallMark, bars_paths(terrain, cell));
    });
}

void PathGrid::set_footprint(int enemy, const std::optional<Footprint>& footprint) {
    std::optional<Footprint>& own = footprints_[enemy];
    if (own == footprint) return;
    std::array<SubCell, 2> before;
    std::array<SubCell, 2> after;
    move_marks(enemy, kBodyMark, bodies_of(own, before), bodies_of(footprint, after));
    move_marks(enemy, kCrowdMark, route_of(own), route_of(footprint));
    own = footprint;
}

void PathGrid::move_marks(int enemy, PathMarks mark, std::span<const SubCell> before,
                          std::span<const SubCell> after) {
    for (const SubCell sub : before) {
        if (std::ranges::find(after, sub) == after.end()) count(enemy, mark, sub, -1);
    }
    for (const SubCell sub : after) {
        if (std::ranges::find(before, sub) == before.end()) count(enemy, mark, sub, 1);
    }
}

void PathGrid::count(int enemy, PathMarks mark, SubCell sub, int sign) {
    if (!contains(sub)) return;
    const int index = index_of(sub);
    MarkOwners& makers = mark == kBodyMark ? crowding_[index].bodies : crowding_[index].routes;
    const MarkOwners before = makers;
    makers = {before.count + sign, before.mixed ^ enemy};
    set_mark(marks_[index], mark, makers.count > 0);
    // With one other maker, only that one sees a difference; with more, nobody does.
    const MarkOwners others = sign > 0 ? before : makers;
    if (others.count > 1) return;
    changes_[mark_changes_++ % kChangesKept] = {
        index, enemy, others.count == 1 ? others.mixed : MarkChange::kEveryone, mark};
}

}  // namespace earshot
