#include "runtime/player/desktop/gamepad_mappings.h"

#include <SDL.h>

#include <memory>
#include <sstream>

#include "formats/model/text.h"

namespace earshot {
namespace {

/// One mapping a line, with the ids that GLFW gives the pads.
std::string mappings_for_glfw(std::string_view text) {
    constexpr std::size_t kIdDigits = 32;
    constexpr std::string_view kOldWindowsId = "504944564944";
    std::istringstream input{std::string(without_byte_order_mark(text))};
    std::string lines;
    for (std::string read; std::getline(input, read);) {
        std::string line(trimmed(read));
        if (line.find(',') != kIdDigits) continue;
        // SDL puts a checksum of the pad's name in these digits, where GLFW has zeros.
        if (!line.substr(0, kIdDigits).ends_with(kOldWindowsId)) line.replace(4, 4, "0000");
        lines += line + '\n';
    }
    return lines;
}

}  // namespace

GamepadMappings user_gamepad_mappings(const Path& config_folder) {
    GamepadMappings mappings;
    const auto add_file = [&](const Path& file) {
        const Result<std::string> text = read_file(file);
        if (text)
            mappings.lines += mappings_for_glfw(*text);
        else
            mappings.errors.push_back(text.error());
    };
    if (const Path own = config_folder / "gamecontrollerdb.txt"; is_present(own)) add_file(own);
    // A hint is also the environment variable of that name.
    if (const char* file = SDL_GetHint(SDL_HINT_GAMECONTROLLERCONFIG_FILE); file && *file != '\0')
        add_file(file);
    if (const char* text = SDL_GetHint(SDL_HINT_GAMECONTROLLERCONFIG))
        mappings.lines += mappings_for_glfw(text);
    return mappings;
}

std::string system_gamepad_mapping(std::string_view id) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // SDL's own drivers would take the pad over, and they number its buttons otherwise than the system does.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, "0");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) return {};
    std::string found;
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GameControllerMappingForDeviceIndex(device),
                                                              SDL_free);
        if (const std::string line = mappings_for_glfw(text ? text.get() : ""); line.starts_with(id))
            found = line;
    }
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    return found;
}

}  // namespace earshot
