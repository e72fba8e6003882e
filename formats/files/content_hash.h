#pragma once

#include <cstdint>
#include <string_view>

namespace earshot {

using ContentHash = std::uint64_t;

/// The same in every release and on every system, so it can be stored.
ContentHash hash_content(std::string_view bytes);

}  // namespace earshot
