#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace earshot {

struct OverlayQuery;
struct OverlayResult;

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
    Stealth,
};

struct ModeInfo {
    OverlayMode mode;
    Overlay overlay;
    /// For `earshot render --overlay`. An overlay's first mode has the overlay's name.
    std::string_view name;
    std::string_view label;  ///< A word or two.
    std::string_view help;   ///< The question it answers.
    OverlayResult (*compute)(const OverlayQuery&) = nullptr;

    bool uses_probe = false;
    bool uses_weapon = false;
    bool needs_floor = false;  ///< A probe in a wall has no answer.
    bool exact_probe =
        false;  ///< Otherwise the pointer counts by its sub-cell, so that small moves cost nothing.
    /// It looks from the player until a probe is pinned, which leaves the pointer free to read it.
    bool ignores_pointer = false;
    bool faces_pointer = false;  ///< A pinned probe looks towards the pointer.
    bool probe_in_play = false;  ///< In play the probe stays, and the live player does not take its place.
    bool every_tick = false;     ///< Cheap enough to follow play at each tick.
    /// It comes from the solver, and so depends on the level alone: not on play, doors or the selection.
    bool uses_solver = false;
    /// It may take seconds on any level, so it is always computed in the background.
    bool slow = false;
};

/// Grouped by overlay.
std::span<const ModeInfo> overlay_modes();
const ModeInfo& info_of(OverlayMode mode);
/// The one that it starts in.
OverlayMode first_mode_of(Overlay overlay);
bool has_several_modes(Overlay overlay);
/// "Paths".
std::string_view label_of(Overlay overlay);

}  // namespace earshot
