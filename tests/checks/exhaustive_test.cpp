#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <map>
#include <random>
#include <set>

#include "tests/checks/fixtures.h"
#include "tests/checks/play.h"

namespace earshot {
namespace {

/// Every state of play, a cell at a time, straight from the game's rules. Enemies stand still and are shot
/// along open cells; taking a key is a choice.
class EveryPlay {
public:
    explicit EveryPlay(const Level& level) : level_(level) {
        const State start{level.player().cell()};
        std::map<State, std::vector<State>> sources{{start, {}}};
        std::vector<State> winning;
        for (std::vector pending{start}; !pending.empty();) {
            const State state = pending.back();
            pending.pop_back();
            if (wins(state)) winning.push_back(state);
            for (const State& next : moves(state)) {
                if (!sources.contains(next)) pending.push_back(next);
                sources[next].push_back(state);
            }
        }
        std::set<State> hopeful;
        while (!winning.empty()) {
            const State state = winning.back();
            winning.pop_back();
            if (hopeful.insert(state).second)
                winning.insert(winning.end(), sources[state].begin(), sources[state].end());
        }
        winnable = hopeful.contains(start);
        soft_lock = winnable && hopeful.size() < sources.size();
    }

    bool winnable = false;
    bool soft_lock = false;

private:
    struct State {
        Cell at;
        unsigned keys = 0;
        unsigned pushed = 0;
        unsigned dead = 0;

        auto operator<=>(const State&) const = default;
    };

    static bool has(unsigned set, std::size_t bit) { return (set >> bit & 1U) != 0; }
    static bool touching(Cell a, Cell b) { return std::abs(a.x - b.x) <= 1 && std::abs(a.y - b.y) <= 1; }

    bool open(const State& state, Cell cell) const {
        const Tile tile = tile_at(level_.tiles, cell);
        bool free = !is_wall(tile) && (!key_for(tile) || has(state.keys, tile == Tile::GoldDoor ? 0 : 1));
        for (std::size_t i = 0; i < level_.secrets().size(); ++i) {
            const Entity& secret = level_.secrets()[i];
            if (!has(state.pushed, i)) continue;
            if (cell == secret.cell() + secret.direction * 2) return false;
            free = free || cell == secret.cell();
        }
        return free;
    }

    bool wins(const State& state) const {
        bool at_exit = false;
        for_each_cell(spanning(state.at - Cell{1, 1}, state.at + Cell{1, 1}),
                      [&](Cell cell) { at_exit = at_exit || tile_at(level_.tiles, cell) == Tile::Exit; });
        return at_exit && state.dead + 1 == 1U << level_.enemies().size();
    }

    bool can_slide(const State& state, const Entity& secret) const {
        for (const Cell cell : {secret.cell() + secret.direction, secret.cell() + secret.direction * 2}) {
            for (std::size_t i = 0; i < level_.enemies().size(); ++i) {
                if (!has(state.dead, i) && level_.enemies()[i].cell() == cell) return false;
            }
        }
        return true;
    }

    std::vector<State> moves(const State& state) const {
        std::vector<State> next;
        for (const Cell side : kSides) {
            if (open(state, state.at + side)) next.emplace_back(state).at = state.at + side;
        }
        for (const Entity& key : level_.pickups()) {
            if (key.cell() == state.at) next.emplace_back(state).keys |= key.type == "gold_key" ? 1U : 2U;
        }
        for (std::size_t i = 0; i < level_.enemies().size(); ++i) {
            if (level_.enemies()[i].cell() == state.at) next.emplace_back(state).dead |= 1U << i;
        }
        for (std::size_t i = 0; i < level_.secrets().size(); ++i) {
            const Entity& secret = level_.secrets()[i];
            if (touching(state.at, secret.cell()) && can_slide(state, secret))
                next.emplace_back(state).pushed |= 1U << i;
        }
        return next;
    }

    const Level& level_;
};

Level random_maze(unsigned seed, int enemies) {
    std::mt19937 random(seed);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    const auto inner_cell = [&] { return Cell{1 + below(6), 1 + below(4)}; };
    Level level = with_objective(blank_level({8, 6}), kKillAll);
    for (int i = 0; i < 10; ++i) level.tiles[inner_cell()] = Tile::Brick;
    for (int i = 0; i < 12; ++i) {
        const Cell cell = inner_cell();
        if (door_passage(level.tiles, cell))
            level.tiles[cell] = i % 2 == 0 ? Tile::GoldDoor : Tile::SilverDoor;
    }
    level.tiles[{7, 1 + below(4)}] = Tile::Exit;
    const auto is_floor = [&](Cell cell) { return tile_at(level.tiles, cell) == Tile::Floor; };
    const auto on_floor = [&] {
        Cell cell = inner_cell();
        while (!is_floor(cell)) cell = inner_cell();
        return centre_of(cell);
    };
    std::set<Cell> secrets;
    for (int i = 0; i < 40 && secrets.size() < 3; ++i) {
        const Cell cell = inner_cell();
        const Cell way = kSides[below(4)];
        if (is_wall(level.tiles[cell]) && is_floor(cell + way) && is_floor(cell + way * 2) &&
            secrets.insert(cell).second)
            place(level, EntityKind::Secret, "", centre_of(cell)).direction = way;
    }
    level.entities.of(EntityKind::Player)[0].at = on_floor();
    for (const char* key : {"gold_key", "silver_key"}) place(level, EntityKind::Pickup, key, on_floor());
    for (int i = 0; i < enemies; ++i) place(level, EntityKind::Enemy, "demon", on_floor());
    return level;
}

TEST(Exhaustive, TheSolverAgreesOnWhatCanBeWonAndWhatCanBeSpoilt) {
    std::map<std::pair<bool, bool>, int> outcomes;
    EXPECT_TRUE(rc::check([&] {
        const unsigned seed = *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<unsigned>()));
        const Level level = random_maze(seed, static_cast<int>(seed % 2));
        const EveryPlay truth(level);
        const Progression progression = solve_progression(level, pack_rules());
        const auto& found = progression.obstacles;
        RC_LOG() << testing::PrintToString(sketch_of(level.tiles));
        RC_ASSERT((progression.verdict == Verdict::Winnable) == truth.winnable);
        RC_ASSERT(progression.route.has_value() == truth.winnable);
        RC_ASSERT(std::ranges::any_of(found, &Obstacle::fatal) == !truth.winnable);
        RC_ASSERT((std::ranges::count(found, ObstacleKind::SoftLock, &Obstacle::kind) > 0) ==
                  truth.soft_lock);
        ++outcomes[{truth.winnable, truth.soft_lock}];
    }));
    EXPECT_EQ(outcomes.size(), 3U);
}

TEST(Exhaustive, TheRouteFinishesTheLevelInTheRealTick) {
    int walked = 0;
    EXPECT_TRUE(rc::check([&] {
        const Level level =
            random_maze(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<unsigned>())), 0);
        const Progression progression = solve_progression(level, pack_rules());
        if (!progression.route) return;
        RC_LOG() << testing::PrintToString(sketch_of(level.tiles));
        RC_ASSERT(finishes_by(*progression.route, level, pack_rules()));
        ++walked;
    }));
    EXPECT_GT(walked, 30);
}

}  // namespace
}  // namespace earshot
