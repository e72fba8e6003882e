#pragma once

#include <vector>

#include "runtime/player/campaign/game.h"
#include "runtime/replay/replay.h"

namespace earshot {

/// Each try at each level of a playlist, as a replay of its own.
class TesterRuns {
public:
    struct Run {
        std::size_t stage = 0;
        Replay replay;  ///< It has no bundle until it is saved.
    };

    /// Records the game from now on. It must stay where it is, as must this, until the next is followed.
    void attach(Game& game);
    /// Pins it to where the player stands now.
    Result<> add_note(std::string_view text);
    /// Up to now. A try that was never begun and has no note counts only while it is the only one.
    std::vector<const Run*> played();
    /// Those, as one file.
    Result<std::string> encode();
    /// Ends the present run before its Game goes.
    void finish_run();

private:
    void begin_run();

    Game* game_ = nullptr;
    std::vector<Run> runs_;  ///< The last is under way.
};

}  // namespace earshot
