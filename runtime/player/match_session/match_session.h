#pragma once

#include "runtime/player/match_session/match_view.h"

namespace earshot {

/// A person in a match, with no window or device of its own. Each frame a host gives it the input, calls
/// `advance` and then `draw`. A match cannot be paused: the host decides what Esc does.
class MatchSession {
public:
    /// `mixer` may be null, and must outlive the session. Music is the host's to start.
    MatchSession(std::unique_ptr<Link> link, ClientOptions options, Mixer* mixer = nullptr);
    MatchSession(const MatchSession&) = delete;
    MatchSession& operator=(const MatchSession&) = delete;
    ~MatchSession();

    /// Pointer moves turn the view, so pass them on only while the mouse is held. Tab holds up the
    /// scoreboard.
    void handle(const InputEvent& event);
    void set_gamepad(const Gamepad& pad) { controls_.set_gamepad(pad); }
    /// Lets go of every key, for when the input will go elsewhere.
    void release_controls();

    void advance(double frame_seconds);
    /// `prompt` tells how to go on once the connection has ended.
    void draw(Picture& target, std::string_view prompt = {}) const;

    /// Its `after_tick` is the session's.
    Client& client() { return client_; }
    const Client& client() const { return client_; }

    PlaySettings settings;

private:
    void sound(const World& world);

    Client client_;
    Mixer* mixer_;
    Controls controls_;
    mutable MatchView view_;  ///< It holds only scratch buffers.
    bool scoreboard_ = false;
};

}  // namespace earshot
