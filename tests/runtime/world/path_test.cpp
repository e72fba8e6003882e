#include <bit>
#include <set>

#include "runtime/core/random.h"
#include "runtime/world/open_heap.h"
#include "runtime/world/route_planner.h"
#include "tests/runtime/world/plain_search.h"
#include "tests/runtime/world/random_map.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

/// Dijkstra over entry costs, where 0 is impassable. Gives -1 for no way.
int cheapest(const Grid<int>& costs, Cell start, Cell goal) {
    std::set<Cell> done;
    for (std::set<std::pair<int, Cell>> open{{0, start}}; !open.empty();) {
        const auto [cost, cell] = open.extract(open.begin()).value();
        if (cell == goal) return cost;
        if (!done.insert(cell).second) continue;
        for (const Cell side : kSides) {
            if (costs.value_or(cell + side, 0) > 0) open.emplace(cost + costs[cell + side], cell + side);
        }
    }
    return -1;
}

EARSHOT_PROPERTY(Path, IsFoundExactlyWhenOneExistsAndCostsAtMostHalfAgain) {
    const Level level = any_level();
    const Cell size = level.tiles.size();
    const std::array lamp_cells{any_cell(size), any_cell(size), any_cell(size)};
    const Cell start = any_cell(size * 2);
    const Cell goal = any_cell(size * 2);
    Grid<int> costs(size * 2);
    for_each_cell(costs.bounds(), [&](Cell sub) {
        const Cell cell{sub.x / 2, sub.y / 2};
        if (level.tiles[cell] == Tile::Floor || level.tiles[cell] == Tile::Door || sub == goal)
            costs[sub] = std::ranges::count(lamp_cells, cell) > 0 ? 5 : 1;
    });
    const std::array lamps{centre_of(lamp_cells[0]), centre_of(lamp_cells[1]), centre_of(lamp_cells[2])};
    const PathGrid grid(Terrain(level), lamps, 0.45, 0);
    const int best = cheapest(costs, start, goal);
    PathSearch search;
    PathRequest request{{start.x, start.y}, {goal.x, goal.y}};
    const PathResult result = search.find(grid, request);
    RC_ASSERT(result.found() == (best >= 0));
    if (best < 0) return;
    RC_ASSERT(result.cost <= 1.5 * best);
    const std::vector<SubCell> route = search.route();
    RC_ASSERT((route.front() == request.start && route.back() == request.goal));
    int walked = 0;
    for (std::size_t i = 1; i < route.size(); ++i) {
        const int cost = costs[{route[i].x, route[i].y}];
        RC_ASSERT(
            (cost > 0 && std::abs(route[i].x - route[i - 1].x) + std::abs(route[i].y - route[i - 1].y) == 1));
        if (i <= kCrowdedSteps) RC_ASSERT((search.route_head().steps[i - 1] == route[i]));
        walked += cost;
    }
    RC_ASSERT(static_cast<int>(result.cost) == walked);
    request.weight = kDijkstraWeight;
    RC_ASSERT(static_cast<int>(search.find(grid, request).cost) == best);
}

EARSHOT_PROPERTY(RoutePlanner, GivesWhatAFreshSearchGives) {
    constexpr int kEnemies = 6;
    Level level = any_level();
    std::uint64_t random = any_between(0, 1'000'000);
    const auto roll = [&](int sides) { return static_cast<int>(splitmix64(random) % sides); };
    PathGrid grid(Terrain(level), {}, 0, kEnemies);
    const auto any_sub = [&] { return SubCell{roll(grid.size().x), roll(grid.size().y)}; };
    RoutePlanner planner(grid);
    PathSearch search;
    std::array<SubCell, kEnemies> places;
    std::ranges::generate(places, any_sub);
    SubCell goal = any_sub();
    for (int turn = 0; turn < 120; ++turn) {
        const int enemy = turn % kEnemies;
        if (roll(40) == 0) goal = any_sub();
        if (roll(30) == 0) {
            const Cell cell{roll(level.tiles.size().x), roll(level.tiles.size().y)};
            level.tiles[cell] = level.tiles[cell] == Tile::Floor ? Tile::Brick : Tile::Floor;
            grid.update_cell(Terrain(level), cell);
        }
        const RouteHead* planned = planner.plan(grid, enemy, places[enemy], goal);
        const std::optional route = planned ? std::optional(*planned) : std::nullopt;
        RC_ASSERT(route.has_value() == search.find(grid, {places[enemy], goal, enemy}).found());
        RC_ASSERT((route.value_or(RouteHead{}) == search.route_head()));
        if (roll(8) == 0) places[enemy] = route && route->size > 0 ? route->steps[0] : any_sub();
        grid.set_footprint(enemy, Footprint{places[enemy], route.value_or(RouteHead{{places[enemy]}, 1})});
    }
}

TEST(RoutePlanner, NoticesWhenEnemiesStopSealingAWay) {
    PathGrid grid(Terrain(sketch({"......#..", ".........", "......#..", "......#.."})), {}, 0, 2);
    RoutePlanner planner(grid);
    PathSearch search;
    for (const int x : {12, 12, 2, 12, 16}) {
        grid.set_footprint(1, Footprint{{x, 2}, {{{{x, 3}}}, 1}});
        const RouteHead* route = planner.plan(grid, 0, {0, 2}, {17, 2});
        ASSERT_NE(route, nullptr);
        EXPECT_EQ(search.find(grid, {{0, 2}, {17, 2}, 0}).through_enemies, x == 12);
        EXPECT_EQ(*route, search.route_head());
    }
}

TEST(Path, OtherEnemiesBarTheWayUnlessThereIsNoOtherAndTheirRoutesCostThree) {
    PathGrid grid(Terrain(sketch({"...."})), {}, 0, 2);
    PathSearch search;
    grid.set_footprint(1, Footprint{{3, 0}, {{{{3, 1}, {4, 1}}}, 2}});
    const PathResult through = search.find(grid, {{0, 1}, {4, 1}, 0, kDijkstraWeight});
    EXPECT_TRUE(through.through_enemies);
    EXPECT_EQ(through.cost, 6 + 3);
    EXPECT_EQ(search.find(grid, {{0, 1}, {4, 1}, 1}).cost, 4);
    EXPECT_EQ(search.find(grid, {{0, 1}, {4, 1}}).cost, 4);
    EXPECT_EQ(search.find(grid, {{0, 1}, {8, 1}}).status, PathStatus::OffGrid);
}

TEST(Path, CanBeSteppedThroughAndInspected) {
    const PathGrid grid(Terrain(sketch({"...."})), {}, 0, 0);
    PathSearch search;
    EXPECT_EQ(search.find(grid, {.start = {0, 0}, .goal = {7, 0}, .expansion_limit = 2}).status,
              PathStatus::Unfinished);
    EXPECT_EQ(search.expanded().size(), 2);
    EXPECT_TRUE(search.inspect({1, 0})->closed);
    EXPECT_FALSE(search.inspect({2, 0})->closed);
    EXPECT_FLOAT_EQ(search.inspect({2, 0})->f, 0.4F * 2 + 0.6F * 5);
    EXPECT_FALSE(search.inspect({3, 0}));
}

bool agrees(const PathSearch& search, const PlainSearch& plain, SubCell size) {
    bool same =
        search.result().found() == plain.found && std::ranges::equal(search.expanded(), plain.expanded);
    const auto fields = [](const SearchedSubCell& it) {
        return std::tuple(it.g, it.h, it.f, it.closed, it.parent);
    };
    for_each_cell({{}, {size.x, size.y}}, [&](Cell cell) {
        const auto ours = search.inspect({cell.x, cell.y});
        const auto theirs = plain.reached.find({cell.x, cell.y});
        same =
            same && (theirs == plain.reached.end() ? !ours : ours && fields(*ours) == fields(theirs->second));
    });
    return same;
}

EARSHOT_PROPERTY(Path, AgreesWithThePlainSearchInEverySubCellAndInOrder) {
    constexpr int kEnemies = 4;
    const Level level = any_level();
    std::uint64_t random = any_between(0, 1'000'000);
    const auto roll = [&](int sides) { return static_cast<int>(splitmix64(random) % sides); };
    const std::array lamps{centre_of(any_cell(level.tiles.size())), centre_of(any_cell(level.tiles.size()))};
    PathGrid grid(Terrain(level), lamps, 0.9, kEnemies);
    const auto any_sub = [&] { return SubCell{roll(grid.size().x), roll(grid.size().y)}; };
    PathSearch search;
    for (int turn = 0; turn < 8; ++turn) {
        const PathRequest request{any_sub(), any_sub(), roll(kEnemies + 1) - 1,
                                  std::array{kGameWeight, kGameWeight, kDijkstraWeight, 1.0F}[roll(4)],
                                  roll(4) == 0 ? 1 + roll(40) : kNoExpansionLimit};
        const PathResult result = search.find(grid, request);
        const PlainSearch plain = plain_search(grid, request, result.through_enemies);
        RC_ASSERT(agrees(search, plain, grid.size()));
        if (result.found()) RC_ASSERT(result.cost == plain.reached.at(request.goal).g);
        grid.set_footprint(turn % kEnemies, Footprint{request.start, search.route_head()});
    }
}

TEST(Path, AgreesWithThePlainSearchOnAMapThatFillsTheHeap) {
    Level level = blank_level({40, 40});
    for (int y = 1; y < 38; ++y) level.tiles[{30, y}] = Tile::Brick;
    const PathGrid grid(Terrain(level), {}, 0, 0);
    PathSearch search;
    for (const PathRequest request : {PathRequest{{4, 4}, {75, 3}}, {{75, 30}, {2, 2}}}) {
        search.find(grid, request);
        EXPECT_TRUE(agrees(search, plain_search(grid, request, false), grid.size()));
    }
}

EARSHOT_PROPERTY(OpenHeap, PopsInThePlainHeapsOrder) {
    constexpr std::uint32_t kPushes = 600;
    std::uint64_t random = any_between(0, 1'000'000);
    const int values = any_between(1, 50);
    const std::uint64_t pops_in_ten = any_between(0, 9);
    std::vector<OpenHeap::Entry> room(OpenHeap::capacity_for(kPushes));
    OpenHeap heap(room);
    PlainHeap<std::uint32_t> plain;
    for (std::uint32_t pushed = 0; pushed < kPushes || !plain.empty();) {
        if (!plain.empty() && (pushed == kPushes || splitmix64(random) % 10 < pops_in_ten)) {
            RC_ASSERT(OpenHeap::payload(heap.top()) == plain.pop());
            heap.pop();
        } else {
            const auto f = static_cast<float>(splitmix64(random) % values);
            heap.push(OpenHeap::entry(std::bit_cast<std::uint32_t>(f), pushed));
            plain.push(f, pushed++);
        }
    }
}

TEST(PlainHeap, BreaksTiesAsLibcxxDoes) {
    PlainHeap<int> heap;
    std::vector<int> order;
    for (int i = 0; i < 24; ++i) {
        heap.push(static_cast<float>(i * 7 % 3), i);
        if (i % 4 == 3) order.push_back(heap.pop());
    }
    while (!heap.empty()) order.push_back(heap.pop());
    // Recorded from push_heap and pop_heap of libc++ 19.
    EXPECT_EQ(order, (std::vector{0, 3,  6, 9,  12, 15, 21, 18, 4,  10, 19, 22,
                                  1, 13, 7, 16, 20, 8,  14, 23, 17, 2,  5,  11}));
}

}  // namespace
}  // namespace earshot
