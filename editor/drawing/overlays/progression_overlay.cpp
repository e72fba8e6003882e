#include <fmt/core.h>

#include "editor/analysis/solver/progression.h"
#include "editor/drawing/canvas/colours.h"
#include "editor/drawing/overlays/overlay_query.h"

namespace earshot {
namespace {

constexpr Colour kUnreachedTint = with_alpha(colours::kError, 60);
constexpr std::size_t kMaxObstacleNotes = 3;
constexpr std::size_t kMaxRegionKeys = 6;

std::string_view opener_text(Opener opener) {
    constexpr std::array<std::string_view, 4> kTexts{"start", "gold key", "silver key", "secret"};
    return kTexts[static_cast<std::size_t>(opener)];
}

/// A region has the colour of what opens it.
Colour opener_colour(Opener opener) {
    constexpr std::array kColours{colours::kGood, colours::kGold, colours::kSilver,
                                  colours::of(EntityKind::Secret)};
    return kColours[static_cast<std::size_t>(opener)];
}

Colour region_tint(Opener opener) {
    return with_alpha(opener_colour(opener), opener == Opener::Start ? 30 : 92);
}

/// A route is no proof, so this never says that the level can be finished.
std::string verdict_text(const Progression& progression, const Level& level) {
    if (level.is_arena()) return "An arena has no exit to reach.";
    if (progression.verdict == Verdict::Unwinnable) return "The level cannot be finished.";
    if (!progression.route) return "The solver has no route to show.";
    return fmt::format("The solver's route: {:.0f} cells, {:.0f} s of walking.", progression.route->length,
                       progression.route->seconds);
}

void add_winning_route(OverlayResult& result, const WinningRoute& route) {
    result.trails.push_back({route.points, palette::kWhite, 2, TrailStyle::Arrow});
    result.keys.push_back({MarkShape::Line, palette::kWhite, "route"});
    for (const RouteStep& step : route.steps) {
        if (step.kind == StepKind::Kill) {
            result.marks.push_back({MarkShape::Halo, step.at, palette::kVermilion});
        } else if (step.kind != StepKind::Start && step.kind != StepKind::Exit) {
            // The key, door or secret that stands there says what the step is.
            result.tags.push_back({step.at, fmt::format("{:.0f} cells in", step.distance)});
        }
    }
    if (std::ranges::count(route.steps, StepKind::Kill, &RouteStep::kind) > 0)
        result.keys.push_back({MarkShape::Halo, palette::kVermilion, "must be killed"});
    if (route.supplies.empty()) return;

    LegendChart chart{{{colours::kAmmo, {}, "Ammunition, as damage"},
                       {colours::of(EntityKind::Enemy), {}, "Enemy health"},
                       {colours::kHealth, {}, "Healing"}},
                      "start",
                      "end"};
    for (const SupplyPoint& point : route.supplies) {
        chart.lines[0].points.push_back({point.distance, point.damage});
        chart.lines[1].points.push_back({point.distance, point.enemy_health});
        chart.lines[2].points.push_back({point.distance, point.healing});
    }
    result.chart = std::move(chart);
}

/// The totals at the first place where the route passes near `at`.
TextLines read_route(const WinningRoute& route, Vec2 at) {
    double walked = 0;
    for (std::size_t i = 1; i < route.points.size(); ++i) {
        const Vec2 from = route.points[i - 1];
        const double span = distance(from, route.points[i]);
        const Vec2 way = (route.points[i] - from) / std::max(span, 1e-9);
        const double along = std::clamp(dot(at - from, way), 0.0, span);
        if (distance(from + way * along, at) < 0.5) {
            TextLines lines{
                fmt::format("{:.0f} of {:.0f} cells along the route", walked + along, route.length)};
            const auto next =
                std::ranges::upper_bound(route.supplies, walked + along, {}, &SupplyPoint::distance);
            if (next == route.supplies.begin()) return lines;
            const SupplyPoint& point = *std::prev(next);
            lines.push_back(
                fmt::format("So far: ammunition for {:.0f} damage, {:.0f} enemy health, {:.0f} healing",
                            point.damage, point.enemy_health, point.healing));
            return lines;
        }
        walked += span;
    }
    return {};
}

TextLines read_progression(const Progression& solved, const Level& level, Vec2 at) {
    TextLines lines = solved.route ? read_route(*solved.route, at) : TextLines{};
    const int stage = solved.stage_of.value_or(cell_of(at), kNoStage);
    if (stage != kNoStage) {
        const Opener opener = solved.stages[stage].opener;
        lines.insert(lines.begin(), opener == Opener::Start ? "Region 1: open from the start"
                                                            : fmt::format("Region {}: opened by the {}",
                                                                          stage + 1, opener_text(opener)));
    } else if (!is_wall(tile_at(level.tiles, cell_of(at)))) {
        lines.emplace_back("Never reached");
    }
    for (const Obstacle& obstacle : solved.obstacles) {
        if (cell_of(obstacle.at) == cell_of(at)) lines.push_back(sentence(obstacle.message));
    }
    return lines;
}

}  // namespace

OverlayResult progression_overlay(const OverlayQuery& query) {
    const Level& level = query.scene.level;
    const auto solved = query.analysis.progression(level, query.scene.rules(), query.params.settings.carried,
                                                   true, query.stop);
    const Progression& progression = *solved;

    OverlayResult result{.finding = verdict_text(progression, level)};
    bool unreached = false;
    result.tints.push_back(make_tint(progression.stage_of.bounds(), 1, [&](Cell cell) {
        const int stage = progression.stage_of[cell];
        if (stage != kNoStage) return region_tint(progression.stages[stage].opener);
        if (is_wall(level.tiles[cell])) return Colour{0};
        unreached = true;
        return kUnreachedTint;
    }));
    for (const Obstacle& obstacle : progression.obstacles) {
        const Colour colour = obstacle.fatal ? colours::kError : colours::kWarning;
        result.marks.push_back({MarkShape::Frame, obstacle.at, colour});
        const bool telling = obstacle.fatal || progression.verdict != Verdict::Unwinnable;
        if (telling && result.notes.size() < kMaxObstacleNotes)
            result.notes.push_back(sentence(obstacle.message));
    }
    for (std::size_t i = 0; i < progression.stages.size(); ++i) {
        const Stage& stage = progression.stages[i];
        result.tags.push_back(
            {stage.label_at, std::to_string(i + 1), opener_colour(stage.opener), LabelStyle::Number});
        if (i >= kMaxRegionKeys) continue;
        result.keys.push_back(
            {MarkShape::Swatch, region_tint(stage.opener),
             fmt::format("{}  {} the {}", i + 1, stage.opener == Opener::Start ? "from" : "after",
                         opener_text(stage.opener))});
    }
    if (unreached) result.keys.push_back({MarkShape::Swatch, kUnreachedTint, "never reached"});
    if (!progression.obstacles.empty()) result.keys.push_back({MarkShape::Frame, colours::kError, "problem"});
    if (progression.route) add_winning_route(result, *progression.route);

    result.readout = [solved, &level](Vec2 at) { return read_progression(*solved, level, at); };
    return result;
}

}  // namespace earshot
