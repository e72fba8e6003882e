#pragma once

#include <optional>

#include "formats/json/json.h"

// nlohmann/json skips comments without telling of them.

namespace earshot {

// In a text that has been parsed, the offset just past the string or the comment that starts there.

std::size_t end_of_json_string(std::string_view text, std::size_t quote);
std::size_t end_of_json_comment(std::string_view text, std::size_t slash);

/// For a text that has been parsed. It stops after `kMaxJsonValues` + 1 of them.
std::vector<JsonComment> find_json_comments(std::string_view text);

/// What the comment says: valid UTF-8 with LF line ends, without its marks or the indentation of its lines.
std::string comment_body(const JsonComment& comment);

/// `text` less the comments that were found in it, and less the lines that held nothing else.
std::string without_comments(std::string_view text, const std::vector<JsonComment>& comments);

/// That the game refuses the file's first comment, if it has one.
std::optional<Error> comment_remark(const JsonFile& json, const std::string& file);

}  // namespace earshot
