#include "editor/drawing/overlays/question.h"

#include <fmt/core.h>

#include "editor/analysis/queries/hearing.h"
#include "formats/model/text.h"
#include "runtime/sim/loadout.h"

namespace earshot {
namespace {

template <class Place, class Centre>
std::vector<Vec2> corners_of(std::span<const Place> places, Centre centre) {
    std::vector<Vec2> points;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Vec2 here = centre(places[i]);
        if (i == 0 || i + 1 == places.size() || here - centre(places[i - 1]) != centre(places[i + 1]) - here)
            points.push_back(here);
    }
    return points;
}

}  // namespace

std::vector<Vec2> line_of(std::span<const SubCell> steps) {
    return corners_of(steps, centre_of_sub_cell);
}

std::vector<Vec2> line_of(std::span<const Cell> cells) {
    return corners_of(cells, centre_of);
}

Vec2 Asking::probe() const {
    if (!question.at) return scene.player().at;
    if (question.fixed) return *question.at;
    return nearest_open_spot(*question.at, [this](Cell cell) { return scene.terrain().blocked(cell); })
        .value_or(*question.at);
}

Vec2 Asking::telling_probe() const {
    if (question.at) return probe();
    const Vec2 start = scene.player().at;
    const Grid<int> woken = count_woken(scene, weapon().noise_range, stop);
    if (woken.value_or(cell_of(start), 0) > 0) return start;
    Vec2 best = start;
    int most = 0;
    for_each_cell(woken.bounds(), [&](Cell cell) {
        const bool nearer = distance(centre_of(cell), start) < distance(best, start);
        if (woken[cell] < most || (woken[cell] == most && !nearer)) return;
        best = centre_of(cell);
        most = woken[cell];
    });
    return best;
}

void Asking::mark_probe(Sheet& sheet, Vec2 at) const {
    if (!question.fixed && at != scene.player().at)
        sheet.marks.push_back({MarkShape::Target, at, palette::kWhite});
}

std::vector<int> Asking::selected_enemies() const {
    std::vector<int> enemies;
    for (const EntityId id : question.selected) {
        const auto index = id.kind == EntityKind::Enemy ? scene.level.entities.index_of(id) : std::nullopt;
        if (index && scene.world.enemies[*index].standing()) enemies.push_back(static_cast<int>(*index));
    }
    return enemies;
}

std::vector<int> Asking::chosen_enemies() const {
    const std::vector<int> selected = selected_enemies();
    return selected.empty() ? scene.standing_enemies() : selected;
}

std::vector<int> Asking::nearest_enemies(Vec2 to, std::size_t count) const {
    std::vector<int> enemies = scene.standing_enemies();
    count = std::min(count, enemies.size());
    std::ranges::partial_sort(
        enemies, enemies.begin() + static_cast<std::ptrdiff_t>(count), {},
        [&](int enemy) { return std::pair{distance(scene.enemy_at(enemy), to), enemy}; });
    enemies.resize(count);
    return enemies;
}

std::optional<int> Asking::subject_near(Vec2 at) const {
    std::vector<int> enemies = selected_enemies();
    if (enemies.empty()) enemies = nearest_enemies(at, 1);
    return enemies.empty() ? std::nullopt : std::optional(enemies.front());
}

int chosen_weapon(const Rules& rules, const OverlaySettings& settings) {
    const int named = index_named(rules.weapons, settings.weapon);
    return named >= 0 || rules.weapons.empty() ? named : std::max(starting_loadout(rules).held, 0);
}

WeaponRules Asking::weapon() const {
    const int held = scene.live ? scene.world.players[0].loadout.held : -1;
    const int index = held >= 0 ? held : chosen_weapon(scene.rules(), question.settings);
    return index < 0 ? WeaponRules{} : scene.rules().weapons[index];
}

PinnedEnd Asking::end_at(Vec2 at) const {
    if (at == scene.level.start().at) return scene.level.start().id;
    return Vec2{std::round(at.x * 100) / 100, std::round(at.y * 100) / 100};
}

void Asking::offer(Sheet& sheet, PinnedCheck check, Vec2 from, Vec2 to) const {
    constexpr std::size_t kMostOffers = 3;
    if (scene.live || sheet.offers.size() >= kMostOffers) return;
    const int reach = is_about_noise(check.promise) ? weapon().noise_range : 0;
    const CellRect between = spanning(cell_of(from), cell_of(to));
    const CellRect near{between.begin - Cell{reach, reach}, between.end + Cell{reach, reach}};
    for (const WhatIfDoor& door : doors) {
        if (!is_about_time(check.promise) && near.contains(door.cell)) check.doors.push_back(door);
    }
    // The order in which a file lists them.
    std::ranges::sort(check.doors, {},
                      [](const WhatIfDoor& door) { return std::pair{!door.open, door.cell}; });
    sheet.offers.push_back(std::move(check));
}

std::string enemies_text(std::size_t count) {
    return count == 0 ? "no enemy" : count == 1 ? "1 enemy" : fmt::format("{} enemies", count);
}

std::string sentence(std::string_view text) {
    return as_title(text) + '.';
}

std::string weapon_text(const WeaponRules& weapon) {
    return lower_case(weapon.label.empty() ? weapon.name : weapon.label);
}

Sheet sheet_without_enemies() {
    return {.finding = "There is no enemy to ask about."};
}

Sheet make_sheet(const Asking& ask) {
    const ModeInfo& mode = info_of(ask.question.mode);
    if (mode.needs_floor && is_wall(ask.scene.terrain().tile(cell_of(ask.probe()))))
        return {.finding = "Nobody can stand here."};
    return mode.compute(ask);
}

}  // namespace earshot
