#include <fmt/core.h>

#include "editor/analysis/queries/routes.h"
#include "editor/analysis/queries/sight_sweep.h"
#include "editor/analysis/queries/spawns.h"
#include "editor/drawing/overlays/question.h"
#include "runtime/core/maths.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

constexpr std::size_t kMostRays = 48;
constexpr std::size_t kBlockedRays = 5;
constexpr Colour kInSightWash = with_alpha(palette::kGreen, 36);
constexpr Colour kCrossedWash = with_alpha(palette::kWhite, 28);
constexpr Colour kSeenWash = with_alpha(palette::kGreen, 34);
constexpr Colour kNoticeWash = with_alpha(palette::kGreen, 85);
constexpr Colour kBandWash = with_alpha(palette::kOrange, 115);

/// Someone who might see the probe.
struct Onlooker {
    EntityId id;
    Vec2 at;
    double notice_range = 0;
};

/// The chosen enemies, nearest first; in a level with none, its spawn points or start.
std::vector<Onlooker> onlookers_of(const Asking& ask, Vec2 probe) {
    std::vector<Onlooker> found;
    for (const int enemy : ask.chosen_enemies())
        found.push_back(
            {ask.id(enemy), ask.scene.enemy_at(enemy), ask.scene.type_of(enemy).ai.notice_range()});
    if (ask.scene.level.enemies().empty()) {
        for (const Entity& spawn : ask.scene.level.spawns()) found.push_back({spawn.id, spawn.at});
        if (found.empty()) found.push_back({ask.scene.level.player().id, ask.scene.level.player().at});
    }
    std::ranges::sort(found, {},
                      [&](const Onlooker& one) { return std::pair{distance(one.at, probe), one.id}; });
    return found;
}

void draw_ray(Sheet& sheet, const Onlooker& onlooker, Vec2 probe, const Sightline& line) {
    if (line.visible) {
        const bool notices = distance(onlooker.at, probe) <= onlooker.notice_range;
        const Colour colour = notices ? palette::kVermilion : palette::kGreen;
        sheet.trails.push_back({{onlooker.at, probe}, colour, notices ? 2.5 : 1.5});
        sheet.marks.push_back({MarkShape::Halo, onlooker.at, colour});
        if (notices) sheet.tags.push_back({onlooker.at, "notices", colour});
        return;
    }
    sheet.trails.push_back({{onlooker.at, line.end}, palette::kGrey, 1.5});
    sheet.trails.push_back({{line.end, probe}, with_alpha(palette::kGrey, 110), 1, TrailStyle::Dashed});
    sheet.marks.push_back({MarkShape::Frame, centre_of(*line.blocked_at), with_alpha(palette::kWhite, 190)});
    sheet.marks.push_back({MarkShape::Cross, line.end, palette::kWhite});
}

void add_crossed_wash(Sheet& sheet, const Terrain& terrain, std::span<const Cell> crossed) {
    CellRect cells;
    for (const Cell cell : crossed) {
        if (!terrain.blocked(cell)) cells = enclosing(cells, spanning(cell, cell));
    }
    Picture picture(cells.size());
    for (const Cell cell : crossed) {
        if (!terrain.blocked(cell)) picture[cell - cells.begin] = kCrossedWash;
    }
    sheet.washes.push_back({std::make_shared<const Picture>(std::move(picture)), cells});
}

/// A promise about sight holds only if it holds both ways.
void offer_seeing(Sheet& sheet, const Asking& ask, EntityId id, Vec2 from, Vec2 to) {
    const bool seen = either_sees(ask.scene.terrain(), from, to);
    if (from != to)
        ask.offer(sheet, {seen ? Promise::MustSee : Promise::MustNotSee, id, ask.end_at(to)}, from, to);
}

std::string sight_text(const Terrain& terrain, Vec2 from, Vec2 to) {
    const Sightline line = trace_sight(terrain, from, to);
    return line.visible ? fmt::format("In sight, {:.1f} cells away", distance(from, to))
                        : fmt::format("Out of sight: blocked at {}", cell_text(*line.blocked_at));
}

}  // namespace

Sheet rays_sheet(const Asking& ask) {
    const Terrain& terrain = ask.scene.terrain();
    const Vec2 probe = ask.telling_probe();
    Sheet sheet;
    const SightArea area = find_sight_area(terrain, probe);
    sheet.washes.push_back(make_wash(
        area.cells, area.samples, [&](Cell sample) { return area.sees_sample(sample) ? kInSightWash : 0; }));

    const std::vector<Onlooker> onlookers = onlookers_of(ask, probe);
    const std::size_t most_blocked = ask.selected_enemies().empty() ? kBlockedRays : kMostRays;
    std::size_t seeing = 0;
    std::size_t noticing = 0;
    std::size_t blocked = 0;
    std::vector<Cell> crossed;
    for (const Onlooker& onlooker : onlookers) {
        const Sightline line = trace_sight(terrain, onlooker.at, probe);
        if (line.visible && distance(onlooker.at, probe) <= onlooker.notice_range) ++noticing;
        if (line.visible ? ++seeing > kMostRays : ++blocked > most_blocked) continue;
        trace_sight(terrain, onlooker.at, probe, [&](Cell cell) { crossed.push_back(cell); });
        draw_ray(sheet, onlooker, probe, line);
        offer_seeing(sheet, ask, onlooker.id, onlooker.at, probe);
    }
    add_crossed_wash(sheet, terrain, crossed);
    ask.mark_probe(sheet, probe);

    const Level& level = ask.scene.level;
    if (!level.enemies().empty()) {
        sheet.finding = seeing == 0
                            ? "No enemy sees this spot."
                            : fmt::format("Seen by {}; {} would notice.", enemies_text(seeing), noticing);
        sheet.keys.push_back({MarkShape::Line, palette::kVermilion, "notices"});
    } else if (level.is_arena()) {
        sheet.finding = fmt::format("Seen from {} of {} spawn points.", seeing, onlookers.size());
    } else {
        sheet.finding = seeing > 0 ? "Seen from the player start." : "Not seen from the player start.";
    }
    if (blocked > most_blocked)
        sheet.notes.push_back(fmt::format("Showing the {} nearest blocked rays.", most_blocked));
    sheet.keys.insert(sheet.keys.end(), {{MarkShape::Line, palette::kGreen, "sees"},
                                         {MarkShape::Cross, palette::kWhite, "blocked"},
                                         {MarkShape::Swatch, kCrossedWash, "cells crossed"},
                                         {MarkShape::Swatch, kInSightWash, "in sight"}});
    sheet.readout = [&terrain, probe, fixed = ask.question.fixed, finding = sheet.finding](Vec2 at) {
        return TextLines{fixed ? sight_text(terrain, probe, at) : finding};
    };
    return sheet;
}

Sheet area_sheet(const Asking& ask) {
    const FrozenScene& scene = ask.scene;
    const Vec2 probe = ask.probe();
    const std::optional<int> enemy = ask.subject_near(probe);
    if (!enemy) return sheet_without_enemies();
    const Vec2 eye = scene.enemy_at(*enemy);
    const EnemyRules& type = scene.type_of(*enemy);
    const EnemyAi& ai = type.ai;

    Sheet sheet{.finding = sentence(
                    fmt::format("{} notices within {:g} cells, all round, and fights from {:g} to {:g}",
                                ask.name(*enemy), ai.notice_range(), ai.near, ai.far))};
    if (ask.selected_enemies().empty()) sheet.notes.emplace_back("Select an enemy to stay with it.");
    const SightArea area = find_sight_area(scene.terrain(), eye);
    sheet.washes.push_back(make_wash(area.cells, area.samples, [&](Cell sample) {
        if (!area.sees_sample(sample)) return Colour{0};
        const double gap = distance(centre_of_sample(sample, area.samples), eye);
        return gap >= ai.near && gap <= ai.far ? kBandWash
               : gap <= ai.notice_range()      ? kNoticeWash
                                               : kSeenWash;
    }));
    sheet.marks = {{MarkShape::Halo, eye, palette::kGreen},
                   {MarkShape::Range, eye, with_alpha(palette::kWhite, 150), type.weapon.range}};
    sheet.keys = {{MarkShape::Swatch, kBandWash, "fighting band"},
                  {MarkShape::Swatch, kNoticeWash, "notices"},
                  {MarkShape::Swatch, kSeenWash, "sees"},
                  {MarkShape::Dashes, palette::kWhite, "weapon range"}};
    if (const auto cover =
            sees(scene.terrain(), eye, probe) ? retreat_spot(scene, *enemy, probe) : std::nullopt) {
        sheet.trails.push_back({{eye, *cover}, palette::kSkyBlue, 1.5, TrailStyle::Dashed});
        sheet.marks.push_back({MarkShape::Diamond, *cover, palette::kSkyBlue});
        sheet.keys.push_back({MarkShape::Diamond, palette::kSkyBlue, "its cover when badly hurt"});
    }
    offer_seeing(sheet, ask, ask.id(*enemy), eye, probe);
    sheet.readout = [&scene, &type, eye](Vec2 at) {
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
    return sheet;
}

}  // namespace earshot
