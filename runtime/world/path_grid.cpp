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

}  // namespace

PathGrid::PathGrid(const Terrain& terrain, std::span<const Vec2> lamps, double lamp_clearance,
                   int enemy_count)
    : size_{terrain.size().x * 2, terrain.size().y * 2}, footprints_(enemy_count) {
    const std::size_t area = static_cast<std::size_t>(stride()) * (size_.y + 2);
    arena_ = Arena(Arena::room_for<Crowding>(area) + Arena::room_for<PathMarks>(area));
    crowding_ = arena_.take<Crowding>(area);
    marks_ = arena_.take<PathMarks>(area);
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
    const std::optional<Footprint>& own = footprints_[enemy];
    if (!own || !contains(sub)) return found;
    const Crowding& crowding = crowding_[index_of(sub)];
    const int bodies = static_cast<int>(own->at == sub) +
                       static_cast<int>(own->route.size > 0 && own->route.steps[0] == sub);
    set_mark(found, kCrowdMark, crowding.routes > std::ranges::count(own->route.view(), sub));
    set_mark(found, kBodyMark, crowding.bodies > bodies);
    return found;
}

void PathGrid::update_cell(const Terrain& terrain, Cell cell) {
    for_each_cell({cell * 2, cell * 2 + Cell{2, 2}}, [&](Cell sub) {
        set_mark(marks_[index_of({sub.x, sub.y})], kWallMark, bars_paths(terrain, cell));
    });
}

void PathGrid::set_footprint(int enemy, const std::optional<Footprint>& footprint) {
    std::optional<Footprint>& own = footprints_[enemy];
    if (own == footprint) return;
    if (own) count(*own, -1);
    own = footprint;
    if (own) count(*own, 1);
}

void PathGrid::count(const Footprint& footprint, int sign) {
    count(footprint.at, 0, sign);
    for (int i = 0; i < footprint.route.size; ++i) count(footprint.route.steps[i], sign, i == 0 ? sign : 0);
}

void PathGrid::count(SubCell sub, int routes, int bodies) {
    if (!contains(sub)) return;
    const int index = index_of(sub);
    Crowding& crowding = crowding_[index];
    crowding.routes += routes;
    crowding.bodies += bodies;
    set_mark(marks_[index], kCrowdMark, crowding.routes > 0);
    set_mark(marks_[index], kBodyMark, crowding.bodies > 0);
}

}  // namespace earshot
