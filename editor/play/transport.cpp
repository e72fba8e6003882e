#include "editor/play/transport.h"

#include <algorithm>
#include <utility>

namespace earshot {
namespace {

constexpr int kMostTicksAFrame = static_cast<int>(FixedStepClock::kLongestFrame * kTicksPerSecond) + 1;

/// Only a horde's tick takes longer, and that goes on in the next frames.
constexpr std::chrono::milliseconds kFirstTickSlice{250};

StartOptions with_pictures(StartOptions options, std::shared_ptr<const AssetPack> pictures) {
    options.pictures = std::move(pictures);
    return options;
}

}  // namespace

// A Recording has read its first bundle, and all of those up to the tick that it has studied.
Transport::Transport(Recording its_recording, Mixer* mixer)
    : recording(std::move(its_recording)),
      staging_{.bundle = recording.reel.bundle(0).value()},
      session(recorded().level, recorded().rules,
              with_pictures(recording.replay().start, recorded().pictures), mixer),
      unsealed_(recording.ticks() == 0) {
    staging_.start = snapshot(session.world());
    session.before_tick = [this](World& world, Command& command) { before_tick(world, command); };
    session.after_tick = [this](const World& world, const Command& command) { after_tick(world, command); };
    pause();
}

void Transport::before_tick(World& world, Command& command) {
    if (driver_ == PlayMode::Watching) {
        recording.reel.make_due_edit(world, staging_).value();
        command = recording.replay().commands[world.now()];
        return;
    }
    if (driver_ == PlayMode::Simulating) command = marker.take_command(world);
    command.cheats = cheats;
}

void Transport::after_tick(const World& world, const Command& command) {
    if (driver_ != PlayMode::Watching) {
        recording.record(world, staging_, command);
        unsealed_ = true;
        if (world.now() == kMostReplayTicks || pauses_after_tick_) pause();
    } else if (world.now() == recording.ticks()) {
        pause();
    }
}

Take& Transport::take() {
    if (std::exchange(unsealed_, false)) end_take(recording.reel.take, session.world());
    return recording.reel.take;
}

void Transport::seek(int tick, const TimeSlice& slice) {
    pause();
    take();
    if (preview_) ++rebuilds_;
    preview_.reset();
    sought_ = std::clamp(tick, 0, recording.ticks());
    go_on_seeking(slice);
}

void Transport::go_on_seeking(const TimeSlice& slice) {
    const bool arrived = recording.seek(session.world(), staging_, *sought_, slice);
    session.show_jump();
    if (!arrived) return;
    sought_.reset();
    if (std::exchange(watches_on_arrival_, false)) watch();
}

void Transport::watch() {
    if (at_end()) return;
    if (preview_) ++rebuilds_;
    preview_.reset();
    driver_ = PlayMode::Watching;
    watches_on_arrival_ = sought_.has_value();
    if (!sought_) session.set_paused(false);
}

Result<> Transport::go_live(PlayMode mode, const Draft& draft) {
    if (sought_) return fail("", "", "the playhead is still on its way");
    if (session.over())
        return fail("", "", "the level has ended here", "Scrub back to play on from earlier.");
    if (const auto ready = recording.go_on_from(session.world(), staging_, draft); !ready) return ready;
    preview_.reset();
    followed_revision_ = draft.revision;
    driver_ = mode;
    session.show_jump();
    session.set_paused(false);
    const std::vector<ReplayEdit>& edits = recording.replay().edits;
    const bool follows_edit = !edits.empty() && edits.back().tick == now();
    session.step(follows_edit ? TimeSlice() : TimeSlice(kFirstTickSlice));
    return {};
}

Result<> Transport::advance(double frame_seconds, const TimeSlice& slice) {
    if (sought_ && *sought_ <= recording.studied()) go_on_seeking(slice);
    const int studied = recording.studied();
    Result<> read = recording.study(slice);
    if (sought_ && *sought_ > studied) {
        sought_ = std::min(*sought_, recording.ticks());
        go_on_seeking(slice);
    }
    if (mode() == PlayMode::Watching && at_end()) pause();
    const bool studied_ahead = recording.studied() >= std::min(recording.ticks(), now() + kMostTicksAFrame);
    if (mode() == PlayMode::Paused || !studied_ahead) return read;
    // A recorded edit is made as its tick begins, so that tick must not be left unfinished.
    const bool meets_edit = std::ranges::any_of(recording.replay().edits, [&](const ReplayEdit& edit) {
        return edit.tick >= now() && edit.tick < now() + kMostTicksAFrame;
    });
    session.advance(frame_seconds * speed,
                    slice.has_end() && !meets_edit ? TimeSlice(kPlaySlice) : TimeSlice());
    return read;
}

void Transport::follow(const Draft& draft) {
    const bool redrafted =
        std::exchange(followed_revision_, draft.revision).value_or(draft.revision) != draft.revision;
    const bool restaged = std::exchange(followed_bundle_, staging_.bundle) != staging_.bundle;
    if (!redrafted && !restaged) return;
    ++rebuilds_;
    has_edits_ = differs(draft, recorded());
    if (redrafted) show_edits(true, draft);
}

void Transport::show_edits(bool shown, const Draft& draft) {
    ++rebuilds_;
    preview_.reset();
    if (!shown || !has_edits_) return;
    pause();
    sought_.reset();
    session.show_jump();
    preview_ = {
        start_world(draft.level, draft.rules, with_pictures(recording.replay().start, draft.pictures)),
        cast_of(draft.level)};
    carry_over(session.world(), recorded().level, preview_->world, draft.level,
               lineage_between(recording.reel.cast(staging_), preview_->cast));
}

void Transport::draw(Picture& target, std::string_view results_prompt) const {
    if (preview_) {
        preview_renderer_.draw(target, preview_->world, session.view_options(true));
    } else {
        session.draw(target, results_prompt);
    }
}

}  // namespace earshot
