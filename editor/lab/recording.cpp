#include "editor/lab/recording.h"

#include <algorithm>

namespace earshot {

Result<Recording> Recording::open(Take take, std::shared_ptr<const AssetPack> pictures,
                                  std::size_t keyframe_bytes, std::size_t journal_bytes) {
    Recording recording(Reel(std::move(take), std::move(pictures)), keyframe_bytes, journal_bytes);
    Scout scout;
    if (const auto staged = recording.reel.stage(scout.world, scout.staging, 0); !staged) return fail(staged);
    recording.journal_.meet(scout.world, scout.staging.bundle->level, recording.reel.cast(scout.staging));
    if (recording.ticks() > 0) recording.scout_ = std::move(scout);
    return recording;
}

Result<> Recording::study(const TimeSlice& slice) {
    while (scout_ && !slice.spent()) {
        auto& [world, staging] = *scout_;
        const Result<bool> edited = reel.make_due_edit(world, staging);
        if (!edited) {
            reel.cut(world.now());
            end_take(reel.take, world);
            scout_.reset();
            return fail(edited);
        }
        if (*edited) journal_.meet(world, staging.bundle->level, reel.cast(staging));
        tick(world, replay().commands[world.now()]);
        journal_.note(world);
        keyframes_.offer(world, staging);
        if (world.now() < ticks()) continue;
        reel.take.decided_at = tick_decided(world);
        strayed_ = state_hash(world) != replay().hash;
        scout_.reset();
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
        reel.make_due_edit(world, staging).value();
        earshot::tick(world, replay().commands[world.now()]);
    }
    return world.now() == std::clamp(tick, 0, ticks());
}

void Recording::cut(int tick) {
    scout_.reset();
    strayed_ = false;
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
    reel.take.replay.commands.push_back(command);
    journal_.note(world);
    keyframes_.offer(world, staging);
}

std::size_t Recording::bytes_held() const {
    return replay().bundle->size() + replay().commands.bytes_held() + journal_.bytes_held() +
           keyframes_.bytes_held();
}

bool differs(const Draft& draft, const Bundle& recorded) {
    return draft.rules != recorded.rules || !plays_alike(draft.level, recorded.level);
}

}  // namespace earshot
