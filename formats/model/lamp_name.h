#pragma once

#include <string_view>

namespace earshot {

/// The rules do not list lamps, as any clip can be one. Those named like the game's own are offered.
constexpr bool is_lamp_name(std::string_view clip) {
    return (clip.ends_with("light") && !clip.ends_with("_flight")) || clip.ends_with("lamp");
}

}  // namespace earshot
