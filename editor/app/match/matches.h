#pragma once

#include "editor/app/play/audio.h"
#include "editor/play/match/live_match.h"

namespace earshot {

/// A match in one tab's level. It plays the level as last pushed, so editing goes on beside it.
struct RunningMatch {
    RunningMatch(HostedArena arena, const MatchOptions& options, std::shared_ptr<Mixer> its_mixer)
        : mixer(std::move(its_mixer)), live(std::move(arena), options, mixer.get()) {}

    std::shared_ptr<Mixer> mixer;
    LiveMatch live;
    std::weak_ptr<Tab> tab;
    std::shared_ptr<const Bundle> pushed;
    std::uint64_t pushed_revision = 0;
    double advanced_at = 0;
    double next_results_at = 0;

    bool shows_second_view = true;
    int second_slot = -1;  ///< As chosen; see `second_view_slot`.
    bool shows_network = true;
    bool follows = false;  ///< While the designer has the controls, the map shows them close up.

    /// The chosen player, or else the first who is not the designer. -1 if there is nobody to show.
    int second_view_slot() const;
    /// What a colleague runs to join. The match must be hosting.
    std::string join_command() const;
};

/// Play as Match. The document is only ever read.
class Matches {
public:
    Matches(const Environment& environment, Workspace& workspace, Audio& audio);

    MatchOptions options;
    HostSettings host_settings;

    /// Null unless one is running. A match that is hosting runs on while its level is out of sight; it is on
    /// show only in the modes of a match.
    RunningMatch* state() { return state_.get(); }
    const RunningMatch* state() const { return state_.get(); }
    /// Whether the level or its rules have changed since the players got them. The match must be on show.
    bool is_outdated() const { return state_->pushed_revision != workspace_.tab().revision(); }

    /// Its results stay with its tab.
    void stop();
    /// Runs `then`, which disconnects any guests, at once if there are none, and else once the designer
    /// agrees.
    void confirm_disconnect(const Then& then);
    void ask_to_stop() {
        confirm_disconnect([this] { stop(); });
    }

    /// Shows the match if its level is in front. One that nobody is invited to ends when its level is not.
    void sync();
    /// Runs what is due. False if nothing shows of that.
    bool advance();

    void add_actions(ActionTable& table);

private:
    std::optional<HostedArena> prepare_front_level();
    void note_pushed();
    void keep_results();
    void start();
    void push();
    void toggle_hosting();

    const Environment& environment_;
    Workspace& workspace_;
    Audio& audio_;
    std::unique_ptr<RunningMatch> state_;
};

}  // namespace earshot
