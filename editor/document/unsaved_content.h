#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/files/project_files.h"
#include "formats/json/json.h"
#include "formats/model/fragment.h"
#include "formats/model/rules.h"

namespace earshot {

/// What a project has named sorts of. The last four are in its settings, and their names are what stands in
/// a level: a wall's letter, the key of a list of markers, a property's key, and a kind of marker.
enum class TypeKind : std::uint8_t {
    Enemy,
    Weapon,
    Pickup,
    Lamp,
    Difficulty,
    Wall,
    MarkerList,
    Property,
    Marker
};

/// Nothing for a kind that is never placed on a map.
std::optional<EntityKind> entity_kind_of(TypeKind kind);
/// Whether config.json has it. Never a lamp, which is only a clip.
bool defines(const Rules& rules, TypeKind kind, const std::string& name);

struct TypeRename {
    TypeKind kind = TypeKind::Enemy;
    std::string from;
    std::string to;
    std::vector<std::string> on;  ///< What has a property, with each kind of marker given by its list.

    bool operator==(const TypeRename&) const = default;
    TypeRename inverse() const { return {kind, to, from, on}; }
    /// For a name of that kind.
    void apply(TypeKind of, std::string& name) const {
        if (of == kind && name == from) name = to;
    }
};

/// Oldest first.
using TypeRenames = std::vector<TypeRename>;

/// The renames that take them back.
TypeRenames inverse_of(std::span<const TypeRename> renames);
/// Without those that the next takes back.
TypeRenames net_renames(std::span<const TypeRename> renames);

// Each changes every name and reference that it holds.
/// A wall's two letters change places.
void apply_renames(std::span<const TypeRename> renames, Tile& tile);
/// For the JSON object of a property's owner, or of a level with that list. One that has both keys stays.
void rename_key(const TypeRename& rename, Json& object);
void apply_renames(std::span<const TypeRename> renames, Entity& entity);
void apply_renames(std::span<const TypeRename> renames, Entities& entities);
void apply_renames(std::span<const TypeRename> renames, LevelSettings& settings);
void apply_renames(std::span<const TypeRename> renames, Level& level);
void apply_renames(std::span<const TypeRename> renames, Fragment& fragment);
/// A rename to a name that the rules have already is left out, and so is one in the settings.
void apply_renames(std::span<const TypeRename> renames, Rules& rules);

/// What saving a project will do beyond writing its rules. Until then its levels' files have the old names of
/// its types, so whatever reads one applies the renames.
struct UnsavedContent {
    UnsavedFiles files;
    TypeRenames renames;

    bool empty() const { return files.empty() && renames.empty(); }
};

}  // namespace earshot
