#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "runtime/core/arena.h"
#include "runtime/world/path_grid.h"

namespace earshot {

/// The game's w in f = (1 - w) g + w h. Its routes cost at most w / (1 - w) = 1.5 times the cheapest.
inline constexpr float kGameWeight = 0.6F;
inline constexpr float kDijkstraWeight = 0;
inline constexpr int kNoExpansionLimit = std::numeric_limits<int>::max();

struct PathRequest {
    SubCell start;  ///< Start and goal are passable, whatever is there.
    SubCell goal;
    /// The enemy that asks, for whom the others count. With -1 only walls and lamps do.
    int enemy = -1;
    float weight = kGameWeight;  ///< From 0 to 1.
    /// Stops a search after this many sub-cells, for stepping through it.
    int expansion_limit = kNoExpansionLimit;
};

enum class PathStatus : std::uint8_t { Found, Unreachable, OffGrid, Unfinished };

struct PathResult {
    PathStatus status = PathStatus::OffGrid;
    float cost = 0;
    int expanded = 0;  ///< By the last search, the goal included.
    /// Other enemies barred every way, so the last search was one that walks through them.
    bool through_enemies = false;

    bool found() const { return status == PathStatus::Found; }
};

/// What the last search knows of a sub-cell that it reached.
struct SearchedSubCell {
    float g = 0;
    float h = 0;
    float f = 0;
    bool closed = false;  ///< Expanded; otherwise it is still in the open set.
    SubCell parent;       ///< The start is its own.
};

/// The game's weighted A*. Keep it between searches: on grids of one size it then allocates nothing,
/// and clears only what the last search touched. It only reads the grid.
class PathSearch {
public:
    PathSearch() = default;
    explicit PathSearch(const PathGrid& grid);

    /// Searches round other enemies and, failing that, through them.
    PathResult find(const PathGrid& grid, const PathRequest& request);

    /// One of the two searches of `find`, a piece at a time.
    void begin(const PathGrid& grid, const PathRequest& request, bool through_enemies);
    const PathResult& advance(const PathGrid& grid, int expansions);

    const PathResult& result() const { return result_; }
    /// Start and goal included. Empty unless the last search found one.
    std::vector<SubCell> route() const;
    RouteHead route_head() const;
    /// The best way known to any sub-cell that the search reached.
    std::vector<SubCell> route_to(SubCell sub) const;
    std::optional<SearchedSubCell> inspect(SubCell sub) const;
    /// In the order of expansion.
    std::span<const SubCell> expanded() const { return expanded_.first(result_.expanded); }

private:
    int index_of(SubCell sub) const { return (sub.y + 1) * (size_.x + 2) + sub.x + 1; }
    /// Visits the best way to a reached sub-cell from its far end, leaving out the start.
    template <class Visit>
    void walk_back(SubCell sub, Visit visit) const;
    void preset(const PathGrid& grid, SubCell sub, bool passable);
    void forget_last_search();

    SubCell size_;
    Arena arena_;
    std::span<std::uint32_t> nodes_;  ///< 0 where the search has not been.
    std::span<SubCell> expanded_;
    std::span<std::uint64_t> open_;  ///< The room of an OpenHeap.
    std::size_t open_size_ = 0;
    /// The nodes that were set beforehand: start, goal and the enemy's own footprint.
    std::array<int, 3 + kCrowdedSteps> presets_{};
    std::size_t preset_count_ = 0;
    std::array<std::uint8_t, 16> cost_of_marks_{};
    PathRequest request_;
    PathResult result_;
};

}  // namespace earshot
