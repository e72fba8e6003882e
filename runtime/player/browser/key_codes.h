#pragma once

#include <string_view>

#include "runtime/player/input/input_event.h"

namespace earshot {

/// The key at the position that a browser calls `code`, such as "KeyW". Unknown for one that play leaves to
/// the browser.
Key key_at(std::string_view code);

}  // namespace earshot
