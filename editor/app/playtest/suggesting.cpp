#include "editor/app/playtest/suggesting.h"

#include <fmt/core.h>

#include "editor/analysis/solver/naming.h"

namespace earshot {

bool Suggesting::shows_on_map() const {
    return workspace_.mode() == Mode::Edit && workspace_.is_in_front(kSuggestionsPanel);
}

std::string_view Suggesting::obstacle() const {
    const Tab& tab = workspace_.tab();
    if (tab.level().is_arena()) return "An arena has no death rate, so there is nothing to suggest.";
    if (workspace_.mode() != Mode::Edit) return "Stop playing to search.";
    if (tab.suggestions.only_selection && tab.document.selection().empty())
        return "Select the cells or things that may be touched.";
    return {};
}

void Suggesting::start(SuggestionState::Page page) {
    workspace_.layout().show(kSuggestionsPanel);
    Tab& tab = workspace_.tab();
    const Selection& selection = tab.document.selection();
    tab.suggestions.page = page;
    tab.suggestions.start(
        tab.playtest_input(), tab.playtests.choice(play_.difficulty),
        tab.suggestions.only_selection ? EditArea{selection.cells, selection.entities} : EditArea());
}

void Suggesting::choose(std::size_t suggestion) {
    SuggestionState& state = workspace_.tab().suggestions;
    state.chosen = suggestion;
    if (const Suggestion* chosen = state.chosen_suggestion()) map_.reveal(chosen->edits.front().thing().at);
}

void Suggesting::accept() {
    // Ending a gesture may have changed the level since this was enabled.
    update();
    const Suggestion* chosen = workspace_.tab().suggestions.chosen_suggestion();
    if (chosen == nullptr) return;
    editing_.edit("Accept suggestion", [&](Transaction& edit) { edit.apply(patch_of(chosen->edits)); });
    workspace_.dialogs.notify(
        fmt::format("Made {}, as one undo step.", counted(chosen->edits.size(), "edit")), Tone::Good);
    update();
}

bool Suggesting::update() {
    bool changed = false;
    for (const SharedTab& tab : workspace_.tabs()) {
        SuggestionState& state = tab->suggestions;
        if (const std::optional<Result<>> ended =
                workspace_.dialogs.is_open() ? std::nullopt : state.collect()) {
            if (!*ended) workspace_.dialogs.show_error("Could not play the level", ended->error());
            changed = true;
        }
        changed = state.sync(tab->level(), tab->rules(), tab->project().pictures().get(), tab->revision()) ||
                  changed;
    }
    return changed;
}

void Suggesting::add_actions(ActionTable& table) {
    const auto if_ready = [this] { return workspace_.has_tab() && obstacle().empty(); };
    table.add("suggest.search", "Suggest edits for a death rate", icons::kSuggest, {}, if_ready,
              [this] { start(SuggestionState::Page::Edits); });
    table.add(
        "suggest.accept", "Accept the suggestion", "", {},
        [this] {
            return shows_on_map() && workspace_.tab().suggestions.page == SuggestionState::Page::Edits &&
                   workspace_.tab().suggestions.chosen_suggestion() != nullptr;
        },
        [this] { accept(); });
    table.add("suggest.rank", "Rank enemies and supplies", "", {}, if_ready,
              [this] { start(SuggestionState::Page::Ranking); });
}

}  // namespace earshot
