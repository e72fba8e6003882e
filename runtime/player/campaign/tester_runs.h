#pragma once

#include <map>
#include <vector>

#include "runtime/player/campaign/game.h"
#include "runtime/replay/replay.h"

namespace earshot {

/// Each try at each level of a playlist, as a replay of its own. A run ends on the tick that decides it.
class TesterRuns {
public:
    struct Run {
        std::size_t stage = 0;
        std::string level;  ///< Its name.
        Replay replay;      ///< It has no bundle until it is first encoded.
    };

    std::string tester;  ///< Goes into every run of the file.

    /// Records the game from now on. It must stay where it is, as must this, until the next is attached.
    void attach(Game& game);
    /// Ends the present run before its Game goes.
    void finish_run();

    /// Pins it to where the player stands now.
    Result<> add_note(std::string_view text);
    /// An empty text removes the note.
    Result<> change_note(std::size_t run, std::size_t note, std::string_view text);

    /// Up to now. The last is under way.
    const std::vector<Run>& all();
    /// Those that were begun or have a note, as one file. With none, the present run.
    Result<std::string> encode();
    Result<std::string> encode_run(std::size_t run);

    /// One of an earlier sitting, from `encode_run`. It comes before `attach`.
    Result<> add_earlier(std::size_t stage, std::string_view bytes);
    /// Takes up the last of those in place of the run that `attach` began. If its level has changed since, a
    /// new try begins there instead, and the result is false.
    bool continue_earlier();

private:
    void begin_run();
    Result<SharedBundleBytes> bundle_of(std::size_t stage);

    Game* game_ = nullptr;
    std::vector<Run> runs_;
    std::map<std::size_t, SharedBundleBytes> bundles_;  ///< By stage.
};

/// Whether it is worth keeping.
bool is_played(const TesterRuns::Run& run);

}  // namespace earshot
