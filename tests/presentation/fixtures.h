#pragma once

#include <gmock/gmock.h>

#include "formats/files/data_folder.h"
#include "formats/game/rules_file.h"
#include "formats/project/project_folder.h"
#include "runtime/player/input/input_event.h"
#include "runtime/sim/world.h"
#include "tests/support/sketch.h"

namespace earshot {

inline SharedPicture flat_picture(Colour colour) {
    return std::make_shared<const Picture>(Cell{1, 1}, colour);
}

inline InputEvent key_down(Key key) {
    return {.kind = InputEvent::Kind::KeyDown, .key = key};
}

/// A press and its release, with no tick between them.
template <class Listener>
void tap(Listener& listener, Key key) {
    listener.handle(key_down(key));
    listener.handle({.kind = InputEvent::Kind::KeyUp, .key = key});
}

}  // namespace earshot
