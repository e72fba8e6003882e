#pragma once

#include <functional>
#include <string>
#include <vector>

#include "editor/project/content/picture_source.h"
#include "editor/project/project_draft.h"

// Making, renaming and deleting a project's types, with their pictures. A draft is of no use after a failure.

namespace earshot {

struct TypeId {
    TypeKind kind = TypeKind::Enemy;
    std::string name;

    bool operator==(const TypeId&) const = default;
};

/// "enemy".
std::string_view name_of(TypeKind kind);
/// "the enemy elite_soldier".
std::string describe(const TypeId& type);

struct TypeClip {
    std::string name;
    std::string label;
    std::string folder;  ///< For new frames.
    bool is_required = true;
};
/// Those that the game looks for, with those of a weapon's projectile last.
std::vector<TypeClip> clips_of(const Rules& rules, const TypeId& type);

/// The name that the files get for what was typed: "elite_soldier" for "Elite soldier".
Result<std::string> type_name_from(TypeKind kind, std::string_view typed);

/// Fails if the game takes no more of that kind.
Result<> check_room_for(const Rules& rules, TypeKind kind);
/// Fails for one that the game needs under its name.
Result<> check_is_optional(const TypeId& type);
/// "name", or else "name_2" and so on.
std::string unused_name(const std::string& wanted, const std::function<bool(const std::string&)>& is_taken);

/// It has the original's figures, sounds and properties, and pictures of its own. A weapon brings its pickup.
/// Gives its name.
Result<std::string> duplicate_type(ProjectDraft& draft, const TypeId& type, std::string_view typed,
                                   Colour tint);
/// A pickup that is named after the weapon follows it. Gives the new name.
Result<std::string> rename_type(ProjectDraft& draft, const TypeId& type, std::string_view typed);

/// The type and, for a weapon, the pickups that give it.
std::vector<TypeId> types_deleted_with(const Rules& rules, const TypeId& type);
/// What else in the rules names it, a sentence each.
std::vector<std::string> uses_in_rules(const Rules& rules, const TypeId& type);
/// Levels keep their things of that type. Picture files that are on disk stay there.
Result<> delete_type(ProjectDraft& draft, const TypeId& type);

/// The types of the level's things, with their drops and weapons, that `source` has and `game` lacks or has
/// no pictures for.
Result<std::vector<TypeId>> types_to_bring(const Level& level, const ProjectDraft& source,
                                           const ProjectDraft& game);
/// Figures that the game has for a type already stay as they are.
Result<> bring_types(std::span<const TypeId> types, const ProjectDraft& source, ProjectDraft& game);

}  // namespace earshot
