#pragma once

#include <functional>
#include <string>
#include <vector>

#include "formats/model/picture.h"
#include "tests/e2e/driver/process.h"
#include "tests/support/places.h"

namespace earshot {

/// A private X server with no window manager, and a user with an empty home who works it through xdotool.
/// A window opens at the screen's top left corner. Whatever goes wrong with the desktop itself throws.
class VirtualDesktop {
public:
    explicit VirtualDesktop(Cell size = {1280, 800});
    ~VirtualDesktop();

    /// Holds the XDG folders `config`, `data`, `state` and `cache`, and whatever a test puts there.
    const TempFolder& home() const { return home_; }
    /// ":7".
    const std::string& display() const { return display_; }

    /// Starts a program built beside the test, with a silent audio device. See Process for `environment`.
    Process launch(const std::string& program, std::vector<std::string> arguments,
                   const std::vector<std::string>& environment = {});
    /// Waits for a window whose title holds `part`, then gives it the keyboard. False if `program` ends or
    /// the time is up first.
    bool wait_for_title(Process& program, const std::string& part);
    /// Of the window that `wait_for_title` last found.
    std::string title();
    /// Asks that window to close, as its close button would.
    void request_close() const;
    /// Takes the keyboard away from every window, until the next `wait_for_title`.
    void take_focus();
    /// Whether a program holds the mouse for itself.
    bool pointer_is_grabbed() const;

    /// Returns what it printed.
    std::string xdotool(std::vector<std::string> arguments);
    /// "ctrl+s", "Escape".
    void press(const std::string& keys) { xdotool({"key", keys}); }
    void type(const std::string& text) { xdotool({"type", "--", text}); }
    void move_to(Cell pixel);
    /// X's numbers: 1 left, 2 middle, 3 right, 4 and 5 the wheel.
    void click(Cell pixel, int button = 1);
    void drag(Cell from, Cell to, int button = 1);

    Picture screenshot() const;
    /// Tells, cheaply and as often as asked, whether one pixel of the screen is still black.
    std::function<bool()> watch_for_black(Cell pixel) const;

private:
    TempFolder home_;
    Process server_;
    std::string display_;
    std::string window_;
    int launches_ = 0;
};

}  // namespace earshot
