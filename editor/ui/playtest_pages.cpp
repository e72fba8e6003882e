// The results of a campaign level in the Playtest panel.

#include <fmt/core.h>

#include <cmath>

#include "editor/playtest/reports/playtest_maps.h"
#include "editor/ui/playtest_parts.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

void draw_playtest_warnings(const PlaytestState& board) {
    const ShownPlaytest& shown = *board.shown();
    if (board.stale())
        paragraph(fmt::format("{} The level has changed. Run again to compare.", icons::kWarning),
                  colours::kWarning);
    if (shown.cancelled) paragraph("Cancelled. Only completed runs are counted.", colours::kWarning);
    draw_loadout_warning(shown.loadout_warning);
    for (const Error& error : shown.skipped) paragraph("Skipped " + describe(error), colours::kWarning);
    if (!shown.findings.other_rules.empty()) paragraph(shown.findings.other_rules, colours::kWarning);
}

/// A click on a skill's heading shows its results in full.
void draw_skill_table(Ui& ui, const PlaytestState& board) {
    const ResultTable& table = board.skill_table();
    const std::vector<Skill> skills = board.shown_skills();
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    const double width = ImGui::GetContentRegionAvail().x;
    push_font(skills.size() > skill_presets().size() ? Font::Small : Font::Text);
    double titles = 0;
    for (const ResultRow& row : table.rows)
        titles = std::max<double>(titles, ImGui::CalcTextSize(row.cells[0].c_str()).x + ui.px(2));
    const Vec2 cell{std::floor(std::max(1.0, (width - titles) / static_cast<double>(skills.size()))),
                    ui.px(19)};
    const auto box_at = [&](std::size_t column, std::size_t row) {
        const Vec2 top_left =
            corner + Vec2{titles + cell.x * static_cast<double>(column), cell.y * static_cast<double>(row)};
        return Box{top_left, top_left + cell};
    };
    const auto draw_centred = [&](Box box, const std::string& text, Colour colour) {
        box.min.x = std::max(box.min.x, std::floor(box.centre().x - ImGui::CalcTextSize(text.c_str()).x / 2));
        draw_cut_text(ui, box, text, colour);
    };
    for (std::size_t column = 0; column < skills.size(); ++column) {
        const bool chosen = skills[column] == board.shown()->results.terms.skill;
        const Box whole{box_at(column, 0).min, box_at(column, table.rows.size()).max};
        ImGui::SetCursorScreenPos(to_imgui(whole.min));
        if (flat_button(ui, fmt::format("skill {}", column).c_str(), "", whole.size(), chosen))
            ui.post([skill = skills[column]](Editor& editor) {
                editor.workspace.tab().playtests.choose_skill(skill);
            });
        draw_centred(box_at(column, 0), table.headings[column + 1],
                     chosen ? colours::kAccent : colours::kDimInk);
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            draw_centred(box_at(column, row + 1), table.rows[row].cells[column + 1],
                         board.stale() ? colours::kDimInk : colours::kInk);
    }
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const Box first = box_at(0, row + 1);
        draw_cut_text(ui, {{corner.x, first.min.y}, {first.min.x, first.max.y}}, table.rows[row].cells[0],
                      colours::kDimInk);
    }
    ImGui::PopFont();
}

void draw_playtest_comparison(Ui& ui, const PlaytestState& board) {
    const BaselineResults* earlier = board.earlier();
    if (earlier) {
        section("Compared with " + earlier->name);
        for (const MetricComparison& contrast : board.comparisons()) {
            paragraph(fmt::format("{}: {}", contrast.title, contrast.values), colours::kInk);
            paragraph(contrast.verdict, contrast.significance == Significance::BeyondChance
                                            ? colours::kAccent
                                            : colours::kDimInk);
            tooltip("How sure is this?", "", comparison_caveat(earlier->results, board.shown()->results));
        }
        checkbox(ui, "Keep", *Bound(ui, EARSHOT_SETTING(workspace.tab().playtests.keep_baseline)));
        tooltip("Keep comparing with that version", "",
                "Otherwise each batch is compared with the one before the last change.");
        ImGui::SameLine();
        if (button(ui, "Clear"))
            ui.post([](Editor& editor) { editor.workspace.tab().playtests.clear_baseline(); });
    }
    if (!ui.action("playtest.compare").enabled()) return;
    if (earlier) same_line_if_fits("Compare with a file…");
    if (button(ui, "Compare with a file…")) ui.perform("playtest.compare");
    tooltip("Play the same runs on another version of the level");
}

void draw_heat_choice(Ui& ui, const PlaytestState& board) {
    static constexpr std::array kLabels{"None",   "Movement",     "Deaths",   "Damage",
                                        "Alerts", "Backtracking", "Wandering"};
    int chosen = board.heat ? static_cast<int>(*board.heat) + 1 : 0;
    if (segmented(ui, "heat", std::span<const char* const>(kLabels), chosen))
        *Bound(ui, EARSHOT_SETTING(workspace.tab().playtests.heat)) =
            chosen == 0 ? std::nullopt : std::optional(kHeatKinds[chosen - 1]);
    if (board.heat && !board.shown()->results.measures(*board.heat)) {
        paragraph("These runs do not hold this heatmap.");
    } else if (board.heat) {
        draw_heat_key(ui, board.shown()->heatmaps[static_cast<std::size_t>(*board.heat)]);
    }
    if (board.heat == HeatKind::Backtracking)
        section("Time on old ground, with something gained since the last pass.");
    if (board.heat == HeatKind::Wandering)
        section("Time on old ground, with nothing gained since the last pass.");
    checkbox(ui, "Show markers on the map", *Bound(ui, EARSHOT_SETTING(workspace.tab().playtests.marks)));
}

void draw_run_row(Ui& ui, const RunRecord& run, std::size_t index, double indent) {
    if (list_row(ui, fmt::format("run {}", index), false, 0, kTallRowPoints))
        ui.post([index](Editor& editor) { editor.playtests.watch_run(index); });
    tooltip("Watch this run", "", describe_run(run));
    const Box box = item_box();
    draw_cut_text(ui, {box.min + Vec2{ui.px(indent), 0}, box.max}, icons::kPlay, colours::kSelection);
    draw_row_text(ui, {box.min + Vec2{ui.px(indent + 18), 0}, box.max}, describe_run(run));
}

/// A list that scrolls by itself once it is longer than this, so that what follows stays in reach.
void draw_short_list(Ui& ui, std::size_t count, const std::function<void(std::size_t)>& row) {
    constexpr std::size_t kMaxRowsInView = 8;
    ImGui::BeginChild("list",
                      {0, static_cast<float>(std::min(count, kMaxRowsInView)) * ui.px(kTallRowPoints)});
    long_list(ui, count, kTallRowPoints, row);
    ImGui::EndChild();
}

bool begin_playtest_list(std::string_view title, std::size_t count, Colour colour, bool open) {
    if (count == 0) {
        label(fmt::format("{}: none", title), colours::kDimInk);
        return false;
    }
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    const bool unfolded =
        ImGui::TreeNodeEx(fmt::format("{0} ({1})###{0}", title, count).c_str(),
                          ImGuiTreeNodeFlags_SpanAvailWidth | (open ? ImGuiTreeNodeFlags_DefaultOpen : 0));
    ImGui::PopStyleColor();
    if (unfolded) ImGui::Unindent();
    return unfolded;
}

void end_playtest_list() {
    ImGui::Indent();
    ImGui::TreePop();
}

void draw_site_list(Ui& ui, const PlaytestState& board, HotspotKind kind) {
    const ShownPlaytest& shown = *board.shown();
    const std::vector<Hotspot>& sites = shown.findings.of(kind);
    std::size_t count = 0;
    for (const Hotspot& site : sites) count += std::max<std::size_t>(site.runs.size(), 1);
    if (!begin_playtest_list(title_of(kind), count, colour_of(kind), kind == HotspotKind::Stuck)) return;

    // The runs of the chosen place follow it.
    const std::size_t chosen = board.selected_hotspot && board.selected_hotspot->first == kind
                                   ? board.selected_hotspot->second
                                   : sites.size();
    const std::size_t unfolded = chosen < sites.size() ? sites[chosen].runs.size() : 0;
    draw_short_list(ui, sites.size() + unfolded, [&](std::size_t row) {
        if (row > chosen && row <= chosen + unfolded) {
            const std::size_t run = sites[chosen].runs[row - chosen - 1];
            draw_run_row(ui, shown.results.runs[run], run, 18);
            return;
        }
        const std::size_t index = row > chosen ? row - unfolded : row;
        const Hotspot& site = sites[index];
        if (list_row(ui, site.text, index == chosen, 0, kTallRowPoints)) {
            ui.post([next = index == chosen ? std::nullopt : std::optional(std::pair(kind, index)),
                     at = site.at](Editor& editor) {
                editor.workspace.tab().playtests.selected_hotspot = next;
                editor.playtests.go_to(at);
            });
        }
        const Box box = item_box();
        draw_cut_text(ui, {box.min + Vec2{ui.px(4), 0}, box.max},
                      fmt::format("{}, {}", cell_of(site.at).x, cell_of(site.at).y), colours::kDimInk);
        draw_row_text(ui, {box.min + Vec2{ui.px(64), 0}, box.max}, site.text);
    });
    end_playtest_list();
}

void draw_playtest_summary(Ui& ui, const PlaytestState& board) {
    const ShownPlaytest& shown = *board.shown();
    if (!board.skill_table().rows.empty()) draw_skill_table(ui, board);
    if (!shown.results.by_people()) section(kPresetsCaveat);
    draw_playtest_comparison(ui, board);
    section(as_title(shown.findings.terms));
    if (!shown.findings.details.empty()) paragraph(shown.findings.details);
    for (const ReportFigure& figure : shown.findings.figures) draw_playtest_figure(ui, figure, board.stale());
}

void draw_playtest_pacing(Ui& ui, const PlaytestState& board) {
    const PacingFindings& pacing = board.shown()->findings.pacing;
    if (pacing.curve.samples.empty()) {
        paragraph("These runs hold nothing about pacing. Run the bots to see it.");
        return;
    }
    const auto go_to = [&ui](Vec2 at) { ui.post([at](Editor& editor) { editor.playtests.go_to(at); }); };
    section(as_title(board.shown()->findings.terms));
    if (const std::optional<double> seconds = draw_plot_item(ui, board.shown()->intensity))
        go_to(pacing.curve.sample_at(*seconds).at);
    draw_result_table(ui, pacing.encounter_table, "", board.selected_place, go_to,
                      std::array<std::string, 3>{"Reached", "Deaths", "Damage"});
    if (pacing.encounters.empty()) label("Encounters: none", colours::kDimInk);
    draw_result_table(ui, pacing.stretch_table, "", board.selected_place, go_to);
}

void draw_playtest_places(Ui& ui, const PlaytestState& board) {
    const PlaytestResults& results = board.shown()->results;
    section(as_title(board.shown()->findings.terms));
    if (results.measured_runs() > 0) {
        draw_heat_choice(ui, board);
        for (const HotspotKind kind : kHotspotKinds) draw_site_list(ui, board, kind);
    }
    if (begin_playtest_list("All runs", results.runs.size(), colours::kInk, false)) {
        draw_short_list(ui, results.runs.size(),
                        [&](std::size_t i) { draw_run_row(ui, results.runs[i], i, 4); });
        end_playtest_list();
    }
}

}  // namespace

void draw_playtest_results(Ui& ui, const PlaytestState& board) {
    ImGui::Separator();
    segmented(ui, "page", std::array{"Summary", "Pacing", "Places", "Plots"},
              *Bound(ui, EARSHOT_SETTING(workspace.tab().playtests.page)));
    draw_playtest_warnings(board);
    switch (board.page) {
    case PlaytestPage::Summary: draw_playtest_summary(ui, board); break;
    case PlaytestPage::Pacing: draw_playtest_pacing(ui, board); break;
    case PlaytestPage::Places: draw_playtest_places(ui, board); break;
    case PlaytestPage::Plots:
        section(as_title(board.shown()->findings.terms));
        for (const TitledPlot& plot : board.plots()) draw_plot_item(ui, plot);
        break;
    }
}

}  // namespace earshot
