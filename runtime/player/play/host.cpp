#include "runtime/player/play/host.h"

#include <cstdio>
#include <optional>
#include <utility>

#include "formats/files/user_folders.h"
#include "formats/media/pack.h"
#include "formats/project/project_folder.h"
#include "formats/saving/write_plan.h"
#include "runtime/player/campaign/game.h"
#include "runtime/player/campaign/play_settings.h"
#include "runtime/player/campaign/tester_runs.h"
#include "runtime/player/console/console.h"
#include "runtime/player/desktop/texture.h"
#include "runtime/player/desktop/window.h"
#include "runtime/player/enet/enet_link.h"
#include "runtime/player/guest/guest_game.h"
#include "runtime/player/speaker/speaker.h"
#include "runtime/player/stop_signal/stop_signal.h"
#include "runtime/player/storage/campaign_loadout.h"
#include "runtime/player/storage/playlist_files.h"
#include "runtime/player/storage/settings_file.h"
#include "runtime/replay/replay_file.h"

namespace earshot {
namespace {

/// A screen that does not pace the frames is not sent more than this many a second.
constexpr double kMaxFramesPerSecond = 250;
/// A gamepad sends no events, so a still page looks at it this often.
constexpr double kGamepadSeconds = 0.03;

/// Before play, since afterwards it would be too late to tell.
Result<> check_replay_file(const Path& file, bool force) {
    if (file.empty()) return {};
    if (file.extension() != kReplayEnding)
        return fail(file.string(), "", "a replay's name must end in .replay");
    if (!is_folder(absolute_path(file).parent_path()))
        return fail(file.string(), "", "its folder does not exist");
    return reserve_outputs({&file, 1}, is_replay_without_notes, find_user_folders().state, force);
}

Result<> write_runs(TesterRuns& runs, const Path& file) {
    auto bytes = runs.encode();
    if (!bytes) return fail(bytes);
    return replace_file(file, std::move(*bytes));
}

Result<> check_difficulty(const Rules& rules, const std::string& name) {
    if (rules.difficulty(name)) return {};
    std::string names;
    for (const Difficulty& difficulty : rules.difficulties)
        names += (names.empty() ? "" : ", ") + difficulty.name;
    return fail("", "--difficulty", "the rules have no difficulty \"" + name + "\"",
                "Choose from " + names + ".");
}

bool is_done(const Game& game) {
    return game.screen() == GameScreen::Done;
}
bool is_done(const GuestGame& game) {
    return game.done();
}

/// Whether time passes in it.
bool is_moving(const Game& game) {
    return game.in_action();
}
bool is_moving(const GuestGame& game) {
    return !game.ended();
}

/// Runs a Game or a GuestGame in a Window.
template <class Played>
class FrameLoop {
public:
    FrameLoop(Window& window, Played& game) : window_(window), game_(game) {}

    void run(const StopSignal& stop) {
        while (!is_done(game_) && !stop.requested()) {
            const bool was_moving = is_moving(game_);
            const bool touched = handle_input();
            const double now = Window::now();
            game_.advance(was_moving ? now - last_frame_ : 0);
            last_frame_ = now;
            window_.capture_mouse(game_.in_action());
            if (touched || was_moving || view_.bounds().empty()) show_frame();
            window_.set_title(game_.title());
        }
    }

private:
    bool handle_input() {
        const double pause =
            is_moving(game_) ? last_frame_ + 1 / kMaxFramesPerSecond - Window::now() : kGamepadSeconds;
        const std::vector<InputEvent>& events = window_.wait(pause);
        for (InputEvent event : events) {
            if (event.kind == InputEvent::Kind::KeyDown && event.key == Key::F11) {
                window_.set_fullscreen(!window_.fullscreen());
            }
            event.at = event.at * view_.size().x / window_width_;
            game_.handle(event);
        }
        const Gamepad pad = window_.gamepad();
        game_.set_gamepad(pad);
        return std::exchange(pad_, pad).buttons != pad.buttons || !events.empty();
    }

    void show_frame() {
        const Cell pixels = window_.pixel_size();
        window_width_ = std::max(pixels.x, 1);
        if (view_.size() != view_size_for(pixels)) view_ = Picture(view_size_for(pixels));
        if (!game_.in_action()) game_.key_labels = Window::key_labels();
        game_.draw(view_);
        texture_.update(view_);
        texture_.fill_window(pixels);
        window_.swap();
    }

    Window& window_;
    Played& game_;
    Picture view_;
    Texture texture_;
    Gamepad pad_;
    int window_width_ = 1;
    double last_frame_ = Window::now();
};

/// What this machine gives to whatever is played.
struct HostDevices {
    Window& window;
    std::shared_ptr<const AssetPack> pictures;
    PlaySettings settings;
    Mixer* mixer;
    Game::ChangeMusic change_music;
    const StopSignal& stop;
};

/// `play` gives the settings as the player left them.
Result<> with_window(const PlayRequest& request, const Path& project,
                     const std::function<PlaySettings(const HostDevices&)>& play) {
    const StopSignal stop;
    auto window = Window::open({.title = "Earshot", .size = kGameViewSize, .application = "earshot-play"});
    if (!window) return fail(window);
    window->set_fullscreen(request.fullscreen);

    PackSource pack{project};
    const auto pictures = std::make_shared<const AssetPack>(load_pictures(pack));
    auto speaker = Speaker::open(load_sounds(pack));
    if (!speaker) print_notice(describe(speaker.error()));
    Mixer* mixer = speaker ? &speaker->mixer() : nullptr;

    // Tracks load as they are needed, so the one warning waits for the first of them.
    std::string playing;
    bool warned = false;
    const auto change_music = [&](const std::string& track) {
        if (mixer && track != std::exchange(playing, track)) mixer->play_music(load_music(pack, track));
        if (!pack.faults.empty() && !std::exchange(warned, true)) print_notice(fallback_warning(pack));
    };

    const Path settings_file = play_settings_path();
    const auto stored = read_play_settings(settings_file);
    if (!stored) print_notice(describe(stored.error()));
    const PlaySettings settings = stored.value_or(PlaySettings{});

    const PlaySettings chosen = play(HostDevices{*window, pictures, settings, mixer, change_music, stop});
    if (chosen != settings && !settings_file.empty()) {
        if (const auto saved = write_play_settings(settings, chosen, settings_file); !saved) {
            print_notice(describe(saved.error()));
        }
    }
    return {};
}

}  // namespace

void print_notice(std::string_view message) {
    console::print(stderr, "earshot-play: {}\n", message);
}

Result<> play_in_window(const PlayRequest& request) {
    auto playlist = open_playlist(request.level_or_folder, request.project);
    if (!playlist) return fail(playlist);
    if (auto known = check_difficulty(playlist->rules, request.start.difficulty); !known) return known;
    if (auto fits = check_replay_file(request.replay_file, request.force); !fits) return fits;
    apply_campaign_loadout(*playlist);
    for (const std::string& notice : playlist->notices) print_notice(notice);
    const Path project = playlist->project;
    Result<> recorded;
    const Result<> shown = with_window(request, project, [&](const HostDevices& devices) {
        StartOptions start = request.start;
        start.pictures = devices.pictures;
        Game game(std::move(*playlist), start, devices.settings, devices.mixer, devices.change_music);
        TesterRuns runs;
        if (!request.replay_file.empty()) runs.attach(game);
        FrameLoop(devices.window, game).run(devices.stop);
        if (!request.replay_file.empty()) recorded = write_runs(runs, request.replay_file);
        return game.settings();
    });
    return shown ? recorded : shown;
}

Result<bool> join_in_window(const PlayRequest& request) {
    auto link = connect_to(request.host);
    if (!link) return fail(link);
    bool whole = true;
    const Result<> shown =
        with_window(request, project_meant(request.project), [&](const HostDevices& devices) {
            GuestGame game(std::move(*link), {request.name, request.code, devices.pictures}, devices.settings,
                           devices.mixer, devices.change_music);
            game.client().on_presence = [](const Presence& presence) { print_notice(describe(presence)); };
            // Told at once, as the window stays up to show it.
            game.client().on_ending = [&](const Error& ending) {
                print_notice(describe({"", request.host, ending.cause, ending.advice}));
            };
            FrameLoop(devices.window, game).run(devices.stop);
            whole = !game.ended() || game.client().ended_by_host();
            return game.settings();
        });
    if (!shown) return fail(shown);
    return whole;
}

}  // namespace earshot
