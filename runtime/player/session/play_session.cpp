#include "runtime/player/session/play_session.h"

#include "runtime/audio/event_sounds.h"
#include "runtime/render/pages.h"
#include "runtime/sim/outcome.h"

namespace earshot {

PlaySession::PlaySession(Level level, Rules rules, StartOptions options, Mixer* mixer)
    : level_(std::move(level)), rules_(std::move(rules)), options_(std::move(options)), mixer_(mixer) {
    restart();
}

PlaySession::~PlaySession() {
    if (!mixer_) return;
    mixer_->stop_effects();
    mixer_->pause_effects(false);
}

void PlaySession::restart() {
    world_ = start_world(level_, rules_, options_);
    controls_.release_all();
    show_jump();
    set_paused(false);
}

void PlaySession::show_jump() {
    clock_ = {};
    speed_ = {};
    tick_.reset(world_);
    alpha_ = 1;
    if (mixer_) mixer_->stop_effects();
}

void PlaySession::handle(const InputEvent& event) {
    if (event.kind == InputEvent::Kind::FocusLost) set_paused(true);
    if (!paused_) controls_.handle(event);
}

void PlaySession::set_gamepad(const Gamepad& pad) {
    if (!paused_) controls_.set_gamepad(pad);
}

void PlaySession::set_paused(bool paused) {
    paused_ = paused;
    if (paused) controls_.release_all();
    if (mixer_) mixer_->pause_effects(paused);
}

bool PlaySession::over() const {
    return is_over(world_);
}

int PlaySession::advance(double frame_seconds, const TimeSlice& slice) {
    int ran = 0;
    if (!paused_) {
        const int due = clock_.advance(frame_seconds);
        bool overran = false;
        while (ran < due && !overran && !over() && !paused_) {
            if (run_tick(slice)) ++ran;
            overran = ran < due && slice.spent();
        }
        speed_.add_frame(frame_seconds, ran, overran);
        alpha_ = over() || overran ? 1 : clock_.alpha();
    }
    update_mixer();
    return ran;
}

void PlaySession::step(const TimeSlice& slice) {
    if (!over()) run_tick(slice);
    alpha_ = 1;
    update_mixer();
}

bool PlaySession::run_tick(const TimeSlice& slice) {
    Command command;
    if (tick_.unfinished()) {
        command = *tick_.unfinished();
    } else {
        const Player& player = world_.players[0];
        command = controls_.next_command({player.pose.theta, player.pitch}, settings.look);
        if (before_tick) before_tick(world_, command);
    }
    if (!tick_.run(world_, command, slice)) return false;
    if (mixer_ && !paused_) {
        // Ahead of the sounds, in case the audio thread takes them before the frame ends.
        if (!world_.events.empty()) update_mixer();
        play_event_sounds(*mixer_, world_);
    }
    if (after_tick) after_tick(world_, command);
    return true;
}

void PlaySession::update_mixer() {
    if (!mixer_) return;
    mixer_->set_volume(settings.volume);
    if (!paused_) mixer_->listen_from(viewpoint_of(world_, world_.players[0], alpha_).pose);
}

ViewOptions PlaySession::view_options(bool hud) const {
    return {.alpha = alpha_,
            .hud = hud,
            .minimap = settings.minimap,
            .fov_degrees = settings.fov_degrees,
            .fit = Fit::Extend,
            .reload_key = settings.reload_key};
}

void PlaySession::draw(Picture& target, std::string_view results_prompt) const {
    renderer_.draw(target, world_, view_options(!over()));
    if (over()) {
        paint_results(target, world_, results_prompt);
    } else if (const std::optional<int> percent = slow_percent(); percent && !paused_) {
        paint_slow_play(target, *percent);
    }
}

void PlaySession::draw_scene(Picture& target) {
    renderer_.draw(target, world_, view_options(false));
}

}  // namespace earshot
