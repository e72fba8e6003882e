#include "editor/project/tuning/charts.h"

#include <fmt/core.h>

#include <limits>

#include "editor/drawing/canvas/colours.h"
#include "editor/project/tuning/duel.h"
#include "formats/model/text.h"
#include "formats/model/weapon_label.h"
#include "runtime/sim/loadout.h"
#include "runtime/sim/systems.h"
#include "runtime/world/wall_ray.h"

namespace earshot {
namespace {

constexpr int kChartSamples = 48;
/// More lines than colours could not be told apart.
constexpr std::size_t kMaxChartLines = 8;
constexpr double kTypicalFightDistance = 3;
constexpr double kNoResult = std::numeric_limits<double>::quiet_NaN();

PlotAxis distance_axis(double reach) {
    return {"Distance in cells", " cells", 0, std::ceil(reach)};
}

/// A little past the range, to show where it ends.
double chart_reach(double range) {
    return std::min(range * 1.1 + 0.2, kViewDistance - 0.01);
}

template <class Measure>
PlotSeries over_distance(std::string name, const Duel& duel, double reach, Measure measure) {
    PlotSeries series{std::move(name)};
    const double nearest = std::min(duel.nearest(), reach);
    series.points.reserve(kChartSamples + 1);
    for (int i = 0; i <= kChartSamples; ++i) {
        const double distance = std::lerp(nearest, reach, static_cast<double>(i) / kChartSamples);
        series.points.push_back({distance, std::optional<double>(measure(distance)).value_or(kNoResult)});
    }
    return series;
}

void add_as_saved(LinePlot& plot, PlotSeries saved, const PlotSeries& now) {
    if (saved.points == now.points) return;
    saved.faint = true;
    saved.colour = colours::kInk;
    plot.series.push_back(std::move(saved));
}

/// A weapon at the very end of its range takes so long that it would flatten every other line.
LinePlot without_outliers(LinePlot plot) {
    std::vector<double> values;
    for (const PlotSeries& series : plot.series) {
        for (const Vec2 point : series.points) {
            if (std::isfinite(point.y)) values.push_back(point.y);
        }
    }
    if (values.empty()) return plot;
    std::ranges::sort(values);
    const double ceiling = std::ceil(2 * values[values.size() * 3 / 4] + 1);
    if (values.back() > ceiling) plot.y.max = ceiling;
    return plot;
}

struct ChartMaker {
    const Rules& rules;
    const Rules& stored;
    const std::shared_ptr<const AssetPack>& pictures;
    const ChartParams& question;

    std::size_t index() const { return question.subject.index; }
    Duel duel_with(std::size_t enemy) const { return {rules, enemy, question.difficulty, pictures}; }
    std::string on_difficulty() const {
        return rules.difficulty(question.difficulty) ? question.difficulty : std::string(kNormalDifficulty);
    }
    std::size_t charted_enemies() const { return std::min(rules.enemies.size(), kMaxChartLines); }

    LinePlot weapon_damage_plot(double reach) const {
        const std::size_t target = std::min(question.target, rules.enemies.size() - 1);
        const WeaponRules& weapon = rules.weapons[index()];
        const auto damage = [reach](std::string name, Duel duel, std::size_t gun, AimZone aim) {
            return over_distance(std::move(name), duel, reach,
                                 [&](double distance) { return duel.shoot(gun, distance, aim).damage; });
        };
        LinePlot plot{distance_axis(reach), {"Damage per shot"}};
        plot.series.push_back(damage("Body shots", duel_with(target), index(), AimZone::Body));
        if (!weapon.projectile)
            plot.series.push_back(damage("Headshots", duel_with(target), index(), AimZone::Head));
        const int old_weapon = index_named(stored.weapons, weapon.name);
        const int old_target = index_named(stored.enemies, rules.enemies[target].name);
        if (old_weapon >= 0 && old_target >= 0 && stored.weapons[old_weapon] != weapon) {
            add_as_saved(plot,
                         damage("Saved values", Duel(stored, old_target, question.difficulty, pictures),
                                old_weapon, AimZone::Body),
                         plot.series.front());
        }
        return plot;
    }

    std::vector<TuningChart> of_weapon() const {
        const WeaponRules& weapon = rules.weapons[index()];
        const double reach = chart_reach(weapon.projectile ? kViewDistance : weapon.range);
        const std::vector<int> schedule = shot_schedule(rules, index());
        LinePlot kills{distance_axis(reach), {"Seconds to kill, on " + on_difficulty(), " s"}};
        for (std::size_t enemy = 0; enemy < charted_enemies(); ++enemy) {
            Duel duel = duel_with(enemy);
            kills.series.push_back(over_distance(
                subject_title(rules, rules.enemies[enemy].name), duel, reach,
                [&](double distance) { return duel.seconds_to_kill(index(), schedule, distance); }));
        }
        return {weapon_damage_plot(reach), without_outliers(std::move(kills))};
    }

    std::vector<TuningChart> of_enemy() const {
        const double reach = chart_reach(rules.enemies[index()].weapon.range);
        const auto attack = [reach](std::string name, Duel duel) {
            return over_distance(std::move(name), duel, reach,
                                 [&](double distance) { return duel.attack_damage(distance); });
        };
        LinePlot attacks{distance_axis(reach), {"Damage per attack"}};
        for (std::size_t i = 0; i < std::min(rules.difficulties.size(), kMaxChartLines); ++i) {
            const Difficulty& difficulty = rules.difficulties[i];
            attacks.series.push_back(
                attack(difficulty.label, Duel(rules, index(), difficulty.name, nullptr)));
        }
        if (const int old = index_named(stored.enemies, rules.enemies[index()].name); old >= 0) {
            add_as_saved(attacks, attack("Saved values", Duel(stored, old, question.difficulty, nullptr)),
                         attack("", duel_with(index())));
        }
        constexpr double kFightReach = 10;
        LinePlot kills{distance_axis(kFightReach), {"Seconds to kill it, on " + on_difficulty(), " s"}};
        Duel duel = duel_with(index());
        for (std::size_t weapon = 0; weapon < rules.weapons.size(); ++weapon) {
            const std::vector<int> schedule = shot_schedule(rules, weapon);
            kills.series.push_back(over_distance(
                subject_title(rules, rules.weapons[weapon].name), duel, kFightReach,
                [&](double distance) { return duel.seconds_to_kill(weapon, schedule, distance); }));
        }
        return {std::move(attacks), without_outliers(std::move(kills))};
    }

    std::vector<TuningChart> of_difficulty() const {
        const auto weapon = static_cast<std::size_t>(std::max(starting_loadout(rules).held, 0));
        const std::vector<int> schedule = shot_schedule(rules, weapon);
        BarChart kills{{fmt::format("Time to kill with the {}, at {} cells",
                                    weapon_label(rules, rules.weapons[weapon].name), kTypicalFightDistance),
                        " s"}};
        BarChart deaths{{"Time to kill the player", " s"}};
        for (std::size_t enemy = 0; enemy < charted_enemies(); ++enemy) {
            Duel duel(rules, enemy, rules.difficulties[index()].name, pictures);
            const std::string name = subject_title(rules, rules.enemies[enemy].name);
            const double distance = std::min(kTypicalFightDistance, rules.enemies[enemy].weapon.range * 0.75);
            kills.bars.push_back(
                {name, duel.seconds_to_kill(weapon, schedule, kTypicalFightDistance).value_or(kNoResult),
                 plot_colour(0), plot_number(duel.enemy_health()) + " health"});
            deaths.bars.push_back(
                {name, duel.seconds_to_die(distance).value_or(kNoResult), plot_colour(1),
                 fmt::format("{} damage per attack, at {} cells", plot_number(duel.attack_damage(distance)),
                             plot_number(distance))});
        }
        return {std::move(kills), std::move(deaths)};
    }

    /// Measured by walking a wounded player with empty reserves over it.
    std::vector<TuningChart> of_pickup() const {
        const PickupRules& pickup = rules.pickups[index()];
        Level room = blank_level({3, 3});
        room.entities.add(EntityKind::Pickup, {.type = pickup.name, .at = room.player().at});
        const auto collect = [&](const std::string& difficulty) {
            World world =
                start_world(room, rules, {.difficulty = difficulty, .loadout = full_loadout(rules)});
            Player& player = world.players.front();
            player.health = 1;
            for (Gun& gun : player.loadout.guns) gun.reserve = 0;
            collect_pickups(world);
            return Player(player);
        };
        std::vector<TuningChart> charts;
        if (pickup.health > 0) {
            BarChart health{{"Health restored"}};
            for (const Difficulty& difficulty : rules.difficulties)
                health.bars.push_back(
                    {difficulty.label, collect(difficulty.name).health - 1, colours::kGood});
            charts.emplace_back(std::move(health));
        }
        BarChart rounds{{"Ammo for each owned weapon, on " + on_difficulty()}};
        const Player player = collect(question.difficulty);
        for (std::size_t i = 0; i < rules.weapons.size(); ++i) {
            if (const int gained = player.loadout.guns[i].reserve; gained > 0)
                rounds.bars.push_back(
                    {subject_title(rules, rules.weapons[i].name), static_cast<double>(gained)});
        }
        if (!rounds.bars.empty()) charts.emplace_back(std::move(rounds));
        return charts;
    }
};

}  // namespace

std::vector<TuningChart> tuning_charts(const Rules& rules, const Rules& stored,
                                       const std::shared_ptr<const AssetPack>& pictures,
                                       const ChartParams& question) {
    using Kind = TuningSubject::Kind;
    const Kind kind = question.subject.kind;
    if (question.subject.index >= subject_names(rules, kind).size()) return {};
    const ChartMaker maker{rules, stored, pictures, question};
    if (kind == Kind::Pickup) return maker.of_pickup();
    if (rules.enemies.empty()) return {};
    if (kind == Kind::Weapon) return maker.of_weapon();
    return kind == Kind::Enemy ? maker.of_enemy() : maker.of_difficulty();
}

}  // namespace earshot
