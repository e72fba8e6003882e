#pragma once

#include <bitset>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "editor/drawing/canvas/map_view.h"
#include "editor/drawing/overlays/modes.h"
#include "formats/model/error.h"
#include "formats/model/level.h"
#include "formats/model/rules.h"

namespace earshot {

struct Replay;
struct World;
struct OverlayParams;
struct OverlayResult;
struct PinnedCheckResult;
class OverlayCache;
class JobProgress;
class SharedAnalysis;

/// Nothing in it is kept past the call that takes it, except copies of `wake` and `analysis`.
struct OverlayInput {
    const Level& level;
    std::uint64_t revision = 0;  ///< Changes whenever the level or the rules do.
    const Rules& rules;
    const World* live = nullptr;  ///< The level in play; null while editing.
    std::optional<Vec2> pointer;  ///< A map position; empty while the pointer is off the map.
    std::span<const EntityId> selected;
    std::function<void()> wake;  ///< Called on another thread when there is something new to draw.
    std::shared_ptr<SharedAnalysis> analysis;  ///< Of this revision. It may be null.
};

struct OverlaySettings {
    std::string weapon;  ///< Empty or unknown is the starting weapon. In play it is the one in hand.
    std::string difficulty{kNormalDifficulty};
    bool to_player = false;            ///< Routes lead to the player start, wherever the pointer is.
    bool to_exit = false;              ///< The Stealth mode leads from the first probe to the exit.
    bool shortest = true;              ///< The cheapest route is drawn beside the game's.
    std::optional<Vec2> stealth_from;  ///< In place of a probe or the start.
    std::optional<int> search_step;    ///< How many sub-cells the Search mode has expanded; empty is all.
    std::bitset<kMaxWeapons> carried;  ///< The weapons of earlier levels, for the solver.

    bool operator==(const OverlaySettings&) const = default;
};

/// A mode that is taking long to compute. Turning its overlay off cancels it.
struct SlowOverlay {
    OverlayMode mode;
    const JobProgress& progress;
};

/// The overlays of one open level.
///
/// Most modes ask about a place, the probe: the pointer, or the live player in play. While probes are pinned
/// they take the pointer's place, and the pointer reads their values.
class Overlays {
public:
    static constexpr std::size_t kMaxProbes = 8;

    Overlays();
    Overlays(Overlays&&) noexcept;
    Overlays& operator=(Overlays&&) noexcept;
    ~Overlays();

    bool is_on(Overlay overlay) const { return on_[static_cast<std::size_t>(overlay)]; }
    bool any_on() const;
    void set_on(Overlay overlay, bool on) { on_[static_cast<std::size_t>(overlay)] = on; }
    void toggle(Overlay overlay) { set_on(overlay, !is_on(overlay)); }
    OverlayMode mode_of(Overlay overlay) const { return modes_[static_cast<std::size_t>(overlay)]; }
    /// Turns the mode's overlay on.
    void show(OverlayMode mode);
    /// Turns the overlay on, or if it is on goes to its next mode.
    void next_mode(Overlay overlay);

    OverlaySettings settings;

    /// Call it each frame. It does nothing while all overlays are off or nothing has changed. On a large
    /// level it only starts the work and takes in what has finished.
    void update(const OverlayInput& input);
    /// As `update`, and everything is current when it returns.
    void update_now(const OverlayInput& input);
    /// Whether something on show is waiting for background work.
    bool stale() const;
    /// Valid until the next update.
    std::optional<SlowOverlay> slow_overlay() const;

    /// Over the floor and walls, under the things.
    void draw_under(Canvas& canvas, const MapView& view) const;
    void draw_over(Canvas& canvas, const MapView& view) const;
    /// Fits a map of that size into the view, with room for the legend beside it.
    void fit(MapView& view, Cell map_size) const;
    /// Beside the map, if the view has room there.
    void draw_legend(Canvas& canvas, const MapView& view) const;
    /// The room that the legend needs, with its margins, in pixels.
    Vec2 legend_size(Canvas& canvas, double scale) const;
    /// Beside the pointer.
    void draw_readout(Canvas& canvas, const MapView& view) const;

    std::span<const Vec2> probes() const { return probes_; }
    /// False if kMaxProbes are pinned.
    bool pin_probe(Vec2 at);
    /// Pins one where the pointer is, or last was on the map.
    bool pin_probe();
    /// The pinned probe drawn under a pixel. None while all overlays are off.
    std::optional<std::size_t> probe_at(const MapView& view, Vec2 pixel) const;
    void move_probe(std::size_t probe, Vec2 to);
    void remove_probe(std::size_t probe);
    void clear_probes() { probes_.clear(); }

    std::span<const WhatIfDoor> what_if_doors() const { return doors_; }
    /// Sets the door to the opposite of what it would be in play, or back. False if the cell holds no door.
    bool toggle_door(const Level& level, const Rules& rules, Cell cell);
    void open_all_doors(const Level& level);
    void reset_doors() { doors_.clear(); }
    /// Moves the probes and the what-if doors, for when all that is on the map has moved.
    void shift(Cell by);

    /// What an overlay shows for the first probe; null if it is off or has nothing yet.
    const OverlayResult* overlay_result(Overlay overlay) const;
    /// The run that is on show, if it is for the level as it is now; else null.
    std::shared_ptr<const Replay> replay() const;
    /// The lines of the readout.
    std::vector<std::string> readout() const;
    /// For one of the level's pinned checks. Null until it has been judged, and while all overlays are off.
    const PinnedCheckResult* verdict_of(const PinnedCheck& check) const;
    /// Suggested checks on what is on show that hold now, and that the level has yet to pin.
    std::vector<PinnedCheck> offers(const Level& level) const;

private:
    void refresh(const OverlayInput& input, bool wait);
    void add_params(OverlayMode mode, const OverlayInput& input,
                    std::vector<OverlayParams>& all_params) const;

    std::array<bool, kOverlays.size()> on_{};
    std::array<OverlayMode, kOverlays.size()> modes_{};
    std::vector<Vec2> probes_;
    std::vector<WhatIfDoor> doors_;
    std::vector<WhatIfDoor> shown_doors_;  ///< Those in force at the last update.
    std::optional<Vec2> pointer_;
    std::optional<Vec2> last_pointer_;
    Vec2 pin_place_;  ///< The floor nearest `last_pointer_`.
    bool playing_ = false;
    Cell map_size_;
    std::unique_ptr<OverlayCache> cache_;
};

/// The index in the rules of the weapon that the settings stand for; -1 if the rules have none.
int chosen_weapon(const Rules& rules, const OverlaySettings& settings);
/// "A", "B".
std::string probe_name(std::size_t probe);

/// What `earshot render` asks for.
struct OverlayRequest {
    std::vector<std::string> names;  ///< From `overlay_names`, at most one mode of each overlay.
    std::optional<Vec2> probe;
    std::optional<int> enemy;
    std::string weapon;
    bool doors_open = false;
    std::bitset<kMaxWeapons> carried;  ///< As in OverlaySettings.
    std::optional<Vec2> from;          ///< Where the Stealth mode starts.
};

std::vector<std::string> overlay_names();
/// Ready to draw. Fails for an unknown name, weapon or enemy, or a probe outside the map.
Result<Overlays> compute_overlays(const Level& level, const Rules& rules, const OverlayRequest& request);

}  // namespace earshot
