#include <fmt/core.h>

#include "editor/ui/match_parts.h"
#include "editor/ui/playtest_parts.h"
#include "editor/workspace/map_input.h"
#include "editor/workspace/matches.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

void draw_arena_controls(Ui& ui, ArenaDesk& desk) {
    field_label(ui, "Matches");
    whole_field("##matches", desk.matches, 1, kMostRuns);
    field_label(ui, "Bots");
    ImGui::SliderInt("##players", &desk.players, 2, kMaxPlayers, "%d", ImGuiSliderFlags_AlwaysClamp);
    draw_match_rules(ui);
    if (desk.running()) {
        if (draw_batch_progress(ui, desk.progress().first, desk.progress().second)) desk.cancel();
        return;
    }
    if (primary_button(fmt::format("{}  Run bots", icons::kBots), ui.px(120)))
        ui.perform_later(action("playtest.run"));
    ImGui::SameLine();
    if (ImGui::Button("Play as match")) ui.perform_later(action("match.start"));
}

void draw_arena_heat_choice(Ui& ui, ArenaDesk& desk) {
    section("On the map");
    static constexpr std::array kLabels{"None", "Kills", "Deaths", "Movement"};
    int chosen = desk.heat ? static_cast<int>(*desk.heat) + 1 : 0;
    if (segmented(ui, "heat", std::span<const char* const>(kLabels), chosen))
        desk.heat = chosen == 0 ? std::nullopt : std::optional(kArenaHeats[chosen - 1]);
    if (const Heatmap* heatmap = desk.heatmap()) draw_heat_key(ui, *heatmap);
}

/// The panel is too narrow for columns, so a row names itself on one line and gives its figures on the next.
void draw_arena_row(Ui& ui, const ArenaTable& table, const ArenaRow& row, double points) {
    const std::size_t naming = row.at ? 2 : 1;
    std::string name =
        &table == &ui.tab().arena.findings().spawns ? "Spawn " + row.cells[0] : as_title(row.cells[0]);
    if (row.at) name += " at " + row.cells[1];
    std::string detail;
    std::array<std::string, 2> lines;
    for (std::size_t i = naming; i < row.cells.size(); ++i) {
        const std::string figure = fmt::format("{}: {}", table.headings[i], row.cells[i]);
        std::string& line = lines[row.at && i >= naming + 2 ? 1 : 0];
        line += (line.empty() ? "" : " · ") + figure;
        detail += figure + "\n";
    }
    if (list_row(ui, false, 0, points) && row.at) show_place(ui.workspace, *row.at);
    tooltip(name, "", detail + table.explanation);
    Box box{item_box().min, {item_box().max.x, item_box().min.y + ui.px(20)}};
    draw_cut_text(ui, box, row.warns ? fmt::format("{} {}", icons::kWarning, name) : name,
                  row.warns ? colours::kWarning : colours::kInk);
    push_font(Font::Small);
    for (const std::string& line : lines) {
        box = {{box.min.x, box.max.y}, {box.max.x, box.max.y + ui.px(14)}};
        draw_cut_text(ui, box, line, colours::kDimInk);
    }
    ImGui::PopFont();
}

}  // namespace

void draw_arena_panel(Ui& ui) {
    ArenaDesk& desk = ui.tab().arena;
    const bool live = match_on_show(ui.workspace) != nullptr;
    if (!live) draw_arena_controls(ui, desk);
    const ArenaStudy* study = desk.study();
    if (study == nullptr) {
        paragraph(
            live ? "Results appear with the first kill."
                 : "Bots fight matches in this arena, to show where kills happen, which spawn points are "
                   "deadly, and who controls the pickups.");
        return;
    }
    ImGui::BeginChild("results");
    section("Results");
    paragraph(study->terms);
    const bool stale = arena_results_are_stale(ui.tab());
    if (stale) paragraph(fmt::format("{} The level has changed since.", icons::kWarning), colours::kWarning);
    for (const PlaytestFigure& figure : desk.findings().figures) draw_playtest_figure(ui, figure, stale);
    if (ImGui::Button("Save a report…")) ui.perform_later(action("playtest.report"));
    draw_arena_heat_choice(ui, desk);
    for (const ArenaTable* table : desk.findings().tables()) {
        if (table->rows.empty()) continue;
        section(table->title);
        const double points = table->rows.front().at ? 52 : 38;
        ImGui::PushID(table);
        long_list(ui, table->rows.size(), points,
                  [&](std::size_t i) { draw_arena_row(ui, *table, table->rows[i], points); });
        ImGui::PopID();
    }
    ImGui::EndChild();
}

}  // namespace earshot
