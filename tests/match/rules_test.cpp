#include "runtime/sim/damage.h"
#include "runtime/sim/fighters.h"
#include "runtime/sim/hitscan.h"
#include "tests/match/match_fixture.h"
#include "tests/support/allocations.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

/// A Match with no network, whose players have just spawned.
struct TestMatch {
    Match match;
    std::array<Command, kMaxPlayers> commands{};
    std::vector<Event> log;

    explicit TestMatch(const Level& level, const Rules& rules = pack_rules(), MatchSettings settings = {},
                       int players = 2)
        : match(level, rules, settings) {
        for (int slot = 0; slot < players; ++slot) match.join(slot);
        run(1);
    }

    const World& world() const { return match.world(); }
    const Player& player(int slot) const { return world().players[slot]; }
    const Score& score(int slot) const { return match.standings().scores[slot]; }

    void run(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            match.tick(commands);
            log.insert(log.end(), world().events.begin(), world().events.end());
        }
    }
    Event until(EventKind kind) {
        for (int i = 0; i < 40 * kTicksPerSecond; ++i) {
            run(1);
            const auto found = std::ranges::find(world().events, kind, &Event::kind);
            if (found != world().events.end()) return *found;
        }
        ADD_FAILURE() << "no event of kind " << static_cast<int>(kind);
        return {};
    }
    /// Slot 0 shoots slot 1 dead, wherever that is.
    Event kill() {
        const int deaths = score(1).deaths;
        for (int i = 0; i < 40 * kTicksPerSecond && score(1).deaths == deaths; ++i) {
            commands[0] = shoot_at(world(), 0, 1);

            run(1);
        }
        commands[0] = {};
        EXPECT_EQ(score(1).deaths, deaths + 1);
        return *std::ranges::find(log.rbegin(), log.rend(), EventKind::PlayerDied, &Event::kind);
    }
};

TEST(MatchRules, APlayerSpawnsWhereTheNearestOtherIsFarthest) {
    const TestMatch bout(room_with({30, 5}, {{{2.5, 2.5}}, {{9.5, 2.5}}, {{27.5, 2.5}}, {{16.5, 2.5}}}),
                         pack_rules(), {}, 4);
    std::vector<int> chosen;
    chosen.reserve(bout.log.size());
    for (const Event& event : bout.log) chosen.push_back(event.subject);
    EXPECT_THAT(chosen, testing::ElementsAre(0, 2, 3, 1));
}

TEST(MatchRules, TiesBetweenSpawnPointsGoRound) {
    TestMatch bout(room_with({9, 5}, {{{2.5, 2.5}}, {{4.5, 2.5}}, {{6.5, 2.5}}}), pack_rules(), {}, 1);
    for (const int expected : {1, 2, 0}) {
        bout.match.leave(0);
        bout.match.join(0);
        EXPECT_EQ(bout.until(EventKind::PlayerSpawned).subject, expected);
    }
}

TEST(MatchRules, ALevelWithNoSpawnPointsUsesItsStartAndHasNoEnemiesOrExit) {
    TestMatch bout(sketch({"######", "#e.@X#", "######"}), pack_rules(), {}, 1);
    EXPECT_EQ(bout.log.front().subject, -1);
    EXPECT_EQ(bout.player(0).pose.at, (Vec2{3.5, 1.5}));
    bout.commands[0].use = true;
    bout.run(5);
    EXPECT_TRUE(bout.world().enemies.empty());
    EXPECT_EQ(bout.world().progress->outcome, Outcome::Playing);
}

TEST(MatchRules, AShieldLastsASecondAndAHalfOrUntilItsOwnerFires) {
    Rules rules = pack_rules();
    rules.weapons[0].shot_seconds = 0;
    rules.weapons[0].magazine = 200;
    TestMatch waiting(duel_room(), rules);
    waiting.commands[0].fire = true;
    EXPECT_EQ(waiting.until(EventKind::PlayerHurt).tick, 1 + 90 + 1);

    TestMatch firing(duel_room(), rules);
    firing.commands[0].fire = firing.commands[1].fire = true;
    firing.run(2);
    EXPECT_LT(firing.player(0).health, kFullHealth);
    EXPECT_LT(firing.player(1).health, kFullHealth);
}

TEST(MatchRules, TheDeadComeBackAfterThreeSecondsOrOneIfTheyAsk) {
    TestMatch bout(duel_room());
    const Event death = bout.kill();
    EXPECT_EQ(death.other, (Actor{ActorKind::Player, 0}));
    EXPECT_EQ(bout.until(EventKind::PlayerSpawned).tick, death.tick + 180);
    EXPECT_EQ(bout.player(1).health, kFullHealth);
    const int second = bout.kill().tick;
    bout.commands[1].use = true;
    EXPECT_EQ(bout.until(EventKind::PlayerSpawned).tick, second + 60);
    EXPECT_EQ(bout.score(0), (Score{true, 2, 0, 0}));
    EXPECT_EQ(bout.score(1), (Score{true, 0, 2, 0}));
}

TEST(MatchRules, PelletsAreSummedIntoOneHit) {
    const Rules rules = rules_starting_with("shotgun");
    const WeaponRules& shotgun = *rules.weapon("shotgun");
    TestMatch bout(room_with({12, 9}, {{{2.5, 4.5}, 0}, {{4.5, 4.5}, kPi}}), rules);
    bout.commands[0].view = {0, -0.05};
    bout.run(kShieldTicks);
    bout.commands[0].fire = true;
    const Event hurt = bout.until(EventKind::PlayerHurt);
    int on_the_board = 0;
    for (int pellet = 0; pellet < shotgun.pellets; ++pellet)
        on_the_board += std::abs(2 * std::tan(pellet_turn(shotgun, pellet))) < 0.25 ? 1 : 0;
    ASSERT_GT(on_the_board, 1);
    EXPECT_NEAR(hurt.amount, on_the_board * weapon_damage(shotgun, 2), 1e-9);
    EXPECT_EQ(std::ranges::count(bout.log, EventKind::PlayerHurt, &Event::kind), 1);
}

TEST(MatchRules, TheTargetSpansTheSolidRowsOfTheStandingPicture) {
    Picture picture({4, 10});
    picture[{1, 2}] = picture[{2, 8}] = rgba(9, 9, 9);
    AssetPack pack;
    pack.clips["man_idle"] = {std::make_shared<const Picture>(picture)};
    const PlayerBoard board =
        player_board({.body = {0.4, 1}, .figure = {1, 0.5}}, find_figure_clips(&pack, "man"));
    EXPECT_DOUBLE_EQ(board.size.width, 0.5);
    EXPECT_DOUBLE_EQ(board.bottom, 0.05);
    EXPECT_DOUBLE_EQ(board.size.height, 0.35);
}

TEST(MatchRules, AShotLooksBackAsFarAsItsCommandSaysButNoFurtherThanTheTrail) {
    // The target has been running out of the line of fire for `ran` ticks.
    const auto hits = [](int ran, int rewind) {
        TestMatch bout(duel_room());
        bout.run(kShieldTicks);
        bout.commands[1].strafe = 1;
        bout.run(ran);
        bout.commands[0] = {.fire = true, .rewind = rewind};
        bout.run(1);
        return bout.player(1).health < kFullHealth;
    };
    EXPECT_FALSE(hits(20, 0));
    EXPECT_FALSE(hits(20, 5));
    EXPECT_TRUE(hits(20, 21));
    EXPECT_FALSE(hits(50, 51));
}

TEST(MatchRules, DyingByOnesOwnBlastCostsAFrag) {
    TestMatch bout(sketch({"###", "#+#", "###"}), rules_starting_with("rocket_launcher"), {}, 1);
    bout.commands[0].fire = true;
    while (bout.score(0).deaths == 0 && bout.world().now() < 2000) {
        bout.commands[0].reload = is_run_dry(bout.player(0));
        bout.run(1);
    }
    EXPECT_EQ(bout.score(0), (Score{true, -1, 1, 0}));
}

TEST(MatchRules, PickupsComeBackAfterTheTimeOfTheirKind) {
    EXPECT_EQ(return_ticks({.weapon = "mp5"}), 20 * 60);
    EXPECT_EQ(return_ticks({.health = 50}), 30 * 60);
    EXPECT_EQ(return_ticks({.health = 49}), 15 * 60);
    TestMatch bout(sketch({"######", "#+a..#", "######"}), pack_rules(), {}, 1);
    bout.commands[0].forward = 1;
    const int taken = bout.until(EventKind::PickedUp).tick;
    EXPECT_EQ(bout.until(EventKind::PickupReturned).tick, taken + 15 * 60);
    EXPECT_EQ(bout.world().pickups[0].phase, PickupPhase::Lying);
}

TEST(MatchRules, ASecretDoesNotSlideOntoAPlayer) {
    TestMatch bout(sketch({"######", "#+>.+#", "######"}));
    bout.commands[0].use = true;
    bout.run(2);
    EXPECT_EQ(bout.world().secrets[0].pushed_at, kNever);
    bout.match.leave(1);
    bout.until(EventKind::SecretPushed);
}

TEST(MatchRules, TheFragLimitEndsItAndNobodyIsHurtDuringTheResults) {
    TestMatch bout(duel_room(), pack_rules(), {.frag_limit = 1});
    bout.kill();
    EXPECT_TRUE(bout.match.standings().over);
    EXPECT_EQ(bout.match.standings().winner, 0);
    bout.commands[1].fire = true;
    bout.run(kResultsTicks - 1);
    EXPECT_EQ(bout.player(0).health, kFullHealth);
    EXPECT_FALSE(bout.match.finished());
    bout.run(1);
    EXPECT_TRUE(bout.match.finished());
}

TEST(MatchRules, TimeRunsOnlyWhileSomebodyPlaysAndATieIsADraw) {
    TestMatch bout(duel_room(), pack_rules(), {.seconds = 1}, 0);
    bout.run(100);
    bout.match.join(2);
    bout.match.join(5);
    bout.run(59);
    EXPECT_FALSE(bout.match.standings().over);
    bout.run(1);
    EXPECT_TRUE(bout.match.standings().over);
    EXPECT_EQ(bout.match.standings().winner, -1);
}

TEST(MatchRules, AGunRaceClimbsItsLadderWithNoArmsToPickUp) {
    Level level = room_with({12, 9}, {{{2.5, 4.5}, 0}, {{4.3, 4.5}, kPi}});
    for (const PickupRules& item : pack_rules().pickups)
        level.entities.add(EntityKind::Pickup, {.type = item.name, .at = {9.5, 1.5}});
    Rules rules = pack_rules();
    rules.gun_race = {"mp5", "plasma_rifle", "shotgun"};
    TestMatch bout(level, rules, {.mode = MatchMode::GunRace, .frag_limit = 1});
    for (const Pickup& pickup : bout.world().pickups) {
        const PickupRules& item = rules.pickups[pickup.type];
        EXPECT_EQ(pickup.phase == PickupPhase::Lying, item.weapon.empty() && item.ammo_boxes == 0)
            << item.name;
    }
    for (const std::string& name : rules.gun_race) {
        EXPECT_FALSE(bout.match.standings().over);
        EXPECT_EQ(std::ranges::count(bout.player(0).loadout.owned, true), 1);
        EXPECT_EQ(rules.weapons[bout.kill().subject].name, name);
    }
    EXPECT_EQ(bout.match.standings().winner, 0);
    EXPECT_EQ(gun_race_ladder(pack_rules()).size(), 7U);
}

TEST(MatchRules, ATickOfEightFightersAllocatesNothing) {
    TestMatch bout(duel_room(), rules_starting_with("shotgun"), {.mode = MatchMode::GunRace}, kMaxPlayers);
    const AllocationCount allocations;
    for (int i = 0; i < 600; ++i) {
        for (int slot = 0; slot < kMaxPlayers; ++slot)
            bout.commands[slot] = shoot_at(bout.world(), slot, slot ^ 1);
        bout.match.tick(bout.commands);
    }
    EXPECT_EQ(allocations.count(), 0U);
    EXPECT_GT(bout.score(1).deaths + bout.score(0).deaths, 0);
}

}  // namespace
}  // namespace earshot
