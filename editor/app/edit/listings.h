#pragma once

#include <functional>
#include <optional>
#include <set>

#include "editor/document/document.h"
#include "editor/project/project.h"
#include "formats/model/rules.h"

// What the panels list, prepared apart from drawing it.

namespace earshot {

/// A heading for a kind, or one entity under it.
struct OutlineRow {
    EntityKind kind;
    const Entity* entity = nullptr;
    std::size_t number = 0;  ///< An entity's index in its list; for a heading, how many it has.
};

/// Kinds with nothing that matches are left out. A search looks inside folded kinds too.
std::vector<OutlineRow> outline_of(const Level& level, const Rules& rules, std::string_view search,
                                   const std::set<EntityKind>& folded);
/// "Soldier", or the start of a note's text or a page's title.
std::string outline_label(const Entity& entity, const Rules& rules);

/// One field over several entities.
template <class T>
struct Shared {
    T value;  ///< The first one's.
    bool mixed = false;
};

/// Nothing if no selected entity is of a kind that it applies to.
template <class Get>
auto shared_field(const Document& document, bool (*applies)(EntityKind), Get get) {
    std::optional<Shared<std::decay_t<std::invoke_result_t<Get, const Entity&>>>> shared;
    for (const EntityId id : document.selection().entities) {
        if (!applies(id.kind)) continue;
        const auto& value = std::invoke(get, *document.level().entities.find(id));
        if (!shared) shared = {value};
        shared->mixed = shared->value != value;
        if (shared->mixed) break;
    }
    return shared;
}

/// "Soldier #3", "4 things", "4 × 3 cells, 2 things".
std::string describe_selection(const Document& document, const Rules& rules);
/// "the built-in rules", "the rules of /games/one/assets".
std::string describe_rules(const Path& project);
/// With `~` for the home folder, as the file browser takes it.
std::string describe_folder(const Path& folder, const Path& home);
/// The tracks in the project's music folder, or the built-in one if it has none.
std::vector<std::string> music_choices(const Project& project);

}  // namespace earshot
