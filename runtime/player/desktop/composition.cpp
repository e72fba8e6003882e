#include "runtime/player/desktop/composition.h"

namespace earshot {
namespace {

bool is_hangul(char32_t character) {
    return (character >= 0x3131 && character <= 0x318E) || (character >= 0xAC00 && character <= 0xD7A3);
}

}  // namespace

void Composition::observe(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    if (event.kind == Kind::ButtonDown || event.kind == Kind::FocusLost) pending_keys_ = 0;
    if (event.kind != Kind::Text) return;
    // In Korean, the letter that finishes a syllable also starts the next. A letter that has typed itself
    // starts nothing, which matters on Windows, where the input method's keys are not reported at all.
    ended_with_letter_ = ended_with_letter_ && is_hangul(event.character);
    pending_keys_ = ended_with_letter_ ? 1 : 0;
}

bool Composition::consumes(const InputEvent& event) {
    const Modifiers held = event.modifiers;
    const bool is_modifier = event.key >= Key::LeftShift && event.key <= Key::RightSuper;
    if (is_modifier || held.control || held.alt || held.super) return false;
    ended_with_letter_ = event.key >= Key::A && event.key <= Key::Z;
    if (event.key > Key::Space && event.key < Key::Escape) {
        if (pending_keys_++ == 0) is_word_ = ended_with_letter_;
        return false;
    }
    if (pending_keys_ == 0) return false;
    if (!is_word_ || event.key == Key::Enter || event.key == Key::PadEnter || event.key == Key::Escape)
        pending_keys_ = 0;
    else if (event.key == Key::Backspace)
        --pending_keys_;
    return true;
}

}  // namespace earshot
