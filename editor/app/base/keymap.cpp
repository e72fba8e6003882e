#include "editor/app/base/keymap.h"

#include <fmt/core.h>

#include <algorithm>

#include "editor/app/base/chord.h"
#include "editor/document/tools/catalogue.h"
#include "formats/model/text.h"

namespace earshot {

const std::vector<std::string>& keys_of(const Preferences& preferences, const Action& action) {
    const auto rebound = preferences.keys.find(action.id);
    return rebound == preferences.keys.end() ? action.default_keys : rebound->second;
}

std::string key_of(const Preferences& preferences, const Action& action) {
    const std::vector<std::string>& keys = keys_of(preferences, action);
    return keys.empty() ? std::string() : keys.front();
}

bool is_bound(const Preferences& preferences, const Action& action, std::string_view chord) {
    return std::ranges::any_of(keys_of(preferences, action),
                               [&](const std::string& key) { return same_chord(key, chord); });
}

std::vector<const Action*> others_bound_to(const Preferences& preferences, const ActionTable& actions,
                                           const Action& action, std::string_view chord) {
    std::vector<const Action*> others;
    for (const Action& other : actions.rows()) {
        if (&other != &action && is_bound(preferences, other, chord)) others.push_back(&other);
    }
    return others;
}

void rebind(Preferences& preferences, const ActionTable& actions, const Action& action,
            const std::string& chord) {
    for (const Action* other : others_bound_to(preferences, actions, action, chord)) {
        std::vector<std::string> keys = keys_of(preferences, *other);
        std::erase_if(keys, [&](const std::string& key) { return same_chord(key, chord); });
        preferences.keys[other->id] = std::move(keys);
    }
    preferences.keys[action.id] = chord.empty() ? std::vector<std::string>() : std::vector{chord};
}

void reset_keys(Preferences& preferences, const Action& action) {
    for (auto& [id, keys] : preferences.keys) {
        std::erase_if(keys, [&](const std::string& key) { return is_bound({}, action, key); });
    }
    preferences.keys.erase(action.id);
}

std::vector<const Action*> search_actions(const ActionTable& actions, std::string_view search) {
    std::vector<const Action*> found;
    for (const Action& action : actions.rows()) {
        if (action.enabled() && matches_search(fmt::format("{} {}", action.menu, action.label), search))
            found.push_back(&action);
    }
    const std::string start = lower_case(trimmed(search));
    std::ranges::stable_partition(
        found, [&](const Action* action) { return lower_case(action->label).starts_with(start); });
    std::ranges::stable_partition(found,
                                  [&](const Action* action) { return lower_case(action->label) == start; });
    return found;
}

}  // namespace earshot
