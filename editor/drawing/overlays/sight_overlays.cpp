#include <fmt/core.h>

#include "editor/analysis/queries/routes.h"
#include "editor/analysis/queries/sight_sweep.h"
#include "editor/analysis/queries/spawns.h"
#include "editor/drawing/overlays/overlay_query.h"
#include "runtime/core/maths.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

constexpr std::size_t kMaxRays = 48;
constexpr std::size_t kBlockedRays = 5;
constexpr Colour kInSightTint = with_alpha(palette::kGreen, 36);
constexpr Colour kCrossedTint = with_alpha(palette::kWhite, 28);
constexpr Colour kSeenTint = with_alpha(palette::kGreen, 34);
constexpr Colour kNoticeTint = with_alpha(palette::kGreen, 85);
constexpr Colour kBandTint = with_alpha(palette::kOrange, 115);

/// Someone who might see the probe.
struct Observer {
    EntityId id;
    Vec2 at;
    double notice_range = 0;
};

/// The chosen enemies, nearest first; in a level with none, its spawn points or start.
std::vector<Observer> observers_of(const OverlayQuery& query, Vec2 probe) {
    std::vector<Observer> found;
    for (const int enemy : query.chosen_enemies())
        found.push_back(
            {query.id(enemy), query.scene.enemy_at(enemy), query.scene.type_of(enemy).ai.notice_range()});
    if (query.scene.level.enemies().empty()) {
        for (const Entity& spawn : query.scene.level.spawns()) found.push_back({spawn.id, spawn.at});
        if (found.empty()) found.push_back({query.scene.level.player().id, query.scene.level.player().at});
    }
    std::ranges::sort(found, {},
                      [&](const Observer& one) { return std::pair{distance(one.at, probe), one.id}; });
    return found;
}

void draw_ray(OverlayResult& result, const Observer& observer, Vec2 probe, const Sightline& line) {
    if (line.visible) {
        const bool notices = distance(observer.at, probe) <= observer.notice_range;
        const Colour colour = notices ? palette::kVermilion : palette::kGreen;
        result.trails.push_back({{observer.at, probe}, colour, notices ? 2.5 : 1.5});
        result.marks.push_back({MarkShape::Halo, observer.at, colour});
        if (notices) result.tags.push_back({observer.at, "notices", colour});
        return;
    }
    result.trails.push_back({{observer.at, line.end}, palette::kGrey, 1.5});
    result.trails.push_back({{line.end, probe}, with_alpha(palette::kGrey, 110), 1, TrailStyle::Dashed});
    result.marks.push_back({MarkShape::Frame, centre_of(*line.blocked_at), with_alpha(palette::kWhite, 190)});
    result.marks.push_back({MarkShape::Cross, line.end, palette::kWhite});
}

void add_crossed_tint(OverlayResult& result, const Terrain& terrain, std::span<const Cell> crossed) {
    CellRect cells;
    for (const Cell cell : crossed) {
        if (!terrain.blocked(cell)) cells = enclosing(cells, spanning(cell, cell));
    }
    Picture picture(cells.size());
    for (const Cell cell : crossed) {
        if (!terrain.blocked(cell)) picture[cell - cells.begin] = kCrossedTint;
    }
    result.tints.push_back({std::make_shared<const Picture>(std::move(picture)), cells});
}

/// A pinned check about sight holds only if it holds both ways.
void suggest_sight_checks(OverlayResult& result, const OverlayQuery& query, EntityId id, Vec2 from, Vec2 to) {
    const bool seen = either_sees(query.scene.terrain(), from, to);
    if (from != to)
        query.offer(result, {seen ? Promise::MustSee : Promise::MustNotSee, id, query.end_at(to)}, from, to);
}

std::string sight_text(const Terrain& terrain, Vec2 from, Vec2 to) {
    const Sightline line = trace_sight(terrain, from, to);
    return line.visible ? fmt::format("In sight, {:.1f} cells away", distance(from, to))
                        : fmt::format("Out of sight: blocked at {}", cell_text(*line.blocked_at));
}

}  // namespace

OverlayResult rays_overlay(const OverlayQuery& query) {
    const Terrain& terrain = query.scene.terrain();
    const Vec2 probe = query.best_probe();
    OverlayResult result;
    const SightArea area = find_sight_area(terrain, probe);
    result.tints.push_back(make_tint(
        area.cells, area.samples, [&](Cell sample) { return area.sees_sample(sample) ? kInSightTint : 0; }));

    const std::vector<Observer> observers = observers_of(query, probe);
    const std::size_t max_blocked = query.selected_enemies().empty() ? kBlockedRays : kMaxRays;
    std::size_t seeing = 0;
    std::size_t noticing = 0;
    std::size_t blocked = 0;
    std::vector<Cell> crossed;
    for (const Observer& observer : observers) {
        const Sightline line = trace_sight(terrain, observer.at, probe);
        if (line.visible && distance(observer.at, probe) <= observer.notice_range) ++noticing;
        if (line.visible ? ++seeing > kMaxRays : ++blocked > max_blocked) continue;
        trace_sight(terrain, observer.at, probe, [&](Cell cell) { crossed.push_back(cell); });
        draw_ray(result, observer, probe, line);
        suggest_sight_checks(result, query, observer.id, observer.at, probe);
    }
    add_crossed_tint(result, terrain, crossed);
    query.mark_probe(result, probe);

    const Level& level = query.scene.level;
    if (!level.enemies().empty()) {
        result.finding = seeing == 0
                             ? "No enemy sees this spot."
                             : fmt::format("Seen by {}; {} would notice.", enemies_text(seeing), noticing);
        result.keys.push_back({MarkShape::Line, palette::kVermilion, "notices"});
    } else if (level.is_arena()) {
        result.finding = fmt::format("Seen from {} of {} spawn points.", seeing, observers.size());
    } else {
        result.finding = seeing > 0 ? "Seen from the player start." : "Not seen from the player start.";
    }
    if (blocked > max_blocked)
        result.notes.push_back(fmt::format("Showing the {} nearest blocked rays.", max_blocked));
    result.keys.insert(result.keys.end(), {{MarkShape::Line, palette::kGreen, "sees"},
                                           {MarkShape::Cross, palette::kWhite, "blocked"},
                                           {MarkShape::Swatch, kCrossedTint, "cells crossed"},
                                           {MarkShape::Swatch, kInSightTint, "in sight"}});
    result.readout = [&terrain, probe, fixed = query.params.fixed, finding = result.finding](Vec2 at) {
        return TextLines{fixed ? sight_text(terrain, probe, at) : finding};
    };
    return result;
}

OverlayResult area_overlay(const OverlayQuery& query) {
    const AnalysisScene& scene = query.scene;
    const Vec2 probe = query.probe();
    const std::optional<int> enemy = query.selected_or_nearest(probe);
    if (!enemy) return no_enemies_result();
    const Vec2 eye = scene.enemy_at(*enemy);
    const EnemyRules& type = scene.type_of(*enemy);
    const EnemyAi& ai = type.ai;

    OverlayResult result{.finding = sentence(fmt::format(
                             "{} notices within {:g} cells in every direction, and fights from {:g} to {:g}",
                             query.name(*enemy), ai.notice_range(), ai.near, ai.far))};
    if (query.selected_enemies().empty()) result.notes.emplace_back("Select an enemy to keep showing it.");
    const SightArea area = find_sight_area(scene.terrain(), eye);
    result.tints.push_back(make_tint(area.cells, area.samples, [&](Cell sample) {
        if (!area.sees_sample(sample)) return Colour{0};
        const double gap = distance(centre_of_sample(sample, area.samples), eye);
        return gap >= ai.near && gap <= ai.far ? kBandTint
               : gap <= ai.notice_range()      ? kNoticeTint
                                               : kSeenTint;
    }));
    result.marks = {{MarkShape::Halo, eye, palette::kGreen},
                    {MarkShape::Range, eye, with_alpha(palette::kWhite, 150), type.weapon.range}};
    result.keys = {{MarkShape::Swatch, kBandTint, "preferred range"},
                   {MarkShape::Swatch, kNoticeTint, "notices"},
                   {MarkShape::Swatch, kSeenTint, "sees"},
                   {MarkShape::Dashes, palette::kWhite, "weapon range"}};
    if (const auto cover =
            sees(scene.terrain(), eye, probe) ? retreat_spot(scene, *enemy, probe) : std::nullopt) {
        result.trails.push_back({{eye, *cover}, palette::kSkyBlue, 1.5, TrailStyle::Dashed});
        result.marks.push_back({MarkShape::Diamond, *cover, palette::kSkyBlue});
        result.keys.push_back({MarkShape::Diamond, palette::kSkyBlue, "retreats here"});
    }
    suggest_sight_checks(result, query, query.id(*enemy), eye, probe);
    result.readout = [&scene, &type, eye](Vec2 at) {
        TextLines lines{sight_text(scene.terrain(), eye, at)};
        if (!sees(scene.terrain(), eye, at)) return lines;
        const double gap = distance(eye, at);
        lines.push_back(fmt::format("{}; once awake it {}",
                                    gap <= type.ai.notice_range() ? "Noticed" : "Not noticed",
                                    gap < type.ai.near   ? "backs off"
                                    : gap <= type.ai.far ? "holds its ground"
                                                         : "closes in"));
        return lines;
    };
    return result;
}

}  // namespace earshot
