#pragma once

#include "editor/drawing/canvas/canvas.h"
#include "editor/play/comparison.h"
#include "editor/play/playback.h"

namespace earshot {

/// Which ticks and lanes show in which pixels: a ruler, a row for each Track, then the lanes, which scroll.
class TimelineView {
public:
    /// Once a frame. Until it is zoomed, it shows the whole recording.
    void place(Box box, double scale, const Playback& playback);

    Box box() const { return box_; }
    double scale() const { return scale_; }
    /// Right of the rows' names.
    Box time_box() const;
    Box ruler_row() const;
    Box track_row(Track track) const;
    Box lanes_box() const;
    Box lane_row(int lane) const;
    /// -1 for none.
    int lane_at(double y) const;

    double x_of(double tick) const;
    double tick_at(double x) const;
    double pixels_a_tick() const { return time_box().size().x / span_; }

    /// The tick under `x` stays there.
    void zoom_at(double x, double factor);

    /// Drags the picture by so many pixels.
    void pan(Vec2 pixels);
    void bring_into_view(int tick);
    void bring_lane_into_view(int lane);

private:
    void keep_within_bounds();

    Box box_;
    double scale_ = 1;
    double whole_ = 1;  ///< This and the next two are in ticks.
    double first_ = 0;
    double span_ = 1;
    bool zoomed_ = false;
    int lanes_ = 0;
    double scroll_ = 0;  ///< In pixels.
};

/// What lies under the pointer.
struct TimelineSpot {
    int tick = 0;  ///< That of a mark nearby, if there is one.
    std::string text;
    std::optional<std::uint32_t> enemy;  ///< The serial of the lane's or the mark's.
    std::optional<Vec2> at;              ///< Where on the map it happened.
};

TimelineSpot spot_at(const TimelineView& view, const Playback& playback, Vec2 pixel);
/// The nearest mark, note or edit after or before that tick, or else the recording's end or start. With an
/// enemy, its changes of state stand in for the marks.
int next_event(const Playback& playback, int tick, bool forwards, std::optional<std::uint32_t> enemy = {});

struct TimelineScene {
    const Playback& playback;
    int playhead = 0;
    std::optional<std::uint32_t> asked;  ///< The enemy whose lane stands out.
    const PlayComparison* comparison = nullptr;
    std::optional<int> pointed;
    Colour background = 0;
};

void draw_timeline(Canvas& canvas, const TimelineView& view, const TimelineScene& scene);
Colour colour_of(EnemyState state);
/// Of an edit, and of a rerun's difference.
inline constexpr Colour kEditColour = rgba(104, 190, 255);
inline constexpr Colour kDifferenceColour = rgba(232, 130, 255);

}  // namespace earshot
