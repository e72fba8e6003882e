#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "runtime/world/path_search.h"
#include "runtime/world/pocket.h"

namespace earshot {

/// Gives exactly the answers of PathSearch::find, for enemies that ask again every tick. It skips a search
/// when nothing that the enemy's last one looked at has changed, and when a sealed pocket proves that it
/// would fail. It serves the one grid that it was made for.
class RoutePlanner {
public:
    RoutePlanner() = default;
    explicit RoutePlanner(const PathGrid& grid);

    /// Null if the goal cannot be reached. Valid until the next call.
    const RouteHead* plan(const PathGrid& grid, int enemy, SubCell start, SubCell goal);

private:
    /// An enemy's last search of one kind: round the others, or through them.
    struct Memory {
        bool valid;
        bool found;
        int enemy;
        SubCell start;
        SubCell goal;
        RouteHead route;
        std::uint64_t wall_changes;
        std::uint64_t mark_changes;
    };

    const RouteHead* plan_pass(const PathGrid& grid, const PathRequest& request, bool through_enemies);
    bool still_holds(const PathGrid& grid, std::size_t slot, bool through_enemies) const;
    void remember(const PathGrid& grid, std::size_t slot, const PathRequest& request);
    /// False if a pocket settled it before the search ended.
    bool run_search(const PathGrid& grid, const PathRequest& request, bool through_enemies,
                    bool expect_failure);

    PathSearch search_;
    Pocket growing_;
    Pocket walled_;
    /// A small one and a large one, so that the many small ones in a crowd do not displace a costly one.
    std::array<Pocket, 2> crowded_;

    Arena arena_;
    std::span<Memory> memories_;
    /// For each memory, a bit for each sub-cell that its search expanded. On a large map they share bits.
    std::span<std::uint64_t> expanded_;
    std::size_t words_each_ = 0;
};

}  // namespace earshot
