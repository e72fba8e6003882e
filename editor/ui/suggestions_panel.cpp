#include <fmt/core.h>

#include "editor/analysis/solver/naming.h"
#include "editor/playtest/suggest/suggestion_marks.h"
#include "editor/playtest/suggest/suggestion_text.h"
#include "editor/ui/panels.h"
#include "editor/ui/playtest_parts.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

using SuggestionPage = SuggestionState::Page;

/// So that a ranking of a very large level does not slow every frame.
constexpr std::size_t kMaxRanksListed = 100;

void draw_search_fields(Ui& ui, const SuggestionState& state) {
    segmented(ui, "page", std::array{"Edits", "Ranking"},
              *Bound(ui, EARSHOT_SETTING(workspace.tab().suggestions.page)));
    if (state.page == SuggestionPage::Edits) {
        double percent = state.target_percent;
        field_label(ui, "Deaths");
        ImGui::SetNextItemWidth(ui.px(56));
        if (number_field(ui, "##deaths", percent, 0.3, 0, 100, "%.0f%%"))
            *Bound(ui, EARSHOT_SETTING(workspace.tab().suggestions.target_percent)) =
                static_cast<int>(std::lround(percent));
        tooltip("The share of runs that should end in death");
        same_line_if_fits(ui.px(136), ui.px(12));
    }
    double seconds = state.effort.seconds;
    field_label(ui, "Time limit");
    if (number_field(ui, "##seconds", seconds, 1, 1, kMaxSearchSeconds, "%.0f s"))
        *Bound(ui, EARSHOT_SETTING(workspace.tab().suggestions.effort.seconds)) = seconds;
    tooltip("The most that it may take on two cores", "",
            "It is counted in simulated play, so every computer gives the same result.");
    checkbox(ui, "Only the selection",
             *Bound(ui, EARSHOT_SETTING(workspace.tab().suggestions.only_selection)));
    tooltip("Keep to the selected cells and things");
}

void draw_search_controls(Ui& ui, const SuggestionState& state) {
    if (state.busy()) {
        if (draw_batch_progress(ui, state.percent_spent(), 100))
            ui.post([](Editor& editor) { editor.workspace.tab().suggestions.cancel(); });
        section("It stops at 100, and usually ends sooner.");
        return;
    }
    if (const std::string_view obstacle = ui.editor.suggesting.obstacle(); !obstacle.empty()) {
        paragraph(obstacle, colours::kWarning);
        return;
    }
    const bool ranks = state.page == SuggestionPage::Ranking;
    if (primary_button(ui, fmt::format("{}  {}", icons::kSuggest, ranks ? "Rank" : "Suggest"), ui.px(108)))
        ui.perform(ranks ? "suggest.rank" : "suggest.search");
    same_line_if_fits("Bot settings");
    if (button(ui, "Bot settings"))
        ui.post([](Editor& editor) { editor.workspace.layout().show(kPlaytestPanel); });
    tooltip("The bot, skill, weapons and difficulty are those of the Playtest panel");
}

void draw_suggestion_row(Ui& ui, const Suggestion& suggestion, std::size_t index, bool is_chosen) {
    const std::string letter = suggestion_letter(index);
    const float accept_width = ui.px(66);
    if (list_row(ui, "suggestion " + letter, is_chosen, accept_width + ImGui::GetStyle().ItemSpacing.x))
        ui.post([index](Editor& editor) { editor.suggesting.choose(index); });
    const Box box = item_box();
    draw_cut_text(ui, {box.min + Vec2{ui.px(6), 0}, box.max},
                  fmt::format("{}  {} die", letter, rate_text(suggestion.death_rate)),
                  suggestion_colour(index));
    ImGui::SameLine();
    if (!is_chosen || !ui.action("suggest.accept").enabled()) {
        ImGui::AlignTextToFramePadding();
        label(counted(suggestion.edits.size(), "edit"), colours::kDimInk);
    } else if (primary_button(ui, "Accept", accept_width, suggestion_colour(index))) {
        ui.perform("suggest.accept");
    }
}

void draw_suggestion_edits(const Suggestion& suggestion, std::size_t index) {
    section(fmt::format("{}: {} in {}", suggestion_letter(index), points_text(suggestion.change),
                        counted(suggestion.runs, "fresh run")));
    for (const std::string& message : suggestion.messages) paragraph(as_title(message), colours::kInk);
    for (const std::string& warning : suggestion.warnings)
        paragraph(fmt::format("{} New warning: {}", icons::kWarning, warning), colours::kWarning);
}

void draw_suggestions(Ui& ui, const Suggestions& suggestions, std::size_t chosen, bool is_searching) {
    const bool is_good =
        suggestions.outcome == SearchOutcome::Reached || suggestions.outcome == SearchOutcome::AlreadyThere;
    if (!is_searching) {
        paragraph(baseline_text(suggestions.terms, suggestions.before, suggestions.runs_before));
        paragraph(outcome_text(suggestions), is_good ? colours::kInk : colours::kWarning);
    } else if (!suggestions.found.empty()) {
        paragraph("From the last search:");
    }
    for (std::size_t i = 0; i < suggestions.found.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        draw_suggestion_row(ui, suggestions.found[i], i, i == chosen);
        ImGui::PopID();
    }
    if (chosen < suggestions.found.size()) draw_suggestion_edits(suggestions.found[chosen], chosen);
}

void draw_ranked_thing(Ui& ui, const RankedThing& ranked, std::size_t rank) {
    const bool selected = ui.tab().document.selection().contains(ranked.thing.id);
    std::array<std::string, 2> changes{kNoFigure, kNoFigure};
    if (ranked.without)
        changes = {signed_text(ranked.without->lowest_health.value),
                   signed_text(100 * ranked.without->death_rate.value)};
    if (draw_column_row(ui, fmt::format("rank {}", rank), fmt::format("{}   {}", rank, as_title(ranked.name)),
                        changes, selected, ranked.clearly_matters() ? colours::kAccent : colours::kInk))
        ui.post([place = Problem{.at = ranked.thing.at, .entity = ranked.thing.id}](Editor& editor) {
            editor.editing.go_to_problem(place);
        });
    if (!selected) return;
    ImGui::Indent(ui.px(4));
    section(fmt::format("It {}. {}.", part_text(ranked), as_title(removal_text(ranked))));
    ImGui::Unindent(ui.px(4));
}

void draw_ranking(Ui& ui, const Ranking& ranking) {
    paragraph(baseline_text(ranking.terms, ranking.death_rate, ranking.runs_before));
    if (ranking.cancelled) paragraph("Cancelled. Only completed runs are counted.", colours::kWarning);
    if (ranking.things.empty()) {
        paragraph("There are no enemies or supplies to rank.", colours::kWarning);
        return;
    }
    draw_column_headings(ui, fmt::format("Change without it  {}", icons::kInfo),
                         std::array<std::string, 2>{"Health", "Deaths"});
    tooltip("What changes without each thing", "",
            "Health is the lowest of a run, and deaths are in percentage points. Click a row for their "
            "intervals.");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    for (std::size_t i = 0; i < std::min(ranking.things.size(), kMaxRanksListed); ++i) {
        ImGui::PushID(static_cast<int>(i));
        draw_ranked_thing(ui, ranking.things[i], i + 1);
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    if (ranking.things.size() > kMaxRanksListed)
        paragraph(fmt::format("And {} more.", ranking.things.size() - kMaxRanksListed));
}

}  // namespace

void draw_suggestions_panel(Ui& ui) {
    const SuggestionState& state = ui.tab().suggestions;
    draw_search_fields(ui, state);
    draw_search_controls(ui, state);
    const bool ranks = state.page == SuggestionPage::Ranking;
    if (state.stale()) {
        paragraph("The level has changed since this was measured. Run it again, or undo to see the results.");
    } else if (ranks && state.ranking() != nullptr) {
        draw_ranking(ui, *state.ranking());
    } else if (!ranks && state.suggestions() != nullptr) {
        draw_suggestions(ui, *state.suggestions(), state.chosen, state.busy());
    } else {
        paragraph(
            ranks ? "Bots play the level without each enemy and supply in turn, to show which matter most."
                  : "Bots try small edits of the enemies and supplies, to find a few that give this death "
                    "rate. Nothing changes until you accept one.");
    }
}

}  // namespace earshot
