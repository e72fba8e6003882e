#include "editor/playtest/reports/playtest_report.h"

#include <fmt/core.h>

#include <utility>

#include "editor/playtest/reports/playtest_input.h"
#include "editor/playtest/reports/playtest_maps.h"
#include "editor/playtest/reports/playtest_plots.h"
#include "editor/playtest/reports/report_parts.h"

namespace earshot {
namespace {

MapArt art_of(const PreparedLevel& prepared) {
    return prepared.start.pictures ? MapArt(prepared.rules, *prepared.start.pictures) : MapArt();
}

std::string cell_of_site(const Hotspot& site) {
    return fmt::format("{}, {}", cell_of(site.at).x, cell_of(site.at).y);
}

void report_pacing(ReportPage& page, const PreparedLevel& prepared, const PacingFindings& pacing) {
    if (pacing.curve.samples.empty()) return;
    page.heading("Pacing");
    page.wide_plot(intensity_plot(pacing.curve));
    for (const ResultTable* table : pacing.tables()) report_table(page, *table);
    if (pacing.encounters.empty()) return;
    const ReportPage::Map map{"Encounters", nullptr, [&](Canvas& canvas, const MapView& view) {
                                  draw_encounters(canvas, view, prepared.level, pacing);
                              }};
    page.maps(prepared.level, art_of(prepared), {&map, 1});
}

void report_maps(ReportPage& page, const PreparedLevel& prepared, const PlaytestResults& results,
                 const PlaytestFindings& findings) {
    std::array<Heatmap, kHeatKinds.size()> heatmaps;
    std::vector<ReportPage::Map> maps;
    for (const HeatKind kind : kHeatKinds) {
        if (!results.measures(kind)) continue;
        Heatmap& heatmap = heatmaps[static_cast<std::size_t>(kind)];
        heatmap = playtest_heatmap(prepared, results, kind);
        maps.push_back({heatmap.title, &heatmap});
    }
    maps.push_back(
        {"Deaths (crosses) and stuck bots (squares)", nullptr, [&](Canvas& canvas, const MapView& view) {
             for (const HotspotKind kind : {HotspotKind::Death, HotspotKind::Stuck})
                 draw_hotspots(canvas, view, prepared, findings, kind);
         }});
    maps.push_back({"Pickups never collected (rings) and rooms never entered (dashes)", nullptr,
                    [&](Canvas& canvas, const MapView& view) {
                        for (const HotspotKind kind : {HotspotKind::Unentered, HotspotKind::Untaken})
                            draw_hotspots(canvas, view, prepared, findings, kind);
                    }});
    page.heading("Where it happened");
    page.paragraph(
        "Each map marks where the player stood. A first alert is an enemy noticing the player for the first "
        "time in a run. Time on old ground, outside fights, is backtracking if the player has gained "
        "something "
        "since they were last there, and wandering if not.");
    page.maps(prepared.level, art_of(prepared), maps);
}

void report_notes(ReportPage& page, const PreparedLevel& prepared, const PlaytestFindings& findings) {
    const std::vector<Hotspot>& notes = findings.of(HotspotKind::Note);
    if (notes.empty()) return;
    page.heading(title_of(HotspotKind::Note));
    const ReportPage::Map map{"Where they were written", nullptr, [&](Canvas& canvas, const MapView& view) {
                                  draw_hotspots(canvas, view, prepared, findings, HotspotKind::Note);
                              }};
    page.maps(prepared.level, art_of(prepared), {&map, 1});
    std::vector<std::vector<std::string>> rows;
    rows.reserve(notes.size());
    for (const Hotspot& note : notes)
        rows.push_back({std::to_string(rows.size() + 1), cell_of_site(note), note.text});
    page.table({"No.", "Cell", "Note"}, rows, rows.size());
}

void report_hotspots(ReportPage& page, const PlaytestResults& results, const std::vector<Hotspot>& sites,
                     HotspotKind kind) {
    page.heading(title_of(kind));
    if (sites.empty()) {
        page.paragraph("None.");
        return;
    }
    std::vector<std::string> headings{"Cell", "What"};
    if (!sites.front().runs.empty()) headings.emplace_back("Example run");
    std::vector<std::vector<std::string>> rows;
    rows.reserve(sites.size());
    for (const Hotspot& site : sites) {
        rows.push_back({cell_of_site(site), site.text});
        if (!site.runs.empty()) rows.back().push_back(describe_run(results.runs[site.runs.front()]));
    }
    page.table(headings, rows);
}

}  // namespace

Result<std::string> playtest_report(const std::string& level_name, const PreparedLevel& prepared,
                                    const PlaytestResults& results, const BaselineResults* earlier,
                                    const ResultTable& skills) {
    auto font = read_text_font();
    if (!font) return fail(font);
    const PlaytestFindings findings = summarise_playtest(prepared, results);
    ReportPage page("Playtest: " + level_name, std::move(*font));
    page.paragraph(fmt::format("{}. {}", findings.terms, findings.details));
    if (!findings.other_rules.empty()) page.paragraph(findings.other_rules);
    for (const Objective& objective : prepared.level.settings.objectives)
        page.paragraph("Objective: " + objective.text);
    if (results.runs.empty()) return page.html();
    page.figures(findings.figures);
    report_table(page, skills);
    if (skill_named(results.terms.skill.name) == results.terms.skill) page.paragraph(kPresetsCaveat);
    if (earlier) report_comparison(page, compare_batches(earlier->name, earlier->results, results));
    report_notes(page, prepared, findings);
    report_pacing(page, prepared, findings.pacing);
    page.heading("Time, damage and ammunition");
    page.plots(playtest_plots(results, earlier ? &earlier->results : nullptr));
    if (results.measured_runs() == 0) return page.html();
    report_maps(page, prepared, results, findings);
    for (const HotspotKind kind : kHotspotKinds) {
        if (kind != HotspotKind::Note) report_hotspots(page, results, findings.of(kind), kind);
    }
    return page.html();
}

}  // namespace earshot
