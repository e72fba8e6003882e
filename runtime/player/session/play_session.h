#pragma once

#include <functional>
#include <span>
#include <vector>

#include "runtime/audio/mixer.h"
#include "runtime/core/time_slice.h"
#include "runtime/player/session/controls.h"
#include "runtime/player/session/speed_meter.h"
#include "runtime/render/renderer.h"
#include "runtime/sim/sliced_tick.h"

namespace earshot {

/// How long a host lets ticks hold up a frame.
inline constexpr std::chrono::milliseconds kPlaySlice{50};

/// The player's own choices. They may change at any time.
struct PlaySettings {
    LookSettings look;
    double fov_degrees = kMinFov;
    Volume volume{.effects = 0.8, .music = 0.5};
    bool minimap = true;
    std::string reload_key = "R";  ///< As the keyboard prints it. It is not stored.

    bool operator==(const PlaySettings&) const = default;
};

/// One level being played, with no window or device of its own. Each frame a host gives it the input, calls
/// `advance` and then `draw`. The host decides what Esc does, and holds the mouse while it is not paused.
class PlaySession {
public:
    /// `mixer` may be null, and must outlive the session. Music is the host's to start.
    PlaySession(Level level, Rules rules, StartOptions options = {}, Mixer* mixer = nullptr);
    PlaySession(const PlaySession&) = delete;
    PlaySession& operator=(const PlaySession&) = delete;
    ~PlaySession();

    /// Pointer moves turn the view, so pass them on only while the mouse is held. Losing focus pauses.
    void handle(const InputEvent& event);
    void set_gamepad(const Gamepad& pad);

    /// Runs the ticks that fall due in a frame of this length, and returns how many. None run while it is
    /// paused or over. Once `slice` is spent the rest are dropped, so that play slows, and a tick that is
    /// under way goes on in the next call.
    int advance(double frame_seconds, const TimeSlice& slice = {});
    /// Of full speed, while ticks cannot keep up.
    std::optional<int> slow_percent() const { return speed_.slow_percent(); }
    /// Runs one tick, paused or not, or as much of it as the slice allows.
    void step(const TimeSlice& slice = {});
    /// With the HUD, or the results once it is over. `results_prompt` tells how to go on from those.
    void draw(Picture& target, std::string_view results_prompt = {}) const;
    /// The view alone, to lie behind a page.
    void draw_scene(Picture& target);

    bool paused() const { return paused_; }
    void set_paused(bool paused);
    void restart();
    /// Whether the level has been finished or lost, and its last moments have been shown.
    bool over() const;

    const World& world() const { return world_; }
    /// For a host that restores snapshots.
    World& world() { return world_; }
    /// After such a host has moved the World to another moment: draws it as it stands, and ends its sounds.
    void show_jump();
    /// How far to draw things from their previous place to their latest.
    double alpha() const { return alpha_; }
    const Renderer& renderer() const { return renderer_; }
    ViewOptions view_options(bool hud) const;

    PlaySettings settings;
    /// Called before each tick. It may change the command, and replace the World.
    std::function<void(World&, Command&)> before_tick;
    /// Called after each tick, with the command that it ran on.
    std::function<void(const World&, const Command&)> after_tick;

private:
    /// False if the slice ran out first.
    bool run_tick(const TimeSlice& slice);
    void update_mixer();

    Level level_;
    Rules rules_;
    StartOptions options_;
    Mixer* mixer_;
    World world_;
    FixedStepClock clock_;
    SlicedTick tick_;
    SpeedMeter speed_;
    Controls controls_;
    mutable Renderer renderer_;  ///< It holds only scratch buffers.
    double alpha_ = 1;
    bool paused_ = false;
};

}  // namespace earshot
