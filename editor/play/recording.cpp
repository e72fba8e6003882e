#include "editor/play/recording.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "runtime/replay/track_player.h"

namespace earshot {

Result<Recording> Recording::open(Take take, std::shared_ptr<const AssetPack> pictures,
                                  std::size_t keyframe_bytes, std::size_t journal_bytes) {
    Recording recording(Reel(std::move(take), std::move(pictures)), keyframe_bytes, journal_bytes);
    Scout scout;
    if (const auto staged = recording.reel.stage(scout.world, scout.staging, 0); !staged) return fail(staged);
    recording.journal_.meet(scout.world, scout.staging.bundle->level, recording.reel.cast(scout.staging));
    if (recording.ticks() > 0) {
        recording.scout_ = std::move(scout);
        recording.playback_track_.emplace();
    }
    if (recording.replay().provenance.under_other_rules()) recording.read_recorded_journal();
    return recording;
}

void Recording::read_recorded_journal() {
    Journal& journal = recorded_journal_.emplace(journal_bytes_);
    if (!replay().has_track()) return;
    World world;
    Staging staging;
    reel.stage(world, staging, 0).value();
    journal.meet(world, staging.bundle->level, reel.cast(staging));
    for (TrackPlayer player(replay()); world.now() < ticks();) {
        const Result<bool> edited = reel.make_due_edit(world, staging);
        if (!edited) return;  // `study` reports it.
        if (*edited) journal.meet(world, staging.bundle->level, reel.cast(staging));
        player.advance(world);
        journal.note(world);
    }
}

void Recording::finish_study() {
    if (faithful() && state_hash(scout_->world) != replay().hash) read_recorded_journal();
    if (faithful()) {
        reel.take.decided_at = tick_decided(scout_->world);
        reel.take.replay.track = *std::exchange(playback_track_, std::nullopt);
    } else if (replay().has_track() && playback_track_->ticks() == ticks()) {
        difference_ = first_difference(replay().track, *playback_track_);
    }
    scout_.reset();
}

Result<> Recording::study(const TimeSlice& slice) {
    while (scout_ && !slice.spent()) {
        auto& [world, staging] = *scout_;
        const Result<bool> edited = reel.make_due_edit(world, staging);
        if (!edited) {
            reel.cut(world.now());
            if (faithful()) end_take(reel.take, world);
            scout_.reset();
            return fail(edited);
        }
        if (*edited) journal_.meet(world, staging.bundle->level, reel.cast(staging));
        if (!scout_tick_.run(world, replay().commands[world.now()], slice)) break;
        journal_.note(world);
        keyframes_.offer(world, staging);
        playback_track_->add(world);
        if (world.now() == ticks()) finish_study();
    }
    return {};
}

// Every edit up to `studied()` has been read once, so reading it again cannot fail.
bool Recording::seek(World& world, Staging& staging, int tick, const TimeSlice& slice) {
    const int goal = std::clamp(tick, 0, studied());
    const Keyframe* frame = keyframes_.before(goal);
    const std::size_t edits = frame ? frame->edits : 0;
    if (world.now() > goal || world.now() < (frame ? frame->tick : 0)) {
        if (staging.edits != edits) reel.stage(world, staging, edits).value();
        if (frame) restore(world, staging, *frame);
        if (!frame) restore(world, staging.start);
    }
    while (world.now() < goal && !slice.spent()) {
        // The World must not be left between an edit and its tick.
        const bool edited = reel.make_due_edit(world, staging).value();
        seek_tick_.run(world, replay().commands[world.now()], edited ? TimeSlice() : slice);
    }
    return world.now() == std::clamp(tick, 0, ticks());
}

void Recording::cut(int tick) {
    scout_.reset();
    recorded_journal_.reset();
    difference_.reset();
    reel.take.replay.provenance = {};
    if (playback_track_) reel.take.replay.track = *std::exchange(playback_track_, std::nullopt);
    if (tick == ticks()) return;
    reel.cut(tick);
    journal_.cut(tick);
    keyframes_.cut(tick);
}

Result<> Recording::go_on_from(World& world, Staging& staging, const Draft& draft) {
    if (world.now() == kMostReplayTicks) return fail("", "", "a recording holds at most six hours");
    std::optional<std::string> edited;
    if (differs(draft, *staging.bundle)) {
        if (staging.edits == kMostReplayEdits) return fail("", "", "a recording holds at most 1,000 edits");
        auto bytes = encode_bundle(draft.level, draft.rules, draft.pictures.get());
        if (!bytes) return fail(bytes);
        if (const auto read_back = decode_bundle(*bytes, ""); !read_back) return fail(read_back);
        edited = std::move(*bytes);
    }
    cut(world.now());
    Take& take = reel.take;
    take.replay.bot.clear();
    take.borrowed = false;
    if (edited) {
        take.casts.push_back(cast_of(draft.level));
        add_edit(take.replay, *edited, lineage_between(reel.cast(staging), take.casts.back()));
        reel.make_due_edit(world, staging).value();
    }
    journal_.meet(world, staging.bundle->level, reel.cast(staging));
    return {};
}

void Recording::record(const World& world, const Staging& staging, const Command& command) {
    record_tick(reel.take.replay, world, command);
    journal_.note(world);
    keyframes_.offer(world, staging);
}

std::size_t Recording::bytes_held() const {
    return replay().bundle->size() + replay().commands.bytes_held() + replay().track.frame_bytes().size() +
           journal_.bytes_held() + (recorded_journal_ ? recorded_journal_->bytes_held() : 0) +
           keyframes_.bytes_held();
}

std::array<std::string, 2> playback_warning(const Recording& recording) {
    if (recording.faithful()) return {};
    const Replay& replay = recording.replay();
    const std::optional<TrackDifference>& difference = recording.difference();
    const std::string cause = replay.provenance.under_other_rules()
                                  ? fmt::format("This replay was {}. ", other_rules_label(replay.provenance))
                                  : "";
    const std::string effect = difference
                                   ? fmt::format("Playback differs from the recording from {}, in {}.",
                                                 time_at_tick(difference->tick, true), difference->what)
                                   : "Playback may differ from the recording.";
    return {cause + effect,
            fmt::format("The player {}. {}", describe_ending(recording.reel.take),
                        replay.has_track()
                            ? "The timeline and the green trail show what really happened."
                            : "The replay holds no events, so the timeline shows only notes and edits.")};
}

bool differs(const Draft& draft, const Bundle& recorded) {
    return !plays_the_same(draft.rules, recorded.rules) ||
           !plays_the_same(draft.level, recorded.level, SamePlay::Content);
}

}  // namespace earshot
