#include <fmt/core.h>

#include <cmath>

#include "editor/solver/naming.h"
#include "editor/ui/match_parts.h"
#include "editor/ui/panels.h"
#include "editor/ui/playtest_parts.h"
#include "editor/workspace/map_input.h"
#include "editor/workspace/playtesting.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr double kSiteRowPoints = 22;
constexpr double kHighestTypedSeed = 1e9;

void draw_batch_fields(Ui& ui, PlaytestBoard& board) {
    auto seed = static_cast<double>(board.first_seed);
    field_label(ui, "Runs");
    ImGui::SetNextItemWidth(ui.px(70));
    whole_field("##runs", board.runs, 1, kMostRuns);
    ImGui::SameLine(0, ui.px(12));
    label("from seed", colours::kDimInk);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (number_field("##seed", seed, 1, 0, kHighestTypedSeed, "%.0f"))
        board.first_seed = static_cast<std::uint64_t>(std::llround(seed));

    field_label(ui, "Bot");
    segmented(ui, "style", std::array{"Rusher", "Careful", "Explorer"}, board.style);
    field_label(ui, "Weapons");
    segmented(ui, "weapons", std::array{"Campaign", "Starting", "All"}, board.weapons);
    tooltip("What a bot begins with", "",
            "Campaign is the starting weapons and those placed in earlier levels.");

    std::vector<const char*> labels;
    const std::vector<Difficulty>& difficulties = ui.tab().rules().difficulties;
    labels.reserve(difficulties.size());
    for (const Difficulty& difficulty : difficulties) labels.push_back(difficulty.label.c_str());
    int chosen = index_named(difficulties, ui.workspace.difficulty);
    field_label(ui, "Difficulty");
    if (segmented(ui, "difficulty", labels, chosen)) ui.workspace.difficulty = difficulties[chosen].name;
}

void draw_batch_controls(Ui& ui, PlaytestBoard& board) {
    if (board.busy()) {
        if (draw_batch_progress(ui, board.done(), board.total())) board.cancel();
        return;
    }
    if (primary_button(fmt::format("{}  Run bots", icons::kBots), ui.px(120)))
        ui.perform_later(action("playtest.run"));
    ImGui::SameLine();
    if (ImGui::Button("Load runs…")) ui.perform_later(action("playtest.load"));
    tooltip("Show people's replays, or a batch from another machine");
    if (!board.shown()) return;
    ImGui::SameLine();
    if (ImGui::Button("Report…")) ui.perform_later(action("playtest.report"));
    tooltip("Save these results as one HTML page");
}

void draw_playtest_figures(Ui& ui, const PlaytestBoard& board) {
    const ShownPlaytest& shown = *board.shown();
    section(as_title(shown.findings.terms));
    if (board.stale())
        paragraph(fmt::format("{} The level has changed since. Run again to compare.", icons::kWarning),
                  colours::kWarning);
    if (shown.cancelled) paragraph("Cancelled: only the runs that had ended are counted.", colours::kWarning);
    draw_loadout_warning(shown.loadout_warning);
    for (const Error& error : shown.skipped) paragraph("Left out " + describe(error), colours::kWarning);
    if (!shown.findings.details.empty()) paragraph(shown.findings.details);
    if (!shown.findings.other_rules.empty()) paragraph(shown.findings.other_rules, colours::kWarning);
    for (const PlaytestFigure& figure : shown.findings.figures)
        draw_playtest_figure(ui, figure, board.stale());
}

void draw_playtest_comparison(Ui& ui, PlaytestBoard& board) {
    const EarlierResults* earlier = board.earlier();
    if (earlier) {
        section("Compared with " + earlier->name);
        for (const Contrast& contrast : board.contrasts()) {
            paragraph(fmt::format("{}: {}", contrast.title, contrast.values), colours::kInk);
            paragraph(contrast.verdict, contrast.significance == Significance::BeyondChance
                                            ? colours::kAccent
                                            : colours::kDimInk);
            tooltip("How sure is this?", "", comparison_caveat(earlier->results, board.shown()->results));
        }
        ImGui::Checkbox("Keep", &board.holds_earlier);
        tooltip("Go on comparing with that version", "",
                "Otherwise each batch is compared with the one before the last change.");
        ImGui::SameLine();
        if (ImGui::Button("Clear")) ui.later([&board] { board.forget_earlier(); });
    }
    if (!action("playtest.compare").enabled(ui.workspace)) return;
    if (earlier) ImGui::SameLine();
    if (ImGui::Button("Compare with a file…")) ui.perform_later(action("playtest.compare"));
    tooltip("Play the same runs on another version of the level");
}

void draw_heat_choice(Ui& ui, PlaytestBoard& board) {
    section("On the map");
    static constexpr std::array kLabels{"None", "Movement", "Deaths", "Damage", "Alerts"};
    int chosen = board.heat ? static_cast<int>(*board.heat) + 1 : 0;
    if (segmented(ui, "heat", std::span<const char* const>(kLabels), chosen))
        board.heat = chosen == 0 ? std::nullopt : std::optional(kHeatKinds[chosen - 1]);
    if (board.heat) draw_heat_key(ui, board.shown()->heatmaps[static_cast<std::size_t>(*board.heat)]);
    ImGui::Checkbox("Mark the places listed below", &board.marks);
}

void draw_run_row(Ui& ui, const RunRecord& run, std::size_t index, double indent) {
    if (list_row(ui, false, 0, kSiteRowPoints)) ui.later([&ui, index] { watch_run(ui.workspace, index); });
    tooltip("Watch this run", "", describe_run(run));
    const Box box = item_box();
    draw_cut_text(ui, {box.min + Vec2{ui.px(indent), 0}, box.max}, icons::kPlay, colours::kSelection);
    draw_cut_text(ui, {box.min + Vec2{ui.px(indent + 18), 0}, box.max}, describe_run(run));
}

/// A list that scrolls by itself once it is longer than this, so that what follows stays in reach.
void draw_short_list(Ui& ui, std::size_t count, const std::function<void(std::size_t)>& row) {
    constexpr std::size_t kMostRowsInView = 8;
    ImGui::BeginChild("list",
                      {0, static_cast<float>(std::min(count, kMostRowsInView)) * ui.px(kSiteRowPoints)});
    long_list(ui, count, kSiteRowPoints, row);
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

void draw_site_list(Ui& ui, PlaytestBoard& board, SiteKind kind) {
    const ShownPlaytest& shown = *board.shown();
    const std::vector<Site>& sites = shown.findings.of(kind);
    std::size_t count = 0;
    for (const Site& site : sites) count += std::max<std::size_t>(site.runs.size(), 1);
    if (!begin_playtest_list(title_of(kind), count, colour_of(kind), kind == SiteKind::Stuck)) return;

    // The runs of the chosen place follow it.
    const std::size_t chosen =
        board.chosen_site && board.chosen_site->first == kind ? board.chosen_site->second : sites.size();
    const std::size_t unfolded = chosen < sites.size() ? sites[chosen].runs.size() : 0;
    draw_short_list(ui, sites.size() + unfolded, [&](std::size_t row) {
        if (row > chosen && row <= chosen + unfolded) {
            const std::size_t run = sites[chosen].runs[row - chosen - 1];
            draw_run_row(ui, shown.results.runs[run], run, 18);
            return;
        }
        const std::size_t index = row > chosen ? row - unfolded : row;
        const Site& site = sites[index];
        if (list_row(ui, index == chosen, 0, kSiteRowPoints)) {
            board.chosen_site = index == chosen ? std::nullopt : std::optional(std::pair(kind, index));
            if (!ui.tab().view.screen.contains(ui.tab().view.to_screen(site.at)))
                show_place(ui.workspace, site.at);
        }
        const Box box = item_box();
        draw_cut_text(ui, {box.min + Vec2{ui.px(4), 0}, box.max},
                      fmt::format("{}, {}", cell_of(site.at).x, cell_of(site.at).y), colours::kDimInk);
        draw_cut_text(ui, {box.min + Vec2{ui.px(64), 0}, box.max}, site.text);
    });
    end_playtest_list();
}

void draw_playtest_plots(Ui& ui, const PlaytestBoard& board) {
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
    if (judged_as_arena(ui.workspace)) {
        draw_arena_panel(ui);
        return;
    }
    PlaytestBoard& board = ui.tab().playtests;
    draw_batch_fields(ui, board);
    draw_batch_controls(ui, board);
    if (const std::size_t opened = ui.tab().opened_replays.size(); opened > 0 && !board.busy()) {
        if (ImGui::Button(fmt::format("Show the {} opened here", counted(opened, "replay")).c_str()))
            ui.later([&ui] { load_opened_replays(ui.workspace); });
    }
    const ShownPlaytest* shown = board.shown();
    if (!shown) {
        paragraph(
            "Bots play the level from its start as a person would, to show how often it is finished, where "
            "players die, and what they never find.");
        return;
    }
    ImGui::BeginChild("results", {0, -ui.px(2)});
    draw_playtest_figures(ui, board);
    draw_playtest_comparison(ui, board);
    if (shown->results.measured_runs() > 0) {
        draw_heat_choice(ui, board);
        for (const SiteKind kind : kSiteKinds) draw_site_list(ui, board, kind);
    }
    if (const std::vector<RunRecord>& runs = shown->results.runs;
        begin_playtest_list("Every run", runs.size(), colours::kInk, false)) {
        draw_short_list(ui, runs.size(), [&](std::size_t i) { draw_run_row(ui, runs[i], i, 4); });
        end_playtest_list();
    }
    draw_playtest_plots(ui, board);
    ImGui::EndChild();
}

}  // namespace earshot
