#include "editor/analysis/solver/exposure.h"

#include <algorithm>
#include <utility>

#include "editor/analysis/solver/secret_risks.h"
#include "formats/model/flood_fill.h"
#include "formats/model/neighbours.h"

namespace earshot {
namespace {

/// A patrol's spots are within its radius, but a route between two of them can swing this much wider.
constexpr double kPatrolOvershoot = 2;
/// These bound the work for absurd figures.
constexpr double kMaxPatrolRadius = 16;
constexpr double kMaxHalfWidth = 4;
/// A shot stops in the middle of a shut door's cell.
constexpr double kDoorDepth = 0.5;

/// A shot hits when its line passes this near an enemy's centre before it meets a wall, even if a wall is
/// between the two.
double half_width_of(const EnemyRules& type) {
    return std::clamp(std::max(type.size.width / 2, type.radius), 0.0, kMaxHalfWidth);
}

double range_radius(const Entity& enemy) {
    return std::clamp(enemy.patrol_radius, 0.0, kMaxPatrolRadius) + kPatrolOvershoot;
}

}  // namespace

CellRect Exposure::bounds_exposing(const Entity& enemy, const EnemyRules& type) {
    // A door among the cells adds the one as far again beyond it.
    const double overhang = 2 * std::ceil(half_width_of(type));
    const CellRect map = level_.tiles.bounds();
    const CellRect body = cells_within(enemy.at, overhang);
    if (intersection(body, map) != body && !open_border().empty()) return map;
    return intersection(cells_within(enemy.at, range_radius(enemy) + overhang), map);
}

std::vector<Cell> Exposure::range_of(const Entity& enemy) {
    if (visited_.values().empty()) visited_ = Grid<std::uint8_t>(level_.tiles.size());
    const double radius = range_radius(enemy);
    std::vector<Cell> cells = flood_from({enemy.cell()}, [&](Cell cell, Cell) {
        const Tile tile = tile_at(level_.tiles, cell);
        return (tile == Tile::Floor || tile == Tile::Door) && cell != enemy.cell() &&
               distance(centre_of(cell), enemy.at) <= radius && std::exchange(visited_[cell], 1) == 0;
    });
    for (const Cell cell : std::span(cells).subspan(1)) visited_[cell] = 0;
    return cells;
}

/// A patrol walks off by itself, and another enemy may shove a guard aside.
bool Exposure::moves(const Entity& enemy, const EnemyRules& type) {
    if (enemy.patrol_radius > 0) return true;
    const auto cells_touched = [&](Vec2 at, double radius) {
        return intersection(cells_within(at, std::clamp(radius, 0.0, kMaxHalfWidth)), level_.tiles.bounds());
    };
    if (crowding_.values().empty()) {
        crowding_ = Grid<std::uint8_t>(level_.tiles.size());
        const auto count = [&](Cell cell) {
            if (crowding_.value_or(cell, 2) < 2) ++crowding_[cell];
        };
        for (const Entity& other : level_.enemies()) {
            const EnemyRules* other_type = rules_.enemy(other.type);
            if (!other_type) continue;
            if (other.patrol_radius > 0) {
                std::ranges::for_each(range_of(other), count);
            } else {
                for_each_cell(cells_touched(other.at, other_type->radius), count);
            }
        }
    }
    bool shoved = false;
    for_each_cell(cells_touched(enemy.at, type.radius),
                  [&](Cell cell) { shoved = shoved || crowding_[cell] > 1; });
    return shoved;
}

const std::vector<Cell>& Exposure::open_border() {
    if (open_border_) return *open_border_;
    open_border_.emplace();
    const CellRect inner{{1, 1}, level_.tiles.size() - Cell{1, 1}};
    for_each_cell(level_.tiles.bounds(), [&](Cell cell) {
        if (!inner.contains(cell) && !ground_.solid(cell)) open_border_->push_back(cell);
    });
    return *open_border_;
}

void Exposure::expose(Cell cell, Cell step, double gap, double half_width, std::vector<Cell>& cells) const {
    if (gap >= half_width) return;
    cells.push_back(cell);
    if (gap + kDoorDepth < half_width && is_door(tile_at(level_.tiles, cell))) cells.push_back(cell + step);
}

std::vector<Cell> Exposure::cells_exposing(const Entity& enemy, const EnemyRules& type) {
    const double half_width = half_width_of(type);
    std::vector<Cell> cells{enemy.cell()};
    for_each_cell(cells_within(enemy.at, half_width), [&](Cell cell) {
        expose(cell, cell - enemy.cell(), gap_to_cell(enemy.at, cell), half_width, cells);
    });
    // Nothing outside the map stops a shot.
    if (!std::ranges::all_of(cells, [&](Cell cell) { return level_.tiles.contains(cell); }))
        cells.insert(cells.end(), open_border().begin(), open_border().end());
    if (!moves(enemy, type)) return cells;
    const std::vector<Cell> range = range_of(enemy);
    cells.insert(cells.end(), range.begin(), range.end());
    const std::span inner = std::span(range).subspan(1);
    for (const Cell own : inner) visited_[own] = level_.tiles[own] == Tile::Floor ? 1 : 0;
    for_each_cell(cells_round({}, static_cast<int>(std::ceil(half_width))), [&](Cell step) {
        // Its body keeps it from the walls between.
        const auto gap_of = [&](int steps) { return steps == 0 ? 0 : std::abs(steps) - 1 + type.radius; };
        const double gap = length({gap_of(step.x), gap_of(step.y)});
        for (const Cell own : range) {
            if (visited_.value_or(own + step, 0) == 0) expose(own + step, step, gap, half_width, cells);
        }
    });
    for (const Cell own : inner) visited_[own] = 0;
    return cells;
}

bool Exposure::always_jams(const Entity& enemy, const EnemyRules& type, const Secret& secret) {
    if (!stands_in_slide(enemy, type, secret)) return false;
    if (!moves(enemy, type)) return true;
    return std::ranges::all_of(range_of(enemy), [&](Cell cell) {
        return cell == secret.cell + secret.direction || cell == resting_cell(secret);
    });
}

}  // namespace earshot
