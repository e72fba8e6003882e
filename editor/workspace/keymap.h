#pragma once

#include "editor/workspace/actions.h"

namespace earshot {

/// The user's keys for it, or else its own.
const std::vector<std::string>& keys_of(const Preferences& preferences, const Action& action);
/// Its first key, or nothing.
std::string key_of(const Preferences& preferences, const Action& action);

bool is_bound(const Preferences& preferences, const Action& action, std::string_view chord);

/// Makes `chord` the action's only key; empty leaves it none. Returns the actions that lose it.
std::vector<const Action*> rebind(Preferences& preferences, const Action& action, const std::string& chord);

/// Gives it back its own keys, taking them from any action that they were rebound to.
void reset_keys(Preferences& preferences, const Action& action);

/// Runs what a key press is bound to. Esc always cancels, and Space pans; neither can be rebound.
void handle_key(Workspace& workspace, const InputEvent& event);

/// The enabled actions whose menu and label hold every word, those whose label starts with the search first.
std::vector<const Action*> search_actions(const Workspace& workspace, std::string_view search);

}  // namespace earshot
