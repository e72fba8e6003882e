#include "editor/playtest/reports/playtest_maps.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "editor/drawing/canvas/strokes.h"
#include "editor/drawing/overlays/palette.h"

namespace earshot {
namespace {

constexpr std::size_t kMaxHotspotMarks = 2000;
/// Further out than this many points a cell, a number is wider than a cell, so only the worst cells get one.
constexpr double kMinZoomForAllCounts = 24;
constexpr std::size_t kMaxFarCounts = 5;

struct HeatLabels {
    const char* title;
    HeatUnit unit;
    double per_unit;  ///< Of a cell's total.
    bool per_run;
};

constexpr std::array<HeatLabels, kHeatKinds.size()> kHeatLabels{
    {{"Movement", {"second per run", "seconds per run"}, kTicksPerSecond, true},
     {"Deaths", {"death", "deaths"}, 1, false},
     {"Damage", {"damage per run", "damage per run"}, kHeatPerHealth, true},
     {"First alerts", {"enemy alerted per run", "enemies alerted per run"}, 1, true},
     {"Backtracking", {"second per run", "seconds per run"}, kTicksPerSecond, true},
     {"Wandering", {"second per run", "seconds per run"}, kTicksPerSecond, true}}};

void draw_room_edge(Canvas& canvas, const MapView& view, const Rooms& rooms,
                    const std::vector<Hotspot>& sites) {
    if (sites.empty()) return;
    std::vector<bool> marked(rooms.list.size());
    for (const Hotspot& site : sites) marked[site.room] = true;
    const Colour colour = colour_of(HotspotKind::Unentered);
    // Far out, the edges of a large map's rooms would be more lines than pixels.
    if (view.zoom < 4) {
        for (const Hotspot& site : sites) canvas.disc(view.to_screen(site.at), 2.5 * view.scale, colour);
        return;
    }
    for_each_cell(intersection(view.visible_cells(), rooms.room_of.bounds()), [&](Cell cell) {
        const int room = rooms.room_of[cell];
        if (room == kNoRoom || !marked[room]) return;
        for (const Cell side : kSides) {
            if (rooms.at(cell + side) == room) continue;
            const Vec2 middle = centre_of(cell) + corner_of(side) * 0.45;
            const Vec2 along = Vec2{static_cast<double>(side.y), static_cast<double>(side.x)} * 0.32;
            canvas.line(view.to_screen(middle - along), view.to_screen(middle + along), 2 * view.scale,
                        colour);
        }
    });
}

void add_run_count(Canvas& canvas, Box mark, std::size_t runs, HotspotKind kind, bool has_room) {
    keep_clear(canvas, mark);
    if (runs > 1 && has_room)
        add_label(canvas, {mark, "×" + std::to_string(runs), colour_of(kind), LabelStyle::Number});
}

/// A cross, on a disc whose area grows with the count.
void draw_deaths(Canvas& canvas, const MapView& view, Vec2 centre, std::size_t deaths, double size) {
    constexpr double kMaxGrowth = 5;
    const double growth = std::min(std::sqrt(static_cast<double>(deaths)), kMaxGrowth);
    if (deaths > 1) {
        canvas.disc(centre, size * 1.4 * growth, with_alpha(colours::kError, 90));
        canvas.ring(centre, size * 1.4 * growth, 1.5 * view.scale, colours::kError);
    }
    draw_cross(canvas, centre, size + view.scale / 2, 4 * view.scale, colours::kVoid);
    draw_cross(canvas, centre, size, 2 * view.scale, colour_of(HotspotKind::Death));
}

}  // namespace

Heatmap playtest_heatmap(const PreparedLevel& prepared, const PlaytestResults& results, HeatKind kind) {
    const HeatLabels& words = kHeatLabels[static_cast<std::size_t>(kind)];
    const double runs = words.per_run ? static_cast<double>(std::max(results.measured_runs(), 1)) : 1;
    std::map<Cell, double> values;
    for (const auto& [cell, heat] : results.heat)
        values[cell] = static_cast<double>(heat[static_cast<std::size_t>(kind)]) / words.per_unit / runs;
    return make_heatmap(words.title, words.unit, std::move(values), prepared.level.tiles.size());
}

void draw_encounters(Canvas& canvas, const MapView& view, const Level& level, const PacingFindings& pacing) {
    const double size = view.marker_size();
    std::size_t drawn = 0;
    for (std::size_t i = 0; i < pacing.encounters.size() && drawn < kMaxHotspotMarks; ++i) {
        const EncounterFindings& encounter = pacing.encounters[i];
        const Vec2 centre = view.to_screen(encounter.at);
        if (!view.screen.contains(centre)) continue;
        for (const int enemy : encounter.enemies) {
            if (++drawn > kMaxHotspotMarks) break;
            const Vec2 post = view.to_screen(level.enemies()[enemy].at);
            canvas.ring(post, size * 0.7, 1.5 * view.scale, palette::kWhite);
            if (const double gap = distance(centre, post); gap > size * 1.4) {
                const Vec2 to_ring = (post - centre) * (size * 0.7 / gap);
                canvas.line(centre + to_ring, post - to_ring, 1.5 * view.scale,
                            with_alpha(palette::kWhite, 150));
            }
        }
        add_label(canvas, {box_around(centre, {size * 1.4, size * 1.4}), std::to_string(i + 1),
                           palette::kWhite, LabelStyle::Number, encounter.name});
    }
}

Colour colour_of(HotspotKind kind) {
    constexpr std::array kColours{palette::kWhite, palette::kYellow, palette::kSkyBlue, palette::kGreen,
                                  colours::kAccent};
    return kColours[static_cast<std::size_t>(kind)];
}

void draw_hotspots(Canvas& canvas, const MapView& view, const PreparedLevel& prepared,
                   const PlaytestFindings& findings, HotspotKind kind) {
    if (kind == HotspotKind::Unentered) {
        draw_room_edge(canvas, view, prepared.rooms, findings.of(kind));
        return;
    }
    const double width = 2 * view.scale;
    const double size = std::clamp(view.zoom * 0.26, 3 * view.scale, 10 * view.scale);
    std::size_t drawn = 0;
    for (const Hotspot& site : findings.of(kind)) {
        const Vec2 centre = view.to_screen(site.at);
        if (!view.screen.contains(centre)) continue;
        if (++drawn > kMaxHotspotMarks) break;
        const bool has_room = drawn <= kMaxFarCounts || view.zoom >= kMinZoomForAllCounts * view.scale;
        if (kind == HotspotKind::Death) {
            draw_deaths(canvas, view, centre, site.runs.size(), size);
            add_run_count(canvas, box_around(centre, Vec2{2.4, 2.4} * size), site.runs.size(), kind,
                          has_room);
        } else if (kind == HotspotKind::Stuck) {
            draw_frame(canvas, box_around(centre, Vec2{3.2, 3.2} * size), width, colour_of(kind));
            add_run_count(canvas, box_around(centre, Vec2{3.2, 3.2} * size), site.runs.size(), kind,
                          has_room);
        } else if (kind == HotspotKind::Note) {
            canvas.disc(centre, size, colour_of(kind));
            add_label(canvas, {box_around(centre, Vec2{2, 2} * size),
                               std::to_string(&site - findings.of(kind).data() + 1), colour_of(kind),
                               LabelStyle::Number, site.text});
        } else {
            canvas.ring(centre, std::max(view.marker_size() * 0.72, size), width, colour_of(kind));
        }
    }
}

}  // namespace earshot
