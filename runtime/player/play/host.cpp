#include "runtime/player/play/host.h"

#include <cstdio>
#include <utility>

#include "formats/media/pack.h"
#include "runtime/player/campaign/game.h"
#include "runtime/player/campaign/play_settings.h"
#include "runtime/player/desktop/texture.h"
#include "runtime/player/desktop/window.h"
#include "runtime/player/speaker/speaker.h"
#include "runtime/player/storage/playlist_files.h"
#include "runtime/player/storage/settings_file.h"

namespace earshot {
namespace {

/// A screen that does not pace the frames is not sent more than this many a second.
constexpr double kMostFramesASecond = 250;
/// A gamepad sends no events, so a still page looks at it this often.
constexpr double kGamepadSeconds = 0.03;

Result<> check_difficulty(const Rules& rules, const std::string& name) {
    if (rules.difficulty(name)) return {};
    std::string names;
    for (const Difficulty& difficulty : rules.difficulties)
        names += (names.empty() ? "" : ", ") + difficulty.name;
    return fail("", "--difficulty", "the rules have no difficulty \"" + name + "\"",
                "Choose from " + names + ".");
}

/// Runs a Game in a Window.
class FrameLoop {
public:
    FrameLoop(Window& window, Game& game) : window_(window), game_(game) {}

    void run() {
        while (game_.screen() != GameScreen::Done) {
            const bool was_in_action = game_.in_action();
            const bool touched = take_input();
            const double now = Window::now();
            game_.advance(was_in_action ? now - last_frame_ : 0);
            last_frame_ = now;
            window_.capture_mouse(game_.in_action());
            if (touched || was_in_action || view_.bounds().empty()) show_frame();
            if (!was_in_action || !game_.in_action()) window_.set_title(game_.title());
        }
    }

private:
    bool take_input() {
        const double pause =
            game_.in_action() ? last_frame_ + 1 / kMostFramesASecond - Window::now() : kGamepadSeconds;
        const std::vector<InputEvent>& events = window_.wait(pause);
        for (InputEvent event : events) {
            if (event.kind == InputEvent::Kind::KeyDown && event.key == Key::F11) {
                window_.set_fullscreen(!window_.fullscreen());
            }
            event.at = event.at * view_.size().x / window_width_;
            game_.handle(event);
        }
        const Gamepad pad = Window::gamepad();
        game_.set_gamepad(pad);
        return std::exchange(pad_, pad).buttons != pad.buttons || !events.empty();
    }

    void show_frame() {
        const Cell pixels = window_.pixel_size();
        window_width_ = std::max(window_.size().x, 1);
        if (view_.size() != view_size_for(pixels)) view_ = Picture(view_size_for(pixels));
        game_.draw(view_);
        texture_.update(view_);
        texture_.fill_window(pixels);
        window_.swap();
    }

    Window& window_;
    Game& game_;
    Picture view_;
    Texture texture_;
    Gamepad pad_;
    int window_width_ = 1;
    double last_frame_ = 0;
};

}  // namespace

void tell(std::string_view message) noexcept {
    std::fprintf(stderr, "earshot-play: %.*s\n", static_cast<int>(message.size()), message.data());
}

Result<> play_in_window(const PlayRequest& request) {
    auto playlist = open_playlist(request.level_or_folder, request.project);
    if (!playlist) return fail(playlist);
    if (auto known = check_difficulty(playlist->rules, request.start.difficulty); !known) return known;
    for (const std::string& notice : playlist->notices) tell(notice);
    auto window = Window::open({.title = "Earshot", .size = kGameViewSize, .application = "earshot-play"});
    if (!window) return fail(window);
    window->set_fullscreen(request.fullscreen);

    PackSource pack{playlist->project};
    StartOptions start = request.start;
    start.pictures = std::make_shared<const AssetPack>(load_pictures(pack));
    auto speaker = Speaker::open(load_sounds(pack));
    if (!speaker) tell(describe(speaker.error()));
    Mixer* mixer = speaker ? &speaker->mixer() : nullptr;

    // Tracks load as they are needed, so the one warning waits for the first of them.
    std::string playing;
    bool warned = false;
    const auto change_music = [&](const std::string& track) {
        if (mixer && track != std::exchange(playing, track)) mixer->play_music(load_music(pack, track));
        if (!pack.faults.empty() && !std::exchange(warned, true)) tell(fallback_warning(pack));
    };

    const Path settings_file = play_settings_path();
    const auto stored = read_play_settings(settings_file);
    if (!stored) tell(describe(stored.error()));
    const PlaySettings settings = stored.value_or(PlaySettings{});

    Game game(std::move(*playlist), start, settings, mixer, change_music);
    FrameLoop(*window, game).run();
    if (game.settings() != settings && !settings_file.empty()) {
        if (const auto saved = write_play_settings(game.settings(), settings_file); !saved) {
            tell(describe(saved.error()));
        }
    }
    return {};
}

}  // namespace earshot
