#pragma once

#include <cstdint>

namespace earshot {

/// What the window shows, and what has the mouse and the keyboard. All but the first two have a level in
/// front.
enum class Mode : std::uint8_t {
    Welcome,
    Project,
    Edit,
    Play,       ///< The designer has the player's controls.
    Watch,      ///< Play runs with the mouse free: a recording, or the marker on the map.
    Paused,     ///< Play stands still, and the level can be edited.
    Match,      ///< The designer has a player's controls in a match.
    MatchEdit,  ///< A match runs with the mouse free, and the level can be edited.
};

constexpr bool is_play(Mode mode) {
    return mode == Mode::Play || mode == Mode::Watch || mode == Mode::Paused;
}
constexpr bool is_match(Mode mode) {
    return mode == Mode::Match || mode == Mode::MatchEdit;
}
constexpr bool can_edit_level(Mode mode) {
    return mode == Mode::Edit || mode == Mode::Paused || is_match(mode);
}
/// Whether the game has the mouse and the keyboard to itself.
constexpr bool captures_input(Mode mode) {
    return mode == Mode::Play || mode == Mode::Match;
}

}  // namespace earshot
