#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/model/error.h"

namespace earshot {

/// A limit on some of a file's lists, taken together.
struct JsonListLimit {
    std::vector<std::string> paths;  ///< Such as "level.enemies"; at most two keys long.
    std::size_t most_items = 0;
    std::size_t longest_text = 0;  ///< Of an item, in bytes, less the spaces round it. 0 for no limit.
    std::string cause;
};

/// Refuses a large text that is too deep, has too many values or breaks one of `lists`, in one quick pass
/// that builds nothing. It passes small texts and whatever it cannot make out, so readers still hold their
/// limits.
Result<> check_json_size(std::string_view text, const std::string& file,
                         std::span<const JsonListLimit> lists = {});

/// The causes that `parse_json` gives too.
std::string too_many_json_values(std::size_t most);
std::string json_too_deep();

}  // namespace earshot
