#include "editor/play/transport.h"

#include <algorithm>
#include <utility>

namespace earshot {
namespace {

constexpr int kMaxTicksPerFrame = static_cast<int>(FixedStepClock::kMaxFrameSeconds * kTicksPerSecond) + 1;

/// Only a horde's tick takes longer, and that goes on in the next frames.
constexpr std::chrono::milliseconds kFirstTickSlice{250};

StartOptions with_pictures(StartOptions options, std::shared_ptr<const AssetPack> pictures) {
    options.pictures = std::move(pictures);
    return options;
}

}  // namespace

// A Playback has read its first bundle, and all of those up to the tick that it has indexed.
Transport::Transport(Playback its_playback, Mixer* mixer)
    : playback(std::move(its_playback)),
      world_source_{.bundle = playback.runner.bundle(0).value()},
      session(recorded().level, recorded().rules, with_pictures(playback.replay().start, recorded().pictures),
              mixer),
      hash_outdated_(playback.ticks() == 0) {
    world_source_.start = snapshot(session.world());
    session.before_tick = [this](World& world, Command& command) { before_tick(world, command); };
    session.after_tick = [this](const World& world, const Command& command) { after_tick(world, command); };
    pause();
}

void Transport::before_tick(World& world, Command& command) {
    if (driver_ == PlayMode::Watching) {
        playback.runner.make_due_edit(world, world_source_).value();
        command = playback.replay().commands[world.now()];
        return;
    }
    if (driver_ == PlayMode::Simulating) command = marker.next_command(world);
    command.cheats = cheats;
}

void Transport::after_tick(const World& world, const Command& command) {
    if (driver_ != PlayMode::Watching) {
        playback.record(world, world_source_, command);
        hash_outdated_ = true;
        if (world.now() == kMaxReplayTicks || pauses_after_tick_) pause();
    } else if (world.now() == playback.ticks()) {
        pause();
    }
}

Recording& Transport::recording() {
    if (std::exchange(hash_outdated_, false)) end_recording(playback.runner.recording, session.world());
    return playback.runner.recording;
}

void Transport::seek(int tick, const TimeSlice& slice) {
    pause();
    recording();
    if (preview_) ++rebuilds_;
    preview_.reset();
    seek_target_ = std::clamp(tick, 0, playback.ticks());
    continue_seeking(slice);
}

void Transport::continue_seeking(const TimeSlice& slice) {
    const bool arrived = playback.seek(session.world(), world_source_, *seek_target_, slice);
    session.show_jump();
    if (!arrived) return;
    seek_target_.reset();
    if (std::exchange(watches_on_arrival_, false)) watch();
}

void Transport::watch() {
    if (at_end()) return;
    if (preview_) ++rebuilds_;
    preview_.reset();
    driver_ = PlayMode::Watching;
    watches_on_arrival_ = seek_target_.has_value();
    if (!seek_target_) session.set_paused(false);
}

Result<> Transport::go_live(PlayMode mode, const EditedLevel& edited) {
    if (seek_target_) return fail("", "", "the timeline is still seeking");
    if (session.over())
        return fail("", "", "the level has ended here", "Scrub back to continue from an earlier moment.");
    if (const auto ready = playback.resume_from(session.world(), world_source_, edited); !ready) return ready;
    preview_.reset();
    synced_revision_ = edited.revision;
    driver_ = mode;
    session.show_jump();
    session.set_paused(false);
    const std::vector<ReplayEdit>& edits = playback.replay().edits;
    const bool follows_edit = !edits.empty() && edits.back().tick == now();
    session.step(follows_edit ? TimeSlice() : TimeSlice(kFirstTickSlice));
    return {};
}

Result<> Transport::advance(double frame_seconds, const TimeSlice& slice) {
    if (seek_target_ && *seek_target_ <= playback.indexed()) continue_seeking(slice);
    const int indexed = playback.indexed();
    Result<> read = playback.build_index(slice);
    if (seek_target_ && *seek_target_ > indexed) {
        seek_target_ = std::min(*seek_target_, playback.ticks());
        continue_seeking(slice);
    }
    if (mode() == PlayMode::Watching && at_end()) pause();
    const bool indexed_ahead = playback.indexed() >= std::min(playback.ticks(), now() + kMaxTicksPerFrame);
    if (mode() == PlayMode::Paused || !indexed_ahead) return read;
    // A recorded edit is made as its tick begins, so that tick must not be left unfinished.
    const bool meets_edit = std::ranges::any_of(playback.replay().edits, [&](const ReplayEdit& edit) {
        return edit.tick >= now() && edit.tick < now() + kMaxTicksPerFrame;
    });
    session.advance(frame_seconds * speed,
                    slice.has_end() && !meets_edit ? TimeSlice(kPlaySlice) : TimeSlice());
    return read;
}

void Transport::sync(const EditedLevel& edited) {
    const bool edited_changed =
        std::exchange(synced_revision_, edited.revision).value_or(edited.revision) != edited.revision;
    const bool recorded_changed = std::exchange(synced_bundle_, world_source_.bundle) != world_source_.bundle;
    if (!edited_changed && !recorded_changed) return;
    ++rebuilds_;
    has_edits_ = differs(edited, recorded());
    if (edited_changed) show_edits(true, edited);
}

void Transport::show_edits(bool shown, const EditedLevel& edited) {
    ++rebuilds_;
    preview_.reset();
    if (!shown || !has_edits_) return;
    pause();
    seek_target_.reset();
    session.show_jump();
    preview_ = {
        start_world(edited.level, edited.rules, with_pictures(playback.replay().start, edited.pictures)),
        id_map_of(edited.level)};
    carry_over(session.world(), recorded().level, preview_->world, edited.level,
               origins_between(playback.runner.id_map(world_source_), preview_->id_map));
}

void Transport::draw(Picture& target, std::string_view results_prompt) const {
    if (preview_) {
        preview_renderer_.draw(target, preview_->world, session.view_options(true));
    } else {
        session.draw(target, results_prompt);
    }
}

}  // namespace earshot
