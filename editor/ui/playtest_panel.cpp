#include <fmt/core.h>

#include <cmath>

#include "editor/analysis/solver/naming.h"
#include "editor/playtest/reports/playtest_maps.h"
#include "editor/ui/match_parts.h"
#include "editor/ui/panels.h"
#include "editor/ui/playtest_parts.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr double kMaxTypedSeed = 1e9;

void draw_batch_fields(Ui& ui, const PlaytestState& board) {
    auto seed = static_cast<double>(board.first_seed);
    field_label(ui, "Runs");
    ImGui::SetNextItemWidth(ui.px(52));
    whole_field(ui, "##runs", *Bound(ui, EARSHOT_SETTING(workspace.tab().playtests.runs)), 1, kMaxRuns);
    ImGui::SameLine(0, ui.px(12));
    label("Seed", colours::kDimInk);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (number_field(ui, "##seed", seed, 1, 0, kMaxTypedSeed, "%.0f"))
        *Bound(ui, EARSHOT_SETTING(workspace.tab().playtests.first_seed)) =
            static_cast<std::uint64_t>(std::llround(seed));

    field_label(ui, "Bot");
    segmented(ui, "style", std::array{"Rusher", "Careful", "Explorer", "First-timer"},
              *Bound(ui, EARSHOT_SETTING(workspace.tab().playtests.style)));
    field_label(ui, "Weapons");
    segmented(ui, "weapons", std::array{"Campaign", "Starting", "All"},
              *Bound(ui, EARSHOT_SETTING(workspace.tab().playtests.weapons)));
    tooltip("The bots' starting weapons", "", "Campaign adds the weapons that are placed in earlier levels.");

    std::vector<const char*> labels;
    const std::vector<Difficulty>& difficulties = ui.tab().rules().difficulties;
    labels.reserve(difficulties.size());
    for (const Difficulty& difficulty : difficulties) labels.push_back(difficulty.label.c_str());
    int chosen = index_named(difficulties, ui.editor.play.difficulty);
    field_label(ui, "Difficulty");
    if (segmented(ui, "difficulty", labels, chosen))
        *Bound(ui, EARSHOT_SETTING(play.difficulty)) = difficulties[chosen].name;
}

void draw_batch_controls(Ui& ui, const PlaytestState& board) {
    if (board.busy()) {
        if (draw_batch_progress(ui, board.done(), board.total()))
            ui.post([](Editor& editor) { editor.workspace.tab().playtests.cancel(); });
        return;
    }
    if (primary_button(ui, fmt::format("{}  Run bots", icons::kBots), ui.px(108))) ui.perform("playtest.run");
    same_line_if_fits("Load runs…");
    if (button(ui, "Load runs…")) ui.perform("playtest.load");
    tooltip("Load testers' replays, or results from another computer");
    if (!board.shown()) return;
    same_line_if_fits("Report…");
    if (button(ui, "Report…")) ui.perform("playtest.report");
    tooltip("Save these results as one HTML page");
}

void draw_playtest_figures(Ui& ui, const PlaytestState& board) {
    const ShownPlaytest& shown = *board.shown();
    section(as_title(shown.findings.terms));
    if (board.stale())
        paragraph(fmt::format("{} The level has changed. Run again to compare.", icons::kWarning),
                  colours::kWarning);
    if (shown.cancelled) paragraph("Cancelled. Only completed runs are counted.", colours::kWarning);
    draw_loadout_warning(shown.loadout_warning);
    for (const Error& error : shown.skipped) paragraph("Skipped " + describe(error), colours::kWarning);
    if (!shown.findings.details.empty()) paragraph(shown.findings.details);
    if (!shown.findings.other_rules.empty()) paragraph(shown.findings.other_rules, colours::kWarning);
    for (const ReportFigure& figure : shown.findings.figures) draw_playtest_figure(ui, figure, board.stale());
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
    section("Heatmap");
    static constexpr std::array kLabels{"None", "Movement", "Deaths", "Damage", "Alerts"};
    int chosen = board.heat ? static_cast<int>(*board.heat) + 1 : 0;
    if (segmented(ui, "heat", std::span<const char* const>(kLabels), chosen))
        *Bound(ui, EARSHOT_SETTING(workspace.tab().playtests.heat)) =
            chosen == 0 ? std::nullopt : std::optional(kHeatKinds[chosen - 1]);
    if (board.heat) draw_heat_key(ui, board.shown()->heatmaps[static_cast<std::size_t>(*board.heat)]);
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
                editor.map.reveal(at);
            });
        }
        const Box box = item_box();
        draw_cut_text(ui, {box.min + Vec2{ui.px(4), 0}, box.max},
                      fmt::format("{}, {}", cell_of(site.at).x, cell_of(site.at).y), colours::kDimInk);
        draw_row_text(ui, {box.min + Vec2{ui.px(64), 0}, box.max}, site.text);
    });
    end_playtest_list();
}

void draw_playtest_plots(Ui& ui, const PlaytestState& board) {
    for (const TitledPlot& plot : board.plots()) {
        section(plot.title);
        WindowCanvas canvas(ui.textures);
        const double width = ImGui::GetContentRegionAvail().x;
        ImGui::Dummy(to_imgui({width, plot_height(canvas, plot, width, ui.scale)}));
        if (ImGui::IsItemVisible())
            draw_titled_plot(
                canvas,
                {item_box(), ui.scale, ImGui::IsItemHovered() ? std::optional(ui.pointer.at) : std::nullopt},
                plot);
    }
}

}  // namespace

void draw_playtest_panel(Ui& ui) {
    if (ui.editor.playtests.is_about_matches()) {
        draw_arena_panel(ui);
        return;
    }
    const PlaytestState& board = ui.tab().playtests;
    draw_batch_fields(ui, board);
    draw_batch_controls(ui, board);
    if (const std::size_t opened = ui.tab().opened_replays.size(); opened > 0 && !board.busy()) {
        if (button(ui, fmt::format("Show the {} opened here", counted(opened, "replay"))))
            ui.post([](Editor& editor) { editor.playtests.load_opened_replays(); });
    }
    const ShownPlaytest* shown = board.shown();
    if (!shown) {
        paragraph(
            "Bots play the level from its start as a person would, to show how often it is finished, where "
            "players die, and what they never find.");
        return;
    }
    draw_playtest_figures(ui, board);
    draw_playtest_comparison(ui, board);
    if (shown->results.measured_runs() > 0) {
        draw_heat_choice(ui, board);
        for (const HotspotKind kind : kHotspotKinds) draw_site_list(ui, board, kind);
    }
    if (const std::vector<RunRecord>& runs = shown->results.runs;
        begin_playtest_list("All runs", runs.size(), colours::kInk, false)) {
        draw_short_list(ui, runs.size(), [&](std::size_t i) { draw_run_row(ui, runs[i], i, 4); });
        end_playtest_list();
    }
    draw_playtest_plots(ui, board);
}

}  // namespace earshot
