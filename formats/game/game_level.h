#pragma once

#include <optional>
#include <vector>

#include "formats/files/file_io.h"
#include "formats/level_json/game_additions.h"
#include "formats/model/import_report.h"
#include "formats/model/level.h"

// A level as the game stores it: DIR/levels/NAME.json, and the map that it names in DIR/maps/.

namespace earshot {

struct LoadedLevel {
    Level level;
    /// Ways in which the file is typed that the game would refuse. Writing the level fixes them.
    std::vector<Error> remarks;
    /// Only for a file that the level must not be written over.
    std::optional<ImportReport> import;
};

/// With no `lookup`, that of `additions_lookup`.
Result<LoadedLevel> read_game_level(const Path& level_file, AdditionsLookup lookup = {});
/// The level file alone, so the level has no tiles. `file` only names the text in errors.
Result<LoadedLevel> parse_game_level(std::string_view text, const std::string& file,
                                     const AdditionsLookup& lookup = {});

/// Call it on the copy of a level that is about to replace `level_file`. It gets a new map stamp if the map
/// has gained or lost a line, even where the size comes out the same, and otherwise the stamp that the file
/// has. `formats/game/map_stamp.h` says what the stamp is for.
void note_resized_map(Level& level, const Path& level_file);

enum class EditorKey : std::uint8_t { Keep, LeaveOut };

/// The text of its map file.
std::string game_map_text(const Level& level);
/// The map file, then the level file.
Result<std::vector<FileContent>> game_level_files(const Level& level, const Path& level_file, EditorKey key);

/// Looks in `project`; if that is empty, in the one that the level names, or else the one that it lies in.
AdditionsLookup additions_lookup(const Path& level_file, const Path& project = {});

/// DIR, for DIR/levels/NAME.json.
Path assets_folder_of(const Path& level_file);
Path map_path(const Path& level_file, const std::string& map_file);
/// Whether a level may write a map of this name: it must lead to a file inside maps/.
bool is_safe_map_name(const std::string& map_file);
/// The map that a level file names; empty if it cannot be read or names none.
std::string map_named_by(const Path& level_file);

}  // namespace earshot
