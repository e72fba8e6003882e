#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace earshot {

/// In the order of their keys, 1 to 4.
enum class Overlay : std::uint8_t { Paths, Noise, Sight, Progression };
inline constexpr std::array kOverlays{Overlay::Paths, Overlay::Noise, Overlay::Sight, Overlay::Progression};

/// What an overlay shows. Each belongs to one overlay, which shows one at a time.
enum class OverlayMode : std::uint8_t {
    Route,
    Search,
    Group,
    Patrols,
    Shot,
    Hearing,
    Alarm,
    Wakes,
    Listen,
    Rays,
    Area,
    Exposure,
    Damage,
    Cover,
    View,
    Spawns,
    Progression,
};

struct ModeInfo {
    OverlayMode mode;
    Overlay overlay;
    std::string_view
        name;  ///< For `earshot render --overlay`. An overlay's first mode has the overlay's name.
    std::string_view label;  ///< A word or two.
    std::string_view help;   ///< The question it answers.
    bool uses_probe = false;

    bool uses_weapon = false;
};

/// Grouped by overlay.
std::span<const ModeInfo> overlay_modes();
const ModeInfo& info_of(OverlayMode mode);
/// "Paths".
std::string_view label_of(Overlay overlay);

}  // namespace earshot
