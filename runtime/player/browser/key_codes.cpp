#include "runtime/player/browser/key_codes.h"

#include <array>
#include <utility>

namespace earshot {

Key key_at(std::string_view code) {
    const auto is_one_of = [code](std::string_view prefix, char first, char last) {
        return code.size() == prefix.size() + 1 && code.starts_with(prefix) && code.back() >= first &&
               code.back() <= last;
    };
    // These keys have the values of their characters.
    if (is_one_of("Key", 'A', 'Z') || is_one_of("Digit", '0', '9')) return static_cast<Key>(code.back());

    static constexpr auto kNamed = std::to_array<std::pair<std::string_view, Key>>({
        {"Space", Key::Space},
        {"Enter", Key::Enter},
        {"NumpadEnter", Key::PadEnter},
        {"Escape", Key::Escape},
        {"Pause", Key::Pause},
        {"ArrowUp", Key::Up},
        {"ArrowDown", Key::Down},
        {"ArrowLeft", Key::Left},
        {"ArrowRight", Key::Right},
    });
    for (const auto& [name, key] : kNamed) {
        if (name == code) return key;
    }
    return Key::Unknown;
}

}  // namespace earshot
