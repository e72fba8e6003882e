#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "editor/analysis/solver/naming.h"

namespace earshot {

/// The one known name that `typed` is most likely a slip for.
std::optional<std::string> closest_name(std::string_view typed, std::span<const std::string> known);

}  // namespace earshot
