#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/model/level_patch.h"
#include "formats/model/names.h"

namespace earshot {

/// One enemy or supply that is added, removed, moved or swapped for another type.
struct ThingEdit {
    enum class Kind : std::uint8_t { Add, Remove, Move, Swap };

    std::optional<Entity> before;  ///< As the level has it; nothing for one that is added.
    std::optional<Entity> after;   ///< Nothing for one that is removed.

    bool operator==(const ThingEdit&) const = default;
    Kind kind() const;
    /// What it leaves, or else what it takes away.
    const Entity& thing() const { return after ? *after : *before; }
};

/// No two are of one thing.
using ThingEdits = std::vector<ThingEdit>;

/// "add".
std::string_view name_of(ThingEdit::Kind kind);
/// "swap soldier 3 at 4.5,6.5 for a demon (in Armoury)".
std::string describe(const ThingEdit& edit, const Rules& rules, const PlaceNames& places);

LevelPatch patch_of(std::span<const ThingEdit> edits);
Level with_edits(Level level, std::span<const ThingEdit> edits);

}  // namespace earshot
