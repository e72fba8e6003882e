#include <algorithm>
#include <utility>

#include "editor/analysis/bots/memory.h"
#include "editor/analysis/bots/planner.h"

// The goals of a bot that does not know the map.

namespace earshot {
namespace {

// Walks, in cells.
constexpr double kCrackWorth = 12;
constexpr double kOpenedLockWorth = 60;

/// Whether it has floor on one side only, and could slide away from there into the unseen.
bool looks_like_a_secret_door(const Memory& memory, Cell wall) {
    const auto is_open = [&](Cell side) { return !is_wall(memory.tile(wall + side)); };
    if (std::ranges::count_if(kSides, is_open) != 1) return false;
    const Cell front = *std::ranges::find_if(kSides, is_open);
    return !memory.knows(wall - front) && !memory.knows(wall - front * kSecretTravel);
}

}  // namespace

void Planner::add_explore_candidates(const BotContext& now) {
    const Memory& memory = *now.memory;
    for (const Cell cell : memory.frontier()) {
        for (const Cell side : kSides) {
            const Tile beside = memory.tile(cell + side);
            if (is_wall(beside)) continue;
            const Task task{BotGoal::Explore, number_of(cell), centre_of(cell + side), cell};
            // It comes back to a locked door as soon as it has the key.
            const std::optional<KeyColour> key = key_for(beside);
            if (key && !now.self().has_key(*key)) continue;
            want(now, {task, Rank::Need, key ? kOpenedLockWorth : 0});
        }
    }
    for (const Cell cell : memory.cracks()) {
        const Task task{BotGoal::Secret, number_of(cell), centre_of(cell), cell};
        // A wall that it has been all round hides nothing, and may slide into its way.
        const bool hides = std::ranges::any_of(kSides, [&](Cell side) { return !memory.knows(cell + side); });
        if (looks_like_a_secret_door(memory, cell)) want(now, {task, Rank::Detour, kCrackWorth});
        want(now, {task, hides ? Rank::Hope : Rank::LastResort});
    }
    // What a body drops appears only once it has fallen.
    for (int i = 0; std::cmp_less(i, now.world.enemies.size()); ++i) {
        const Enemy& enemy = now.world.enemies[i];
        if (!enemy.living || enemy.standing()) continue;
        const Task task{BotGoal::Look, i, enemy.pose.at};
        want(now, {task, Rank::Detour, profile_.detour});
        want(now, {task, Rank::Hope});
    }
}

/// The nearest wall or floor that it has not looked over. All that it can reach must have been searched for.
std::optional<Planner::Choice> Planner::find_unsearched_place(const BotContext& now) const {
    for (const Spot spot : ways_.reached()) {
        const Cell from = now.nav.ground.cell_at(spot);
        for (const Cell side : kSides) {
            const Cell cell = from + side;
            if (now.memory->has_searched(cell) || !now.memory->knows(cell)) continue;
            const Task task{BotGoal::Search, number_of(cell), now.nav.ground.middle_of(spot), cell};
            if (!is_postponed(task, now.now)) return Choice{{task}, spot};
        }
    }
    return std::nullopt;
}

}  // namespace earshot
