#pragma once

#include <string>

#include "runtime/player/input/input_event.h"

namespace earshot {

/// A key press as menus and preferences write it: "Ctrl+Shift+Z". Letters and signs go by the layout, digits
/// by position. Empty for a modifier alone or a key with no name.
std::string chord_of(const InputEvent& key_event);

/// Whether two chords are the same but for letter case and spaces.
bool same_chord(std::string_view a, std::string_view b);

/// Whether a text field has a use for this key, so that it is no shortcut while one has the keyboard.
bool edits_text(const InputEvent& key_event);

}  // namespace earshot
