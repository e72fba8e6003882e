#include <fmt/core.h>

#include "editor/analysis/checks/closest_name.h"
#include "editor/analysis/queries/hearing.h"
#include "editor/drawing/overlays/overlay_query.h"
#include "formats/model/weapon_label.h"
#include "runtime/sim/queries.h"

namespace earshot {
namespace {

constexpr Colour kSoundTrail = with_alpha(palette::kWhite, 215);
constexpr Colour kShotTint = with_alpha(palette::kMagma[3], 120);
constexpr Colour kFightTint = with_alpha(palette::kMagma[0], 150);
/// The scale of Wakes reaches at least this far, so that a quiet level does not look loud.
constexpr int kManyWoken = 5;
constexpr std::size_t kMaxSoundTrails = 64;
constexpr std::array kWaveColours{palette::kYellow, palette::kOrange, palette::kPurple};

void add_flood(OverlayResult& result, const NoiseFlood& flood, int range) {
    CellRect cells;
    for (const NoiseCell& reached : flood.cells())
        cells = enclosing(cells, spanning(reached.cell, reached.cell));
    result.tints.push_back(make_tint(cells, 1, [&](Cell cell) {
        const std::optional<int> steps = flood.steps_to(cell);
        return steps ? palette::shade(palette::kMagma, 1 - static_cast<double>(*steps) / range) : 0;
    }));
    result.ramp = {palette::kMagma, "0 steps", std::to_string(range), true};
}

/// Plain doors that the flood comes up against or that a guard holds open for it: where a what-if would
/// matter.
void mark_doors(OverlayResult& result, const AnalysisScene& scene, const NoiseFlood& flood, int range) {
    bool any = false;
    for (const NoiseCell& reached : flood.cells()) {
        for (const Cell side : kSides) {
            const Cell cell = reached.cell + side;
            if (reached.steps >= range || scene.terrain().tile(cell) != Tile::Door ||
                !scene.terrain().blocked(cell))
                continue;
            result.marks.push_back({MarkShape::Frame, centre_of(cell), palette::kWhite});
            any = true;
        }
    }
    if (any) result.keys.push_back({MarkShape::Frame, palette::kWhite, "closed door"});
    for (const Cell door : scene.held_open) {
        if (flood.steps_to(door))
            result.tags.push_back({centre_of(door), "held open by a guard", palette::kGrey});
    }
}

void suggest_noise_checks(OverlayResult& result, const OverlayQuery& query, Vec2 shot, int enemy,
                          bool wakes) {
    if (query.scene.terrain().blocked(shot)) return;
    query.offer(result,
                {wakes ? Promise::MustWake : Promise::MustNotWake, query.end_at(shot), query.id(enemy),
                 query.weapon().name},
                shot, query.scene.enemy_at(enemy));
}

/// Noise knows only cells.
Vec2 shot_place(const OverlayQuery& query, Vec2 probe) {
    return query.params.fixed || probe == query.scene.player().at ? probe : centre_of(cell_of(probe));
}

OverlayResult in_wall_result() {
    return {.finding = "The player cannot stand here to fire."};
}

Colour wave_colour(int wave) {
    return kWaveColours[std::min<std::size_t>(wave, kWaveColours.size() - 1)];
}

}  // namespace

OverlayResult shot_overlay(const OverlayQuery& query) {
    const AnalysisScene& scene = query.scene;
    const Vec2 shot = shot_place(query, query.best_probe());
    if (!scene.live && scene.terrain().blocked(shot)) return in_wall_result();
    const WeaponRules weapon = query.weapon();
    const auto flood = std::make_shared<NoiseFlood>();
    flood->spread(scene.terrain(), cell_of(shot), weapon.noise_range);
    std::vector<int> woken = enemies_reached(scene.world, *flood);
    std::erase_if(woken, [&](int enemy) {
        return scene.world.enemies[enemy].known() && !scene.world.enemies[enemy].standing();
    });

    OverlayResult result{
        .finding = fmt::format("The {} here wakes {}.", weapon_label(weapon), enemies_text(woken.size()))};
    add_flood(result, *flood, weapon.noise_range);
    for (const int enemy : woken) {
        const Vec2 at = scene.enemy_at(enemy);
        result.marks.push_back({MarkShape::Halo, at, palette::kYellow});
        result.tags.push_back({at, counted(*flood->steps_to(cell_of(at)), "step"), palette::kYellow});
        if (result.trails.size() < kMaxSoundTrails)
            result.trails.push_back({line_of(flood->route_to(cell_of(at))), kSoundTrail, 1.5});
    }
    result.keys = {{MarkShape::Halo, palette::kYellow, "wakes"},
                   {MarkShape::Line, kSoundTrail, "sound path"}};
    mark_doors(result, scene, *flood, weapon.noise_range);
    query.mark_probe(result, shot);
    if (weapon.projectile && weapon.projectile->noise_range > 0)
        result.notes.push_back(fmt::format("Its explosion is heard {} from where it lands.",
                                           counted(weapon.projectile->noise_range, "step")));

    std::vector<int> subjects = query.selected_enemies();
    if (subjects.empty()) subjects = query.nearest_enemies(shot, 3);
    for (const int enemy : subjects)
        suggest_noise_checks(result, query, shot, enemy, std::ranges::binary_search(woken, enemy));
    result.readout = [flood, fixed = query.params.fixed, count = woken.size(),
                      range = weapon.noise_range](Vec2 at) {
        if (!fixed) return TextLines{"Wakes " + enemies_text(count)};
        const std::optional<int> steps = flood->steps_to(cell_of(at));
        return TextLines{steps ? fmt::format("Heard here, at step {} of {}", *steps, range)
                               : "Not heard here"};
    };
    return result;
}

OverlayResult hearing_overlay(const OverlayQuery& query) {
    const AnalysisScene& scene = query.scene;
    const Vec2 shot = shot_place(query, query.probe());
    const std::optional<int> enemy = query.selected_or_nearest(shot);
    if (!enemy) return no_enemies_result();
    const WeaponRules weapon = query.weapon();
    const auto flood = std::make_shared<NoiseFlood>(hearing_of(scene, *enemy, weapon.noise_range));

    OverlayResult result{
        .finding = sentence(fmt::format("{} hears the {} from {}", query.name(*enemy), weapon_label(weapon),
                                        counted(flood->cells().size(), "cell")))};
    if (query.selected_enemies().empty()) result.notes.emplace_back("Select an enemy to keep showing it.");
    add_flood(result, *flood, weapon.noise_range);
    result.marks.push_back({MarkShape::Halo, scene.enemy_at(*enemy), palette::kYellow});
    result.trails.push_back({line_of(flood->route_to(cell_of(shot))), kSoundTrail, 1.5});
    result.keys = {{MarkShape::Halo, palette::kYellow, "listener"},
                   {MarkShape::Line, kSoundTrail, "sound path"}};
    mark_doors(result, scene, *flood, weapon.noise_range);
    suggest_noise_checks(result, query, shot, *enemy, flood->steps_to(cell_of(shot)).has_value());
    result.readout = [flood, name = query.name(*enemy)](Vec2 at) {
        const std::optional<int> steps = flood->steps_to(cell_of(at));
        return TextLines{steps ? fmt::format("A shot here wakes {}, {} away", name, counted(*steps, "step"))
                               : fmt::format("A shot here does not wake {}", name)};
    };
    return result;
}

OverlayResult alarm_overlay(const OverlayQuery& query) {
    const AnalysisScene& scene = query.scene;
    const Vec2 shot = shot_place(query, query.best_probe());
    if (!scene.live && scene.terrain().blocked(shot)) return in_wall_result();
    const WeaponRules weapon = query.weapon();
    const AlarmChain chain = estimate_alarm(scene, shot, weapon.noise_range, query.stop);
    const auto direct = static_cast<std::size_t>(std::ranges::count(chain.links, 0, &AlarmLink::wave));

    OverlayResult result{
        .finding = fmt::format(
            "Estimate: the {} wakes {}, and the fight {}.", weapon_label(weapon), enemies_text(direct),
            chain.links.size() == direct ? "no more" : fmt::format("{} more", chain.links.size() - direct))};
    result.notes.emplace_back(
        "Assumes that the player stands still, and that each woken enemy approaches, fires and is hit.");
    result.tints.push_back(make_tint(chain.wave_of.bounds(), 1, [&](Cell cell) {
        const int wave = chain.wave_of[cell];
        return wave < 0 ? 0 : wave == 0 ? kShotTint : kFightTint;
    }));
    for (const AlarmFight& fight : chain.fights) {
        result.trails.push_back({fight.walk, palette::kSkyBlue, 1.5, TrailStyle::Dashed});
        result.marks.push_back({MarkShape::Diamond, fight.walk.back(), palette::kSkyBlue});
    }
    for (const AlarmLink& link : chain.links) {
        const Vec2 at = scene.enemy_at(link.enemy);
        result.marks.push_back({MarkShape::Halo, at, wave_colour(link.wave)});
        result.tags.push_back({at, link.wave == 0 ? "at once" : fmt::format("about {:.0f} s", link.seconds),
                               wave_colour(link.wave)});
        if (result.trails.size() < 2 * kMaxSoundTrails)
            result.trails.push_back({line_of(link.sound_route), wave_colour(link.wave), 1.5});
    }
    result.keys = {{MarkShape::Halo, kWaveColours[0], "woken by the shot"},
                   {MarkShape::Halo, kWaveColours[1], "second wave"},
                   {MarkShape::Halo, kWaveColours[2], "later waves"},
                   {MarkShape::Diamond, palette::kSkyBlue, "fights here"},
                   {MarkShape::Swatch, kShotTint, "shot heard"},
                   {MarkShape::Swatch, kFightTint, "fight heard"}};
    query.mark_probe(result, shot);
    result.readout = [&scene, links = chain.links, finding = result.finding,
                      fixed = query.params.fixed](Vec2 at) {
        for (const AlarmLink& link : links) {
            if (link.by < 0 || distance(scene.enemy_at(link.enemy), at) > 0.6) continue;
            return TextLines{fmt::format("Woken by the {} of {}, after about {:.0f} s",
                                         link.noise == NoiseKind::Cry ? "cry" : "shot",
                                         enemy_name(scene.level, link.by), link.seconds)};
        }
        return fixed ? TextLines{} : TextLines{finding};
    };
    return result;
}

OverlayResult wakes_overlay(const OverlayQuery& query) {
    const WeaponRules weapon = query.weapon();
    Grid<int> woken = count_woken(query.scene, weapon.noise_range, query.stop, query.progress);
    const auto loudest = std::ranges::max_element(woken.values());
    if (*loudest == 0)
        return {.finding = fmt::format("The {} wakes nobody, wherever it is fired.", weapon_label(weapon))};
    const int max = *loudest;
    const Vec2 worst = centre_of(woken.cell_at(loudest - woken.values().begin()));

    OverlayResult result{
        .finding = fmt::format("At worst the {} wakes {}.", weapon_label(weapon), enemies_text(max))};
    result.tints.push_back(make_tint(woken.bounds(), 1, [&](Cell cell) {
        return woken[cell] == 0
                   ? 0
                   : palette::shade(palette::kMagma, (woken[cell] - 1.0) / (std::max(max, kManyWoken) - 1));
    }));
    result.ramp = {palette::kMagma, "wakes 1", std::to_string(std::max(max, kManyWoken))};
    result.keys = {{MarkShape::Swatch, 0, "wakes nobody"}, {MarkShape::Diamond, palette::kWhite, "worst"}};
    result.marks.push_back({MarkShape::Diamond, worst, palette::kWhite});
    result.readout = [&scene = query.scene, woken = std::move(woken)](Vec2 at) {
        if (scene.terrain().blocked(at)) return TextLines{};
        return TextLines{"A shot here wakes " + enemies_text(woken[cell_of(at)])};
    };
    return result;
}

}  // namespace earshot
