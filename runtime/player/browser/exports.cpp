// What the WebAssembly module offers to runtime/player/page/engine.js. Numbers cross as they are. Bytes go in
// through `earshot_input`, and a call that gives a bool leaves its answer or its error at `earshot_output`.

#include <algorithm>
#include <utility>

#include "runtime/player/browser/browser_player.h"
#include "runtime/player/browser/key_codes.h"
#include "runtime/player/campaign/play_settings.h"

namespace earshot {

struct BrowserBridge {
    std::optional<BrowserPlayer> player;
    PlaySettings settings;
    std::string input;
    std::string output;
    Cell frame_size;
    std::vector<Stereo> mixed;

    /// A pack or a track is large, so its memory goes with it.
    std::string release_input() { return std::exchange(input, {}); }
    void handle(const InputEvent& event) { player->game().handle(event); }

    bool report(const Result<>& done) { return done ? answer({}) : answer(fail(done)); }
    bool answer(Result<std::string> result) {
        output = result ? std::move(*result) : describe(result.error());
        return result.has_value();
    }
};

// The build exports each function here by its name.
extern "C" {

/// It lasts as long as the module's memory.
BrowserBridge* earshot_create() {
    return new BrowserBridge;
}

char* earshot_input(BrowserBridge* bridge, std::size_t size) {
    bridge->input.resize(size);
    return bridge->input.data();
}
const char* earshot_output(const BrowserBridge* bridge) {
    return bridge->output.data();
}
std::size_t earshot_output_size(const BrowserBridge* bridge) {
    return bridge->output.size();
}

bool earshot_load(BrowserBridge* bridge) {
    Result<WebPack> pack = decode_web_pack(bridge->release_input(), "earshot.pack");
    if (!pack) return bridge->answer(fail(pack));
    bridge->player.emplace(std::move(*pack));
    return bridge->answer({});
}

/// For the next `earshot_begin`.
void earshot_set_settings(BrowserBridge* bridge) {
    bridge->settings = parse_play_settings(bridge->input, "").value_or(PlaySettings{});
}
/// The input is a difficulty's name.
bool earshot_begin(BrowserBridge* bridge, std::uint32_t seed) {
    return bridge->report(bridge->player->begin(bridge->settings, bridge->input, seed));
}

bool earshot_add_earlier_run(BrowserBridge* bridge, std::size_t stage) {
    return bridge->report(bridge->player->runs().add_earlier(stage, bridge->release_input()));
}

/// It leaves no answer.
bool earshot_continue_earlier_run(BrowserBridge* bridge) {
    return bridge->player->runs().continue_earlier();
}

void earshot_resume(BrowserBridge* bridge) {
    bridge->player->game().resume();
}

void earshot_set_tester(BrowserBridge* bridge) {
    bridge->player->runs().tester = bridge->input;
}

bool earshot_status(BrowserBridge* bridge) {
    return bridge->answer(bridge->player->status());
}
bool earshot_in_action(BrowserBridge* bridge) {
    return bridge->player->game().in_action();
}

/// Only whether the key is known: it leaves no answer.
bool earshot_key(BrowserBridge* bridge, bool down, bool repeat) {
    using enum InputEvent::Kind;
    const Key key = key_at(bridge->input);
    if (key != Key::Unknown)
        bridge->handle({.kind = repeat ? KeyRepeat : (down ? KeyDown : KeyUp), .key = key});
    return key != Key::Unknown;
}
/// The input is what the key at the place of that US letter types. The answer is what hints call it.
bool earshot_label_key(BrowserBridge* bridge, int us_letter) {
    const auto key = static_cast<Key>(us_letter);
    bridge->player->key_labels.set(key, bridge->input);
    return bridge->answer(bridge->player->key_labels.of(key));
}
void earshot_pointer_move(BrowserBridge* bridge, double x, double y, double by_x, double by_y) {
    bridge->handle({.kind = InputEvent::Kind::PointerMove, .at = {x, y}, .by = {by_x, by_y}});
}
void earshot_button(BrowserBridge* bridge, double x, double y, bool right, bool down) {
    bridge->handle({.kind = down ? InputEvent::Kind::ButtonDown : InputEvent::Kind::ButtonUp,
                    .button = right ? MouseButton::Right : MouseButton::Left,
                    .at = {x, y}});
}
void earshot_wheel(BrowserBridge* bridge, double x, double y, double notches) {
    bridge->handle({.kind = InputEvent::Kind::Wheel, .at = {x, y}, .by = {0, notches}});
}
/// `buttons` has a bit for each PadButton.
void earshot_gamepad(BrowserBridge* bridge, double left_x, double left_y, double right_x, double right_y,
                     double trigger, std::uint32_t buttons) {
    bridge->player->game().set_gamepad({{left_x, left_y}, {right_x, right_y}, trigger, buttons});
}

void earshot_lose_focus(BrowserBridge* bridge) {
    bridge->handle({.kind = InputEvent::Kind::FocusLost});
}

void earshot_advance(BrowserBridge* bridge, double seconds) {
    bridge->player->game().advance(seconds);
}
const Colour* earshot_draw(BrowserBridge* bridge, int view_width, int view_height) {
    const Picture& frame = bridge->player->draw({view_width, view_height});
    bridge->frame_size = frame.size();
    return frame.values().data();
}
int earshot_frame_width(const BrowserBridge* bridge) {
    return bridge->frame_size.x;
}
int earshot_frame_height(const BrowserBridge* bridge) {
    return bridge->frame_size.y;
}

const Stereo* earshot_mix(BrowserBridge* bridge, std::size_t frames) {
    bridge->mixed.resize(frames);
    bridge->player->mixer().mix(bridge->mixed);
    return bridge->mixed.data();
}
bool earshot_music_file(BrowserBridge* bridge, std::size_t track) {
    return bridge->answer(std::string(bridge->player->music_file(track)));
}
/// The input is the decoded frames.
void earshot_play_music(BrowserBridge* bridge) {
    const std::string bytes = bridge->release_input();
    Sound music{std::vector<Stereo>(bytes.size() / sizeof(Stereo))};
    std::ranges::copy_n(bytes.data(), std::ssize(music.frames) * static_cast<int>(sizeof(Stereo)),
                        reinterpret_cast<char*>(music.frames.data()));
    bridge->player->mixer().play_music(std::make_shared<const Sound>(std::move(music)));
}

bool earshot_add_note(BrowserBridge* bridge) {
    return bridge->report(bridge->player->runs().add_note(bridge->input));
}

bool earshot_change_note(BrowserBridge* bridge, std::size_t run, std::size_t note) {
    return bridge->report(bridge->player->runs().change_note(run, note, bridge->input));
}

bool earshot_encode_run(BrowserBridge* bridge, std::size_t run) {
    return bridge->answer(bridge->player->runs().encode_run(run));
}

bool earshot_save_runs(BrowserBridge* bridge) {
    return bridge->answer(bridge->player->runs().encode());
}
bool earshot_rerun(BrowserBridge* bridge) {
    return bridge->answer(describe_reruns(bridge->release_input()));
}
}

}  // namespace earshot
