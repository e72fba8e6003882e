#pragma once

#include "formats/json/json_reader.h"
#include "formats/level_json/game_additions.h"
#include "formats/model/level.h"

// The JSON that the game's level files and `.earshot` files have in common.

namespace earshot {

/// The latest version of `.earshot`, and of the editor's key in a game level.
inline constexpr int kFormatVersion = 2;
/// In a game level, holds what the game has no place for. In `.earshot`, holds the version.
inline constexpr std::string_view kEditorKey = "earshot";

/// Reads the game's level object into all of `level` but its tiles, notes and editor settings.
void read_level_object(const JsonReader& object, Level& level,
                       const std::vector<MarkerDefinition>& markers = {});
/// `Line` has each entity printed at once, so that a large level takes a quarter of the memory. One with
/// unknown keys stays a tree, whose depth can be told.
enum class EntityForm : std::uint8_t { Tree, Line };
/// Keys stand as they were read; a new one goes where the game's own files have it.
Json write_level_object(const Level& level, EntityForm form = EntityForm::Tree);
/// `style.foreign`, or for a level that has never been read, the keys that the game's own have.
Json root_keys(const LevelSettings& settings, bool is_arena);
/// Whether the game or Earshot reads that key of a level's object.
bool is_level_key(std::string_view key);
/// Whether the game's level object has a list of that kind.
bool is_game_list(EntityKind kind);
/// Adds the entities that `object` lists under the key of their kind. Markers of all kinds share one such
/// list, in which each says what it is.
void read_entities(const JsonReader& object, EntityKind kind, Entities& entities);
Json write_entities(const Entities& entities, EntityKind kind, EntityForm form = EntityForm::Tree);

/// The lists that the game requires and the level's file lacks.
std::vector<std::string_view> missing_lists(const Level& level);
void add_missing_lists(LevelSettings& settings);

/// The cause of an error.
std::string too_many_entities();
/// For `parse_json`. Each prefix, such as "level.", leads to the object that has the lists or the notes.
JsonListLimit entity_limit(std::string_view level_prefix, std::string_view notes_prefix);

/// The earliest version that holds them. A reader of version 1 would export names to the game, and leave room
/// names and prefab instances behind when it moves their cells.
int format_version_of(const Entities& entities);
/// A reader of version 1 would also take a pinned check about stealth for damage.
int format_version_of(const Level& level);
/// Refuses a version that is newer than this program.
void check_version(const JsonReader& version);
/// Reads notes, muted rules, pinned checks and the project from `object`, after the level's entities. Keys
/// other than those and `others` are kept unread.
void read_editor_keys(const JsonReader& object, std::initializer_list<std::string_view> others, Level& level);
/// Adds nothing to `object` if there is nothing to keep.
void write_editor_keys(const Level& level, Json& object);

}  // namespace earshot
