#pragma once

#include "editor/app/editor.h"

namespace earshot {

/// Has the level in front show two suggestions with every kind of edit that it allows, with no search.
inline void show_made_up_suggestions(Editor& editor) {
    Tab& tab = editor.workspace.tab();
    const Level& level = tab.level();
    ThingEdits edits{{{}, Entity{.id = {EntityKind::Pickup}, .type = "medkit", .at = level.player().at}}};
    for (std::size_t i = 0; i < std::min<std::size_t>(level.enemies().size(), 3); ++i) {
        ThingEdit& edit = edits.emplace_back(level.enemies()[i], level.enemies()[i]);
        if (i == 0) edit.after.reset();
        if (i == 1) edit.after->type = "shotgun_zombie";
        if (i == 2) edit.after->at = level.player().at;
    }
    const Estimate before = estimate_rate(2, 96);
    Suggestion suggestion{.edits = edits,
                          .warnings = {"the medkit is 0 cells from the start, and should be at least 1"},
                          .runs = 256,
                          .death_rate = estimate_rate(61, 256)};
    suggestion.change = rate_difference(before, suggestion.death_rate);
    for (const ThingEdit& edit : edits)
        suggestion.messages.push_back(describe(edit, tab.rules(), PlaceNames(level)));
    tab.suggestions.show(Measured<Suggestions>{tab.playtest_input(),
                                               {.target = 0.25,
                                                .before = before,
                                                .runs_before = 96,
                                                .outcome = SearchOutcome::Reached,
                                                .found = {suggestion, suggestion}}});
    editor.workspace.layout().show(kSuggestionsPanel);
}

}  // namespace earshot
