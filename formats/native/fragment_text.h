#pragma once

#include <string>
#include <string_view>

#include "formats/model/error.h"
#include "formats/model/fragment.h"

namespace earshot {

/// `file` only names the text in errors.
Result<Fragment> parse_fragment(std::string_view text, const std::string& file);
std::string print_fragment(const Fragment& fragment);

}  // namespace earshot
