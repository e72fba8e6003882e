#pragma once

#include "editor/play/journal.h"
#include "editor/play/replay_runner.h"
#include "runtime/core/time_slice.h"

namespace earshot {

struct PlayDifference {
    int tick = 0;
    std::string text;  ///< A sentence with no full stop.
    Vec2 at;
    std::optional<std::uint32_t> enemy;  ///< Its serial, if the difference is an enemy's.
};

/// How the same input plays on a changed level. An edit itself is no difference: an enemy that was moved,
/// added or removed counts from when it behaves otherwise.
struct PlayComparison {
    Recording original;
    std::optional<PlayDifference> first;
    std::optional<PlayDifference> first_in_fight;  ///< In an enemy's state or health, and not only its place.
    std::optional<PlayDifference>
        first_for_player;                    ///< In the player's place, health, weapons, keys or fate.
    std::vector<TrailPoint> original_trail;  ///< On the changed level's map.

    /// The three in order of time, each with the words that lead up to its time, and none twice.
    std::vector<std::pair<std::string_view, PlayDifference>> headlines() const;
};

/// As `playback_warning`, for the rerun of a replay that was made under other rules.
std::array<std::string, 2> rerun_warning(const PlayComparison& comparison);

/// Runs a recording and its commands on the edited level side by side, a slice at a time.
class PlayComparer {
public:
    static Result<PlayComparer> begin(const Recording& original, const EditedLevel& edited);

    /// True once both have ended.
    Result<bool> advance(const TimeSlice& slice = {});
    double progress() const;

    PlayComparison comparison;
    /// The run on the edited level. It ends early if the level does.
    Recording changed;

private:
    explicit PlayComparer(ReplayRunner runner) : runner_(std::move(runner)) {}
    void pair_up();
    void compare();

    ReplayRunner runner_;
    World before_;
    WorldSource world_source_;
    Level level_;
    World after_;
    EntityOrigins entity_origins_;
    Cell shift_;
};

}  // namespace earshot
