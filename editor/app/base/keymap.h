#pragma once

#include "editor/app/base/actions.h"
#include "editor/app/base/preferences.h"

namespace earshot {

/// The user's keys for it, or else its own.
const std::vector<std::string>& keys_of(const Preferences& preferences, const Action& action);
/// Its first key, or nothing.
std::string key_of(const Preferences& preferences, const Action& action);
bool is_bound(const Preferences& preferences, const Action& action, std::string_view chord);

/// The other actions that have that key.
std::vector<const Action*> others_bound_to(const Preferences& preferences, const ActionTable& actions,
                                           const Action& action, std::string_view chord);
/// Makes `chord` the action's only key, and takes it from any other. Empty leaves it none.
void rebind(Preferences& preferences, const ActionTable& actions, const Action& action,
            const std::string& chord);
/// Gives it back its own keys, taking them from any action that they were rebound to.
void reset_keys(Preferences& preferences, const Action& action);

/// The enabled actions whose menu and label hold every word, those whose label starts with the search first.
std::vector<const Action*> search_actions(const ActionTable& actions, std::string_view search);

}  // namespace earshot
