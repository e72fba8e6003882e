#include "tests/e2e/driver/virtual_desktop.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <fmt/core.h>

#include <csignal>
#include <memory>
#include <sstream>
#include <stdexcept>

namespace earshot {
namespace {

using Connection = std::unique_ptr<Display, decltype(&XCloseDisplay)>;

/// Closing it waits until the server has done what was asked.
Connection connect_to(const std::string& display) {
    Connection connection(XOpenDisplay(display.c_str()), XCloseDisplay);
    if (!connection) throw std::runtime_error("cannot reach display " + display);
    return connection;
}

std::vector<std::string> server_command(Cell size) {
    return {"Xvfb",      "-displayfd", "1",       "-screen", "0", fmt::format("{}x{}x24", size.x, size.y),
            "-nolisten", "tcp",        "-noreset"};
}

/// The server prints its number on a line of its own once it is ready, perhaps among warnings.
std::string announced_display(const std::string& output) {
    std::istringstream lines(output.substr(0, output.rfind('\n') + 1));
    for (std::string line; std::getline(lines, line);) {
        if (!line.empty() && line.find_first_not_of("0123456789") == std::string::npos) return ":" + line;
    }
    return {};
}

}  // namespace

VirtualDesktop::VirtualDesktop(Cell size) : server_(server_command(size), {}, home_ / "xvfb.log") {
    eventually([this] {
        display_ = announced_display(server_.output());
        return !display_.empty() || !server_.running();
    });
    if (display_.empty()) throw std::runtime_error("Xvfb did not start: " + server_.output());
}

VirtualDesktop::~VirtualDesktop() {
    server_.signal(SIGTERM);  // Lets it remove its socket.
    server_.wait(5);
}

Process VirtualDesktop::launch(const std::string& program, std::vector<std::string> arguments,
                               const std::vector<std::string>& environment) {
    window_.clear();  // The new program may get the id of a window that has gone.
    const std::string home = home_.path().string();
    std::vector<std::string> settings{"DISPLAY=" + display_, "WAYLAND_DISPLAY", "HOME=" + home,
                                      "XDG_CONFIG_HOME=" + home + "/config",
                                      "XDG_DATA_HOME=" + home + "/data", "XDG_STATE_HOME=" + home + "/state",
                                      "XDG_CACHE_HOME=" + home + "/cache", "SDL_AUDIODRIVER=dummy",
                                      // GLFW 3.4 looks there for a Wayland desktop first.
                                      "XDG_RUNTIME_DIR=" + home,
                                      // Mesa is unloaded without freeing, and its leaks cannot be named.
                                      "LSAN_OPTIONS=detect_leaks=0"};
    settings.insert(settings.end(), environment.begin(), environment.end());
    arguments.insert(arguments.begin(), built_program(program).string());
    return {std::move(arguments), settings, home_ / fmt::format("launch{}.log", ++launches_)};
}

bool VirtualDesktop::wait_for_title(Process& program, const std::string& part) {
    std::string pattern;
    for (const char letter : part) {
        if (std::string_view(R"(\.[](){}*+?^$|)").contains(letter)) pattern += '\\';
        pattern += letter;
    }
    std::string found;
    eventually([&] {
        found = xdotool({"search", "--onlyvisible", "--name", "--", pattern});
        return !program.running() || (!found.empty() && found.front() >= '0' && found.front() <= '9');
    });
    if (found.empty() || !program.running()) return false;
    const std::string window = found.substr(0, found.find('\n'));
    // Wine leaves room for a frame, though nothing here draws one.
    if (window != window_) xdotool({"windowmove", window, "0", "0", "windowfocus", "--sync", window});
    window_ = window;
    return true;
}

std::string VirtualDesktop::title() {
    const std::string line = xdotool({"getwindowname", window_});
    return line.substr(0, line.find('\n'));
}

void VirtualDesktop::request_close() const {
    const Connection x = connect_to(display_);
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = std::stoul(window_);
    event.xclient.message_type = XInternAtom(x.get(), "WM_PROTOCOLS", False);
    event.xclient.format = 32;
    event.xclient.data.l[0] = static_cast<long>(XInternAtom(x.get(), "WM_DELETE_WINDOW", False));
    XSendEvent(x.get(), event.xclient.window, False, NoEventMask, &event);
}

void VirtualDesktop::take_focus() {
    window_.clear();
    XSetInputFocus(connect_to(display_).get(), None, RevertToNone, CurrentTime);
}

bool VirtualDesktop::pointer_is_grabbed() const {
    // Confining a grab to a window that is not shown always fails, so the probe never takes the mouse; the
    // server reports another program's grab in preference.
    const Connection x = connect_to(display_);
    const auto root = XDefaultRootWindow(x.get());
    const auto hidden = XCreateSimpleWindow(x.get(), root, 0, 0, 1, 1, 0, 0, 0);
    return XGrabPointer(x.get(), root, False, 0, GrabModeAsync, GrabModeAsync, hidden, None, CurrentTime) ==
           AlreadyGrabbed;
}

std::string VirtualDesktop::xdotool(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "xdotool");
    Process tool(std::move(arguments), {"DISPLAY=" + display_, "LC_ALL=C.UTF-8"}, home_ / "xdotool.log");
    // A search that finds nothing ends with 1.
    if (tool.wait().value_or(2) > 1) {
        throw std::runtime_error("xdotool failed: " + tool.output());
    }
    return tool.output();
}

void VirtualDesktop::move_to(Cell pixel) {
    xdotool({"mousemove", std::to_string(pixel.x), std::to_string(pixel.y)});
}

void VirtualDesktop::click(Cell pixel, int button) {
    drag(pixel, pixel, button);
}

void VirtualDesktop::drag(Cell from, Cell to, int button) {
    using std::to_string;
    xdotool({"mousemove", to_string(from.x), to_string(from.y), "mousedown", to_string(button), "mousemove",
             to_string(to.x), to_string(to.y), "mouseup", to_string(button)});
}

Picture VirtualDesktop::screenshot() const {
    const Connection x = connect_to(display_);
    Picture picture({XDisplayWidth(x.get(), 0), XDisplayHeight(x.get(), 0)});
    XImage* image = XGetImage(x.get(), XDefaultRootWindow(x.get()), 0, 0, picture.size().x, picture.size().y,
                              XAllPlanes(), ZPixmap);
    for_each_cell(picture.bounds(), [&](Cell at) {
        const auto bgr = static_cast<Colour>(XGetPixel(image, at.x, at.y));
        picture[at] = rgba(blue_of(bgr), green_of(bgr), red_of(bgr));
    });
    XDestroyImage(image);
    return picture;
}

std::function<bool()> VirtualDesktop::watch_for_black(Cell pixel) const {
    return [x = std::shared_ptr<Display>(connect_to(display_)), pixel] {
        XImage* image =
            XGetImage(x.get(), XDefaultRootWindow(x.get()), pixel.x, pixel.y, 1, 1, XAllPlanes(), ZPixmap);
        const bool black = (XGetPixel(image, 0, 0) & 0xFFFFFFU) == 0;
        XDestroyImage(image);
        return black;
    };
}

}  // namespace earshot
