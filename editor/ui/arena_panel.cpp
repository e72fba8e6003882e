#include <fmt/core.h>

#include "editor/ui/match_parts.h"
#include "editor/ui/playtest_parts.h"

namespace earshot {
namespace {

void draw_arena_controls(Ui& ui, const ArenaState& arena) {
    field_label(ui, "Matches");
    whole_field(ui, "##matches", *Bound(ui, EARSHOT_SETTING(workspace.tab().arena.matches)), 1, kMaxRuns);
    field_label(ui, "Bots");
    ImGui::SliderInt("##players", &*Bound(ui, EARSHOT_SETTING(workspace.tab().arena.players)), 2, kMaxPlayers,
                     "%d", ImGuiSliderFlags_AlwaysClamp);
    draw_match_rules(ui);
    if (arena.running()) {
        if (draw_batch_progress(ui, arena.progress().first, arena.progress().second))
            ui.post([](Editor& editor) { editor.workspace.tab().arena.cancel(); });
        return;
    }
    if (primary_button(ui, fmt::format("{}  Run bots", icons::kBots), ui.px(120))) ui.perform("playtest.run");
    same_line_if_fits("Play as match");
    if (button(ui, "Play as match")) ui.perform("match.start");
}

void draw_arena_heat_choice(Ui& ui, const ArenaState& arena) {
    section("Heatmap");
    static constexpr std::array kLabels{"None", "Kills", "Deaths", "Movement"};
    int chosen = arena.heat ? static_cast<int>(*arena.heat) + 1 : 0;
    if (segmented(ui, "heat", std::span<const char* const>(kLabels), chosen))
        *Bound(ui, EARSHOT_SETTING(workspace.tab().arena.heat)) =
            chosen == 0 ? std::nullopt : std::optional(kArenaHeats[chosen - 1]);
    if (const Heatmap* heatmap = arena.heatmap()) draw_heat_key(ui, *heatmap);
}

}  // namespace

void draw_arena_panel(Ui& ui) {
    const ArenaState& arena = ui.tab().arena;
    const bool live = is_match(ui.mode());
    if (!live) draw_arena_controls(ui, arena);
    const ArenaRun* arena_run = arena.arena_run();
    if (arena_run == nullptr) {
        paragraph(
            live ? "Results appear with the first kill."
                 : "Bots fight matches in this arena, to show where kills happen, which spawn points are "
                   "deadly, and who controls the pickups.");
        return;
    }
    section("Results");
    paragraph(arena_run->terms);
    const bool stale = arena_run->revision != ui.tab().revision();
    if (stale)
        paragraph(fmt::format("{} The level has changed since these results.", icons::kWarning),
                  colours::kWarning);
    for (const ReportFigure& figure : arena.findings().figures) draw_playtest_figure(ui, figure, stale);
    if (button(ui, "Save report…")) ui.perform("playtest.report");
    draw_arena_heat_choice(ui, arena);
    const auto go_to = [&ui](Vec2 at) { ui.post([at](Editor& editor) { editor.map.centre_on(at); }); };
    for (const ResultTable* table : arena.findings().tables())
        draw_result_table(ui, *table, table == &arena.findings().spawns ? "Spawn " : "", {}, go_to);
}

}  // namespace earshot
