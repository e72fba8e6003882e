#pragma once

#include "editor/play/comparison.h"
#include "editor/play/playback.h"
#include "editor/play/player_marker.h"
#include "runtime/player/session/play_session.h"

namespace earshot {

enum class PlayMode : std::uint8_t {
    Paused,
    Playing,     ///< The designer has the controls.
    Simulating,  ///< The marker has them.
    Watching,    ///< The recording has them.
};

inline constexpr std::array kPlaySpeeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

/// Moves one PlaySession through one Playback: live at its end, or anywhere within it.
///
/// Edits wait. While it is paused they show on top of the present tick, but they enter the recording only
/// when play goes on live from there, so that until then the recording can still be scrubbed and rerun.
class Transport {
public:
    /// Paused at tick 0. `mixer` may be null.
    Transport(Playback its_playback, Mixer* mixer);
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;

    Playback playback;

private:
    WorldSource world_source_;

public:
    PlaySession session;
    PlayerMarker marker;
    Cheats cheats;  ///< For live ticks.
    double speed = 1;

    PlayMode mode() const { return session.paused() || session.over() ? PlayMode::Paused : driver_; }
    bool live() const { return mode() == PlayMode::Playing || mode() == PlayMode::Simulating; }
    int now() const { return session.world().now(); }
    /// Where a seek is heading, or else `now()`.
    int playhead() const { return seek_target_.value_or(now()); }
    bool at_end() const { return playhead() == playback.ticks(); }
    /// Whether `advance` has work to do.
    bool busy() const {
        return mode() != PlayMode::Paused || seek_target_ || playback.indexed() < playback.ticks();
    }

    void pause() {
        session.set_paused(true);
        watches_on_arrival_ = false;
        pauses_after_tick_ = false;
    }
    /// For a live tick that is still under way.
    void pause_after_tick() { pauses_after_tick_ = true; }
    /// Pauses there. A long way is gone over several calls of `advance`.
    void seek(int tick, const TimeSlice& slice = {});
    /// Plays the recording back from the playhead, and pauses at its end.
    void watch();
    /// Drops the recording's future, takes the pending edits in, and runs the first live tick.
    Result<> go_live(PlayMode mode, const EditedLevel& edited);
    /// Runs the ticks that fall due in a frame of this length, and spends the slice on indexing and seeking.
    Result<> advance(double frame_seconds, const TimeSlice& slice = {});

    /// The recording with its ending and hash up to date.
    Recording& recording();

    /// Keeps what is shown in step with the edited level. A change to it pauses, and shows the edits.
    void sync(const EditedLevel& edited);
    /// Whether the edited level differs from the level as it was recorded at this tick.
    bool has_edits() const { return has_edits_; }
    bool shows_edits() const { return preview_.has_value(); }
    void show_edits(bool shown, const EditedLevel& edited);
    /// The recorded World, or that with the edits on top.
    const World& shown_world() const { return preview_ ? preview_->world : session.world(); }
    const EntityIdMap& shown_id_map() const {
        return preview_ ? preview_->id_map : playback.runner.id_map(world_source_);
    }
    /// The level and rules as they were recorded at this tick.
    const Bundle& recorded() const { return *world_source_.bundle; }
    /// Rises whenever the shown World is replaced by one of another level.
    std::uint64_t rebuilds() const { return rebuilds_; }
    void draw(Picture& target, std::string_view results_prompt) const;

private:
    struct Preview {
        World world;
        EntityIdMap id_map;
    };

    void before_tick(World& world, Command& command);
    void after_tick(const World& world, const Command& command);
    void continue_seeking(const TimeSlice& slice);

    PlayMode driver_ = PlayMode::Watching;
    std::optional<int> seek_target_;
    bool watches_on_arrival_ = false;
    bool pauses_after_tick_ = false;
    bool hash_outdated_ = false;  ///< Live ticks have run since the recording's hash was taken.
    std::optional<Preview> preview_;
    mutable Renderer preview_renderer_;  ///< It holds only scratch buffers.
    std::optional<std::uint64_t> synced_revision_;
    std::shared_ptr<const Bundle> synced_bundle_;
    bool has_edits_ = false;
    std::uint64_t rebuilds_ = 0;
};

}  // namespace earshot
