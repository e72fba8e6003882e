#include "runtime/world/path_search.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "runtime/world/open_heap.h"

namespace earshot {
namespace {

/// The game's order of neighbours.
constexpr std::array<SubCell, 4> kSearchSides{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

// A node is one word, laid out so that a better way to it is a greater number. From the lowest bit:
//   2 bits   the side by which it was entered
//   4 bits   the cost of entering it, or 0 if it cannot be entered
//   25 bits  kFarthest - g, or 0 if it has not been reached
//   1 bit    closed
constexpr std::uint32_t kSideBits = 3;
constexpr std::uint32_t kCostShift = 2;
constexpr std::uint32_t kCostBits = 15;
constexpr std::uint32_t kNearnessShift = 6;
constexpr std::uint32_t kFarthest = (1U << 25U) - 1;
constexpr std::uint32_t kClosedBit = 1U << 31U;

std::uint32_t g_of(std::uint32_t node) {
    return kFarthest - (node >> kNearnessShift & kFarthest);
}

SubCell entered_from(SubCell sub, std::uint32_t side) {
    return {sub.x - kSearchSides[side].x, sub.y - kSearchSides[side].y};
}

/// A sub-cell as the heap carries it. Adding a packed step moves it.
constexpr std::uint32_t packed(SubCell sub) {
    return static_cast<std::uint32_t>(sub.y * 65536 + sub.x);
}
SubCell unpacked(std::uint32_t place) {
    return {static_cast<int>(place & 0xFFFFU), static_cast<int>(place >> 16U)};
}

// One lane for each of kSearchSides.
using SideWords [[gnu::vector_size(16)]] = std::uint32_t;
using SideInts [[gnu::vector_size(16)]] = std::int32_t;
using SideFloats [[gnu::vector_size(16)]] = float;

/// Bit n is set if lane n of a comparison held.
unsigned sides_where(SideInts held) {
#ifdef __x86_64__
    return __builtin_ia32_movmskps(std::bit_cast<SideFloats>(held));
#else
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(held & SideInts{1, 2, 4, 8});
    const std::uint64_t both = halves[0] | halves[1];
    return static_cast<unsigned>(both | both >> 32U);
#endif
}

/// `estimate` for each neighbour. The squares are whole numbers that a float holds exactly.
SideFloats estimates_around(SubCell sub, SubCell goal) {
    const SideFloats x = SideFloats{0, 1, 0, -1} + static_cast<float>(sub.x - goal.x);
    const SideFloats y = SideFloats{1, 0, -1, 0} + static_cast<float>(sub.y - goal.y);
    const SideFloats squares = x * x + y * y;
#if __has_builtin(__builtin_ia32_sqrtps)
    return __builtin_ia32_sqrtps(squares);
#else
    return SideFloats{std::sqrt(squares[0]), std::sqrt(squares[1]), std::sqrt(squares[2]),
                      std::sqrt(squares[3])};
#endif
}

float estimate(SubCell sub, SubCell goal) {
    const int x = sub.x - goal.x;
    const int y = sub.y - goal.y;
    return std::sqrt(static_cast<float>(x * x + y * y));
}

float priority(const PathRequest& request, float g, SubCell sub) {
    return (1 - request.weight) * g + request.weight * estimate(sub, request.goal);
}

}  // namespace

PathSearch::PathSearch(const PathGrid& grid) : size_(grid.size()) {
    const std::size_t area = grid.bordered_marks().size();
    // Each pair of neighbours pushes at most once, and an expansion pops one entry for the three that it may
    // push.
    const std::size_t room = OpenHeap::capacity_for(area * 4 / 3 + 2);
    arena_ = Arena(Arena::capacity_for<std::uint32_t>(area) + Arena::capacity_for<SubCell>(area) +
                   Arena::capacity_for<OpenHeap::Entry>(room));
    nodes_ = arena_.allocate<std::uint32_t>(area);
    expanded_ = arena_.allocate<SubCell>(area);
    open_ = arena_.allocate<OpenHeap::Entry>(room);
}

PathResult PathSearch::find(const PathGrid& grid, const PathRequest& request) {
    begin(grid, request, false);
    if (advance(grid, request.expansion_limit).status == PathStatus::Unreachable && request.enemy >= 0) {
        begin(grid, request, true);
        advance(grid, request.expansion_limit);
    }
    return result_;
}

void PathSearch::begin(const PathGrid& grid, const PathRequest& request, bool through_enemies) {
    if (size_ != grid.size()) *this = PathSearch(grid);
    forget_last_search();
    request_ = request;
    result_ = {.through_enemies = through_enemies};
    if (!grid.contains(request.start) || !grid.contains(request.goal)) return;

    const bool crowded = request.enemy >= 0;
    const int counted = crowded ? kLampMark | kCrowdMark : kLampMark;
    const int barring = crowded && !through_enemies ? kWallMark | kBodyMark : kWallMark;
    for (std::size_t marks = 0; marks < cost_of_marks_.size(); ++marks) {
        const int cost = (marks & barring) != 0 ? 0 : entry_cost(static_cast<PathMarks>(marks & counted));
        cost_of_marks_[marks] = static_cast<std::uint8_t>(cost);
    }
    // The few sub-cells that differ for this search are set now, so the loop needs no test for them.
    if (crowded && grid.footprint(request.enemy)) {
        const Footprint& own = *grid.footprint(request.enemy);
        preset(grid, own.at, false);
        for (const SubCell sub : own.route.view()) preset(grid, sub, false);
    }
    preset(grid, request.goal, true);
    preset(grid, request.start, true);
    nodes_[index_of(request.start)] = kFarthest << kNearnessShift;
    OpenHeap open(open_);
    open.push(OpenHeap::entry(0, packed(request.start)));
    open_size_ = open.size();
    result_.status = PathStatus::Unfinished;
}

void PathSearch::preset(const PathGrid& grid, SubCell sub, bool passable) {
    if (!grid.contains(sub)) return;
    PathMarks marks = request_.enemy >= 0 ? grid.marks_for(request_.enemy, sub) : grid.marks(sub);
    if (passable) marks &= kLampMark | kCrowdMark;
    // The side means nothing yet, but keeps the node from being 0.
    nodes_[index_of(sub)] = std::uint32_t{cost_of_marks_[marks]} << kCostShift | kSideBits;
    presets_[preset_count_++] = index_of(sub);
}

void PathSearch::forget_last_search() {
    const auto forget = [nodes = nodes_.data(), stride = size_.x + 2](SubCell sub) {
        nodes[(sub.y + 1) * stride + sub.x + 1] = 0;
    };
    for (const SubCell sub : expanded()) forget(sub);
    for (; open_size_ > 0; --open_size_)
        forget(unpacked(OpenHeap::payload(std::exchange(open_[open_size_], 0))));
    while (preset_count_ > 0) nodes_[presets_[--preset_count_]] = 0;
}

const PathResult& PathSearch::advance(const PathGrid& grid, int expansions) {
    if (result_.status != PathStatus::Unfinished) return result_;
    // A store to a node might change any member for all the compiler knows, so the loop works on copies.
    const PathMarks* const all_marks = grid.bordered_marks().data();
    std::uint32_t* const nodes = nodes_.data();
    const PathRequest request = request_;
    const std::ptrdiff_t stride = grid.stride();

    static constexpr std::array kPackedSides{packed(kSearchSides[0]), packed(kSearchSides[1]),
                                             packed(kSearchSides[2]), packed(kSearchSides[3])};
    OpenHeap open(open_, open_size_);
    int expanded = result_.expanded;
    for (int left = expansions; left > 0 && open.size() > 0;) {
        const std::uint32_t place = OpenHeap::payload(open.top());
        const SubCell here = unpacked(place);
        const std::ptrdiff_t index = (here.y + 1) * stride + here.x + 1;
        std::uint32_t* const node = nodes + index;
        if ((*node & kClosedBit) != 0) {  // A cheaper entry has closed it already.
            open.pop();
            continue;
        }
        const std::uint32_t g_here = g_of(*node);
        *node |= kClosedBit;
        expanded_[expanded++] = here;
        --left;
        if (place == packed(request.goal)) {
            result_.status = PathStatus::Found;
            result_.cost = static_cast<float>(g_here);
            break;
        }

        // All four neighbours at once, and before the pop, so that the processor works on both together.
        const PathMarks* const marks = all_marks + index;
        const SideWords before{node[stride], node[1], node[-stride], node[-1]};
        const SideWords marked{cost_of_marks_[marks[stride]], cost_of_marks_[marks[1]],
                               cost_of_marks_[marks[-stride]], cost_of_marks_[marks[-1]]};
        const SideWords cost = before == 0 ? marked : before >> kCostShift & kCostBits;
        const SideWords g = g_here + cost;
        const SideWords nearness = (kFarthest - g) << kNearnessShift;
        const SideWords after = nearness | cost << kCostShift | SideWords{0, 1, 2, 3};
        const auto f = std::bit_cast<SideWords>(
            (1 - request.weight) * __builtin_convertvector(std::bit_cast<SideInts>(g), SideFloats) +
            request.weight * estimates_around(here, request.goal));
        const SideInts better = (cost != 0) & (nearness > before);

        // Stores whose places are known early keep no later load waiting.
        const SideWords kept = better ? after : before;
        node[stride] = kept[0];
        node[1] = kept[1];
        node[-stride] = kept[2];
        node[-1] = kept[3];

        open.pop();
        for (unsigned improved = sides_where(better); improved != 0; improved &= improved - 1) {
            const int side = std::countr_zero(improved);
            open.push(OpenHeap::entry(f[side], place + kPackedSides[side]));
        }
    }
    open_size_ = open.size();
    result_.expanded = expanded;
    if (open_size_ == 0 && !result_.found()) result_.status = PathStatus::Unreachable;
    return result_;
}

template <class Visit>
void PathSearch::walk_back(SubCell sub, Visit visit) const {
    // Each step waits for the one before, so it moves by an offset and never multiplies.
    const std::ptrdiff_t stride = size_.x + 2;
    const std::array<std::ptrdiff_t, 4> offsets{stride, 1, -stride, -1};
    const std::uint32_t* const start = &nodes_[index_of(request_.start)];
    for (const std::uint32_t* node = &nodes_[index_of(sub)]; node != start;) {
        visit(sub);
        const std::uint32_t side = *node & kSideBits;
        node -= offsets[side];
        sub = entered_from(sub, side);
    }
}

std::optional<SearchedSubCell> PathSearch::inspect(SubCell sub) const {
    if (sub.x < 0 || sub.y < 0 || sub.x >= size_.x || sub.y >= size_.y) return std::nullopt;
    const std::uint32_t node = nodes_[index_of(sub)];
    if (g_of(node) == kFarthest) return std::nullopt;
    const auto g = static_cast<float>(g_of(node));
    const SubCell parent = sub == request_.start ? sub : entered_from(sub, node & kSideBits);
    return SearchedSubCell{g, estimate(sub, request_.goal), priority(request_, g, sub),
                           (node & kClosedBit) != 0, parent};
}

std::vector<SubCell> PathSearch::route_to(SubCell sub) const {
    if (!inspect(sub)) return {};
    // Each step costs at least 1.
    std::vector<SubCell> steps(g_of(nodes_[index_of(sub)]) + 1, request_.start);
    auto first = steps.end() - 1;
    walk_back(sub, [&](SubCell step) { *first-- = step; });
    steps.erase(steps.begin(), first);
    return steps;
}

std::vector<SubCell> PathSearch::route() const {
    return result_.found() ? route_to(request_.goal) : std::vector<SubCell>{};
}

RouteHead PathSearch::route_head() const {
    RouteHead head;
    if (!result_.found()) return head;
    // The route is known from its far end, so the head is what a ring holds on getting back to the start.
    std::array<SubCell, kCrowdedSteps> ring{};
    unsigned count = 0;
    walk_back(request_.goal, [&](SubCell step) { ring[count++ % kCrowdedSteps] = step; });
    while (count > 0 && head.size < kCrowdedSteps) head.steps[head.size++] = ring[--count % kCrowdedSteps];
    return head;
}

}  // namespace earshot
