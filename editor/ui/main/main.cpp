#include <SDL_misc.h>
#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <csignal>

#include "editor/ui/editor_window.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/quick_start.h"
#include "editor/workspace/replays.h"
#include "editor/workspace/upkeep.h"
#include "formats/model/release.h"
#include "runtime/player/console/console.h"
#include "runtime/player/speaker/speaker.h"
#include "runtime/player/stop_signal/stop_signal.h"

namespace earshot {
namespace {

constexpr int kCannotStart = 2;

constexpr std::string_view kUsage = R"(Usage: earshot-editor [LEVEL|DIR|REPLAY]...

Opens each level (a .earshot file, a game's levels/NAME.json or a Tiled map) in a tab.
A .replay file plays in the tab of its level, or in a new one.
With a folder, or with nothing, it starts on the welcome screen. F1 lists the keys.
)";

/// So that a bad file is reported the same with a display as without.
Result<> check_readable(std::span<const std::string> paths) {
    for (const std::string& path : paths) {
        if (is_folder(path)) continue;
        if (is_replay_file(path)) {
            if (const auto recorded = level_of_replay(path); !recorded) return fail(recorded);
        } else if (const auto level = read_level(path, {.guess_wall_layer = true}); !level) {
            return fail(level);
        }
    }
    return {};
}

Result<> run_editor(std::span<const std::string> paths) {
    if (auto readable = check_readable(paths); !readable) return readable;
    const StopSignal stop;
    std::optional<Window> window;
    std::atomic<bool> woken = false;
    std::optional<Speaker> speaker;
    Workspace workspace(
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
    // Levels and fonts load while the window opens, on one thread, so as not to crowd out this one and the
    // display's. Anything else needs all the pictures, or the window, at once.
    const bool only_levels =
        std::ranges::none_of(paths, [](const Path& path) { return is_folder(path) || is_replay_file(path); });
    QuickStart quick_start(workspace);
    double fonts_scale = 0;
    BackgroundJob<Result<>> opening([&](const std::stop_token&) {
        fonts_scale = EditorWindow::prepare(workspace.preferences.ui_scale);
        return quick_start.open(paths.first(only_levels ? paths.size() : 0));
    });
    auto opened_window = Window::open(
        {.title = "Earshot", .size = {1500, 900}, .least_size = {960, 560}, .application = "earshot-editor"});
    if (!opened_window) return fail(opened_window);
    window.emplace(std::move(*opened_window));
    if (auto opened = opening.take(); !opened) return opened;
    for (const std::string& path : paths.first(only_levels ? 0 : paths.size())) {
        if (auto opened = open_path(workspace, path); !opened) return opened;
    }

    EditorWindow editor(*window, workspace, fonts_scale);
    const std::stop_callback wake_to_stop(stop.token(), Window::wake);
    for (bool stirred = true; !workspace.quitting && !stop.requested();) {
        if (keep_up(workspace, Window::now()) || woken.exchange(false) || stirred) {
            if (auto laid_out = editor.lay_out(); !laid_out) return laid_out;
            // Laying out applies what was dragged or typed, which the checks have yet to see.
            if (keep_up_checks(workspace)) workspace.host.wake();
            editor.present();
        }
        if (quick_start.keep_up({})) workspace.host.wake();
        const std::vector<InputEvent>& events = window->wait(seconds_until_upkeep(workspace));
        stirred = quick_start.keep_up(events) || !events.empty();
        workspace.now = Window::now();
        editor.take(events);
    }
    Result<> kept = workspace.quitting ? Result<>() : flush_recovery_copies(workspace);
    store_preferences(workspace);
    return kept;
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
    if (!ran) console::print(stderr, "earshot-editor: {}\n", describe(ran.error()));
    return ran ? 0 : kCannotStart;
}

}  // namespace
}  // namespace earshot

int main(int argc, char** argv) {
    // A write past the user's file size limit then fails like any other, and the old file stays.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return earshot::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        earshot::console::print(stderr, "earshot-editor: {}\n", error.what());
        return earshot::kCannotStart;
    }
}
