#pragma once

#include "editor/app/edit/editing.h"
#include "editor/app/play/audio.h"
#include "editor/app/play/play_state.h"
#include "editor/play/play_options.h"

namespace earshot {

/// Starts, steers and stops play in the front tab. It stops whenever the mode leaves play.
class Play {
public:
    Play(const Environment& environment, Workspace& workspace, MapViewport& map, Editing& editing,
         Audio& audio);

    PlayOptions options;
    std::string difficulty{kNormalDifficulty};

    /// Null unless the mode is one of play.
    PlayState* state() { return state_.get(); }
    const PlayState* state() const { return state_.get(); }
    /// Those of the level in play, or else those that the next play starts with.
    Cheats& cheats() { return state_ ? state_->cheats : options.cheats; }
    const Cheats& cheats() const { return state_ ? state_->cheats : options.cheats; }

    /// From the level's start, or else from `from`. `mode` is Playing or Simulating.
    void start(std::optional<Pose> from = {}, PlayMode mode = PlayMode::Playing);
    /// Puts a recording in play, paused at its start. False, with the error shown and nothing changed, if it
    /// cannot be read.
    bool open(Recording recording);
    /// The same for another of the same level. The one in play is not kept, and the way of looking at it
    /// stays.
    bool swap(Recording recording);
    /// The recording stays with the tab.
    void stop();

    /// Whether play needs another frame at once.
    bool busy() const { return state_ && (state_->busy() || state_->comparer); }
    /// Runs the ticks that are due, and goes on with seeks. False if there was nothing to do.
    bool advance();
    /// Brings what play shows up to date with the document and the selection, and the mode with play.
    void sync();
    EditedLevel edited() const;

    // The rest need a level in play.

    void pause();
    /// Goes on live from the playhead, on the level as it is now. A future that this replaces is kept.
    void take_control(PlayMode mode = PlayMode::Playing);
    /// Pauses; or plays the recording back; or, at its end, goes on as it was last played.
    void pause_or_resume();
    void seek(int tick);
    /// Pauses and moves the playhead. One tick forwards from the end is a live tick with no input.
    void step(int ticks);
    /// Makes it the enemy that the Why panel explains, and with `select` the document's selection too.
    void ask_about(std::optional<std::uint32_t> serial, bool select = true);

    // In play_pointer.cpp.

    /// What a press of the left or right button begins; empty if it is for the tool.
    std::optional<MapDrag> begin_drag(MouseButton button);
    /// For MapDrag::Marker and MapDrag::Aim.
    void steer_marker(MapDrag drag);
    /// Where the tool takes the pointer to be, in play or out of it. The pointer must be on the map.
    Pointer pointer_for_tool();

    // In play_actions.cpp.

    void add_start_actions(ActionTable& table);
    void add_time_actions(ActionTable& table);
    void add_cheat_actions(ActionTable& table);

    /// How long a frame may go to seeking, indexing and rerunning.
    static constexpr std::chrono::milliseconds kFrameSlice{40};

private:
    std::unique_ptr<PlayState> make_state(Recording recording);
    void keep_current();
    void keep(Recording recording);
    void sync_mode();
    std::optional<Pose> pose_at_pointer() const;

    const Environment& environment_;
    Workspace& workspace_;
    MapViewport& map_;
    Editing& editing_;
    Audio& audio_;
    std::unique_ptr<PlayState> state_;
    ToolId tool_before_ = ToolId::Select;
};

}  // namespace earshot
