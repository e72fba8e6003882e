#pragma once

#include "editor/play/journal.h"
#include "editor/play/keyframes.h"
#include "runtime/core/time_slice.h"
#include "runtime/sim/sliced_tick.h"

namespace earshot {

/// A take that can be scrubbed. It grows as it is played live; one that is already whole is studied first,
/// a slice at a time. Its memory is bounded whatever the level and the length: past the bounds, seeks take
/// longer and the oldest marks go.
class Recording {
public:
    static Result<Recording> open(Take take, std::shared_ptr<const AssetPack> pictures,
                                  std::size_t keyframe_bytes = kKeyframeBytes,
                                  std::size_t journal_bytes = kJournalBytes);

    Reel reel;

    const Replay& replay() const { return reel.take.replay; }
    /// What happened. Unless playback is `faithful`, it comes from the replay's track, or is empty.
    const Journal& journal() const { return recorded_journal_ ? *recorded_journal_ : journal_; }
    int ticks() const { return replay().ticks(); }
    /// Up to here it has marks, and can be sought.
    int studied() const { return scout_ ? scout_->world.now() : ticks(); }
    /// At an edit that cannot be read it fails, and the recording ends there.
    Result<> study(const TimeSlice& slice = {});
    /// False if it was made under other rules, or if studying it ended on another hash than was recorded.
    bool faithful() const { return !recorded_journal_; }
    /// Where playback leaves the replay's track, once it has been studied.
    const std::optional<TrackDifference>& difference() const { return difference_; }

    /// Takes a World that `reel` has staged towards that tick, or as far as has been studied. False if it is
    /// not there yet.
    bool seek(World& world, Staging& staging, int tick, const TimeSlice& slice = {});

    /// Makes the World's tick the last, and the draft the level from here on. If the draft cannot be
    /// recorded, nothing changes. `record` must follow. What playback has shown becomes the run's past.
    Result<> go_on_from(World& world, Staging& staging, const Draft& draft);
    /// After each live tick.
    void record(const World& world, const Staging& staging, const Command& command);

    std::size_t bytes_held() const;

private:
    struct Scout {
        World world;
        Staging staging;
    };

    Recording(Reel its_reel, std::size_t keyframe_bytes, std::size_t journal_bytes)
        : reel(std::move(its_reel)),
          journal_bytes_(journal_bytes),
          journal_(journal_bytes),
          keyframes_(keyframe_bytes) {}
    void read_recorded_journal();
    void finish_study();
    void cut(int tick);

    std::size_t journal_bytes_;
    Journal journal_;  ///< Of playback.
    std::optional<Journal> recorded_journal_;
    std::optional<RunTrack> playback_track_;  ///< Kept while it may differ from the replay's.
    std::optional<TrackDifference> difference_;
    Keyframes keyframes_;
    std::optional<Scout> scout_;
    SlicedTick scout_tick_;
    SlicedTick seek_tick_;
};

/// Two sentences: why playback is not the run as it happened, and what the timeline shows. Both are empty
/// for a faithful one.
std::array<std::string, 2> playback_warning(const Recording& recording);

/// Whether going on with the draft would be an edit.
bool differs(const Draft& draft, const Bundle& recorded);

}  // namespace earshot
