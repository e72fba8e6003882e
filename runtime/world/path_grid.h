#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "runtime/core/arena.h"
#include "runtime/world/terrain.h"

namespace earshot {

/// A quarter of a map cell: paths run on a grid twice as fine as the map.
struct SubCell {
    int x = 0;
    int y = 0;

    auto operator<=>(const SubCell&) const = default;
};

inline SubCell sub_cell_of(Vec2 position) {
    const Cell doubled = cell_of(position * 2);
    return {doubled.x, doubled.y};
}
constexpr Vec2 centre_of_sub_cell(SubCell sub) {
    return {sub.x * 0.5 + 0.25, sub.y * 0.5 + 0.25};
}

inline constexpr int kLampCost = 4;
inline constexpr int kCrowdCost = 3;
/// How much of an enemy's route the others avoid.
inline constexpr int kCrowdedSteps = 16;

/// The beginning of a route, without the sub-cell it starts from: all that play needs of it.
struct RouteHead {
    std::array<SubCell, kCrowdedSteps> steps{};
    int size = 0;

    bool operator==(const RouteHead& other) const { return std::memcmp(this, &other, sizeof other) == 0; }
    std::span<const SubCell> view() const { return std::span(steps).first(size); }
};

/// What one living enemy adds to the others' searches.
struct Footprint {
    SubCell at;
    RouteHead route;

    bool operator==(const Footprint&) const = default;
};

/// What stands on a sub-cell, as bits.
using PathMarks = std::uint8_t;
inline constexpr PathMarks kWallMark = 1;   ///< A wall, a locked door or a sliding secret.
inline constexpr PathMarks kLampMark = 2;   ///< Costs kLampCost more.
inline constexpr PathMarks kCrowdMark = 4;  ///< On an enemy's route; costs kCrowdCost more.
inline constexpr PathMarks kBodyMark = 8;   ///< An enemy is there, or steps there next.

constexpr int entry_cost(PathMarks marks) {
    return 1 + ((marks & kLampMark) != 0 ? kLampCost : 0) + ((marks & kCrowdMark) != 0 ? kCrowdCost : 0);
}

/// One sub-cell whose marks changed for somebody.
struct MarkChange {
    static constexpr int kEveryone = -1;

    int index;    ///< As PathGrid::index_of.
    int maker;    ///< The enemy whose footprint moved, for whom nothing changed.
    int affects;  ///< An enemy, or kEveryone.
    PathMarks mark;
};

/// What it costs to enter each sub-cell. How far doors are open makes no difference to it.
class PathGrid {
public:
    PathGrid() = default;
    /// Marks the sub-cells whose centres are nearer a lamp than `lamp_clearance`.
    PathGrid(const Terrain& terrain, std::span<const Vec2> lamps, double lamp_clearance, int enemy_count);

    /// In sub-cells.
    SubCell size() const { return size_; }
    bool contains(SubCell sub) const {
        return sub.x >= 0 && sub.y >= 0 && sub.x < size_.x && sub.y < size_.y;
    }

    /// Off the grid is wall.
    PathMarks marks(SubCell sub) const { return contains(sub) ? marks_[index_of(sub)] : kWallMark; }
    /// As one enemy finds it, leaving out its own footprint.
    PathMarks marks_for(int enemy, SubCell sub) const;
    const std::optional<Footprint>& footprint(int enemy) const { return footprints_[enemy]; }

    /// Follows a change of the terrain at one cell.
    void update_cell(const Terrain& terrain, Cell cell);
    void set_footprint(int enemy, const std::optional<Footprint>& footprint);
    /// The same, without a copy when nothing has changed.
    void set_footprint(int enemy, SubCell at, const RouteHead& route) {
        const std::optional<Footprint>& own = footprints_[enemy];
        if (!own || own->at != at || own->route != route) set_footprint(enemy, Footprint{at, route});
    }

    // Searches index these marks directly. They have a border of wall, so every sub-cell has four neighbours.
    std::span<const PathMarks> bordered_marks() const { return marks_; }
    int stride() const { return size_.x + 2; }
    int index_of(SubCell sub) const { return (sub.y + 1) * stride() + sub.x + 1; }

    int enemy_count() const { return static_cast<int>(footprints_.size()); }
    /// Rises whenever a wall comes or goes.
    std::uint64_t wall_changes() const { return wall_changes_; }
    /// How many changes footprints have made. The last kChangesKept can be looked up by number.
    std::uint64_t mark_changes() const { return mark_changes_; }
    const MarkChange& mark_change(std::uint64_t number) const { return changes_[number % kChangesKept]; }
    static constexpr std::size_t kChangesKept = 4096;

private:
    /// The enemies that put one kind of mark on a sub-cell.
    struct MarkOwners {
        std::int32_t count;
        std::int32_t mixed;  ///< Their indexes, combined by XOR: with one maker, that maker.

        bool any_but(int enemy) const { return count > 1 || (count == 1 && mixed != enemy); }
    };
    struct Crowding {
        MarkOwners routes;
        MarkOwners bodies;
    };

    void mark_lamp(Vec2 lamp, double clearance);
    void move_marks(int enemy, PathMarks mark, std::span<const SubCell> before,
                    std::span<const SubCell> after);
    void count(int enemy, PathMarks mark, SubCell sub, int sign);

    SubCell size_;
    Arena arena_;
    std::span<PathMarks> marks_;
    std::span<Crowding> crowding_;
    std::span<MarkChange> changes_;
    std::vector<std::optional<Footprint>> footprints_;
    std::uint64_t wall_changes_ = 0;
    std::uint64_t mark_changes_ = 0;
};

}  // namespace earshot
