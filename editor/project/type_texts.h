#pragma once

#include <span>
#include <string>

#include "editor/document/unsaved_content.h"
#include "formats/config/earlier_texts.h"

// How a project's types are written in its config.json.

namespace earshot {

/// Each rename is made alone, so that a type keeps its place in the text and its unknown keys.
Result<std::string> renamed_config(std::string config, const GameDefinition& game,
                                   std::span<const TypeRename> renames, const std::string& file);

/// Takes in the text of a config.json. One that cannot be read adds nothing.
void read_config_texts(std::string_view config, const GameDefinition& game, EarlierTexts& texts);
/// The same for a project's file, or else the built-in one, with the names that it has after the renames.
void read_type_texts(const Path& project, std::span<const TypeRename> renames, EarlierTexts& texts);
void rename_type_texts(std::span<const TypeRename> renames, EarlierTexts& texts);
/// Gives each new name the text of the old.
void copy_type_texts(std::span<const TypeRename> copies, EarlierTexts& texts);

}  // namespace earshot
