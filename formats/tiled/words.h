#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/model/entity.h"
#include "formats/model/tile.h"

// The names that Earshot's things go by in a Tiled map.

namespace earshot::tiled {

/// The property of a map or an object that holds, as JSON, what Tiled has no place for or would round.
inline constexpr std::string_view kKeptProperty = "earshot";
/// The property of a tile or an object that says what kind of thing its type is.
inline constexpr std::string_view kKindProperty = "kind";
inline constexpr std::string_view kWallLayerName = "walls";
/// The side of a cell in a map that Earshot writes. A power of two, so that scaling by it is exact.
inline constexpr int kCellPixels = 32;

/// "Gold Door" and "gold-door" are both "gold_door".
std::string as_word(std::string_view text);

std::string word_for(Tile tile);
std::string_view word_for(EntityKind kind);
/// The object layer that Earshot puts the entities of a kind on.
std::string_view layer_for(EntityKind kind);
/// These two take a result of `as_word`.
std::optional<Tile> tile_named(std::string_view word);
std::optional<EntityKind> kind_named(std::string_view word);

/// Without the characters that Tiled or XML would drop or change.
std::string portable_text(std::string_view text);

}  // namespace earshot::tiled
