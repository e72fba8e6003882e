#include "editor/playtest/runs/findings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <map>
#include <set>

#include "editor/analysis/solver/naming.h"
#include "formats/files/file_io.h"
#include "formats/model/text.h"
#include "formats/model/weapon_label.h"

namespace earshot {
namespace {

constexpr std::size_t kMaxCausesNamed = 3;

std::string whole_text(double value) {
    return fmt::format("{:.0f}", value);
}

ReportFigure spread_figure(std::string title, const std::vector<double>& values,
                           std::string (*text)(double)) {
    if (values.empty()) return {std::move(title), "none", ""};
    return {std::move(title), text(quantile_of(values, 0.5)),
            fmt::format("median; 80% from {} to {}", text(quantile_of(values, 0.1)),
                        text(quantile_of(values, 0.9)))};
}

ReportFigure endings_figure(const PlaytestResults& results) {
    const int died = results.count(ReplayEnding::Died);
    std::string others = fmt::format("{} stuck, {} out of time", results.count(ReplayEnding::Stuck),
                                     results.count(ReplayEnding::Timeout));
    if (const int stopped = results.count(ReplayEnding::Stopped); stopped > 0)
        others += fmt::format(", {} stopped", stopped);
    const int decided = results.decided_runs();
    if (decided == 0) return {"Died", "unknown", others};
    return {"Died", percent_text(estimate_rate(died, decided).value),
            fmt::format("{} of {}; {}", died, decided, others)};
}

ReportFigure shots_figure(const PlaytestResults& results) {
    ReportFigure figure = spread_figure("Shots fired", shots_by_run(results), whole_text);
    double shots = 0;
    double hits = 0;
    for (const RunRecord& run : results.runs) {
        shots += run.shots;
        hits += run.hits;
    }
    if (shots > 0) figure.detail += fmt::format("; {} hit", percent_text(hits / shots));
    return figure;
}

std::string causes_text(const PlaytestResults& results, const std::vector<std::size_t>& runs) {
    std::map<std::string, int> counts;
    for (const std::size_t run : runs) {
        if (!results.runs[run].cause.empty()) ++counts[results.runs[run].cause];
    }
    std::vector<std::pair<std::string, int>> causes(counts.begin(), counts.end());
    std::ranges::stable_sort(causes, std::greater{}, &std::pair<std::string, int>::second);
    std::string text;
    for (std::size_t i = 0; i < std::min(causes.size(), kMaxCausesNamed); ++i)
        text += (i == 0 ? ": " : ", ") + in_words(causes[i].first);
    return text;
}

std::vector<Hotspot> ending_hotspots(const PlaytestResults& results, bool deaths) {
    std::map<Cell, std::vector<std::size_t>> by_cell;
    for (std::size_t i = 0; i < results.runs.size(); ++i) {
        const RunRecord& run = results.runs[i];
        if (run.measured && !run.undecided && run.ending != ReplayEnding::Finished &&
            (run.ending == ReplayEnding::Died) == deaths)
            by_cell[cell_of(run.ended_at)].push_back(i);
    }
    std::vector<Hotspot> sites;
    sites.reserve(by_cell.size());
    for (const auto& [cell, runs] : by_cell)
        sites.push_back({centre_of(cell),
                         counted(runs.size(), deaths ? "death" : "run") + causes_text(results, runs), runs});
    std::ranges::stable_sort(sites, std::greater{}, [](const Hotspot& site) { return site.runs.size(); });
    return sites;
}

std::vector<Hotspot> note_hotspots(const PlaytestResults& results) {
    std::vector<Hotspot> sites;
    for (std::size_t i = 0; i < results.runs.size(); ++i) {
        for (const ReplayNote& note : results.runs[i].notes)
            sites.push_back({note.at,
                             one_line(fmt::format("{} at {}: {}", as_title(results.runs[i].player),
                                                  time_at_tick(note.tick), note.text)),
                             {i}});
    }
    return sites;
}

std::string details_text(const PlaytestResults& results, const Rules& rules) {
    if (results.runs.empty()) return {};
    if (!results.by_people()) {
        const std::uint64_t first = results.runs.front().seed;
        const std::uint64_t last = results.runs.back().seed;
        std::vector<std::string> weapons;
        weapons.reserve(results.terms.weapons.size());
        for (const std::string& name : results.terms.weapons) weapons.push_back(weapon_label(rules, name));
        return fmt::format("Seeds {} to {}{}. Starting with: {}.", first, last,
                           last - first < results.runs.size() ? "" : ", with gaps", fmt::join(weapons, ", "));
    }
    const auto odd =
        std::ranges::count_if(results.runs, [](const RunRecord& run) { return !run.caveat.empty(); });
    if (odd == 0) return {};
    return fmt::format("{} of them used cheats, a different start or a different version of the level.", odd);
}

std::string other_rules_text(const PlaytestResults& results) {
    if (results.provenance.under_other_rules()) {
        return fmt::format("These runs were {}, and may be of another version of the level.",
                           other_rules_label(results.provenance));
    }
    const auto old = std::ranges::count_if(
        results.runs, [](const RunRecord& run) { return run.provenance.under_other_rules(); });
    if (old == 0) return {};
    std::string text =
        fmt::format("Made under other rules, and counted as recorded: {}.", counted(old, "run"));
    if (const auto unmeasured = std::ssize(results.runs) - results.measured_runs(); unmeasured > 0) {
        text += fmt::format(
            " Only the ending and the length are known of {}, so the maps, the places, damage and shots "
            "leave {} out.",
            counted(unmeasured, "run"), unmeasured == 1 ? "it" : "them");
    }
    return text;
}

std::vector<double> each_run(const PlaytestResults& results, double (*measure)(const RunRecord&)) {
    std::vector<double> values;
    for (const RunRecord& run : results.runs) {
        if (run.measured) values.push_back(measure(run));
    }
    return values;
}

void judge(MetricComparison& contrast, double scale, std::string_view unit) {
    if (contrast.change) {
        const Estimate& change = *contrast.change;
        contrast.significance =
            change.excludes_zero() ? Significance::BeyondChance : Significance::WithinChance;
        contrast.verdict = fmt::format("{:+.1f}{} ({:+.1f} to {:+.1f}): ", change.value * scale, unit,
                                       change.low * scale, change.high * scale);
    }
    contrast.verdict += name_of(contrast.significance);
}

int finished_runs(const PlaytestResults& results) {
    return static_cast<int>(std::ranges::count_if(results.runs, [](const RunRecord& run) {
        return run.ending == ReplayEnding::Finished && !run.undecided;
    }));
}

ReportFigure finished_figure(const PlaytestResults& results, const Estimate& rate) {
    const int decided = results.decided_runs();
    ReportFigure figure{"Finished", "unknown", "no run was played to its end"};
    if (decided > 0) {
        figure.value = percent_text(rate.value);
        figure.detail = fmt::format("{} of {}; 95% interval {} to {}", finished_runs(results), decided,
                                    percent_text(rate.low), percent_text(rate.high));
    }
    if (const std::size_t others = results.runs.size() - decided; others > 0)
        figure.detail += fmt::format("; not counting {} saved in mid-play", counted(others, "run"));
    return figure;
}

Estimate finish_rate_of(const PlaytestResults& results) {
    return estimate_rate(finished_runs(results), results.decided_runs());
}

bool has_landmark(const PreparedLevel& prepared, Landmark landmark) {
    if (landmark == Landmark::Exit) return first_tile(prepared.level.tiles, Tile::Exit).has_value();
    return std::ranges::any_of(prepared.level.pickups(), [&](const Entity& pickup) {
        const PickupRules* type = prepared.rules.pickup(pickup.type);
        return type != nullptr && type->key && landmark_of(*type->key) == landmark;
    });
}

std::vector<ReportFigure> wayfinding_figures(const PreparedLevel& prepared, const PlaytestResults& results) {
    constexpr std::array<const char*, kLandmarks.size()> kTitles{"Gold key found", "Silver key found",
                                                                 "Exit found"};
    std::array<std::vector<double>, kLandmarks.size()> found;
    std::vector<double> backtracking;
    std::vector<double> wandering;
    for (const RunRecord& run : results.runs) {
        if (!run.wayfinding) continue;
        backtracking.push_back(seconds_of(run.wayfinding->backtracking_ticks));
        wandering.push_back(seconds_of(run.wayfinding->wandering_ticks));
        for (std::size_t i = 0; i < found.size(); ++i) {
            if (const std::optional<int>& tick = run.wayfinding->found_at[i])
                found[i].push_back(seconds_of(*tick));
        }
    }
    if (wandering.empty()) return {};
    std::vector<ReportFigure> figures;
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (found[i].empty() && !has_landmark(prepared, kLandmarks[i])) continue;
        ReportFigure& figure = figures.emplace_back(spread_figure(kTitles[i], found[i], clock_text));
        if (found[i].empty()) {
            figure.value = "never";
        } else if (found[i].size() < wandering.size()) {
            figure.detail +=
                fmt::format("; not found in {}", counted(wandering.size() - found[i].size(), "run"));
        }
    }
    figures.push_back(spread_figure("Backtracking", backtracking, clock_text));
    figures.push_back(spread_figure("Wandering", wandering, clock_text));
    return figures;
}

}  // namespace

std::string_view title_of(HotspotKind kind) {
    constexpr std::array<std::string_view, kHotspotKinds.size()> kTitles{
        "Deaths", "Stuck or timed out", "Pickups never collected", "Rooms never entered", "Testers' notes"};
    return kTitles[static_cast<std::size_t>(kind)];
}

std::string_view name_of(Significance significance) {
    constexpr std::array<std::string_view, 3> kNames{"too few runs to tell", "not significant",
                                                     "statistically significant"};
    return kNames[static_cast<std::size_t>(significance)];
}

std::string percent_text(double share) {
    const bool extreme = (share > 0 && share < 0.01) || (share > 0.99 && share < 1);
    return extreme ? fmt::format("{:.1f}%", std::clamp(share * 100, 0.1, 99.9))
                   : fmt::format("{:.0f}%", share * 100);
}

std::string clock_text(double seconds) {
    return time_at_tick(static_cast<int>(std::lround(seconds)) * kTicksPerSecond);
}

std::vector<double> finishing_seconds(const PlaytestResults& results) {
    std::vector<double> seconds;
    for (const RunRecord& run : results.runs) {
        if (run.ending == ReplayEnding::Finished) seconds.push_back(seconds_of(run.ticks));
    }
    return seconds;
}

std::vector<double> damage_by_run(const PlaytestResults& results) {
    return each_run(results, [](const RunRecord& run) { return run.damage; });
}

std::vector<double> shots_by_run(const PlaytestResults& results) {
    return each_run(results, [](const RunRecord& run) { return static_cast<double>(run.shots); });
}

std::string describe_run(const RunRecord& run) {
    std::string text = run.player.empty()
                           ? fmt::format("Seed {}", run.seed)
                           : one_line(fmt::format("{} ({})", Path(run.replay).stem().string(), run.player));
    text += fmt::format(": {} at {}", name_of(run.ending), time_at_tick(run.ticks));
    if (!run.cause.empty()) text += ", " + in_words(run.cause);
    if (!run.caveat.empty()) text += fmt::format(" [{}]", run.caveat);
    if (run.provenance.under_other_rules()) text += fmt::format(" [{}]", other_rules_label(run.provenance));
    return text;
}

PlaytestFindings summarise_playtest(const PreparedLevel& prepared, const PlaytestResults& results) {
    const int runs = static_cast<int>(results.runs.size());
    PlaytestFindings findings{.details = details_text(results, prepared.rules),
                              .finish_rate = finish_rate_of(results)};
    findings.other_rules = other_rules_text(results);
    findings.terms = results.by_people() ? counted(runs, "recorded run")
                                         : fmt::format("{} by the {} bot ({})", counted(runs, "run"),
                                                       results.terms.bot, results.terms.skill.name);
    if (!results.terms.difficulty.empty()) findings.terms += " on " + in_words(results.terms.difficulty);
    if (runs == 0) return findings;

    findings.figures = {finished_figure(results, findings.finish_rate), endings_figure(results),
                        spread_figure("Time to finish", finishing_seconds(results), clock_text)};
    findings.sites[static_cast<std::size_t>(HotspotKind::Note)] = note_hotspots(results);
    if (results.measured_runs() == 0) return findings;
    findings.figures.push_back(spread_figure("Damage taken", damage_by_run(results), whole_text));
    findings.figures.push_back(shots_figure(results));
    std::ranges::move(wayfinding_figures(prepared, results), std::back_inserter(findings.figures));
    findings.pacing = summarise_pacing(prepared, results);
    auto& [deaths, stuck, untaken, unentered, notes] = findings.sites;
    deaths = ending_hotspots(results, true);
    stuck = ending_hotspots(results, false);
    for (std::size_t i = 0; i < prepared.level.pickups().size(); ++i) {
        const Entity& pickup = prepared.level.pickups()[i];
        if (results.taken[i] == 0)
            untaken.push_back({pickup.at, thing_name(pickup, prepared.rules, Unnamed::Plain)});
    }
    const PlaceNames places(prepared.level, prepared.rooms);
    for (std::vector<Hotspot>& sites : findings.sites) {
        for (Hotspot& site : sites) site.text += places.suffix(site.at);
    }
    // Stored results name their cells, which stay the same when a release parts rooms differently.
    std::set<int> entered;
    for (const auto& [cell, heat] : results.heat) entered.insert(prepared.rooms.at(cell));
    for (std::size_t i = 0; i < prepared.rooms.list.size(); ++i) {
        const Room& room = prepared.rooms.list[i];
        if (entered.contains(static_cast<int>(i))) continue;
        const std::string name = places.name_at(centre_of(room.middle));
        unentered.push_back({centre_of(room.middle),
                             name.empty() ? fmt::format("room of {} cells", room.cells) : name,
                             {},
                             static_cast<int>(i)});
    }
    return findings;
}

std::string chance_caveat(std::string_view counts, const Provenance& before, const Provenance& after) {
    std::string text = fmt::format(
        "{}. Ranges are 95% confidence intervals of the change. Chance alone marks about one measure in "
        "twenty "
        "as statistically significant, and a real change may be too small for this many runs to show.",
        counts);
    if (before.simulation != after.simulation) {
        text += fmt::format(
            " The earlier runs were made by Earshot {} and these by {}, under other rules, which alone may "
            "explain a change.",
            one_line(before.release), one_line(after.release));
    }
    return text;
}

std::string comparison_caveat(const PlaytestResults& before, const PlaytestResults& after) {
    std::string text = chance_caveat(
        fmt::format("{} before and {} now", counted(before.runs.size(), "run"), after.runs.size()),
        before.provenance, after.provenance);
    if (before.terms.bot != after.terms.bot || before.terms.skill != after.terms.skill ||
        before.terms.difficulty != after.terms.difficulty || before.terms.weapons != after.terms.weapons)
        text +=
            " The two differ in who played, in difficulty or in weapons, so a change need not be the level's "
            "doing.";
    return text;
}

MetricComparison compare_means(std::string_view key, std::string title, const std::vector<double>& before,
                               const std::vector<double>& after, std::string_view unit) {
    MetricComparison contrast{key, std::move(title), mean_of(before), mean_of(after),
                              mean_difference(before, after)};
    const auto text = [unit](const std::vector<double>& values) {
        return values.empty() ? "none" : fmt::format("{:.1f}{}", mean_of(values), unit);
    };
    contrast.values = fmt::format("{} to {}", text(before), text(after));
    judge(contrast, 1, unit);
    return contrast;
}

std::vector<MetricComparison> compare_results(const PlaytestResults& before, const PlaytestResults& after) {
    const Estimate first = finish_rate_of(before);
    const Estimate second = finish_rate_of(after);
    MetricComparison rate{"finish_rate", "Finished", first.value, second.value};
    if (std::cmp_greater_equal(std::min(before.decided_runs(), after.decided_runs()), kMinValuesForMean))
        rate.change = rate_difference(first, second);
    rate.values = fmt::format("{} to {}", percent_text(first.value), percent_text(second.value));
    judge(rate, 100, " points");
    return {rate,
            compare_means("seconds", "Mean time to finish", finishing_seconds(before),
                          finishing_seconds(after), " s"),
            compare_means("damage", "Mean damage taken", damage_by_run(before), damage_by_run(after), ""),
            compare_means("shots", "Mean shots fired", shots_by_run(before), shots_by_run(after), "")};
}

BatchComparison compare_batches(std::string name, const PlaytestResults& before,
                                const PlaytestResults& after) {
    return {std::move(name), before.provenance, compare_results(before, after),
            comparison_caveat(before, after)};
}

}  // namespace earshot
