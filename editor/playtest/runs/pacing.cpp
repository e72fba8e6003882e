#include "editor/playtest/runs/pacing.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "editor/analysis/solver/naming.h"
#include "editor/playtest/runs/findings.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr std::size_t kMaxNamesListed = 4;

std::string short_list(std::vector<std::string> names) {
    if (names.size() > kMaxNamesListed) {
        names[kMaxNamesListed - 1] = fmt::format("{} others", names.size() - kMaxNamesListed + 1);
        names.resize(kMaxNamesListed);
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

std::string who_text(const PreparedLevel& prepared, const std::vector<int>& enemies) {
    std::vector<std::string> names;
    std::map<std::string, std::size_t> unnamed;
    for (const int index : enemies) {
        const Entity& enemy = prepared.level.enemies()[index];
        std::string name = thing_name(enemy, prepared.rules, Unnamed::Plain);
        if (is_named(enemy)) {
            names.push_back(std::move(name));
        } else {
            ++unnamed[name];
        }
    }
    for (const auto& [type, count] : unnamed) names.push_back(count == 1 ? type : counted(count, type));
    return short_list(std::move(names));
}

Vec2 middle_post(const Level& level, const std::vector<int>& enemies) {
    const auto post = [&](int enemy) { return level.enemies()[enemy].at; };
    Vec2 middle;
    for (const int enemy : enemies) middle = middle + post(enemy) / static_cast<double>(enemies.size());
    return post(std::ranges::min(enemies, {}, [&](int enemy) { return distance(post(enemy), middle); }));
}

EncounterFindings describe_encounter(const PreparedLevel& prepared, const PlaceNames& places,
                                     const std::vector<int>& enemies, const EncounterTotals& totals) {
    const Vec2 at = middle_post(prepared.level, enemies);
    const auto mean = [&](std::int64_t total) {
        return totals.reached > 0 ? static_cast<double>(total) / static_cast<double>(totals.reached) : 0;
    };
    EncounterFindings encounter{.room = places.name_at(at),
                                .who = who_text(prepared, enemies),
                                .at = at,
                                .enemies = enemies,
                                .totals = totals,
                                .damage = mean(totals.damage) / kHeatPerHealth,
                                .seconds = mean(totals.ticks) / kTicksPerSecond,
                                .rounds = mean(totals.rounds),
                                .health = mean(totals.health) / kHeatPerHealth};
    for (const int enemy : enemies) {
        if (encounter.room.empty()) encounter.room = places.name_at(prepared.level.enemies()[enemy].at);
    }
    encounter.name = encounter.room.empty() ? encounter.who : encounter.room;
    return encounter;
}

void add_killers(std::vector<EncounterFindings>& encounters, const PreparedLevel& prepared,
                 const PlaytestResults& results) {
    std::map<int, int> deaths;
    for (const RunRecord& run : results.runs) {
        if (run.killer >= 0 && run.killer < std::ssize(prepared.level.enemies())) ++deaths[run.killer];
    }
    for (const auto& [enemy, count] : deaths) {
        if (const int encounter = prepared.encounters.of_enemy[enemy]; encounter != kNoEncounter)
            encounters[encounter].killers.push_back(
                {enemy, thing_name(prepared.level.enemies()[enemy], prepared.rules, Unnamed::Numbered),
                 count});
    }
    for (EncounterFindings& encounter : encounters)
        std::ranges::stable_sort(encounter.killers, std::greater{}, &EncounterKiller::deaths);
}

/// What the check sets the enemy up to do, and in how many runs it did.
std::pair<std::string, std::int64_t> ambush_trigger(Promise promise, const std::string& name,
                                                    const EnemyTotals& totals) {
    if (promise == Promise::MustWake) return {"a noise woke " + name, totals.woken_by_noise};
    if (is_about_time(promise)) return {name + " got to attack", totals.attacked};
    return {name + " waited until it saw the player", totals.woken_by_sight};
}

void add_ambushes(std::vector<EncounterFindings>& encounters, const PreparedLevel& prepared,
                  const PacingTotals& totals) {
    const Level& level = prepared.level;
    for (int index = 0; index < std::ssize(level.settings.pinned); ++index) {
        const PinnedCheck& check = level.settings.pinned[index];
        if (is_about_stealth(check.promise)) continue;
        // The other end of a check about noise or time is only a place.
        std::vector<const PinnedEnd*> ends;
        if (!is_about_noise(check.promise)) ends.push_back(&check.from);
        if (!is_about_time(check.promise)) ends.push_back(&check.to);
        for (const PinnedEnd* end : ends) {
            const auto* id = std::get_if<EntityId>(end);
            const std::optional<std::size_t> enemy =
                id != nullptr && id->kind == EntityKind::Enemy ? level.entities.index_of(*id) : std::nullopt;
            if (!enemy || prepared.encounters.of_enemy[*enemy] == kNoEncounter) continue;
            auto [trigger, fired] = ambush_trigger(
                check.promise, thing_name(level.enemies()[*enemy], prepared.rules, Unnamed::Numbered),
                totals.enemies[*enemy]);
            encounters[prepared.encounters.of_enemy[*enemy]].ambushes.push_back(
                {index, static_cast<int>(*enemy), std::move(trigger), fired});
        }
    }
}

/// That of its enemy whom the route comes to first.
RoutePosition encounter_position(const Level& level, const RouteOrder& order,
                                 const std::vector<int>& enemies) {
    const auto position = [&](int enemy) { return order.position_of({level.enemies()[enemy].cell()}); };
    return position(std::ranges::min(enemies, {}, position));
}

std::vector<EncounterFindings> encounters_in_order(const PreparedLevel& prepared, const PlaceNames& places,
                                                   const RouteOrder& order, const PlaytestResults& results) {
    std::vector<EncounterFindings> encounters;
    std::vector<std::pair<RoutePosition, std::size_t>> positions;
    for (std::size_t i = 0; i < prepared.encounters.enemies.size(); ++i) {
        const std::vector<int>& enemies = prepared.encounters.enemies[i];
        encounters.push_back(describe_encounter(prepared, places, enemies, results.pacing.encounters[i]));
        positions.emplace_back(encounter_position(prepared.level, order, enemies), i);
    }
    add_killers(encounters, prepared, results);
    add_ambushes(encounters, prepared, results.pacing);
    std::ranges::sort(positions);
    std::vector<EncounterFindings> ordered;
    ordered.reserve(encounters.size());
    for (const auto& [position, index] : positions) ordered.push_back(std::move(encounters[index]));
    return ordered;
}

ResultRow encounter_row(const Level& level, const EncounterFindings& encounter, std::size_t number,
                        std::int64_t runs) {
    const auto share = [runs](std::int64_t count) {
        return percent_text(static_cast<double>(count) / static_cast<double>(runs));
    };
    const auto mean = [&](double value, std::string_view unit = "") {
        return encounter.totals.reached > 0 ? fmt::format("{:.0f}{}", value, unit) : std::string(kNoFigure);
    };
    ResultRow row{{fmt::format("{}: {}", number, as_title(encounter.name)), coordinates_of(encounter.at),
                   share(encounter.totals.reached), share(encounter.totals.skipped),
                   std::to_string(encounter.totals.deaths), mean(encounter.health), mean(encounter.damage),
                   mean(encounter.seconds, " s"), mean(encounter.rounds)},
                  encounter.at};
    if (!encounter.room.empty()) row.notes.push_back("Enemies: " + encounter.who);
    std::vector<std::string> killers;
    killers.reserve(encounter.killers.size());
    for (const EncounterKiller& killer : encounter.killers)
        killers.push_back(fmt::format("{} at {} (×{})", killer.name,
                                      coordinates_of(level.enemies()[killer.enemy].at), killer.deaths));
    if (!killers.empty()) row.notes.push_back("Killed by " + short_list(std::move(killers)));
    for (const PinnedAmbush& ambush : encounter.ambushes)
        row.notes.push_back(
            fmt::format("Pinned ambush fired in {} of runs: {}", share(ambush.fired), ambush.trigger));
    return row;
}

ResultRow stretch_row(const IntensityStretch& stretch, const PlaceNames& places) {
    return {{as_title(name_of(stretch.kind)), coordinates_of(stretch.at) + places.suffix(stretch.at),
             clock_text(stretch.from), fmt::format("{:.0f} s", stretch.to - stretch.from),
             fmt::format("{:.1f}", stretch.peak)},
            stretch.at};
}

}  // namespace

PacingFindings summarise_pacing(const PreparedLevel& prepared, const PlaytestResults& results) {
    if (results.pacing.runs == 0) return {};
    const RouteOrder order(prepared);
    const PlaceNames places(prepared.level, prepared.rooms);
    std::vector<EncounterFindings> encounters = encounters_in_order(prepared, places, order, results);
    std::vector<RoutePosition> positions;
    positions.reserve(encounters.size());
    for (const EncounterFindings& encounter : encounters)
        positions.push_back(encounter_position(prepared.level, order, encounter.enemies));
    PacingFindings pacing{
        std::move(encounters),
        intensity_curve(order, results, positions),
        {"Encounters, in route order",
         "Skipped: the run finished without it. Health is on entering. Health, damage, time and rounds fired "
         "are means of the runs that reached it.",
         {"Encounter", "At", "Reached", "Skipped", "Deaths", "Health", "Damage", "Time", "Rounds"}},
        {"Spikes and long stretches",
         fmt::format("Intensity is 1 for each enemy in the fight, and 1 for every {} health lost a second.",
                     kHealthPerIntensity),
         {"What", "At", "From", "Length", "Peak intensity"}}};
    for (std::size_t i = 0; i < pacing.encounters.size(); ++i)
        pacing.encounter_table.rows.push_back(
            encounter_row(prepared.level, pacing.encounters[i], i + 1, results.pacing.runs));
    for (const IntensityStretch& stretch : pacing.curve.stretches)
        pacing.stretch_table.rows.push_back(stretch_row(stretch, places));
    return pacing;
}

}  // namespace earshot
