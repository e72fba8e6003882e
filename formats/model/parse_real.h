#pragma once

#include <optional>
#include <string_view>

namespace earshot {

/// The finite number that the whole text spells in decimal, in any locale. It stands for `std::from_chars`,
/// which libc++ 19 has only for integers.
std::optional<double> parse_real(std::string_view text);

}  // namespace earshot
