#pragma once

#include <optional>
#include <string>

#include "formats/json/json.h"

namespace earshot {

/// Of a repeated key the last value counts, but the game checks the type of every one. This removes the
/// earlier values that it would refuse from a level object, and describes one of them.
std::optional<Error> remove_mistyped_repeats(Json& level_object, const std::string& file);

}  // namespace earshot
