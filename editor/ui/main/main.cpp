#include <SDL_misc.h>
#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>

#include "editor/ui/editor_window.h"
#include "formats/model/release.h"
#include "formats/platform/platform.h"
#include "runtime/player/console/console.h"
#include "runtime/player/speaker/speaker.h"
#include "runtime/player/stop_signal/stop_signal.h"

namespace earshot {
namespace {

constexpr int kCannotStart = 2;

constexpr std::string_view kUsage = R"(Usage: earshot-editor [LEVEL|DIR|REPLAY]...

Opens each level (a .earshot file, a game's levels/NAME.json or a Tiled map) in a tab.
A .replay file plays in the tab of its level, or in a new one.
The tabs that were open last come back. With a folder, it starts on the welcome screen.
F1 lists the keys.
)";

Result<> run_editor(std::span<const std::string> paths) {
    const StopSignal stop;
    std::optional<Window> window;
    std::atomic<bool> woken = false;
    std::optional<Speaker> speaker;
    Editor editor(
        find_user_folders(),
        {.clipboard = [&] { return window->clipboard(); },
         .set_clipboard = [&](const std::string& text) { window->set_clipboard(text); },
         .wake =
             [&] {
                 woken = true;
                 Window::wake();
             },
         .open_speaker = [&](SoundPack sounds) -> Result<Mixer*> {
             speaker.reset();
             auto opened = Speaker::open(std::move(sounds));
             if (!opened) return fail(opened);
             return &speaker.emplace(std::move(*opened)).mixer();
         },
         .open_in_browser = [](const std::string& address) { return SDL_OpenURL(address.c_str()) == 0; }});
    const WindowState last = editor.session.window;
    // Levels load while the window opens. A replay opens the audio device, which is this thread's to do.
    const bool has_replay = std::ranges::any_of(paths, [](const Path& path) { return is_replay_file(path); });
    BackgroundJob<std::vector<Error>> opening(
        [&](const std::stop_token&) { return has_replay ? std::vector<Error>() : editor.start(paths); });
    auto opened_window = Window::open({.title = "Earshot",
                                       .size = last.size,
                                       .min_size = kMinWindowSize,
                                       .application = "earshot-editor",
                                       .maximized = last.maximized});
    if (opened_window) window.emplace(std::move(*opened_window));
    for (const Error& error : has_replay ? editor.start(paths) : opening.get())
        console::print(stderr, "earshot-editor: {}\n", describe(error));
    if (!window) return fail(opened_window);

    EditorWindow editor_window(*window, editor);
    if (const char* file = std::getenv("EARSHOT_WIDGETS_FILE")) editor_window.publish_widgets_to(file);
    const std::stop_callback wake_to_stop(stop.token(), Window::wake);
    for (bool had_input = true; !editor.has_quit() && !stop.requested();) {
        const bool was_woken = woken.exchange(false);
        if (editor.update(Window::now()) || was_woken || had_input) {
            if (auto laid_out = editor_window.lay_out(); !laid_out) return laid_out;
            editor_window.present();
        }
        const std::vector<InputEvent>& events = window->wait(editor.seconds_until_update());
        had_input = !events.empty();
        editor.environment.now = Window::now();
        editor_window.handle(events);
    }
    editor.workspace.end_gestures();
    Result<> kept = editor.has_quit() ? Result<>() : editor.recovery.flush();
    editor.workspace.save_preferences();
    editor.session.save();
    return kept;
}

int end_with_error(const std::string& error) {
    console::print(stderr, "earshot-editor: {}\n", error);
    platform::alert_if_no_console("Earshot", error);
    return kCannotStart;
}

int run(const std::vector<std::string>& arguments) {
    for (const std::string& argument : arguments) {
        if (!argument.starts_with('-')) continue;
        const bool known = argument == "--help" || argument == "-h" || argument == "--version";
        console::print(
            known ? stdout : stderr, "{}",
            console::Raw{std::string(argument == "--version" ? fmt::format("Earshot {}\n", kRelease)
                                                             : std::string(kUsage))});
        return known ? 0 : kCannotStart;
    }
    const Result<> ran = run_editor(arguments);
    return ran ? 0 : end_with_error(describe(ran.error()));
}

}  // namespace
}  // namespace earshot

int main(int argc, char** argv) {
    earshot::platform::start_program();
    try {
        return earshot::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        return earshot::end_with_error(error.what());
    }
}
