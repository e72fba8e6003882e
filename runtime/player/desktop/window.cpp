#include "runtime/player/desktop/window.h"

#include <GLFW/glfw3.h>
#include <glad/gl.h>

#include <array>
#include <set>

#include "formats/files/data_folder.h"
#include "formats/files/user_folders.h"
#include "formats/media/picture_file.h"
#include "runtime/player/console/console.h"
#include "runtime/player/desktop/event_queue.h"
#include "runtime/player/desktop/gamepad_mappings.h"

namespace earshot {

struct Window::State {
    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { glfwTerminate(); }  // Also ends the window and the pointer shapes.

    GLFWwindow* window = nullptr;
    EventQueue events;
    std::string title;
    PointerShape shape = PointerShape::Arrow;
    std::array<GLFWcursor*, 6> shapes{};
    CellRect windowed;                ///< Where to go back to from full screen.
    std::set<std::string> seen_pads;  ///< By id.
};

namespace {

/// GLFW_WAYLAND_APP_ID, which the header of GLFW 3.3 lacks. That release ignores the hint.
constexpr int kWaylandAppIdHint = 0x00026001;

std::string last_glfw_error() {
    const char* text = nullptr;
    glfwGetError(&text);
    return text ? text : "no reason given";
}

void set_window_icon(GLFWwindow* window) {
    auto icon = read_picture(data_folder() / "earshot.png");
    if (!icon) return;
    const GLFWimage image{icon->size().x, icon->size().y,
                          reinterpret_cast<unsigned char*>(icon->values().data())};
    glfwSetWindowIcon(window, 1, &image);
}

Cell fitted_to_screen(Cell size) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (!monitor) return size;
    float scale = 1;
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    Cell room;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
    if (room.x <= 0 || room.y <= 0 || scale <= 0) return size;
    return {std::min(size.x, static_cast<int>(static_cast<float>(room.x) / scale)),
            std::min(size.y, static_cast<int>(static_cast<float>(room.y) / scale))};
}

/// Windows lets a new window and its frame reach past the screen's edge. One on another screen is left alone.
void keep_on_screen(GLFWwindow* window) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    Cell before;
    Cell after;
    glfwGetWindowFrameSize(window, &before.x, &before.y, &after.x, &after.y);
    Cell place;
    glfwGetWindowPos(window, &place.x, &place.y);
    Cell corner;
    Cell room;
    if (monitor) glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &room.x, &room.y);
    const CellRect inside{corner + before, corner + room - after};
    if (!inside.contains(place)) return;
    Cell size;
    glfwGetWindowSize(window, &size.x, &size.y);
    if (inside.contains(place + size - Cell{1, 1})) return;
    size = {std::min(size.x, inside.size().x), std::min(size.y, inside.size().y)};
    glfwSetWindowSize(window, size.x, size.y);
    glfwSetWindowPos(window, std::min(place.x, inside.end.x - size.x),
                     std::min(place.y, inside.end.y - size.y));
}

/// The user's mappings come before GLFW's own, and SDL is asked only about a pad that neither knows.
void load_mapping(int joystick, const std::string& id) {
    const GamepadMappings own = user_gamepad_mappings(find_user_folders().config);
    for (const Error& error : own.errors)
        console::print(stderr, "Could not read gamepad mappings: {}\n", describe(error));
    glfwUpdateGamepadMappings(own.lines.c_str());
    if (glfwJoystickIsGamepad(joystick) == GLFW_FALSE)
        glfwUpdateGamepadMappings(system_gamepad_mapping(id).c_str());
}

}  // namespace

Result<Window> Window::open(const WindowOptions& options) {
    if (glfwInit() == GLFW_FALSE) {
        return fail("", "", "there is no display to open a window on (" + last_glfw_error() + ")",
                    "Run it on a desktop, or under xvfb-run. The `earshot` command needs no display.");
    }
    auto state = std::make_unique<State>();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_MAXIMIZED, options.maximized ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, options.application.c_str());
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, options.application.c_str());
    glfwWindowHintString(kWaylandAppIdHint, options.application.c_str());
    const Cell size = fitted_to_screen(options.size);
    state->window = glfwCreateWindow(size.x, size.y, options.title.c_str(), nullptr, nullptr);
    if (state->window) glfwMakeContextCurrent(state->window);
    if (!state->window || gladLoadGL(glfwGetProcAddress) == 0) {
        return fail("", "", "cannot open a window with OpenGL 3.3 (" + last_glfw_error() + ")",
                    "Install a graphics driver. On Debian, libgl1-mesa-dri works on any machine.");
    }
    set_window_icon(state->window);
    if (!options.maximized) keep_on_screen(state->window);
    glfwSwapInterval(1);
    glfwSetWindowSizeLimits(state->window, options.min_size.x, options.min_size.y, GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
    state->title = options.title;
    state->events.listen_to(state->window);
    return Window(std::move(state));
}

Window::Window(std::unique_ptr<State> state) : state_(std::move(state)) {}
Window::Window(Window&&) noexcept = default;
Window::~Window() = default;

const std::vector<InputEvent>& Window::poll() {
    glfwPollEvents();
    return state_->events.drain();
}

const std::vector<InputEvent>& Window::wait(double seconds) {
    if (seconds <= 0 || !state_->events.empty()) return poll();
    constexpr double kMaxWait = 3600;  // GLFW refuses infinity.
    glfwWaitEventsTimeout(std::min(seconds, kMaxWait));
    return state_->events.drain();
}

void Window::wake() {
    glfwPostEmptyEvent();
}

double Window::now() {
    return glfwGetTime();
}

Gamepad Window::gamepad() {
    for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST; ++id) {
        const char* guid = glfwGetJoystickGUID(id);
        if (!guid) continue;
        if (const auto [seen, is_new] = state_->seen_pads.emplace(guid); is_new) load_mapping(id, *seen);
        GLFWgamepadstate state;
        if (glfwGetGamepadState(id, &state) == GLFW_FALSE) continue;
        Gamepad pad{{state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]},
                    {state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], state.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]},
                    (state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] + 1) / 2};
        for (std::size_t i = 0; i < kPadButtons; ++i) pad.buttons[i] = state.buttons[i] == GLFW_PRESS;
        return pad;
    }
    return {};
}

KeyLabels Window::key_labels() {
    KeyLabels labels;
    for (int key = GLFW_KEY_APOSTROPHE; key <= GLFW_KEY_GRAVE_ACCENT; ++key) {
        if (glfwGetKeyScancode(key) < 0) continue;
        if (const char* printed = glfwGetKeyName(key, 0)) labels.set(static_cast<Key>(key), printed);
    }
    return labels;
}

void Window::clear(Colour colour) const {
    const auto share = [](int channel) { return static_cast<float>(channel) / 255; };
    const Cell pixels = pixel_size();
    glViewport(0, 0, pixels.x, pixels.y);
    glClearColor(share(red_of(colour)), share(green_of(colour)), share(blue_of(colour)), 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Window::swap() const {
    glfwSwapBuffers(handle());
}

Cell Window::pixel_size() const {
    Cell size;
    glfwGetFramebufferSize(handle(), &size.x, &size.y);
    return size;
}

double Window::content_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle(), &scale, nullptr);
    return scale;
}

double Window::pixel_density() const {
    return state_->events.density();
}

void Window::set_title(const std::string& title) {
    if (title == state_->title) return;
    state_->title = title;
    glfwSetWindowTitle(handle(), title.c_str());
}

void Window::set_pointer_shape(PointerShape shape) {
    if (shape == state_->shape) return;
    state_->shape = shape;
    constexpr std::array kShapes{GLFW_ARROW_CURSOR, GLFW_IBEAM_CURSOR,   GLFW_CROSSHAIR_CURSOR,
                                 GLFW_HAND_CURSOR,  GLFW_HRESIZE_CURSOR, GLFW_VRESIZE_CURSOR};
    const auto index = static_cast<std::size_t>(shape);
    if (!state_->shapes[index]) state_->shapes[index] = glfwCreateStandardCursor(kShapes[index]);
    glfwSetCursor(handle(), state_->shapes[index]);
}

bool Window::maximized() const {
    return glfwGetWindowAttrib(handle(), GLFW_MAXIMIZED) == GLFW_TRUE;
}

bool Window::fullscreen() const {
    return glfwGetWindowMonitor(handle()) != nullptr;
}

void Window::set_fullscreen(bool on) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (on == fullscreen() || !monitor) return;
    CellRect& place = state_->windowed;
    if (on) {
        glfwGetWindowPos(handle(), &place.begin.x, &place.begin.y);
        Cell size;
        glfwGetWindowSize(handle(), &size.x, &size.y);
        place.end = place.begin + size;
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        glfwSetWindowMonitor(handle(), monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    } else {
        glfwSetWindowMonitor(handle(), nullptr, place.begin.x, place.begin.y, place.size().x, place.size().y,
                             0);
    }
}

void Window::capture_mouse(bool on) {
    if (on == mouse_captured()) return;
    // Raw motion stays off: virtual machines, tablets and remote desktops report it as absolute positions.
    glfwSetInputMode(handle(), GLFW_CURSOR, on ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    state_->events.locate_pointer();
}

bool Window::mouse_captured() const {
    return glfwGetInputMode(handle(), GLFW_CURSOR) == GLFW_CURSOR_DISABLED;
}

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(handle());
    return text ? text : "";
}

void Window::set_clipboard(const std::string& text) const {
    glfwSetClipboardString(handle(), text.c_str());
}

GLFWwindow* Window::handle() const {
    return state_->window;
}

}  // namespace earshot
