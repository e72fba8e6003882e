#include "editor/playtest/runs/pacing_json.h"

#include <cmath>

#include "editor/playtest/runs/batch_json.h"

namespace earshot {
namespace {

constexpr std::array<std::string_view, kLandmarks.size()> kLandmarkKeys{"gold_key", "silver_key", "exit"};
constexpr auto kBacktrackingHeat = static_cast<std::size_t>(HeatKind::Backtracking);
constexpr auto kWanderingHeat = static_cast<std::size_t>(HeatKind::Wandering);
/// A place's row begins with its cell and its keys.
constexpr std::size_t kPlaceColumns = 3;

Json hundredths_json(double value) {
    return Json::real(std::round(value * 100) / 100);
}

template <class Item, class ToJson>
Json list_json(const std::vector<Item>& items, ToJson to_json) {
    Json list = Json::array();
    list.items.reserve(items.size());
    for (const Item& item : items) list.items.push_back(to_json(item));
    return list;
}

Json killer_json(const EncounterKiller& killer) {
    return Json::object()
        .set("enemy", Json::integer(killer.enemy))
        .set("name", Json::string(killer.name))
        .set("deaths", Json::integer(killer.deaths));
}

Json ambush_json(const PinnedAmbush& ambush) {
    return Json::object()
        .set("check", Json::integer(ambush.check))
        .set("enemy", Json::integer(ambush.enemy))
        .set("trigger", Json::string(ambush.trigger))
        .set("fired", Json::integer(ambush.fired));
}

Json encounter_json(const EncounterFindings& encounter) {
    return Json::object()
        .set("name", Json::string(encounter.name))
        .set("room", text_or_null(encounter.room))
        .set("at", position_json(encounter.at))
        .set("enemies", list_json(encounter.enemies, Json::integer))
        .set("reached", Json::integer(encounter.totals.reached))
        .set("skipped", Json::integer(encounter.totals.skipped))
        .set("damage", hundredths_json(encounter.damage))
        .set("deaths", Json::integer(encounter.totals.deaths))
        .set("seconds", hundredths_json(encounter.seconds))
        .set("rounds", hundredths_json(encounter.rounds))
        .set("health", encounter.totals.reached > 0 ? hundredths_json(encounter.health) : Json())
        .set("killers", list_json(encounter.killers, killer_json))
        .set("ambushes", list_json(encounter.ambushes, ambush_json));
}

Json sample_json(const IntensitySample& sample) {
    return Json::object()
        .set("seconds", hundredths_json(sample.seconds))
        .set("intensity", hundredths_json(sample.intensity))
        .set("fighting", hundredths_json(sample.fighting))
        .set("at", position_json(sample.at));
}

Json stretch_json(const IntensityStretch& stretch) {
    return Json::object()
        .set("kind", Json::string(name_of(stretch.kind)))
        .set("from", hundredths_json(stretch.from))
        .set("to", hundredths_json(stretch.to))
        .set("peak", hundredths_json(stretch.peak))
        .set("at", position_json(stretch.at));
}

template <class Totals>
Json fields_json(const Totals& totals, std::vector<std::int64_t> row = {}) {
    for (const auto field : fields_of(totals)) row.push_back(totals.*field);
    return totals_json(row);
}

/// From the end of the row.
template <class Totals>
Totals fields_from(std::span<const std::int64_t> row) {
    Totals totals;
    std::size_t column = row.size() - fields_of(totals).size();
    for (const auto field : fields_of(totals)) totals.*field = row[column++];
    return totals;
}

template <class Totals>
std::vector<Totals> read_field_rows(const JsonReader& list) {
    std::vector<Totals> rows;
    for (const JsonReader& row : list.items())
        rows.push_back(fields_from<Totals>(read_totals(row, fields_of(Totals()).size())));
    return rows;
}

}  // namespace

void set_pacing_findings(Json& document, const PacingFindings& pacing) {
    document.set("encounters", list_json(pacing.encounters, encounter_json))
        .set("stretches", list_json(pacing.curve.stretches, stretch_json))
        .set("intensity", list_json(pacing.curve.samples, sample_json));
}

void set_pacing_totals(Json& document, const PlaytestResults& results) {
    const PacingTotals& pacing = results.pacing;
    if (pacing.runs == 0) return;
    Json retraced = Json::array();
    for (const auto& [cell, heat] : results.heat) {
        if (heat[kBacktrackingHeat] > 0 || heat[kWanderingHeat] > 0)
            retraced.items.push_back(totals_json(std::to_array<std::int64_t>(
                {cell.x, cell.y, heat[kBacktrackingHeat], heat[kWanderingHeat]})));
    }
    Json places = Json::array();
    for (const auto& [place, totals] : pacing.places)
        places.items.push_back(fields_json(totals, {place.cell.x, place.cell.y, place.keys}));
    const auto row_json = [](const auto& totals) { return fields_json(totals); };
    document.set("retraced", std::move(retraced))
        .set("pacing_totals", Json::object()
                                  .set("runs", Json::integer(pacing.runs))
                                  .set("encounters", list_json(pacing.encounters, row_json))
                                  .set("enemies", list_json(pacing.enemies, row_json))
                                  .set("places", std::move(places)));
}

void read_pacing_totals(const JsonReader& document, PlaytestResults& results) {
    const JsonReader totals = document["pacing_totals"];
    if (!totals.present()) return;
    for (const JsonReader& cell : document["retraced"].items()) {
        const std::vector<std::int64_t> row = read_totals(cell, 4);
        CellHeat& heat = results.heat[leading_cell(cell, row)];
        heat[kBacktrackingHeat] = row[2];
        heat[kWanderingHeat] = row[3];
    }
    results.pacing = {read_total(totals["runs"]), read_field_rows<EncounterTotals>(totals["encounters"]),
                      read_field_rows<EnemyTotals>(totals["enemies"])};
    for (const JsonReader& place : totals["places"].items()) {
        const std::vector<std::int64_t> row =
            read_totals(place, kPlaceColumns + fields_of(PlaceTotals()).size());
        results.pacing.places[{leading_cell(place, row), static_cast<KeySet>(row[2])}] =
            fields_from<PlaceTotals>(row);
    }
}

void set_wayfinding(Json& run, const Wayfinding& wayfinding) {
    Json found = Json::object();
    for (std::size_t i = 0; i < kLandmarks.size(); ++i) {
        const std::optional<int>& tick = wayfinding.found_at[i];
        found.set(kLandmarkKeys[i], tick ? Json::integer(*tick) : Json());
    }
    run.set("found", std::move(found))
        .set("backtracking", Json::integer(wayfinding.backtracking_ticks))
        .set("wandering", Json::integer(wayfinding.wandering_ticks));
}

std::optional<Wayfinding> read_wayfinding(const JsonReader& run) {
    if (!run["found"].present()) return std::nullopt;
    Wayfinding wayfinding{.backtracking_ticks = run["backtracking"].integer(0, kMaxReplayTicks),
                          .wandering_ticks = run["wandering"].integer(0, kMaxReplayTicks)};
    for (std::size_t i = 0; i < kLandmarks.size(); ++i) {
        if (const JsonReader tick = run["found"][kLandmarkKeys[i]]; is_given(tick))
            wayfinding.found_at[i] = tick.integer(0, kMaxReplayTicks);
    }
    return wayfinding;
}

}  // namespace earshot
