#pragma once

#include <memory>
#include <string>
#include <vector>

#include "formats/model/error.h"
#include "formats/model/picture.h"
#include "runtime/player/input/gamepad.h"
#include "runtime/player/input/key_labels.h"

struct GLFWwindow;

namespace earshot {

enum class PointerShape : std::uint8_t { Arrow, Text, Crosshair, Hand, ResizeX, ResizeY };

struct WindowOptions {
    std::string title;
    Cell size{1280, 800};  ///< Before the screen's content scale. Shrunk to fit the screen.
    Cell min_size{320, 240};
    std::string application = "earshot";  ///< The id that a desktop matches to its launcher.
    bool maximized = false;
};

/// A window whose OpenGL 3.3 context is current on the thread that opened it. A program has one at a time.
class Window {
public:
    static Result<Window> open(const WindowOptions& options);
    Window(Window&&) noexcept;
    Window& operator=(Window&&) = delete;
    ~Window();

    /// All that happened since the last call, in order. The list lasts until the next call.
    const std::vector<InputEvent>& poll();
    /// As `poll`, but first sleeps until there is an event, `wake` is called or the time is up.
    const std::vector<InputEvent>& wait(double seconds);
    /// Safe on any thread while a window is open.
    static void wake();
    /// Seconds on the clock of InputEvent::seconds.
    static double now();
    /// The first one plugged in.
    Gamepad gamepad();
    /// In the layout that is in use now.
    static KeyLabels key_labels();

    /// Fills the window, ready for a new frame.
    void clear(Colour colour) const;
    /// Shows the frame, in step with the screen.
    void swap() const;

    /// Pointer positions are in these pixels too, on every system.
    Cell pixel_size() const;
    /// How many pixels the user wants a point to take on this screen.
    double content_scale() const;
    /// How many pixels the system gives one unit of its own coordinates. It is 1 on X11 and Windows. Wayland
    /// scales the coordinates, so there it is the content scale.
    double pixel_density() const;

    void set_title(const std::string& title);
    void set_pointer_shape(PointerShape shape);
    bool maximized() const;
    bool fullscreen() const;
    void set_fullscreen(bool on);
    /// Hides and holds the pointer, so that it can move without end.
    void capture_mouse(bool on);
    bool mouse_captured() const;

    std::string clipboard() const;
    void set_clipboard(const std::string& text) const;

    GLFWwindow* handle() const;

    struct State;

private:
    explicit Window(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace earshot
