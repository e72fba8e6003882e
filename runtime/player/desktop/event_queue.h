#pragma once

#include <vector>

#include "runtime/player/input/input_event.h"

struct GLFWwindow;

namespace earshot {

/// Turns a window's callbacks into InputEvents. It must stay in place for as long as the window.
class EventQueue {
public:
    void listen_to(GLFWwindow* window);
    bool empty() const { return waiting_.empty(); }
    /// Empties the queue. The list lasts until the next call.
    const std::vector<InputEvent>& drain();
    /// Takes the pointer's place afresh, so that a jump made by the program is not reported as a step.
    void locate_pointer();
    /// See `Window::pixel_density`.
    double density() const { return density_; }

private:
    static EventQueue& of(GLFWwindow* window);
    InputEvent& add(InputEvent::Kind kind);
    void on_key(int key, int scancode, int action, int modifiers);
    void on_text(char32_t character);
    void on_button(int button, int action, int modifiers);
    void on_move(Vec2 to);
    void on_resize();
    void measure_density();

    std::vector<InputEvent> waiting_;
    std::vector<InputEvent> drained_;
    GLFWwindow* window_ = nullptr;
    Vec2 pointer_;  ///< In the system's coordinates.
    double density_ = 1;
    Modifiers modifiers_;
};

}  // namespace earshot
