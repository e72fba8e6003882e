#pragma once

#include <vector>

#include "editor/analysis/solver/stealth_budget.h"
#include "editor/analysis/solver/stealth_map.h"

namespace earshot {

/// The part of a cell in which an enemy's centre may be.
struct ZonePart {
    Cell cell;
    Vec2 low;
    Vec2 high;
};

/// Where each calm enemy may ever come, whatever is done with doors and secrets.
///
/// A patrol walks to spots that it draws at random, and draws again if its post does not see the spot. So a
/// door or a secret changes all its later draws, and only this much can be said of it in advance.
class GuardZones {
public:
    /// `world` is at tick 0. The zones mean nothing if the budget is spent.
    GuardZones(const World& world, const StealthMap& map, StealthBudget& budget);

    /// It does not patrol, and nobody can jostle it.
    bool stays_put(int enemy) const { return guards_[enemy].stays_put; }
    /// Whether an enemy that moves may come into the cell or next to it.
    bool is_near_traffic(Cell cell) const;
    /// Of a living enemy that does not stay put. The first part holds its post.
    std::vector<ZonePart> zone_of(int enemy) const;

private:
    struct Guard {
        Vec2 post;
        double radius = 0;
        bool stays_put = true;
        std::vector<Cell> spots;  ///< The cells that a patrol may make for.
        std::vector<int> loops;   ///< Those that the spots lie in, sorted. Empty for a jostled sentry.
        std::vector<Cell> round;  ///< The cells that it keeps to. Empty if it may go anywhere in its loops.
    };

    bool is_walkable(Cell cell) const { return walkable_.value_or(cell, 0) != 0; }
    bool has_company(const Guard& guard) const;
    std::vector<Cell> spots_of(const Enemy& enemy);
    void find_loops();
    std::vector<Cell> round_of(const Guard& guard);
    bool may_be_cut(const Guard& guard, std::span<const Cell> round) const;
    bool has_way_round(const Guard& guard, std::span<const Cell> round, int max_walk);
    void find_jostled(const World& world);
    std::vector<Cell> cells_of(const Guard& guard) const;

    const StealthMap& map_;
    StealthBudget& budget_;
    std::vector<Guard> guards_;
    Grid<std::uint8_t> walkable_;
    Grid<std::uint8_t> by_lamp_;
    /// A loop is floor that stays joined when any one step between two cells is barred. A route between two
    /// places never enters a loop that it must leave by the same step.
    Grid<int> loop_at_;
    std::vector<std::vector<Cell>> loops_;
    std::vector<int> loop_guards_;  ///< For each loop, how many enemies may come there.
    Grid<std::uint8_t> traffic_;
};

}  // namespace earshot
