#include "editor/analysis/solver/stealth.h"

#include <gmock/gmock.h>

#include <cstdlib>
#include <map>
#include <random>
#include <set>
#include <unordered_set>

#include "editor/analysis/solver/stealth_zones.h"
#include "runtime/core/maths.h"
#include "runtime/sim/systems.h"
#include "runtime/sim/use.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

constexpr int kTicksAStep = 15;

/// Enemies notice at `range` and patrol briskly, so that a tiny level has room and time to sneak in.
Rules short_sighted(double range) {
    Rules rules = pack_rules();
    for (EnemyRules& enemy : rules.enemies) {
        enemy.ai.follow_range = range - 2;
        enemy.ai.patrol_pace = 1.5;
    }
    return rules;
}

bool all_calm(const World& world) {
    return std::ranges::all_of(world.enemies, [](const Enemy& enemy) { return enemy.calm(); });
}

/// Plays every sequence of steps, waits and uses with the real tick. It shares nothing with the search.
class EveryWay {
public:
    EveryWay(const Level& level, const Rules& rules, Vec2 from, Vec2 to)
        : world_(start_world(level, rules, {.start = Pose{from, 0}, .walk_empty_level = true})),
          to_(to),
          has_patrols_(std::ranges::count(world_.enemies, EnemyState::Patrol, &Enemy::state) > 0) {}

    /// The fewest steps, if they are at most `max_steps`.
    std::optional<int> fewest_steps(int max_steps) {
        tick(world_);
        keep();
        for (int steps = 1; steps <= max_steps && !next_.empty(); ++steps) {
            if (has_patrols_) known_.clear();
            for (const Snapshot& state : std::exchange(next_, {})) {
                if (try_all_from(state)) return steps;
            }
        }
        return std::nullopt;
    }

private:
    bool try_all_from(const Snapshot& state) {
        restore(world_, state);
        std::vector<Command> firsts{{}, {.forward = 1}, {.forward = -1}, {.strafe = 1}, {.strafe = -1}};
        const Vec2 at = world_.players[0].pose.at;
        for_each_cell(spanning(cell_of(at) - Cell{1, 1}, cell_of(at) + Cell{1, 1}), [&](Cell cell) {
            if (world_.terrain.blocked(cell) &&
                (is_door(world_.terrain.tile(cell)) || world_.terrain.hidden_secret_at(cell) >= 0))
                firsts.push_back({.view = ViewAngles{bearing(centre_of(cell) - at)}, .use = true});
        });
        return std::ranges::any_of(firsts, [&](const Command& first) { return arrives_by(state, first); });
    }

    bool arrives_by(const Snapshot& state, const Command& first) {
        restore(world_, state);
        const Vec2 end = world_.players[0].pose.at + Vec2{first.forward * 0.5, first.strafe * 0.5};
        const Tile ahead = world_.terrain.tile(cell_of(end));
        if (is_wall(ahead)) return false;
        tick(world_, first);
        const Command rest{.forward = first.forward, .strafe = first.strafe, .view = ViewAngles{}};
        // An enemy with no path to the player is calm again a tick after it noticed.
        for (int i = 1; i < kTicksAStep && all_calm(world_); ++i) tick(world_, rest);
        if (!all_calm(world_)) return false;
        if (distance(world_.players[0].pose.at, end) > 1e-6) return false;
        keep();
        if (distance(end, to_) > 1e-6) return false;
        tick(world_);
        return all_calm(world_);
    }

    void keep() {
        if (!all_calm(world_)) return;
        const Player& player = world_.players[0];
        std::string key;
        const auto add = [&](double value) {
            key.append(reinterpret_cast<const char*>(&value), sizeof value);
        };
        add(std::round(player.pose.at.x * 4) * 1000 + std::round(player.pose.at.y * 4));
        add((player.keys[0] ? 1 : 0) + (player.keys[1] ? 2 : 0));
        for (const Enemy& enemy : world_.enemies) {
            for (const double value : {enemy.pose.at.x, enemy.pose.at.y, 1.0 * enemy.random}) add(value);
        }
        for (const DoorState& door : world_.doors) {
            add(door.openness);
            add(static_cast<int>(door.phase) * 1000 +
                (door.phase == DoorPhase::Open ? std::min(door.open_ticks, 241) : 0));
        }
        for (const Secret& secret : world_.terrain.secrets()) add(secret.slide);
        if (known_.insert(std::move(key)).second) next_.push_back(snapshot(world_));
    }

    World world_;
    Vec2 to_;
    bool has_patrols_;
    std::unordered_set<std::string> known_;
    std::vector<Snapshot> next_;
};

/// Where the way ends, if it is played with no cheat and nobody notices.
std::optional<Vec2> unnoticed_end(const Level& level, const Rules& rules, const StealthResult& result) {
    World world = start_world(level, rules, result.start);
    for (const Command& command : result.commands) {
        if (command.cheats != Cheats() || command.place) return std::nullopt;
        tick(world, command);
        if (!all_calm(world)) return std::nullopt;
    }
    return world.players[0].pose.at;
}

/// From a quarter of one cell to a quarter of another, as both searches step.
StealthResult compared_with_every_way(const Level& level, const Rules& rules, Cell goal,
                                      int delay_steps = 24) {
    const Vec2 from = corner_of(level.start().cell()) + Vec2{0.25, 0.25};
    const Vec2 to = corner_of(goal) + Vec2{0.25, 0.25};
    StealthResult result = find_stealth_way(level, rules, {from, to, delay_steps * kTicksAStep});
    EveryWay every_way(level, rules, from, to);
    if (result.verdict == StealthVerdict::Found) {
        EXPECT_LT(distance(unnoticed_end(level, rules, result).value_or(Vec2()), to), 1e-6);
        const int steps = static_cast<int>(result.commands.size()) / kTicksAStep;
        EXPECT_EQ(every_way.fewest_steps(steps), steps);
    } else if (result.verdict == StealthVerdict::None) {
        EXPECT_EQ(every_way.fewest_steps(16 + delay_steps), std::nullopt);
    } else {
        // On so small a level only the limit on time leaves any way untried.
        const RuledOut ways = result.ruled_out.value_or(RuledOut());
        EXPECT_TRUE(ways.max_ticks && !ways.assumes_rounds);
        EXPECT_EQ(every_way.fewest_steps(ways.max_ticks.value_or(0) / kTicksAStep), std::nullopt);
    }
    return result;
}

Level with_patrol(Level level, Vec2 post, double radius) {
    level.entities.add(EntityKind::Enemy, {.type = "soldier", .at = post, .patrol_radius = radius});
    return level;
}

Level junction() {
    return with_patrol(sketch({"#####",  //
                               "#@..#",  //
                               "##.##",  //
                               "##.##",  //
                               "##.##",  //
                               "##.##",  //
                               "#####"}),
                       {2.53, 3.81}, 2);
}

TEST(Stealth, WaitsForAPatrolToWalkOff) {
    const StealthResult result = compared_with_every_way(junction(), short_sighted(2.6), {3, 1});
    EXPECT_EQ(result.verdict, StealthVerdict::Found);
    EXPECT_FALSE(result.waits.empty());
}

TEST(Stealth, LeavesShutTheDoorThatHidesIt) {
    Level level = sketch({"#####",  //
                          "#@..#",  //
                          "##D##",  //
                          "##.##",  //
                          "##e##",  //
                          "#####"});
    const StealthResult result = compared_with_every_way(level, pack_rules(), {3, 1});
    EXPECT_EQ(result.verdict, StealthVerdict::Found);
    EXPECT_EQ(std::ranges::count(result.commands, true, &Command::use), 0);

    // A guard beside the door keeps it open.
    level.entities.of(EntityKind::Enemy)[0].at = {2.51, 3.5};
    level.entities.of(EntityKind::Player)[0].at = {1.5, 1.5};
    EXPECT_EQ(compared_with_every_way(level, pack_rules(), {3, 1}, 4).sightings.at(0).enemy, 0);
}

TEST(Stealth, FetchesAKeyUnlessItIsWatched) {
    Level level = sketch({"#######",  //
                          "#g.@G.#",  //
                          "#.#####",  //
                          "#######"});
    EXPECT_GT(compared_with_every_way(level, pack_rules(), {5, 1}).commands.size(), 12U * kTicksAStep);
    level.tiles[{1, 2}] = Tile::Floor;
    level.entities.add(EntityKind::Enemy, {.type = "soldier", .at = {1.31, 2.7}});
    const StealthResult result = compared_with_every_way(level, short_sighted(2), {5, 1});
    EXPECT_EQ(result.verdict, StealthVerdict::None);
    EXPECT_EQ(result.sightings.at(0).enemy, 0);
}

/// The guard watches the passage through the gap. It cannot open the gold door, but a player with the key
/// can.
Level side_door(Vec2 post, bool with_key) {
    Level level = with_patrol(sketch({"#######",  //
                                      "#@....#",  //
                                      "##G#.##",  //
                                      "##...##",  //
                                      "#######"}),
                              post, 2);
    if (with_key) level.entities.add(EntityKind::Pickup, {.type = "gold_key", .at = {1.25, 1.25}});
    return level;
}

TEST(Stealth, OpensADoorOffTheWayToTurnAPatrol) {
    const Rules rules = short_sighted(2.6);
    for (const Vec2 post : {Vec2{3.8, 3.3}, Vec2{3.7, 3.4}}) {
        EXPECT_EQ(compared_with_every_way(side_door(post, false), rules, {5, 1}, 12).verdict,
                  StealthVerdict::Unknown);
        const Level level = side_door(post, true);
        const Vec2 from{1.25, 1.25};
        const Vec2 to{5.25, 1.25};
        const StealthResult lured = find_stealth_way(level, rules, {from, to, 12 * kTicksAStep});
        ASSERT_EQ(lured.verdict, StealthVerdict::Found);
        EXPECT_LT(distance(unnoticed_end(level, rules, lured).value_or(Vec2()), to), 1e-6);
        // The search keeps the first lure that works, which need not be the quickest.
        EXPECT_TRUE(EveryWay(level, rules, from, to).fewest_steps(count_of(lured.commands) / kTicksAStep));
        EXPECT_EQ(std::ranges::count(lured.commands, true, &Command::use), 1);
    }
}

TEST(Stealth, NeverSaysNoneOfAWayThatNeedsALureOrALongerWait) {
    const Rules rules = short_sighted(2.6);
    for (const Level& level : {side_door({3.8, 3.3}, true), junction()}) {
        StealthRequest request{.to = Vec2{level.tiles.size().x - 1.75, 1.25}};
        const StealthResult whole = find_stealth_way(level, rules, request);
        ASSERT_EQ(whole.verdict, StealthVerdict::Found);
        request.max_delay_ticks = 0;
        const StealthResult hurried = find_stealth_way(level, rules, request);
        EXPECT_EQ(hurried.verdict, StealthVerdict::Unknown);
        EXPECT_EQ(hurried.sightings.at(0).enemy, 0);
        request.max_delay_ticks = kDefaultStealthDelayTicks;
        for (request.max_work = 1; request.max_work < 4 * whole.work; request.max_work *= 2)
            EXPECT_NE(find_stealth_way(level, rules, request).verdict, StealthVerdict::None);
    }
}

TEST(Stealth, ProvesThatAPatrolShutsItsRoomWhereverItWalks) {
    // At either end of its room the guard is too far off to see the other, but the two cannot change places.
    const Level level = with_patrol(sketch({"##########",  //
                                            "#@D......#",  //
                                            "###......#",  //
                                            "##########"}),
                                    {6.51, 2.48}, 2);
    const StealthResult result = compared_with_every_way(level, short_sighted(2.6), {8, 1}, 0);
    EXPECT_EQ(result.verdict, StealthVerdict::None);
    EXPECT_EQ(result.sightings.at(0).enemy, 0);
}

/// Walls with openings, pillars, secrets and lamps, and up to ten enemies, most of them on patrol.
Level crowded_level(std::mt19937& random) {
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    Level level = blank_level({12 + below(16), 10 + below(12)});
    const Cell size = level.tiles.size();
    const auto inside = [&] { return Cell{1 + below(size.x - 2), 1 + below(size.y - 2)}; };
    const auto on_floor = [&] {
        Cell cell = inside();
        while (level.tiles[cell] != Tile::Floor) cell = inside();
        return centre_of(cell);
    };
    for (int walls = below(4); walls > 0; --walls) {
        const Cell on = inside();
        const bool upright = below(2) == 0;
        const auto in_line = [&](Cell cell) { return upright ? Cell{on.x, cell.y} : Cell{cell.x, on.y}; };
        for_each_cell(level.tiles.bounds(), [&](Cell cell) { level.tiles[in_line(cell)] = Tile::Concrete; });
        for (const Tile opening : {Tile::Door, below(2) == 0 ? Tile::Floor : Tile::GoldDoor})
            level.tiles[in_line(inside())] = opening;
    }
    for (int pillars = below(2) == 0 ? 2 : below(30); pillars > 0; --pillars) {
        const Cell cell = inside();
        level.tiles[cell] = Tile::Brick;
        if (below(5) == 0)
            level.entities.add(EntityKind::Secret, {.at = centre_of(cell), .direction = kSides[below(4)]});
    }
    for (int lamps = below(2) == 0 ? 0 : below(12); lamps > 0; --lamps)
        level.entities.add(EntityKind::Lamp, {.type = "green_light", .at = on_floor()});
    for (int guards = 1 + below(below(2) == 0 ? 3 : 10); guards > 0; --guards) {
        const Vec2 post = on_floor();
        level = with_patrol(level, post, below(4) == 0 ? 0 : 1 + below(40) / 10.0);
    }
    return level;
}

int stealth_levels_wanted(int unless_told) {
    const char* wanted = std::getenv("EARSHOT_STEALTH_LEVELS");  // NOLINT(concurrency-mt-unsafe): one thread
    return wanted != nullptr ? std::stoi(wanted) : unless_told;
}

void use_doors_and_secrets_at_random(World& world, std::mt19937& random) {
    if (!world.doors.empty() && random() % 200 == 0)
        open_door(world, static_cast<int>(random() % world.doors.size()), {});
    for (int i = 0; i < count_of(world.secrets); ++i) {
        const Secret& secret = world.terrain.secrets()[i];
        if (secret.sound && secret.phase == SecretPhase::Hidden && random() % 1000 == 0)
            push_secret(world, i, 0);
    }
}

TEST(Stealth, EnemiesKeepToTheirZonesWhateverIsDoneWithDoorsAndSecrets) {
    int small_zones = 0;
    for (int seed = 0; seed < stealth_levels_wanted(30); ++seed) {
        std::mt19937 random(seed);
        const Level level = crowded_level(random);
        World world = start_world(level, short_sighted(2), {.walk_empty_level = true});
        world.players[0].present = false;
        const StealthMap map(level, world, std::nullopt);
        StealthBudget budget{kDefaultStealthWork};
        const GuardZones zones(world, map, budget);
        std::vector<std::map<Cell, ZonePart>> parts(world.enemies.size());
        for (int i = 0; i < count_of(parts); ++i) {
            const Vec2 post = world.enemies[i].post.at;
            for (const ZonePart& part :
                 zones.stays_put(i) ? std::vector{ZonePart{cell_of(post), post, post}} : zones.zone_of(i))
                parts[i][part.cell] = part;
            small_zones += !zones.stays_put(i) && count_of(parts[i]) < 60 ? 1 : 0;
        }
        while (world.now() < 30 * kTicksPerSecond) {
            use_doors_and_secrets_at_random(world, random);
            tick(world);
            for (int i = 0; i < count_of(parts); ++i) {
                const Vec2 at = world.enemies[i].pose.at;
                const ZonePart& part = parts[i][cell_of(at)];
                ASSERT_TRUE(at.x >= part.low.x && at.y >= part.low.y && at.x <= part.high.x &&
                            at.y <= part.high.y)
                    << "seed " << seed << ", enemy " << i << " at " << at.x << "," << at.y;
            }
        }
    }
    EXPECT_GT(small_zones, 10);
}

/// Two small rooms with a door, a locked door, a secret or a gap between them, and a guard or two.
Level random_stealth_level(std::mt19937& random, bool any_mix) {
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    std::vector<std::string> lines(6, "#......#");
    lines.front() = lines.back() = "########";
    for (int y = 1; y < 5; ++y) lines[y][3] = '#';
    for (int walls = 3 + below(5); walls > 0; --walls) lines[1 + below(4)][1 + below(6)] = '#';
    const int row = 1 + below(4);
    const char gate = ".DDG>"[below(5)];
    lines[row].replace(2, 4, {'.', gate, '.', '.'});
    if (gate == 'G') lines[1 + below(4)][1 + below(2)] = 'g';
    lines[1 + below(4)][1] = '@';
    lines[1][6] = '.';
    Level level = sketch(lines);
    for (int guards = below(3) == 0 ? 2 : 1; guards > 0;) {
        const Cell cell{1 + below(6), 1 + below(4)};
        const Vec2 post = corner_of(cell) + Vec2{0.41 + below(20) / 101.0, 0.41 + below(20) / 103.0};
        if (level.tiles[cell] != Tile::Floor || cell.x == 1) continue;
        // With both a gate and a patrol, playing every way takes seconds.
        const bool patrols = (any_mix || gate == '.') && below(4) > 0;
        level = with_patrol(level, post, patrols ? 1.5 + below(3) : 0);
        --guards;
    }
    return level;
}

TEST(Stealth, AgreesWithPlayingEveryWayOnRandomLevels) {
    constexpr int kQuickLevels = 16;
    const int levels = stealth_levels_wanted(kQuickLevels);
    const Rules rules = short_sighted(1.3);
    std::set<StealthVerdict> verdicts;
    for (int seed = 0, compared = 0; compared < levels; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const Level level = random_stealth_level(random, levels > kQuickLevels);
        // Most that have no way are shut by walls, or at the very start.
        const StealthResult plain =
            find_stealth_way(level, rules, {.to = Vec2{6.25, 1.25}, .max_delay_ticks = 0});
        if (!plain.ruled_out && plain.way.size() < 4) continue;
        const StealthResult result = compared_with_every_way(level, rules, {6, 1}, 10);
        verdicts.insert(result.verdict);
        ++compared;
    }
    EXPECT_THAT(verdicts, testing::IsSupersetOf({StealthVerdict::Found, StealthVerdict::None}));
}

TEST(Stealth, SaysUnknownWhenItIsStopped) {
    std::stop_source stop;
    stop.request_stop();
    EXPECT_EQ(
        find_stealth_way(junction(), short_sighted(2.6), {.to = Vec2{3.5, 1.5}}, stop.get_token()).verdict,
        StealthVerdict::Unknown);
}

TEST(Stealth, UsesAnExitBehindASecretAndALampWhateverThePlayersSpeedAndWidth) {
    const Level level = sketch({"##########",  //
                                "#@D.>....#",  //
                                "#####...lX",  //
                                "##########"});
    for (const auto& [speed, width] : {std::pair(2.0, 0.4), std::pair(3.7, 0.4), std::pair(1.3, 0.7)}) {
        Rules rules = pack_rules();
        rules.player.speed = speed;
        rules.player.body.width = width;
        const StealthResult result = find_stealth_way(level, rules, {});
        ASSERT_EQ(result.verdict, StealthVerdict::Found) << speed;
        World world = start_world(level, rules, result.start);
        for (const Command& command : result.commands) tick(world, command);
        EXPECT_EQ(world.progress->outcome, Outcome::Finished) << speed;
    }
}

}  // namespace
}  // namespace earshot
