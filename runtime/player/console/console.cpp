#include "runtime/player/console/console.h"

#include <cstdint>

namespace earshot::console {

Raw json(std::string_view text) {
    Raw escaped;
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        if (character != "\n" && is_control(character)) {
            escaped.text +=
                fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code_points(character).front()));
        } else {
            escaped.text += character;
        }
        text.remove_prefix(character.size());
    }
    return escaped;
}

}  // namespace earshot::console
