#pragma once

#include <optional>

#include "runtime/world/path_search.h"

namespace earshot {

/// Gives the answers of PathSearch::find, for enemies that ask again every tick.
class RoutePlanner {
public:
    RoutePlanner() = default;
    explicit RoutePlanner(const PathGrid& grid) : search_(grid) {}

    /// Nothing if the goal cannot be reached.
    std::optional<RouteHead> plan(const PathGrid& grid, int enemy, SubCell start, SubCell goal) {
        if (!search_.find(grid, {start, goal, enemy}).found()) return std::nullopt;
        return search_.route_head();
    }

private:
    PathSearch search_;
};

}  // namespace earshot
