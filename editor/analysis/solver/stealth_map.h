#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "editor/analysis/solver/key_set.h"
#include "runtime/sim/world.h"

namespace earshot {

/// One step's walk, tick by tick. The player cannot take part of a tick's pace, so a walk that is no whole
/// number of them bends in its last two ticks.
struct Stride {
    Vec2 from;
    Vec2 to;
    Vec2 pace;
    Vec2 bend;
    int straight_ticks = 0;
    int ticks = 0;

    Vec2 after(int tick) const {
        if (tick >= ticks) return to;
        return tick <= straight_ticks ? from + pace * tick : bend;
    }
};

/// A list for each cell, most of them empty.
template <class T>
class CellLists {
public:
    explicit CellLists(Cell size) : indexes_(size) {}

    std::span<const T> operator[](Cell cell) const { return lists_[indexes_.value_or(cell, 0)]; }
    void add(CellRect cells, const T& value) {
        for_each_cell(intersection(cells, indexes_.bounds()), [&](Cell cell) {
            if (indexes_[cell] == 0) {
                indexes_[cell] = static_cast<int>(lists_.size());
                lists_.emplace_back();
            }
            lists_[indexes_[cell]].push_back(value);
        });
    }

private:
    Grid<int> indexes_;
    std::vector<std::vector<T>> lists_ = std::vector<std::vector<T>>(1);
};

/// Where a sneaking player can stand and step, if every door and secret were out of the way. There are four
/// spots in a cell, and one more each for the start and the goal.
///
/// A gate is a cell that is blocked at some times: a door, or one of a secret's three.
class StealthMap {
public:
    struct Gate {
        Cell cell;
        int door = -1;
        int secret = -1;        ///< The one that starts here.
        bool in_slide = false;  ///< A secret may come to block it.
        std::vector<int> areas;
    };
    struct Use {
        Cell cell;
        double theta = 0;
    };

    /// `world` is at tick 0. With no `to`, the goal is to be in reach of the exit.
    StealthMap(const Level& level, World& world, std::optional<Vec2> to);

    int step_ticks() const { return step_ticks_; }
    int spot_count() const { return grid_spots() + 2; }
    int start() const { return start_; }
    std::span<const int> goals() const { return goals_; }
    Vec2 place_of(int spot) const;
    Stride stride(int from, int to) const;
    /// The spots within `reach` of a place on each axis, and perhaps a few more.
    std::vector<int> spots_near(Vec2 at, double reach) const;

    template <class Visit>
    void for_each_next(int spot, Visit visit) const {
        for (std::size_t side = 0; side < kSides.size(); ++side) {
            if (opens(spot, side)) visit(spot + offset_of(side));
        }
        for (const auto& [from, to] : links_) {
            if (from == spot) visit(to);
        }
    }
    template <class Visit>
    void for_each_previous(int spot, Visit visit) const {
        for (std::size_t side = 0; spot < grid_spots() && side < kSides.size(); ++side) {
            if (const int other = spot - offset_of(side); opens(other, side)) visit(other);
        }
        for (const auto& [from, to] : links_) {
            if (to == spot) visit(from);
        }
    }

    /// The keys for which the level has doors.
    KeySet locks() const { return locks_; }
    KeySet lock_at(Cell cell) const;
    KeySet keys_on(int from, int to) const;
    /// The doors, secrets and exit that Use can land on, among the eight cells round it.
    std::span<const Use> uses_from(int spot) const;
    /// Null if the exit is out of reach.
    const Use* exit_use_from(int spot) const;

    std::span<const Gate> gates() const { return gates_; }
    int gate_at(Cell cell) const { return gate_indexes_.value_or(cell, -1); }
    /// In the cell and the eight round it.
    std::span<const int> gates_near(Cell cell) const { return gates_near_[cell]; }
    /// Floor is cut into areas by its gates. -1 for a wall or a gate.
    int area_at(Cell cell) const { return areas_.value_or(cell, -1); }
    int area_count() const { return area_count_; }
    bool solid(Cell cell) const { return open_.blocked(cell); }

    /// `blocked` has a flag for each gate. A line that only grazes a corner counts, as rounding decides it in
    /// play. `at_best` takes the player's own cell as open and any secret as having slid into the line.
    bool in_sight(Vec2 enemy, Vec2 player, std::span<const std::uint8_t> blocked, bool at_best) const;

private:
    struct Key {
        Vec2 at;
        double reach = 0;
        KeySet bit = 0;
    };

    int grid_spots() const { return static_cast<int>(exits_.values().size()); }
    int offset_of(std::size_t side) const { return kSides[side].x + kSides[side].y * exits_.size().x; }
    bool opens(int spot, std::size_t side) const {
        return spot >= 0 && spot < grid_spots() && ((exits_.values()[spot] >> side) & 1U) != 0;
    }
    bool can_walk(World& world, int from, int to) const;
    bool can_stand(int spot) const;

    void add_steps(World& world);
    void add_start(World& world);
    void add_goal(World& world, Vec2 to);
    void add_gates(const Terrain& terrain);
    void add_areas();
    void add_uses(const Terrain& terrain, Cell cell);
    void add_keys(const World& world);

    Terrain open_;
    double pace_;   ///< Cells a tick.
    double inset_;  ///< From a cell's centre to its spots, on each axis.
    int step_ticks_;
    Grid<std::uint8_t> exits_;                ///< For each spot, a bit for each of kSides.
    std::vector<std::pair<int, int>> links_;  ///< From the start's own spot, and to the goal's.
    Vec2 from_;
    Vec2 to_;
    int start_ = 0;
    std::vector<int> goals_;

    std::vector<Gate> gates_;
    Grid<int> gate_indexes_;
    CellLists<int> gates_near_;
    Grid<int> areas_;
    int area_count_ = 0;
    std::map<int, std::vector<Use>> uses_;
    KeySet locks_ = 0;
    CellLists<Key> keys_near_;
};

}  // namespace earshot
