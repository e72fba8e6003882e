#include "editor/playtest/arena/arena_maps.h"

#include <algorithm>
#include <cmath>

#include "editor/drawing/canvas/strokes.h"

namespace earshot {
namespace {

constexpr std::size_t kMaxArenaMarks = 500;

}  // namespace

std::string_view title_of(ArenaHeat kind) {
    constexpr std::array<std::string_view, kArenaHeats.size()> kTitles{"Kills", "Deaths", "Movement"};
    return kTitles[static_cast<std::size_t>(kind)];
}

Heatmap arena_heatmap(const ArenaResults& results, ArenaHeat kind, Cell map_size) {
    constexpr auto kUnits = std::to_array<HeatUnit>(
        {{"kill from here", "kills from here"}, {"death", "deaths"}, {"second", "seconds"}});
    const double per_unit = kind == ArenaHeat::Movement ? kTicksPerSecond : 1;
    std::map<Cell, double> values;
    for (const auto& [cell, count] : results.heat_of(kind))
        values[cell] = static_cast<double>(count) / per_unit;
    return make_heatmap(std::string(title_of(kind)), kUnits[static_cast<std::size_t>(kind)],
                        std::move(values), map_size);
}

void draw_arena_marks(Canvas& canvas, const MapView& view, const ArenaResults& results,
                      const ArenaFindings& findings) {
    std::int64_t max = 1;
    for (const SpawnStats& spawn : results.spawns) max = std::max(max, spawn.chosen);
    std::size_t drawn = 0;
    const auto shows = [&](const ResultRow& row) {
        return view.screen.contains(view.to_screen(*row.at)) && ++drawn <= kMaxArenaMarks;
    };
    for (std::size_t i = 0; i < findings.spawns.rows.size(); ++i) {
        const ResultRow& row = findings.spawns.rows[i];
        if (!shows(row)) continue;
        const Colour colour = row.warns ? colours::kWarning : colours::kGood;
        const double use =
            std::sqrt(static_cast<double>(results.spawns[i].chosen) / static_cast<double>(max));
        const double radius = view.zoom * (0.45 + 0.65 * use);
        const Vec2 centre = view.to_screen(*row.at);
        canvas.ring(centre, radius, 2 * view.scale, colour);
        add_label(canvas, {box_around(centre, Vec2{2, 2} * radius), row.cells.front(), colour});
    }
    for (const ResultRow& row : findings.pickups.rows) {
        if (row.warns && shows(row))
            draw_dashed_ring(canvas, view.to_screen(*row.at), view.zoom * 0.6, 2 * view.scale,
                             colours::kWarning);
    }
}

}  // namespace earshot
