#include "runtime/world/route_planner.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace earshot {
namespace {

/// Further enemies share memories.
constexpr int kMaxRemembered = 1024;
constexpr std::size_t kMaxWordsEach = 2048;
constexpr std::size_t kWordBits = 64;
/// A search that has run this long may be doomed, and a flood from the goal then takes turns with it.
constexpr int kSuspiciousExpansions = 4096;
constexpr int kExpansionsATurn = 32;
/// A flood step costs about a quarter of an expansion.
constexpr int kFloodStepsATurn = 4 * kExpansionsATurn;
constexpr int kSmallPocket = 256;

}  // namespace

RoutePlanner::RoutePlanner(const PathGrid& grid)
    : search_(grid),
      growing_(grid),
      walled_(grid),
      crowded_{Pocket(grid), Pocket(grid)},
      words_each_(std::min(std::bit_ceil(grid.bordered_marks().size() / kWordBits + 1), kMaxWordsEach)) {
    const std::size_t slots = std::size_t{2} * std::min(grid.enemy_count(), kMaxRemembered);
    arena_ =
        Arena(Arena::capacity_for<Memory>(slots) + Arena::capacity_for<std::uint64_t>(slots * words_each_));
    memories_ = arena_.allocate<Memory>(slots);
    expanded_ = arena_.allocate<std::uint64_t>(slots * words_each_);
}

const RouteHead* RoutePlanner::plan(const PathGrid& grid, int enemy, SubCell start, SubCell goal) {
    if (memories_.empty()) *this = RoutePlanner(grid);
    const PathRequest request{start, goal, enemy};
    if (!grid.contains(start) || !grid.contains(goal) || walled_.shuts_out(grid, request)) return nullptr;
    if (const RouteHead* route = plan_pass(grid, request, false)) return route;
    return plan_pass(grid, request, true);
}

const RouteHead* RoutePlanner::plan_pass(const PathGrid& grid, const PathRequest& request,
                                         bool through_enemies) {
    const std::size_t slot = 2 * (request.enemy % kMaxRemembered) + (through_enemies ? 1 : 0);
    Memory& memory = memories_[slot];
    const bool same =
        memory.enemy == request.enemy && memory.start == request.start && memory.goal == request.goal;
    if (memory.valid && same && still_holds(grid, slot, through_enemies)) {
        memory.mark_changes = grid.mark_changes();
        return memory.found ? &memory.route : nullptr;
    }
    const auto shuts_out = [&](const Pocket& pocket) { return pocket.shuts_out(grid, request); };
    const bool doomed = !through_enemies && std::ranges::any_of(crowded_, shuts_out);
    if (doomed || !run_search(grid, request, through_enemies, !memory.found)) {
        memory.valid = memory.found = false;
        return nullptr;
    }
    remember(grid, slot, request);
    return memory.found ? &memory.route : nullptr;
}

bool RoutePlanner::still_holds(const PathGrid& grid, std::size_t slot, bool through_enemies) const {
    const Memory& memory = memories_[slot];
    if (memory.wall_changes != grid.wall_changes()) return false;
    if (grid.mark_changes() - memory.mark_changes > PathGrid::kChangesKept) return false;
    const auto expanded = [&](std::size_t index) {
        return (expanded_[slot * words_each_ + (index / kWordBits & (words_each_ - 1))] >>
                    (index % kWordBits) &
                1U) != 0;
    };
    const int stride = grid.stride();
    for (std::uint64_t number = memory.mark_changes; number < grid.mark_changes(); ++number) {
        const MarkChange& change = grid.mark_change(number);
        if (change.maker == memory.enemy || (through_enemies && change.mark == kBodyMark)) continue;
        if (change.affects != MarkChange::kEveryone && change.affects != memory.enemy) continue;
        // A search reads the marks of a sub-cell only when it expands a neighbour.
        const int at = change.index;
        if (expanded(at - 1) || expanded(at + 1) || expanded(at - stride) || expanded(at + stride))
            return false;
    }
    return true;
}

void RoutePlanner::remember(const PathGrid& grid, std::size_t slot, const PathRequest& request) {
    memories_[slot] = {true,         search_.result().found(), request.enemy,       request.start,
                       request.goal, search_.route_head(),     grid.wall_changes(), grid.mark_changes()};
    const std::span words = expanded_.subspan(slot * words_each_, words_each_);
    std::ranges::fill(words, 0);
    for (const SubCell sub : search_.expanded()) {
        const std::size_t index = grid.index_of(sub);
        words[index / kWordBits & (words.size() - 1)] |= std::uint64_t{1} << (index % kWordBits);
    }
}

bool RoutePlanner::run_search(const PathGrid& grid, const PathRequest& request, bool through_enemies,
                              bool expect_failure) {
    const auto unfinished = [&](int expansions) {
        return search_.advance(grid, expansions).status == PathStatus::Unfinished;
    };
    search_.begin(grid, request, through_enemies);
    bool searching = unfinished(expect_failure ? kExpansionsATurn : kSuspiciousExpansions);
    growing_.begin(grid, request, through_enemies);
    while (searching && growing_.grow(grid, kFloodStepsATurn) == Pocket::Status::Growing)
        searching = unfinished(kExpansionsATurn);
    // Walls stay put, so a pocket that they seal is worth finishing for the ticks to come.
    const bool walled_off = through_enemies && search_.result().status == PathStatus::Unreachable;
    if (growing_.grow(grid, walled_off ? kNoExpansionLimit : 0) == Pocket::Status::Sealed) {
        std::swap(growing_, through_enemies ? walled_ : crowded_[growing_.size() > kSmallPocket ? 1 : 0]);
        return !searching;
    }
    unfinished(kNoExpansionLimit);
    return true;
}

}  // namespace earshot
