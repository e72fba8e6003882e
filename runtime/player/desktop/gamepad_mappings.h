#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/files/file_io.h"

// A mapping says which of a pad's buttons is which. It is one line in SDL's format, which GLFW reads too.

namespace earshot {

struct GamepadMappings {
    std::string lines;          ///< Of two for one pad, the later wins.
    std::vector<Error> errors;  ///< For the files that could not be read.
};

/// Those of `gamecontrollerdb.txt` in that folder, then of the file that SDL_GAMECONTROLLERCONFIG_FILE names,
/// and then of SDL_GAMECONTROLLERCONFIG.
GamepadMappings user_gamepad_mappings(const Path& config_folder);

/// SDL's mapping for the plugged-in pad that GLFW knows by this id, or nothing. SDL has a list of its own,
/// and on Linux it also works one out from what the driver calls the buttons.
std::string system_gamepad_mapping(std::string_view id);

}  // namespace earshot
