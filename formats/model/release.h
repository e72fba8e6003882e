#pragma once

#include <string_view>

namespace earshot {

/// CMakeLists.txt reads the project's version from this line.
inline constexpr std::string_view kRelease = "0.2.0";

}  // namespace earshot
