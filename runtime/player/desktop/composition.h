#pragma once

#include "runtime/player/input/input_event.h"

namespace earshot {

/// Tells which keys an input method has used, while a text field has the keyboard.
///
/// On X11 GLFW reports those keys too, and does not say when text is being composed. The only sign is a key
/// that prints something but has typed nothing so far.
class Composition {
public:
    /// Takes every event in order, to see where composing ends.
    void observe(const InputEvent& event);
    /// Takes every key press. True for one that neither the field nor the shortcuts must see.
    bool consumes(const InputEvent& event);

private:
    int pending_keys_ = 0;
    /// A word starts with a letter and may take many keys. A dead key's accent waits for only one.
    bool is_word_ = false;
    bool ended_with_letter_ = false;
};

}  // namespace earshot
