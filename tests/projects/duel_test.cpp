#include "editor/project/tuning/duel.h"

#include <gmock/gmock.h>

#include "editor/project/tuning/charts.h"
#include "editor/project/tuning/figure_viewer.h"
#include "formats/config/json_changes.h"
#include "runtime/core/maths.h"
#include "runtime/sim/loadout.h"
#include "tests/projects/game_folder.h"

namespace earshot {
namespace {

/// The real game: an enemy too slow to leave its place, that far down a corridor.
World corridor_fight(Rules rules, std::size_t enemy, double distance, const StartOptions& options) {
    rules.enemies[enemy].speed = 1e-9;
    Level level = sketch(
        {"################", "#..............#", "#@.............X", "#..............#", "################"});
    level.entities.add(EntityKind::Enemy, {.type = rules.enemies[enemy].name,
                                           .at = level.player().at + Vec2{distance, 0},
                                           .theta = kFullTurn / 2});
    return start_world(level, rules, options);
}

/// From the first event of one kind to the first of another.
std::optional<double> seconds_between(World& world, EventKind from, EventKind to,
                                      const std::function<Command()>& command) {
    std::optional<int> began;
    while (world.now() < 40 * kTicksPerSecond) {
        tick(world, command());
        for (const Event& event : world.events) {
            if (event.kind == from && !began) began = event.tick;
            if (event.kind == to) return seconds_of(event.tick - began.value());
        }
    }
    return std::nullopt;
}

TEST(Duels, TimeToKillIsThatOfTheRealTickForEveryWeapon) {
    const Rules rules = two_chapter_rules();
    int kills = 0;
    for (std::size_t weapon = 0; weapon < rules.weapons.size(); ++weapon) {
        for (const auto& [enemy, distance] : {std::pair<std::size_t, double>{0, 1.1}, {1, 3.3}, {2, 4.6}}) {
            if (distance > rules.weapons[weapon].range) continue;
            Loadout loadout;
            give_weapon(loadout, rules, static_cast<int>(weapon));
            loadout.guns[weapon].reserve = rules.weapons[weapon].reserve.max;
            World world = corridor_fight(rules, enemy, distance, {.difficulty = "hard", .loadout = loadout});
            const HitZones& zones = rules.enemies[enemy].hit_zones;
            const double chest =
                rules.enemies[enemy].size.height * (1 - zones.head_share + zones.leg_share) / 2;
            world.players[0].pitch = (chest - kEyeHeight) / distance;
            const auto played = seconds_between(world, EventKind::Fired, EventKind::EnemyKilled, [&] {
                return Command{.fire = true,
                               .reload = world.players[0].loadout.guns[weapon].magazine == 0,
                               .cheats = {.god = true}};
            });
            EXPECT_EQ(Duel(rules, enemy, "hard", nullptr)
                          .seconds_to_kill(weapon, shot_schedule(rules, weapon), distance),
                      played)
                << rules.weapons[weapon].name << " on " << rules.enemies[enemy].name;
            kills += played ? 1 : 0;
        }
    }
    EXPECT_GE(kills, 18);
}

TEST(Duels, TimeToDieIsThatOfTheRealTickForEveryEnemy) {
    const Rules rules = two_chapter_rules();
    for (std::size_t enemy = 0; enemy < rules.enemies.size(); ++enemy) {
        const double distance = rules.enemies[enemy].weapon.range * 0.7;
        World world = corridor_fight(rules, enemy, distance, {.difficulty = "hard"});
        const auto played =
            seconds_between(world, EventKind::EnemyFired, EventKind::PlayerDied, [] { return Command{}; });
        ASSERT_TRUE(played) << rules.enemies[enemy].name;
        EXPECT_EQ(Duel(rules, enemy, "hard", nullptr).seconds_to_die(distance), played)
            << rules.enemies[enemy].name;
    }
}

TEST(Duels, AShotFallsOffAndDoublesOnTheHead) {
    Rules rules = two_chapter_rules();
    rules.weapons[0].damage = {30, 10};
    rules.weapons[0].range = 8;
    Duel duel(rules, 0, "normal", nullptr);
    EXPECT_NEAR(duel.shoot(0, 2).damage, 25, 1e-9);
    EXPECT_NEAR(duel.shoot(0, 6, AimZone::Head).damage, 30, 1e-9);
    EXPECT_EQ(duel.shoot(0, 8.5).damage, 0);
    EXPECT_EQ(duel.seconds_to_kill(0, shot_schedule(rules, 0), 8.5), std::nullopt);
}

TEST(TuningCharts, TheSavedDamageIsDrawnOnlyOnceItDiffers) {
    const Rules stored = two_chapter_rules();
    const auto last_series = [&](const Rules& rules) {
        return std::get<LinePlot>(tuning_charts(rules, stored, nullptr, {}).front()).series.back();
    };
    EXPECT_FALSE(last_series(stored).faint);
    Rules rules = stored;
    rules.weapons[0].damage = {50, 50};
    const Damage saved = stored.weapons[0].damage;
    EXPECT_TRUE(last_series(rules).faint);
    EXPECT_NEAR(value_at(last_series(rules), stored.weapons[0].range / 2).value(),
                (saved.near + saved.far) / 2, 1e-6);
}

TEST(TuningFields, EveryFieldShowsWhatItWasSetTo) {
    using Kind = TuningSubject::Kind;
    const Rules stored = two_chapter_rules();
    AssetPack pictures;
    pictures.textures["other"] = nullptr;
    const auto rocket = static_cast<std::size_t>(index_named(stored.weapons, "rocket_launcher"));
    for (const TuningSubject subject :
         {TuningSubject{Kind::Weapon, rocket}, {Kind::Enemy}, {Kind::Pickup}, {Kind::Difficulty}}) {
        Rules rules = stored;
        std::map<std::string, Json> entered;
        for (const TuningField& field : tuning_fields(stored, stored, pictures, subject)) {
            EXPECT_FALSE(field.stored) << field.key;
            Json value = Json::real(field.value.number + (field.kind == TuningField::Kind::Whole ? 1 : 0.01));
            if (field.kind == TuningField::Kind::Switch) value = Json::boolean(field.value.number == 0);
            if (field.kind == TuningField::Kind::Text) value = Json::string("Other");
            if (field.kind == TuningField::Kind::Choice) value = Json::string(field.choices.back());
            if (value.number > field.max && field.kind == TuningField::Kind::Real)
                value = Json::real(field.max);
            rules = with_field(rules, subject, field.key, entered[field.key] = value).value();
        }
        for (const TuningField& field : tuning_fields(rules, stored, pictures, subject))
            EXPECT_TRUE(!entered.contains(field.key) || same_json(field.value, entered[field.key]))
                << field.key;
        EXPECT_EQ(first_difference(rules, stored), subject);
    }
}

TEST(FigureViewer, TheMaskIsTheSolidPixelsInTheirZones) {
    Picture picture({4, 12});
    for (int y = 2; y < 12; ++y) picture[{1, y}] = rgba(9, 9, 9, 128);
    picture[{3, 5}] = rgba(9, 9, 9, 127);
    const Picture mask =
        zone_mask({.picture = &picture, .size = {1, 1}}, {.head_share = 0.2, .leg_share = 0.3});
    for_each_cell(mask.bounds(), [&](Cell pixel) {
        const HitZone zone = pixel.y < 4 ? HitZone::Head : pixel.y < 9 ? HitZone::Body : HitZone::Legs;
        EXPECT_EQ(mask[pixel], pixel.x == 1 && pixel.y >= 2 ? zone_colour(zone) : 0)
            << pixel.x << ',' << pixel.y;
    });
}

TEST(FigureViewer, TurnsThroughEightViewsAndPlaysAClipAgainAndAgain) {
    const EnemyRules enemy = two_chapter_rules().enemies[0];
    AssetPack pack;
    pack.clips[enemy.name + "_pain"] = Clip(2, std::make_shared<Picture>(Cell{1, 1}));
    for (int view = 0; view < kFigureViews; ++view)
        EXPECT_EQ(viewed_figure(enemy, pack, {.turn = view * kFullTurn / kFigureViews}).view, view);
    std::vector<int> frames;
    frames.reserve(70);
    for (int now = 0; now < 70; ++now)
        frames.push_back(viewed_figure(enemy, pack, {FigureClip::Pain, 0, now}).frame);
    frames.erase(std::ranges::unique(frames).begin(), frames.end());
    EXPECT_THAT(frames, testing::ElementsAre(0, 1, 0, 1));
}

}  // namespace
}  // namespace earshot
