#include "runtime/player/match_session/match_session.h"

#include "runtime/audio/event_sounds.h"

namespace earshot {

MatchSession::MatchSession(std::unique_ptr<Link> link, ClientOptions options, Mixer* mixer)
    : client_(std::move(link), std::move(options)), mixer_(mixer) {
    if (mixer_) client_.after_tick = [this](const World& world) { sound(world); };
}

MatchSession::~MatchSession() {
    if (!mixer_) return;
    mixer_->stop_effects();
    mixer_->set_extra_sounds({});
}

void MatchSession::handle(const InputEvent& event) {
    using enum InputEvent::Kind;
    if (event.key == Key::Tab && (event.kind == KeyDown || event.kind == KeyUp))
        scoreboard_ = event.kind == KeyDown;
    if (event.kind == FocusLost) scoreboard_ = false;
    controls_.handle(event);
}

void MatchSession::release_controls() {
    controls_.release_all();
    scoreboard_ = false;
}

void MatchSession::advance(double frame_seconds) {
    client_.advance(frame_seconds, [this](const World& world, int slot) {
        const Player& player = world.players[slot];
        return controls_.next_command({player.pose.theta, player.pitch}, settings.look);
    });
    if (mixer_) mixer_->set_volume(settings.volume);
}

void MatchSession::sound(const World& world) {
    mixer_->set_extra_sounds(client_.arena()->sounds);
    mixer_->listen_from(world.players[client_.slot()].pose);
    play_event_sounds(*mixer_, world, client_.slot());
}

void MatchSession::draw(Picture& target, std::string_view prompt) const {
    view_.draw(target, client_, settings, scoreboard_, prompt);
}

}  // namespace earshot
