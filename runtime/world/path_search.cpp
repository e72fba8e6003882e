#include "runtime/world/path_search.h"

#include <algorithm>
#include <cmath>

namespace earshot {
namespace {

/// The game's order of neighbours.
constexpr std::array<SubCell, 4> kSearchSides{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
constexpr float kUnreached = std::numeric_limits<float>::infinity();

OpenHeap::Entry open_entry(float f, SubCell sub) {
    return {f, static_cast<std::int16_t>(sub.x), static_cast<std::int16_t>(sub.y)};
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
    // Each pair of neighbours pushes at most once, when the first of the two is expanded.
    const std::size_t most_open = 2 * area;
    arena_ = Arena(Arena::room_for<Node>(area) + Arena::room_for<SubCell>(area) +
                   Arena::room_for<OpenHeap::Entry>(most_open));
    nodes_ = arena_.take<Node>(area);
    expanded_ = arena_.take<SubCell>(area);
    open_ = OpenHeap(arena_.take<OpenHeap::Entry>(most_open));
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
    if (++stamp_ == 0) {
        std::ranges::fill(nodes_, Node{});
        stamp_ = 1;
    }
    request_ = request;
    result_ = {.through_enemies = through_enemies};
    open_.clear();
    if (!grid.contains(request.start) || !grid.contains(request.goal)) return;

    const bool crowded = request.enemy >= 0;
    const int counted = crowded ? kLampMark | kCrowdMark : kLampMark;
    const int barring = crowded && !through_enemies ? kWallMark | kBodyMark : kWallMark;
    for (std::size_t marks = 0; marks < cost_of_marks_.size(); ++marks) {
        const int cost = (marks & barring) != 0 ? 0 : entry_cost(static_cast<PathMarks>(marks & counted));
        cost_of_marks_[marks] = static_cast<std::uint8_t>(cost);
    }
    // The few sub-cells that differ for this search are stamped now, so the loop needs no test for them.
    if (crowded && grid.footprint(request.enemy)) {
        const Footprint& own = *grid.footprint(request.enemy);
        preset(grid, own.at, false);
        for (const SubCell sub : own.route.view()) preset(grid, sub, false);
    }
    preset(grid, request.goal, true);
    preset(grid, request.start, true);
    nodes_[index_of(request.start)].g = 0;
    open_.push(open_entry(priority(request, 0, request.start), request.start));
    result_.status = PathStatus::Unfinished;
}

void PathSearch::preset(const PathGrid& grid, SubCell sub, bool passable) {
    if (!grid.contains(sub)) return;
    PathMarks marks = request_.enemy >= 0 ? grid.marks_for(request_.enemy, sub) : grid.marks(sub);
    if (passable) marks &= kLampMark | kCrowdMark;
    nodes_[index_of(sub)] = {kUnreached, stamp_, cost_of_marks_[marks], 0};
}

const PathResult& PathSearch::advance(const PathGrid& grid, int expansions) {
    if (result_.status != PathStatus::Unfinished) return result_;
    // A byte stored to a node might be any member for all the compiler knows, so the loop works on copies.
    const PathMarks* const marks = grid.bordered_marks().data();
    Node* const nodes = nodes_.data();
    const PathRequest request = request_;
    const std::uint16_t stamp = stamp_;
    const int stride = grid.stride();
    OpenHeap open = open_;
    int expanded = result_.expanded;
    for (int left = expansions; left > 0 && !open.empty();) {
        const OpenHeap::Entry top = open.pop();
        const SubCell here{top.x, top.y};
        const int index = (here.y + 1) * stride + here.x + 1;
        if (nodes[index].cost == 0) continue;  // A cheaper entry has closed it already.
        nodes[index].cost = 0;
        expanded_[expanded++] = here;
        --left;
        const float g_here = nodes[index].g;
        if (here == request.goal) {
            result_.status = PathStatus::Found;
            result_.cost = g_here;
            break;
        }
#pragma GCC unroll 4
        for (std::uint8_t side = 0; side < 4; ++side) {
            const SubCell step = kSearchSides[side];
            const int next = index + step.y * stride + step.x;
            Node& node = nodes[next];
            const bool known = node.stamp == stamp;
            const std::uint8_t cost = known ? node.cost : cost_of_marks_[marks[next]];
            const float g = g_here + static_cast<float>(cost);
            if (cost == 0 || (known && g >= node.g)) continue;
            node = {g, stamp, cost, side};
            const SubCell sub{here.x + step.x, here.y + step.y};
            open.push(open_entry(priority(request, g, sub), sub));
        }
    }
    open_ = open;
    result_.expanded = expanded;
    if (open.empty() && !result_.found()) result_.status = PathStatus::Unreachable;
    return result_;
}

SubCell PathSearch::parent_of(SubCell sub) const {
    if (sub == request_.start) return sub;
    const SubCell step = kSearchSides[nodes_[index_of(sub)].side];
    return {sub.x - step.x, sub.y - step.y};
}

std::optional<SearchedSubCell> PathSearch::inspect(SubCell sub) const {
    if (sub.x < 0 || sub.y < 0 || sub.x >= size_.x || sub.y >= size_.y || stamp_ == 0) return std::nullopt;
    const Node& node = nodes_[index_of(sub)];
    if (node.stamp != stamp_ || node.g == kUnreached) return std::nullopt;
    return SearchedSubCell{node.g, estimate(sub, request_.goal), priority(request_, node.g, sub),
                           node.cost == 0, parent_of(sub)};
}

std::vector<SubCell> PathSearch::route_to(SubCell sub) const {
    if (!inspect(sub)) return {};
    std::vector<SubCell> steps{sub};
    while (steps.back() != request_.start) steps.push_back(parent_of(steps.back()));
    std::ranges::reverse(steps);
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
    for (SubCell sub = request_.goal; sub != request_.start; sub = parent_of(sub))
        ring[count++ % kCrowdedSteps] = sub;
    while (count > 0 && head.size < kCrowdedSteps) head.steps[head.size++] = ring[--count % kCrowdedSteps];
    return head;
}

}  // namespace earshot
