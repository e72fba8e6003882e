#pragma once

#include "runtime/net/client.h"
#include "runtime/player/session/play_session.h"

namespace earshot {

/// Draws what a client's player sees, whoever steers it: the view and HUD with the clock, kill feed,
/// scoreboard and results, or why there is nothing to see.
class MatchView {
public:
    /// The scoreboard also shows by itself to a dead player. `prompt` tells how to go on once it has ended.
    void draw(Picture& target, const Client& client, const PlaySettings& settings = {},
              bool scoreboard = false, std::string_view prompt = {});

private:
    Renderer renderer_;
};

}  // namespace earshot
