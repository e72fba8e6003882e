#include "editor/workspace/keymap.h"

#include <fmt/core.h>

#include "editor/workspace/chord.h"
#include "editor/workspace/map_input.h"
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

std::vector<const Action*> rebind(Preferences& preferences, const Action& action, const std::string& chord) {
    std::vector<const Action*> losers;
    for (const Action& other : actions()) {
        std::vector<std::string> keys = keys_of(preferences, other);
        if (&other == &action ||
            std::erase_if(keys, [&](const std::string& key) { return same_chord(key, chord); }) == 0)
            continue;
        preferences.keys[other.id] = std::move(keys);
        losers.push_back(&other);
    }
    preferences.keys[action.id] = chord.empty() ? std::vector<std::string>() : std::vector{chord};
    return losers;
}

void reset_keys(Preferences& preferences, const Action& action) {
    for (auto& [id, keys] : preferences.keys) {
        std::erase_if(keys, [&](const std::string& key) { return is_bound({}, action, key); });
    }
    preferences.keys.erase(action.id);
}

void handle_key(Workspace& workspace, const InputEvent& event) {
    using Kind = InputEvent::Kind;
    workspace.pointer.modifiers = event.modifiers;
    if (event.key == Key::Space) workspace.pointer.space_held = event.kind != Kind::KeyUp;
    if (event.key == Key::Escape && event.kind == Kind::KeyDown) cancel(workspace);
    if (event.kind == Kind::KeyUp || event.key == Key::Space || event.key == Key::Escape) return;

    const std::string chord = chord_of(event);
    for (const Action& action : actions()) {
        if (event.kind == Kind::KeyRepeat && !action.repeats) continue;
        if (is_bound(workspace.preferences, action, chord) && perform(workspace, action)) return;
    }
}

std::vector<const Action*> search_actions(const Workspace& workspace, std::string_view search) {
    std::vector<const Action*> found;
    for (const Action& action : actions()) {
        if (action.enabled(workspace) &&
            matches_search(fmt::format("{} {}", action.menu, action.label), search))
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
