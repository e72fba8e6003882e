#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/json/json.h"

namespace earshot {

inline constexpr std::string_view kJsonSpace = " \t\r\n";

/// Where a value stands in the text.
struct JsonSpan {
    const Json* value = nullptr;
    std::size_t start = 0;  ///< Of its key, if it has one.
    std::size_t key_end = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
    std::vector<JsonSpan> items;
};

/// `root` is what the text was parsed to, and must outlive the result.
JsonSpan find_json_spans(std::string_view text, const Json& root);
/// The line end and indentation before a value. Empty if it is not first on its line.
std::string line_start_in(std::string_view text, const JsonSpan& span);
/// What parts a new item from the others of a container that has some.
std::string separator_in(std::string_view text, const JsonSpan& container);

}  // namespace earshot
