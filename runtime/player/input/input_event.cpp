#include "runtime/player/input/input_event.h"

namespace earshot {

char shortcut_letter(Key key, std::string_view printed) {
    if (key <= Key::Space || key > Key::Grave) return 0;
    const char letter = printed.size() == 1 ? printed.front() : static_cast<char>(key);
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace earshot
