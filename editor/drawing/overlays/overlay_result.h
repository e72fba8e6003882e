#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/drawing/canvas/canvas.h"
#include "editor/drawing/overlays/palette.h"
#include "formats/model/pinned_check.h"

// What one mode shows for one probe, in map positions. It is made once, perhaps on another thread, and then
// drawn each frame at any zoom. Widths are in pixels before the UI's scale.

namespace earshot {

struct Replay;

/// A translucent picture laid on the floor.
struct Tint {
    SharedPicture picture;
    CellRect cells;
};

enum class TrailStyle : std::uint8_t { Solid, Dashed, Arrow };

struct Trail {
    std::vector<Vec2> points;
    Colour colour = 0;
    double width = 2;
    TrailStyle style = TrailStyle::Solid;
};

enum class MarkShape : std::uint8_t {
    Halo,  ///< A ring round a thing.
    Dot,
    Diamond,
    Cross,
    Frame,   ///< Round the cell.
    Target,  ///< A probe that is not pinned.
    Range,   ///< A dashed circle, `radius` cells out.
    // Only in a legend.
    Swatch,
    Line,
    Dashes,
};

struct Mark {
    MarkShape shape = MarkShape::Dot;
    Vec2 at;
    Colour colour = 0;
    double radius = 0;
};

/// Text beside a place. Where there is no room for all, the earlier ones win.
struct Tag {
    Vec2 at;
    std::string text;
    Colour colour = palette::kWhite;
    LabelStyle style = LabelStyle::Tag;
};

struct LegendKey {
    MarkShape shape = MarkShape::Swatch;
    Colour colour = 0;
    std::string text;
};

struct LegendRamp {
    palette::Gradient gradient{};
    std::string left;
    std::string right;
    bool falls = false;  ///< The most is on the left.
};

/// Running totals, drawn as steps one under another, each on a scale of its own from zero.
struct LegendChart {
    struct Line {
        Colour colour = 0;
        std::vector<Vec2> points;
        std::string name;  ///< With its unit.
    };

    std::vector<Line> lines;
    std::string left;
    std::string right;
};

struct HeardSound {
    Pose listener;
    Vec2 source;
    bool muffled = false;
    std::string sound;  ///< The shot of the enemy nearest the source.
};

using TextLines = std::vector<std::string>;

struct OverlayResult {
    std::vector<Tint> tints;
    std::vector<Trail> trails;
    std::vector<Mark> marks;
    std::vector<Tag> tags;

    std::string finding;  ///< The answer, in a sentence.
    TextLines notes;
    std::optional<LegendRamp> ramp;
    std::vector<LegendKey> keys;
    std::optional<LegendChart> chart;
    /// What there is to say of a map position. May be empty.
    std::function<TextLines(Vec2)> readout;

    /// Suggested checks on what is shown, all of which hold now.
    std::vector<PinnedCheck> offers;
    int search_steps = 0;                  ///< In the Search mode, how many the whole search takes.
    std::optional<HeardSound> heard;       ///< In the Listen mode.
    std::shared_ptr<const Replay> replay;  ///< In the Stealth mode, of the way.
};

/// A tint over `cells` with `samples` pixels a cell each way. `paint(Cell)` gives each pixel's colour, and
/// counts pixels from the map's corner.
template <class Paint>
Tint make_tint(CellRect cells, int samples, Paint paint) {
    Picture picture(cells.size() * samples);
    const Cell first = cells.begin * samples;
    for_each_cell(picture.bounds(), [&](Cell pixel) { picture[pixel] = paint(first + pixel); });
    return {std::make_shared<const Picture>(std::move(picture)), cells};
}

}  // namespace earshot
