#include <gtest/gtest.h>

#include <cmath>
#include <cstdlib>
#include <iostream>
#include <set>

#include <ranges>

#include "editor/analysis/bots/bot_profile.h"
#include "editor/analysis/bots/stuck_detector.h"
#include "editor/analysis/solver/progression.h"
#include "runtime/sim/outcome.h"
#include "tests/checks/random_levels.h"
#include "tests/support/sketch.h"

// A first-timer gives the same commands on two levels until it could tell them apart. What could be seen is
// worked out here by plain geometry, with none of the runtime's rays or the bot's code.

namespace earshot {
namespace {

constexpr double kFarthestSight = 15;
constexpr double kHalfViewAngle = 0.8;
/// What is this near is felt from any side.
constexpr double kArmsLength = 1;

/// How far along a ray it enters the cell; infinite if it misses.
double entry_into(Cell cell, Vec2 from, Vec2 way) {
    const double x1 = (cell.x - from.x) / way.x;
    const double x2 = (cell.x + 1 - from.x) / way.x;
    const double y1 = (cell.y - from.y) / way.y;
    const double y2 = (cell.y + 1 - from.y) / way.y;
    const double enter = std::fmax(0, std::fmax(std::fmin(x1, x2), std::fmin(y1, y2)));
    return enter <= std::fmin(std::fmax(x1, x2), std::fmax(y1, y2)) ? enter : HUGE_VAL;
}

/// What a ray meets changes only at corners of the grid, so one to each side of every corner tries them all.
bool could_see(const World& world, Cell cell, bool all_round) {
    const Pose eye = world.players[0].pose;
    const CellRect between_them = spanning(cell_of(eye.at), cell);
    std::vector<Cell> walls;
    for_each_cell(between_them, [&](Cell other) {
        if (other != cell && world.terrain.blocked(other)) walls.push_back(other);
    });
    const auto meets = [&](double angle) {
        const Vec2 way{std::cos(angle), std::sin(angle)};
        const double gap = entry_into(cell, eye.at, way);
        const bool ahead = all_round || std::cos(angle - eye.theta) >= std::cos(kHalfViewAngle);
        return gap <= (ahead ? kFarthestSight : kArmsLength) &&
               std::ranges::none_of(walls, [&](Cell wall) { return entry_into(wall, eye.at, way) < gap; });
    };
    const auto meets_beside = [&](double angle) { return meets(angle - 1e-7) || meets(angle + 1e-7); };
    const auto angle_to = [&](Vec2 point) { return std::atan2(point.y - eye.at.y, point.x - eye.at.x); };
    const Vec2 nearest{std::clamp<double>(eye.at.x, cell.x, cell.x + 1),
                       std::clamp<double>(eye.at.y, cell.y, cell.y + 1)};
    bool seen = meets_beside(angle_to(nearest)) || meets_beside(eye.theta - kHalfViewAngle) ||
                meets_beside(eye.theta + kHalfViewAngle);
    for_each_cell({between_them.begin, between_them.end + Cell{1, 1}},
                  [&](Cell corner) { seen = seen || meets_beside(angle_to(corner_of(corner))); });
    return seen;
}

/// Something to be seen in a cell: whether it is an enemy, which is heard from behind too, and its looks.
using Sight = std::tuple<Cell, bool, std::array<double, 7>>;

std::multiset<Sight> things_in(const World& world) {
    std::multiset<Sight> things;
    const auto add = [&](Vec2 at, bool enemy, int kind, double state = 0, Vec2 from = {}, double more = 0) {
        things.insert(
            {cell_of(at), enemy, {at.x, at.y, static_cast<double>(kind), state, from.x, from.y, more}});
    };
    for (const Enemy& enemy : world.enemies)
        add(enemy.pose.at, true, enemy.type, enemy.living ? enemy.health : -1, enemy.previous.at,
            enemy.calm() ? 1 : 0);
    for (const Pickup& pickup : world.pickups) {
        if (pickup.phase == PickupPhase::Lying) add(pickup.at, false, pickup.type);
    }
    for (const Entity& lamp : world.setup->lamps) add(lamp.at, false, -1);
    for (const Door& door : world.terrain.doors()) add(centre_of(door.cell), false, -2, door.openness);
    for (const Secret& secret : world.terrain.secrets()) {
        if (secret.sound && secret.phase == SecretPhase::Hidden) add(centre_of(secret.cell), false, -3);
    }
    return things;
}

bool could_tell_apart(const World& a, const World& b) {
    const auto on_screen = [](const World& world) {
        const Player& self = world.players[0];
        return std::tuple(self.pose, self.health, self.loadout, self.keys, objectives_met(world));
    };
    if (on_screen(a) != on_screen(b)) return true;
    std::vector<Sight> differences;
    std::ranges::set_symmetric_difference(things_in(a), things_in(b), std::back_inserter(differences));
    for_each_cell(enclosing({{}, a.terrain.size()}, {{}, b.terrain.size()}), [&](Cell cell) {
        if (a.terrain.tile(cell) != b.terrain.tile(cell) ||
            a.terrain.blocked(cell) != b.terrain.blocked(cell))
            differences.push_back({cell, false, {}});
    });
    return std::ranges::any_of(differences, [&](const Sight& sight) {
        const auto& [cell, enemy, looks] = sight;
        return could_see(a, cell, enemy) || could_see(b, cell, enemy);
    });
}

/// A larger map with a walled-up annexe, its things in another order, and one change that play may come upon.
Level variant_of(const Level& level, BotRandom& rng) {
    const Cell size = level.tiles.size();
    Level other{.settings = level.settings,
                .tiles = Tiles(size + Cell{4 + rng.below(9), rng.below(9)}, Tile::Concrete)};
    for_each_cell(level.tiles.bounds(), [&](Cell cell) { other.tiles[cell] = level.tiles[cell]; });
    const Cell annexe{size.x + 2, 1};
    other.tiles[annexe] = Tile::Floor;
    other.tiles[annexe + Cell{0, 1}] = Tile::Door;
    other.entities.add(EntityKind::Pickup, {.type = "gold_key", .at = centre_of(annexe)});
    other.entities.add(EntityKind::Lamp, {.type = "green_light", .at = centre_of(annexe)});
    other.entities.add(EntityKind::Enemy,
                       {.type = "demon", .at = centre_of(annexe), .target = rng.below(2) == 0});
    level.entities.for_each([&](const Entity& entity) { other.entities.add(entity.kind(), entity); });
    for (const EntityKind kind : {EntityKind::Pickup, EntityKind::Lamp, EntityKind::Secret})
        std::ranges::reverse(other.entities.of(kind));

    const Cell cell{rng.below(size.x), rng.below(size.y)};
    switch (rng.below(6)) {
    case 0: other.tiles[cell] = other.tiles[cell] == Tile::Floor ? Tile::Concrete : Tile::Floor; break;
    case 1: other.tiles[cell] = rng.below(2) == 0 ? Tile::Exit : Tile::GoldDoor; break;
    case 2: other.entities.add(EntityKind::Enemy, {.type = "soldier", .at = centre_of(cell)}); break;
    case 3: other.entities.add(EntityKind::Pickup, {.type = "shotgun", .at = centre_of(cell)}); break;
    case 4: other.entities.add(EntityKind::Lamp, {.type = "green_light", .at = centre_of(cell)}); break;
    default:
        // Which way a secret slides does not show.
        for (Entity& secret : other.entities.of(EntityKind::Secret)) secret.direction = secret.direction * -1;
    }
    return other;
}

struct TwinRuns {
    int same_ticks = 0;
    bool parted = false;  ///< The commands came to differ.
    bool fair = true;     ///< They did so only after a difference could be seen.
};

TwinRuns play_twins(BotStyle style, std::uint64_t seed) {
    constexpr int kMaxTicks = 20 * kTicksPerSecond;
    BotRandom rng(seed);
    const Level level = random_level(seed);
    World a = start_world(level, pack_rules(), {.seed = seed});
    World b = start_world(variant_of(level, rng), pack_rules(), {.seed = seed});
    const Skill& skill = skill_presets()[seed % 3];
    Bot bot_a(a, 0, style, seed, make_nav_data(a), skill);
    Bot bot_b(b, 0, style, seed, make_nav_data(b), skill);
    std::vector<std::pair<Snapshot, Snapshot>> past;
    TwinRuns runs;
    while (!runs.parted && a.now() < kMaxTicks && a.progress->outcome == Outcome::Playing) {
        past.emplace_back(snapshot(a), snapshot(b));
        const Command command = bot_a.command(a);
        runs.parted = command != bot_b.command(b);
        tick(a, command);
        tick(b, command);
    }
    runs.same_ticks = a.now();
    // The latest ticks are the likeliest to show the difference.
    runs.fair = !runs.parted || std::ranges::any_of(std::views::reverse(past), [&](const auto& then) {
        restore(a, then.first);
        restore(b, then.second);
        return could_tell_apart(a, b);
    });
    return runs;
}

// EARSHOT_TWIN_LEVELS=N makes this the long run of docs/contributing.md.
TEST(FirstTimer, GivesTheSameCommandsOnTwoLevelsUntilItCouldSeeADifference) {
    const char* asked = std::getenv("EARSHOT_TWIN_LEVELS");  // NOLINT(concurrency-mt-unsafe): one thread
    const int levels = asked ? std::stoi(asked) : 30;
    int parted = 0;
    int same_ticks = 0;
    for (int seed = 0; seed < levels; ++seed) {
        const TwinRuns runs = play_twins(BotStyle::FirstTimer, seed);
        EXPECT_TRUE(runs.fair) << "seed " << seed << ", tick " << runs.same_ticks;
        parted += runs.parted ? 1 : 0;
        same_ticks += runs.same_ticks;
    }
    std::cout << parted << " of " << levels << " pairs parted, after " << same_ticks << " ticks in all\n";
    // Pairs that never parted, or parted at once, would show nothing.
    EXPECT_GT(parted * 5, levels);
    EXPECT_GT(same_ticks, levels * 3 * kTicksPerSecond);
}

// A level with an obstacle, such as a secret that can shut the way, may rightly stop a newcomer.
TEST(FirstTimer, FinishesRandomLevelsInWhichTheSolverFindsNoObstacle) {
    const char* asked = std::getenv("EARSHOT_TWIN_LEVELS");  // NOLINT(concurrency-mt-unsafe): one thread
    int played = 0;
    std::vector<int> stuck;
    for (int seed = 0; seed < (asked ? std::stoi(asked) : 100); ++seed) {
        const Level level = random_level(seed);
        const Progression solved = solve_progression(level, pack_rules(), {.trick_shots = false});
        const std::optional<Cell> exit = first_tile(level.tiles, Tile::Exit);
        const auto shows_exit = [&](Cell side) {
            return solved.stage_of.value_or(*exit + side, kNoStage) != kNoStage;
        };
        if (!solved.obstacles.empty() || (exit && std::ranges::none_of(kSides, shows_exit))) continue;
        ++played;
        World world = start_world(level, pack_rules(), {.difficulty = "easy"});
        Bot bot(world, 0, BotStyle::FirstTimer, seed, {}, skill_presets()[seed % 3]);
        StuckDetector detector(world);
        while (world.progress->outcome == Outcome::Playing && !detector.is_stuck(world, bot.discoveries()))
            tick(world, bot.command(world));
        if (world.progress->outcome == Outcome::Playing) stuck.push_back(seed);
    }
    std::cout << stuck.size() << " of " << played << " stuck\n";
    EXPECT_LT(50 * std::ssize(stuck), played) << testing::PrintToString(stuck);
}

TEST(FirstTimer, TheSameTestCatchesABotThatKnowsTheMap) {
    bool caught = false;
    for (int seed = 0; seed < 30 && !caught; ++seed) caught = !play_twins(BotStyle::Careful, seed).fair;
    EXPECT_TRUE(caught);
}

}  // namespace
}  // namespace earshot
