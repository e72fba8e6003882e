#pragma once

#include <functional>

#include "formats/json/json.h"
#include "formats/model/limits.h"

namespace earshot {

/// For files whose long lists would be too many nodes for a tree. What they hold is not counted.
struct JsonBulk {
    /// A list of unsigned whole numbers under this key has no items, and its `text` is all between its
    /// brackets.
    std::string_view numbers_key;
    /// Each object in a list under this key goes to `on_object` once it is whole, and `on_object` puts one
    /// plain value in its place.
    std::string_view objects_key;
    std::function<Result<>(Json& object)> on_object;
    /// In the tree at one time.
    std::size_t max_values = kMaxJsonValues;
    /// In bytes, of a string that stands under `numbers_key` in place of the list.
    std::size_t max_packed_bytes = kMaxFileBytes;
};

/// Otherwise as `parse_json`.
Result<Json> parse_bulk_json(std::string_view text, const std::string& file, const JsonBulk& bulk);

}  // namespace earshot
