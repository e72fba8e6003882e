#pragma once

#include "editor/play/journal.h"
#include "editor/play/keyframes.h"
#include "runtime/core/time_slice.h"
#include "runtime/sim/sliced_tick.h"

namespace earshot {

/// A recording that can be scrubbed. It grows as it is played live; one that is already whole is indexed
/// first, a slice at a time. Its memory is bounded whatever the level and the length: past the bounds, seeks
/// take longer and the oldest marks go.
class Playback {
public:
    static Result<Playback> open(Recording recording, std::shared_ptr<const AssetPack> pictures,
                                 std::size_t keyframe_bytes = kKeyframeBytes,
                                 std::size_t journal_bytes = kJournalBytes);

    ReplayRunner runner;

    const Replay& replay() const { return runner.recording.replay; }
    /// What happened. Unless playback is `faithful`, it comes from the replay's track, or is empty.
    const Journal& journal() const { return recorded_journal_ ? *recorded_journal_ : journal_; }
    int ticks() const { return replay().ticks(); }
    /// Up to here it has marks, and can be sought.
    int indexed() const { return indexer_ ? indexer_->world.now() : ticks(); }
    /// At an edit that cannot be read it fails, and the recording ends there.
    Result<> build_index(const TimeSlice& slice = {});
    /// False if it was made under other rules, or if indexing it ended on another hash than was recorded.
    bool faithful() const { return !recorded_journal_; }
    /// Where playback leaves the replay's track, once it has been indexed.
    const std::optional<TrackDifference>& difference() const { return difference_; }

    /// Takes a World that `runner` has loaded towards that tick, or as far as has been indexed. False if it
    /// is not there yet.
    bool seek(World& world, WorldSource& world_source, int tick, const TimeSlice& slice = {});

    /// Makes the World's tick the last, and plays the edited level from here on. If the edited level cannot
    /// be recorded, nothing changes. `record` must follow. What playback has shown becomes the run's past.
    Result<> resume_from(World& world, WorldSource& world_source, const EditedLevel& edited);
    /// After each live tick.
    void record(const World& world, const WorldSource& world_source, const Command& command);

    std::size_t memory_bytes() const;

private:
    struct Indexer {
        World world;
        WorldSource world_source;
    };

    Playback(ReplayRunner its_runner, std::size_t keyframe_bytes, std::size_t journal_bytes)
        : runner(std::move(its_runner)),
          journal_bytes_(journal_bytes),
          journal_(journal_bytes),
          keyframes_(keyframe_bytes) {}
    void read_recorded_journal();
    void finish_indexing();
    void cut(int tick);

    std::size_t journal_bytes_;
    Journal journal_;  ///< Of playback.
    std::optional<Journal> recorded_journal_;
    std::optional<RunTrack> playback_track_;  ///< Kept while it may differ from the replay's.
    std::optional<TrackDifference> difference_;
    Keyframes keyframes_;
    std::optional<Indexer> indexer_;
    SlicedTick index_tick_;
    SlicedTick seek_tick_;
};

/// Two sentences: why playback is not the run as it happened, and what the timeline shows. Both are empty
/// for a faithful one.
std::array<std::string, 2> playback_warning(const Playback& playback);

/// Whether going on with the edited level would be an edit.
bool differs(const EditedLevel& edited, const Bundle& recorded);

}  // namespace earshot
