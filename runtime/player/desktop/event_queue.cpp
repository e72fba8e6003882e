#include "runtime/player/desktop/event_queue.h"

#include <GLFW/glfw3.h>

#include <cmath>

namespace earshot {
namespace {

using EventKind = InputEvent::Kind;

static_assert(static_cast<int>(Key::Digit9) == GLFW_KEY_9 && static_cast<int>(Key::End) == GLFW_KEY_END &&
              static_cast<int>(Key::RightBracket) == GLFW_KEY_RIGHT_BRACKET &&
              static_cast<int>(Key::PadEqual) == GLFW_KEY_KP_EQUAL &&
              static_cast<int>(Key::Menu) == GLFW_KEY_MENU && kKeyCodes == GLFW_KEY_LAST + 1);

Modifiers modifiers_from(int bits) {
    return {(bits & GLFW_MOD_SHIFT) != 0, (bits & GLFW_MOD_CONTROL) != 0, (bits & GLFW_MOD_ALT) != 0,
            (bits & GLFW_MOD_SUPER) != 0};
}

}  // namespace

EventQueue& EventQueue::of(GLFWwindow* window) {
    return *static_cast<EventQueue*>(glfwGetWindowUserPointer(window));
}

void EventQueue::listen_to(GLFWwindow* window) {
    constexpr std::size_t kBusyFrame = 256;
    waiting_.reserve(kBusyFrame);
    drained_.reserve(kBusyFrame);
    window_ = window;
    measure_density();
    locate_pointer();
    glfwSetWindowUserPointer(window, this);
    glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int scancode, int action, int modifiers) {
        of(w).on_key(key, scancode, action, modifiers);
    });
    glfwSetCharCallback(window, [](GLFWwindow* w, unsigned code) { of(w).on_text(code); });
    glfwSetCursorPosCallback(window, [](GLFWwindow* w, double x, double y) { of(w).on_move({x, y}); });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* w, int entered) {
        if (entered == GLFW_FALSE) of(w).add(EventKind::PointerLeave);
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* w, int button, int action, int modifiers) {
        of(w).on_button(button, action, modifiers);
    });
    glfwSetScrollCallback(window,
                          [](GLFWwindow* w, double x, double y) { of(w).add(EventKind::Wheel).by = {x, y}; });
    glfwSetWindowFocusCallback(window, [](GLFWwindow* w, int focused) {
        of(w).modifiers_ = {};
        of(w).add(focused == GLFW_TRUE ? EventKind::FocusGained : EventKind::FocusLost);
    });
    glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** paths) {
        of(w).add(EventKind::FilesDropped).paths.assign(paths, paths + count);
    });
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow* w, int, int) { of(w).on_resize(); });
    glfwSetWindowContentScaleCallback(window, [](GLFWwindow* w, float, float) { of(w).on_resize(); });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* w) { of(w).add(EventKind::Refresh); });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* w) {
        glfwSetWindowShouldClose(w, GLFW_FALSE);
        of(w).add(EventKind::Close);
    });
}

const std::vector<InputEvent>& EventQueue::drain() {
    drained_.swap(waiting_);
    waiting_.clear();
    return drained_;
}

void EventQueue::locate_pointer() {
    glfwGetCursorPos(window_, &pointer_.x, &pointer_.y);
}

InputEvent& EventQueue::add(EventKind kind) {
    return waiting_.emplace_back(InputEvent{
        .kind = kind, .modifiers = modifiers_, .at = pointer_ * density_, .seconds = glfwGetTime()});
}

void EventQueue::on_key(int key, int scancode, int action, int modifiers) {
    // X11 reports the modifiers as they were before the key.
    modifiers_ = modifiers_from(modifiers);
    const bool down = action != GLFW_RELEASE;
    if (key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT) modifiers_.shift = down;
    if (key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL) modifiers_.control = down;
    if (key == GLFW_KEY_LEFT_ALT || key == GLFW_KEY_RIGHT_ALT) modifiers_.alt = down;
    if (key == GLFW_KEY_LEFT_SUPER || key == GLFW_KEY_RIGHT_SUPER) modifiers_.super = down;

    InputEvent& event =
        add(action == GLFW_PRESS ? EventKind::KeyDown : (down ? EventKind::KeyRepeat : EventKind::KeyUp));
    event.key = static_cast<Key>(key);
    if (key == GLFW_KEY_UNKNOWN) return;
    const char* printed = glfwGetKeyName(key, scancode);
    event.letter = shortcut_letter(event.key, printed ? printed : "");
}

void EventQueue::on_text(char32_t character) {
    InputEvent* last = waiting_.empty() ? nullptr : &waiting_.back();
    if (last != nullptr && (last->kind == EventKind::KeyDown || last->kind == EventKind::KeyRepeat))
        last->character = character;
    add(EventKind::Text).character = character;
}

void EventQueue::on_button(int button, int action, int modifiers) {
    if (button > static_cast<int>(MouseButton::Forward)) return;
    modifiers_ = modifiers_from(modifiers);
    add(action == GLFW_PRESS ? EventKind::ButtonDown : EventKind::ButtonUp).button =
        static_cast<MouseButton>(button);
}

void EventQueue::measure_density() {
    int units = 0;
    int pixels = 0;
    glfwGetWindowSize(window_, &units, nullptr);
    glfwGetFramebufferSize(window_, &pixels, nullptr);
    if (units <= 0 || pixels <= 0) return;
    // Under a fractional scale the pixels are rounded, and the exact figure is the content scale.
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    const bool is_scaled = std::abs(static_cast<double>(scale) * units - pixels) <= 1;
    density_ = is_scaled ? scale : 1;
}

void EventQueue::on_resize() {
    measure_density();
    add(EventKind::Resize);
}

void EventQueue::on_move(Vec2 to) {
    // The step is left unscaled, so that the mouse turns a player as far on every screen.
    const Vec2 step = to - pointer_;
    pointer_ = to;
    add(EventKind::PointerMove).by = step;
}

}  // namespace earshot
