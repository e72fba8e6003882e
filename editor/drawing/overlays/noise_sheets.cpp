#include <fmt/core.h>

#include "editor/analysis/checks/wording.h"
#include "editor/analysis/queries/hearing.h"
#include "editor/drawing/overlays/question.h"
#include "runtime/sim/queries.h"

namespace earshot {
namespace {

constexpr Colour kSoundTrail = with_alpha(palette::kWhite, 215);
constexpr Colour kShotWash = with_alpha(palette::kMagma[3], 120);
constexpr Colour kFightWash = with_alpha(palette::kMagma[0], 150);
/// The scale of Wakes reaches at least this far, so that a quiet level does not look loud.
constexpr int kManyWoken = 5;
constexpr std::size_t kMostSoundTrails = 64;
constexpr std::array kWaveColours{palette::kYellow, palette::kOrange, palette::kPurple};

void add_flood(Sheet& sheet, const NoiseFlood& flood, int range) {
    CellRect cells;
    for (const NoiseCell& reached : flood.cells())
        cells = enclosing(cells, spanning(reached.cell, reached.cell));
    sheet.washes.push_back(make_wash(cells, 1, [&](Cell cell) {
        const std::optional<int> steps = flood.steps_to(cell);
        return steps ? palette::shade(palette::kMagma, 1 - static_cast<double>(*steps) / range) : 0;
    }));
    sheet.ramp = {palette::kMagma, "0 steps", std::to_string(range), true};
}

/// Doors that the flood comes up against or that a guard holds open for it: where a what-if would matter.
void mark_doors(Sheet& sheet, const FrozenScene& scene, const NoiseFlood& flood, int range) {
    bool any = false;
    for (const NoiseCell& reached : flood.cells()) {
        for (const Cell side : kSides) {
            const Cell cell = reached.cell + side;
            if (reached.steps >= range || !is_door(scene.terrain().tile(cell)) ||
                !scene.terrain().blocked(cell))
                continue;
            sheet.marks.push_back({MarkShape::Cross, centre_of(cell), palette::kWhite});
            any = true;
        }
    }
    if (any) sheet.keys.push_back({MarkShape::Cross, palette::kWhite, "shut door"});
    for (const Cell door : scene.held_open) {
        if (flood.steps_to(door))
            sheet.tags.push_back({centre_of(door), "held open by a guard", palette::kGrey});
    }
}

void offer_waking(Sheet& sheet, const Asking& ask, Vec2 shot, int enemy, bool wakes) {
    if (ask.scene.terrain().blocked(shot)) return;
    ask.offer(sheet,
              {wakes ? Promise::MustWake : Promise::MustNotWake, ask.end_at(shot), ask.id(enemy),
               ask.weapon().name},
              shot, ask.scene.enemy_at(enemy));
}

/// Noise knows only cells.
Vec2 shot_place(const Asking& ask, Vec2 probe) {
    return ask.question.fixed || probe == ask.scene.player().at ? probe : centre_of(cell_of(probe));
}

Sheet sheet_in_a_wall() {
    return {.finding = "Nobody can stand here to fire."};
}

Colour wave_colour(int wave) {
    return kWaveColours[std::min<std::size_t>(wave, kWaveColours.size() - 1)];
}

}  // namespace

Sheet shot_sheet(const Asking& ask) {
    const FrozenScene& scene = ask.scene;
    const Vec2 shot = shot_place(ask, ask.telling_probe());
    if (!scene.live && scene.terrain().blocked(shot)) return sheet_in_a_wall();
    const WeaponRules weapon = ask.weapon();
    const auto flood = std::make_shared<NoiseFlood>();
    flood->spread(scene.terrain(), cell_of(shot), weapon.noise_range);
    std::vector<int> woken = enemies_reached(scene.world, *flood);
    std::erase_if(woken, [&](int enemy) {
        return scene.world.enemies[enemy].known() && !scene.world.enemies[enemy].standing();
    });

    Sheet sheet{.finding =
                    fmt::format("The {} here wakes {}.", weapon_text(weapon), enemies_text(woken.size()))};
    add_flood(sheet, *flood, weapon.noise_range);
    for (const int enemy : woken) {
        const Vec2 at = scene.enemy_at(enemy);
        sheet.marks.push_back({MarkShape::Halo, at, palette::kYellow});
        sheet.tags.push_back({at, counted(*flood->steps_to(cell_of(at)), "step"), palette::kYellow});
        if (sheet.trails.size() < kMostSoundTrails)
            sheet.trails.push_back({line_of(flood->route_to(cell_of(at))), kSoundTrail, 1.5});
    }
    sheet.keys = {{MarkShape::Halo, palette::kYellow, "wakes"},
                  {MarkShape::Line, kSoundTrail, "sound's way"}};
    mark_doors(sheet, scene, *flood, weapon.noise_range);
    ask.mark_probe(sheet, shot);
    if (weapon.projectile && weapon.projectile->noise_range > 0)
        sheet.notes.push_back(fmt::format("Its burst carries {} from where it lands.",
                                          counted(weapon.projectile->noise_range, "step")));

    std::vector<int> subjects = ask.selected_enemies();
    if (subjects.empty()) subjects = ask.nearest_enemies(shot, 3);
    for (const int enemy : subjects)
        offer_waking(sheet, ask, shot, enemy, std::ranges::binary_search(woken, enemy));
    sheet.readout = [flood, fixed = ask.question.fixed, finding = sheet.finding,
                     range = weapon.noise_range](Vec2 at) {
        if (!fixed) return TextLines{finding};
        const std::optional<int> steps = flood->steps_to(cell_of(at));
        return TextLines{steps ? fmt::format("Heard here, at step {} of {}", *steps, range)
                               : "Not heard here"};
    };
    return sheet;
}

Sheet hearing_sheet(const Asking& ask) {
    const FrozenScene& scene = ask.scene;
    const Vec2 shot = shot_place(ask, ask.probe());
    const std::optional<int> enemy = ask.subject_near(shot);
    if (!enemy) return sheet_without_enemies();
    const WeaponRules weapon = ask.weapon();
    const auto flood = std::make_shared<NoiseFlood>(hearing_of(scene, *enemy, weapon.noise_range));

    Sheet sheet{.finding =
                    sentence(fmt::format("{} hears the {} from {}", ask.name(*enemy), weapon_text(weapon),
                                         counted(flood->cells().size(), "cell")))};
    if (ask.selected_enemies().empty()) sheet.notes.emplace_back("Select an enemy to stay with it.");
    add_flood(sheet, *flood, weapon.noise_range);
    sheet.marks.push_back({MarkShape::Halo, scene.enemy_at(*enemy), palette::kYellow});
    sheet.trails.push_back({line_of(flood->route_to(cell_of(shot))), kSoundTrail, 1.5});
    sheet.keys = {{MarkShape::Halo, palette::kYellow, "listener"},
                  {MarkShape::Line, kSoundTrail, "sound's way"}};
    mark_doors(sheet, scene, *flood, weapon.noise_range);
    offer_waking(sheet, ask, shot, *enemy, flood->steps_to(cell_of(shot)).has_value());
    sheet.readout = [flood, name = ask.name(*enemy)](Vec2 at) {
        const std::optional<int> steps = flood->steps_to(cell_of(at));
        return TextLines{steps ? fmt::format("A shot here wakes {}, {} away", name, counted(*steps, "step"))
                               : fmt::format("A shot here does not wake {}", name)};
    };
    return sheet;
}

Sheet alarm_sheet(const Asking& ask) {
    const FrozenScene& scene = ask.scene;
    const Vec2 shot = shot_place(ask, ask.telling_probe());
    if (!scene.live && scene.terrain().blocked(shot)) return sheet_in_a_wall();
    const WeaponRules weapon = ask.weapon();
    const AlarmChain chain = estimate_alarm(scene, shot, weapon.noise_range, ask.stop);
    const auto direct = static_cast<std::size_t>(std::ranges::count(chain.links, 0, &AlarmLink::wave));

    Sheet sheet{
        .finding = fmt::format(
            "Estimate: the {} wakes {}, and the fight {}.", weapon_text(weapon), enemies_text(direct),
            chain.links.size() == direct ? "no more" : fmt::format("{} more", chain.links.size() - direct))};
    sheet.notes.emplace_back(
        "It supposes that the player stays put, and each woken enemy walks up, fires and is hit.");
    sheet.washes.push_back(make_wash(chain.wave_of.bounds(), 1, [&](Cell cell) {
        const int wave = chain.wave_of[cell];
        return wave < 0 ? 0 : wave == 0 ? kShotWash : kFightWash;
    }));
    for (const AlarmFight& fight : chain.fights) {
        sheet.trails.push_back({fight.walk, palette::kSkyBlue, 1.5, TrailStyle::Dashed});
        sheet.marks.push_back({MarkShape::Diamond, fight.walk.back(), palette::kSkyBlue});
    }
    for (const AlarmLink& link : chain.links) {
        const Vec2 at = scene.enemy_at(link.enemy);
        sheet.marks.push_back({MarkShape::Halo, at, wave_colour(link.wave)});
        sheet.tags.push_back({at, link.wave == 0 ? "at once" : fmt::format("about {:.0f} s", link.seconds),
                              wave_colour(link.wave)});
        if (sheet.trails.size() < 2 * kMostSoundTrails)
            sheet.trails.push_back({line_of(link.sound_route), wave_colour(link.wave), 1.5});
    }
    sheet.keys = {{MarkShape::Halo, kWaveColours[0], "by the shot"},
                  {MarkShape::Halo, kWaveColours[1], "by those"},
                  {MarkShape::Halo, kWaveColours[2], "later still"},
                  {MarkShape::Diamond, palette::kSkyBlue, "fights here"},
                  {MarkShape::Swatch, kShotWash, "shot heard"},
                  {MarkShape::Swatch, kFightWash, "fight heard"}};
    ask.mark_probe(sheet, shot);
    sheet.readout = [&scene, links = chain.links, finding = sheet.finding,
                     fixed = ask.question.fixed](Vec2 at) {
        for (const AlarmLink& link : links) {
            if (link.by < 0 || distance(scene.enemy_at(link.enemy), at) > 0.6) continue;
            return TextLines{fmt::format("Woken by the {} of {}, after about {:.0f} s",
                                         link.noise == NoiseKind::Cry ? "cry" : "shot",
                                         enemy_name(scene.level, link.by), link.seconds)};
        }
        return fixed ? TextLines{} : TextLines{finding};
    };
    return sheet;
}

Sheet wakes_sheet(const Asking& ask) {
    const WeaponRules weapon = ask.weapon();
    Grid<int> woken = count_woken(ask.scene, weapon.noise_range, ask.stop);
    const auto loudest = std::ranges::max_element(woken.values());
    if (*loudest == 0)
        return {.finding = fmt::format("The {} wakes nobody, wherever it is fired.", weapon_text(weapon))};
    const int most = *loudest;
    const Vec2 worst = centre_of(woken.cell_at(loudest - woken.values().begin()));

    Sheet sheet{.finding = fmt::format("At worst the {} wakes {}.", weapon_text(weapon), enemies_text(most))};
    sheet.washes.push_back(make_wash(woken.bounds(), 1, [&](Cell cell) {
        return woken[cell] == 0
                   ? 0
                   : palette::shade(palette::kMagma, (woken[cell] - 1.0) / (std::max(most, kManyWoken) - 1));
    }));
    sheet.ramp = {palette::kMagma, "wakes 1", std::to_string(std::max(most, kManyWoken))};
    sheet.keys = {{MarkShape::Swatch, 0, "wakes nobody"}, {MarkShape::Diamond, palette::kWhite, "worst"}};
    sheet.marks.push_back({MarkShape::Diamond, worst, palette::kWhite});
    sheet.readout = [&scene = ask.scene, woken = std::move(woken)](Vec2 at) {
        if (scene.terrain().blocked(at)) return TextLines{};
        return TextLines{"A shot here wakes " + enemies_text(woken[cell_of(at)])};
    };
    return sheet;
}

}  // namespace earshot
