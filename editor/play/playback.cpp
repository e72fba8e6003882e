#include "editor/play/playback.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "editor/play/recording_memory.h"
#include "runtime/replay/track_player.h"

namespace earshot {

Result<Playback> Playback::open(Recording recording, std::shared_ptr<const AssetPack> pictures,
                                std::size_t keyframe_bytes, std::size_t journal_bytes) {
    Playback playback(ReplayRunner(std::move(recording), std::move(pictures)), keyframe_bytes, journal_bytes);
    Indexer indexer;
    if (const auto loaded = playback.runner.load_world(indexer.world, indexer.world_source, 0); !loaded)
        return fail(loaded);
    playback.journal_.attach(indexer.world, indexer.world_source.bundle->level,
                             playback.runner.id_map(indexer.world_source));
    if (playback.ticks() > 0) {
        playback.indexer_ = std::move(indexer);
        playback.playback_track_.emplace();
    }
    if (playback.replay().provenance.under_other_rules()) playback.read_recorded_journal();
    return playback;
}

void Playback::read_recorded_journal() {
    Journal& journal = recorded_journal_.emplace(journal_bytes_);
    if (!replay().has_track()) return;
    World world;
    WorldSource world_source;
    runner.load_world(world, world_source, 0).value();
    journal.attach(world, world_source.bundle->level, runner.id_map(world_source));
    for (TrackPlayer player(replay()); world.now() < ticks();) {
        const Result<bool> was_edited = runner.make_due_edit(world, world_source);
        if (!was_edited) return;  // `build_index` reports it.
        if (*was_edited) journal.attach(world, world_source.bundle->level, runner.id_map(world_source));
        player.advance(world);
        journal.note(world);
    }
}

void Playback::finish_indexing() {
    if (faithful() && state_hash(indexer_->world) != replay().hash) read_recorded_journal();
    if (faithful()) {
        runner.recording.decided_at = tick_decided(indexer_->world);
        runner.recording.replay.track = *std::exchange(playback_track_, std::nullopt);
    } else if (replay().has_track() && playback_track_->ticks() == ticks()) {
        difference_ = first_difference(replay().track, *playback_track_);
    }
    indexer_.reset();
}

Result<> Playback::build_index(const TimeSlice& slice) {
    while (indexer_ && !slice.spent()) {
        auto& [world, world_source] = *indexer_;
        const Result<bool> was_edited = runner.make_due_edit(world, world_source);
        if (!was_edited) {
            runner.cut(world.now());
            if (faithful()) end_recording(runner.recording, world);
            indexer_.reset();
            return fail(was_edited);
        }
        if (*was_edited) journal_.attach(world, world_source.bundle->level, runner.id_map(world_source));
        if (!index_tick_.run(world, replay().commands[world.now()], slice)) break;
        journal_.note(world);
        keyframes_.offer(world, world_source);
        playback_track_->add(world);
        if (world.now() == ticks()) finish_indexing();
    }
    return {};
}

// Every edit up to `indexed()` has been read once, so reading it again cannot fail.
bool Playback::seek(World& world, WorldSource& world_source, int tick, const TimeSlice& slice) {
    const int goal = std::clamp(tick, 0, indexed());
    const Keyframe* frame = keyframes_.before(goal);
    const std::size_t edits = frame ? frame->edits : 0;
    if (world.now() > goal || world.now() < (frame ? frame->tick : 0)) {
        if (world_source.edits != edits) runner.load_world(world, world_source, edits).value();
        if (frame) restore(world, world_source, *frame);
        if (!frame) restore(world, world_source.start);
    }
    while (world.now() < goal && !slice.spent()) {
        // The World must not be left between an edit and its tick.
        const bool was_edited = runner.make_due_edit(world, world_source).value();
        seek_tick_.run(world, replay().commands[world.now()], was_edited ? TimeSlice() : slice);
    }
    return world.now() == std::clamp(tick, 0, ticks());
}

void Playback::cut(int tick) {
    indexer_.reset();
    recorded_journal_.reset();
    difference_.reset();
    runner.recording.replay.provenance = {};
    if (playback_track_) runner.recording.replay.track = *std::exchange(playback_track_, std::nullopt);
    if (tick == ticks()) return;
    runner.cut(tick);
    journal_.cut(tick);
    keyframes_.cut(tick);
}

Result<> Playback::resume_from(World& world, WorldSource& world_source, const EditedLevel& edited) {
    if (world.now() == kMaxReplayTicks) return fail("", "", "a recording holds at most six hours");
    std::optional<std::string> edited_bundle;
    if (differs(edited, *world_source.bundle)) {
        if (world_source.edits == kMaxReplayEdits)
            return fail("", "", "a recording holds at most 1,000 edits");
        if (edit_bytes_of(runner.recording) > kMaxEditBytes)
            return fail("", "", "a recording holds at most 64 MB of edits", "Start play again.");
        auto bytes = encode_bundle(edited.level, edited.rules, edited.pictures.get());
        if (!bytes) return fail(bytes);
        if (const auto read_back = decode_bundle(*bytes, ""); !read_back) return fail(read_back);
        edited_bundle = std::move(*bytes);
    }
    cut(world.now());
    Recording& recording = runner.recording;
    recording.replay.bot.clear();
    recording.borrowed = false;
    if (edited_bundle) {
        recording.id_maps.push_back(id_map_of(edited.level));
        add_edit(recording.replay, *edited_bundle,
                 origins_between(runner.id_map(world_source), recording.id_maps.back()));
        runner.make_due_edit(world, world_source).value();
    }
    journal_.attach(world, world_source.bundle->level, runner.id_map(world_source));
    return {};
}

void Playback::record(const World& world, const WorldSource& world_source, const Command& command) {
    record_tick(runner.recording.replay, world, command);
    journal_.note(world);
    keyframes_.offer(world, world_source);
}

std::size_t Playback::memory_bytes() const {
    return memory_bytes_of(runner.recording) + journal_.memory_bytes() +
           (recorded_journal_ ? recorded_journal_->memory_bytes() : 0) + keyframes_.memory_bytes();
}

std::array<std::string, 2> playback_warning(const Playback& playback) {
    if (playback.faithful()) return {};
    const Replay& replay = playback.replay();
    const std::optional<TrackDifference>& difference = playback.difference();
    const std::string cause = replay.provenance.under_other_rules()
                                  ? fmt::format("This replay was {}. ", other_rules_label(replay.provenance))
                                  : "";
    const std::string effect = difference
                                   ? fmt::format("Playback differs from the recording from {}, in {}.",
                                                 time_at_tick(difference->tick, true), difference->what)
                                   : "Playback may differ from the recording.";
    return {cause + effect,
            fmt::format("The player {}. {}", describe_ending(playback.runner.recording),
                        replay.has_track()
                            ? "The timeline and the green trail show what really happened."
                            : "The replay holds no events, so the timeline shows only notes and edits.")};
}

bool differs(const EditedLevel& edited, const Bundle& recorded) {
    return !plays_the_same(edited.rules, recorded.rules) ||
           !plays_the_same(edited.level, recorded.level, SamePlay::Content);
}

}  // namespace earshot
