#include "editor/playtest/runs/results_json.h"

#include <fmt/core.h>

#include <algorithm>

#include "editor/playtest/runs/pacing_json.h"
#include "editor/playtest/runs/skill_file.h"
#include "formats/json/json_reader.h"
#include "runtime/sim/loadout.h"

namespace earshot {
namespace {

constexpr std::array kBotEndings{ReplayEnding::Finished, ReplayEnding::Died, ReplayEnding::Stuck,
                                 ReplayEnding::Timeout};
constexpr double kFarthestEnd = 1e7;
/// A cell, and its heat up to HeatKind::Alerts.
constexpr std::size_t kHeatColumns = 6;

Json run_json(const RunRecord& run) {
    Json json = Json::object();
    json.set("seed", Json::integer(static_cast<std::int64_t>(run.seed)))
        .set("outcome", Json::string(name_of(run.ending)))
        .set("ticks", Json::integer(run.ticks))
        .set("hash", Json::string(fmt::format("{:016x}", run.hash)))
        .set("replay", run.replay.empty() ? Json() : Json::string(path_in_report(run.replay)))
        .set("at", position_json(run.ended_at))
        .set("cause", text_or_null(run.cause))
        .set("damage", Json::real(run.damage))
        .set("shots", Json::integer(run.shots))
        .set("hits", Json::integer(run.hits))
        .set("kills", Json::integer(run.kills))
        .set("secrets", Json::integer(run.secrets));
    if (!run.measured) {
        for (const char* unknown : {"at", "damage", "shots", "hits", "kills", "secrets"})
            json.set(unknown, Json());
    }
    if (run.wayfinding) {
        json.set("killer", run.killer < 0 ? Json() : Json::integer(run.killer));
        set_wayfinding(json, *run.wayfinding);
    }
    if (!run.player.empty()) {
        json.set("player", Json::string(run.player))
            .set("caveat", text_or_null(run.caveat))
            .set("undecided", Json::boolean(run.undecided));
        set_provenance(json, run.provenance);
    }
    return json;
}

Json hotspots_json(const std::vector<Hotspot>& sites) {
    Json list = Json::array();
    list.items.reserve(sites.size());
    for (const Hotspot& site : sites)
        list.items.push_back(
            Json::object().set("at", position_json(site.at)).set("text", Json::string(site.text)));
    return list;
}

RunRecord read_run(const JsonReader& json) {
    RunRecord run{.seed = read_seed(json),
                  .ticks = json["ticks"].integer(0, kMaxReplayTicks),
                  .hash = read_hash(json),
                  .cause = read_text_or_null(json["cause"]),
                  .damage = json["damage"].number(-kMaxBatchTotal, kMaxBatchTotal),
                  .shots = json["shots"].integer(0, kMaxBatchCount),
                  .hits = json["hits"].integer(0, kMaxBatchCount),
                  .kills = json["kills"].integer(0, kMaxBatchCount),
                  .secrets = json["secrets"].integer(0, kMaxBatchCount),
                  .replay = read_text_or_null(json["replay"]),
                  .killer = is_given(json["killer"]) ? json["killer"].integer(0, kMaxBatchCount) : -1,
                  .wayfinding = read_wayfinding(json)};
    const std::string outcome = json["outcome"].string();
    for (const ReplayEnding ending : kBotEndings) {
        if (name_of(ending) == outcome) run.ending = ending;
    }
    if (run.ending == ReplayEnding::Stopped)
        json["outcome"].refuse("must be finished, died, stuck or timeout");
    if (const std::vector<JsonReader> at = json["at"].items(); at.size() == 2) {
        run.ended_at = {at[0].number(-kFarthestEnd, kFarthestEnd), at[1].number(-kFarthestEnd, kFarthestEnd)};
    } else {
        json["at"].refuse("must be [x, y]");
    }
    return run;
}

BatchSettings read_terms(const JsonReader& root) {
    BatchSettings terms{root["level_version"].string(),
                        root["bot"].string(),
                        root["difficulty"].string(),
                        {},
                        root["most_ticks"].integer(1, kMaxReplayTicks),
                        root["skill"].present() ? read_skill(root) : expert_skill()};
    if (!bot_style_named(terms.bot)) root["bot"].refuse("is not a style of bot");
    for (const JsonReader& weapon : root["weapons"].items()) terms.weapons.push_back(weapon.string());
    return terms;
}

}  // namespace

std::string path_in_report(const Path& file) {
    if (!file.has_root_path()) return file.generic_string();
    const Path relative = stored_path(file, ".");
    return (relative.has_root_path() ? file.filename() : relative).generic_string();
}

Json estimate_json(const Estimate& estimate) {
    return Json::object()
        .set("value", Json::real(estimate.value))
        .set("low", Json::real(estimate.low))
        .set("high", Json::real(estimate.high));
}

Json results_json(const PreparedLevel& prepared, const PlaytestResults& results) {
    const PlaytestFindings findings = summarise_playtest(prepared, results);
    Json weapons = Json::array();
    for (const std::string& weapon : results.terms.weapons) weapons.items.push_back(Json::string(weapon));
    Json outcomes = Json::object();
    for (const ReplayEnding ending : kBotEndings)
        outcomes.set(name_of(ending), Json::integer(results.count(ending)));
    if (results.by_people()) outcomes.set("stopped", Json::integer(results.count(ReplayEnding::Stopped)));
    Json runs = Json::array();
    for (const RunRecord& run : results.runs) runs.items.push_back(run_json(run));
    Json heat = Json::array();
    for (const auto& [cell, totals] : results.heat)
        heat.items.push_back(totals_json(
            std::to_array<std::int64_t>({cell.x, cell.y, totals[0], totals[1], totals[2], totals[3]})));
    Json course = Json::array();
    for (const TimeSample& step : results.course)
        course.items.push_back(totals_json(std::array{step.runs, step.health, step.rounds}));

    Json document = Json::object();
    document.set("playtest", Json::integer(kResultsVersion));
    set_provenance(document, results.provenance);
    document.set("level", Json::string(prepared.level.settings.name))
        .set("level_version", Json::string(results.terms.version))
        .set("bot", results.by_people() ? Json() : Json::string(results.terms.bot))
        .set("skill", Json());
    if (!results.by_people()) set_skill(document, results.terms.skill);
    document.set("difficulty", Json::string(results.terms.difficulty))
        .set("weapons", std::move(weapons))
        .set("most_ticks", Json::integer(results.terms.max_ticks))
        .set("finish_rate", estimate_json(findings.finish_rate))
        .set("outcomes", std::move(outcomes))
        .set("stuck_places", hotspots_json(findings.of(HotspotKind::Stuck)))
        .set("pickups_never_taken", hotspots_json(findings.of(HotspotKind::Untaken)))
        .set("rooms_never_entered", hotspots_json(findings.of(HotspotKind::Unentered)))
        .set("notes", hotspots_json(findings.of(HotspotKind::Note)));
    set_pacing_findings(document, findings.pacing);
    document.set("runs", std::move(runs))
        .set("heat", std::move(heat))
        .set("course", std::move(course))
        .set("taken", totals_json(results.taken))
        .set("entered", totals_json(results.entered));
    set_pacing_totals(document, results);
    return document;
}

void set_comparison(Json& document, const BatchComparison& comparison) {
    Json json = Json::object();
    for (const MetricComparison& contrast : comparison.metrics) {
        json.set(contrast.key, Json::object()
                                   .set("before", Json::real(contrast.before))
                                   .set("after", Json::real(contrast.after))
                                   .set("change", contrast.change ? estimate_json(*contrast.change) : Json())
                                   .set("beyond_chance",
                                        Json::boolean(contrast.significance == Significance::BeyondChance)));
    }
    Json origin = Json::object();
    set_provenance(origin, comparison.provenance);
    document.set("comparison", std::move(json)).set("compared_with", std::move(origin));
}

Result<PlaytestResults> parse_results(std::string_view text, const std::string& file) {
    const auto parsed = parse_batch(text, file, BatchKind::Runs);
    if (!parsed) return fail(parsed);
    if (const Json* bot = parsed->root.find("bot"); bot != nullptr && bot->kind == Json::Kind::Null)
        return fail(file, "", "holds people's runs, which are not merged",
                    "Load all of the replays together instead.");

    FirstError fault{file};
    const JsonReader root(parsed->root, fault);
    PlaytestResults results{.terms = read_terms(root),
                            .taken = read_totals(root["taken"]),
                            .entered = read_totals(root["entered"]),
                            .provenance = read_provenance(root),
                            .level_name = root["level"].string(),
                            .shard = read_shard(root)};
    for (const JsonReader& run : root["runs"].items()) results.runs.push_back(read_run(run));
    std::ranges::sort(results.runs, {}, &RunRecord::seed);
    if (std::ranges::adjacent_find(results.runs, {}, &RunRecord::seed) != results.runs.end())
        root["runs"].refuse("has a seed twice");
    for (const JsonReader& cell : root["heat"].items()) {
        const std::vector<std::int64_t> row = read_totals(cell, kHeatColumns);
        results.heat[leading_cell(cell, row)] = {row[2], row[3], row[4], row[5]};
    }
    read_pacing_totals(root, results);
    for (const JsonReader& step : root["course"].items()) {
        const std::vector<std::int64_t> row = read_totals(step, 3);
        results.course.push_back({row[0], row[1], row[2]});
    }
    if (fault.error) return std::unexpected(*fault.error);
    return results;
}

Result<PlaytestResults> read_results(const Path& file) {
    const auto text = read_file(file);
    if (!text) return fail(text);
    return parse_results(*text, file.string());
}

bool holds_results(const Path& file) {
    const auto parsed = parse_json(read_file(file).value_or(""), {});
    return parsed && is_batch(parsed->root);
}

PlaytestSettings settings_of(const BatchSettings& terms, const Rules& rules) {
    Loadout loadout = starting_loadout(rules);
    for (const std::string& name : terms.weapons) {
        if (const int weapon = index_named(rules.weapons, name); weapon >= 0)
            give_weapon(loadout, rules, weapon);
    }
    PlaytestSettings settings{
        .difficulty = terms.difficulty, .loadout = loadout, .max_ticks = terms.max_ticks};
    if (const std::optional<BotStyle> style = bot_style_named(terms.bot)) {
        settings.style = *style;
        settings.skill = terms.skill;
    }
    return settings;
}

}  // namespace earshot
