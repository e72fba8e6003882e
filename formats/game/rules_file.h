#pragma once

#include <string>
#include <string_view>

#include "formats/files/file_io.h"
#include "formats/model/rules.h"

namespace earshot {

/// Reads a config.json. Refuses what the game refuses, and figures with which play would hang or make no
/// sense; the error names the line and the key.
Result<Rules> read_rules(const Path& path);
/// `file` only names the text in errors.
Result<Rules> parse_rules(std::string_view text, const std::string& file);

}  // namespace earshot
