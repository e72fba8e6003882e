#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/model/entity.h"

namespace earshot {

/// "the soldier", "the gold key", "the lamp", "the player start".
std::string the(const Entity& entity);
/// "1 cell", "3 cells".
std::string counted(std::size_t count, std::string_view noun);
/// Text from a file, in quotes, on one line and cut to a readable length.
std::string in_quotes(std::string_view text);
/// The one known name that `typed` is most likely a slip for.
std::optional<std::string> likely_meant(std::string_view typed, std::span<const std::string> known);

}  // namespace earshot
