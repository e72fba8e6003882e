#pragma once

#include <optional>
#include <vector>

#include "formats/game/game_level.h"

// Levels on disk, whatever their format.

namespace earshot {

enum class LevelFormat : std::uint8_t { Native, Game };

inline constexpr std::string_view kNativeEnding = ".earshot";

/// By the name's ending, in either letter case.
std::optional<LevelFormat> format_of(const Path& file);

/// By its name alone. A JSON file counts only inside a folder named `levels`, and config.json never.
bool is_level_file(const Path& file);

Result<LoadedLevel> read_level(const Path& file);
/// Writes in the format that the name asks for. On failure the old files are whole. A file from a newer
/// Earshot is never replaced.
Result<> write_level(const Level& level, const Path& file);
/// Fails if `file` is from a newer Earshot.
Result<> check_replaceable(const Path& file);

/// The files that hold the level: one, or a game level's two.
std::vector<Path> files_of(const Level& level, const Path& file);

/// The level files in a folder and its subfolders, in name order, skipping hidden ones.
Result<std::vector<Path>> find_levels(const Path& folder);

/// The level's name, or failing that its file's.
std::string display_name(const Level& level, const Path& file);

}  // namespace earshot
