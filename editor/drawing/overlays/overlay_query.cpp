#include "editor/drawing/overlays/overlay_query.h"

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

Vec2 OverlayQuery::probe() const {
    if (!params.at) return scene.player().at;
    if (params.fixed) return *params.at;
    return nearest_open_spot(*params.at, [this](Cell cell) { return scene.terrain().blocked(cell); })
        .value_or(*params.at);
}

Vec2 OverlayQuery::best_probe() const {
    if (params.at) return probe();
    const Vec2 start = scene.player().at;
    const Grid<int> woken = count_woken(scene, weapon().noise_range, stop, progress);
    if (woken.value_or(cell_of(start), 0) > 0) return start;
    Vec2 best = start;
    int max = 0;
    for_each_cell(woken.bounds(), [&](Cell cell) {
        const bool nearer = distance(centre_of(cell), start) < distance(best, start);
        if (woken[cell] < max || (woken[cell] == max && !nearer)) return;
        best = centre_of(cell);
        max = woken[cell];
    });
    return best;
}

void OverlayQuery::mark_probe(OverlayResult& result, Vec2 at) const {
    if (!params.fixed && at != scene.player().at)
        result.marks.push_back({MarkShape::Target, at, palette::kWhite});
}

std::vector<int> OverlayQuery::selected_enemies() const {
    std::vector<int> enemies;
    for (const EntityId id : params.selected) {
        const auto index = id.kind == EntityKind::Enemy ? scene.level.entities.index_of(id) : std::nullopt;
        if (index && scene.world.enemies[*index].standing()) enemies.push_back(static_cast<int>(*index));
    }
    return enemies;
}

std::vector<int> OverlayQuery::chosen_enemies() const {
    const std::vector<int> selected = selected_enemies();
    return selected.empty() ? scene.standing_enemies() : selected;
}

std::vector<int> OverlayQuery::nearest_enemies(Vec2 to, std::size_t count) const {
    std::vector<int> enemies = scene.standing_enemies();
    count = std::min(count, enemies.size());
    std::ranges::partial_sort(
        enemies, enemies.begin() + static_cast<std::ptrdiff_t>(count), {},
        [&](int enemy) { return std::pair{distance(scene.enemy_at(enemy), to), enemy}; });
    enemies.resize(count);
    return enemies;
}

std::optional<int> OverlayQuery::selected_or_nearest(Vec2 at) const {
    std::vector<int> enemies = selected_enemies();
    if (enemies.empty()) enemies = nearest_enemies(at, 1);
    return enemies.empty() ? std::nullopt : std::optional(enemies.front());
}

int chosen_weapon(const Rules& rules, const OverlaySettings& settings) {
    const int named = index_named(rules.weapons, settings.weapon);
    return named >= 0 || rules.weapons.empty() ? named : std::max(starting_loadout(rules).held, 0);
}

WeaponRules OverlayQuery::weapon() const {
    const int held = scene.live ? scene.world.players[0].loadout.held : -1;
    const int index = held >= 0 ? held : chosen_weapon(scene.rules(), params.settings);
    return index < 0 ? WeaponRules{} : scene.rules().weapons[index];
}

PinnedEnd OverlayQuery::end_at(Vec2 at) const {
    if (at == scene.level.start().at) return scene.level.start().id;
    return Vec2{std::round(at.x * 100) / 100, std::round(at.y * 100) / 100};
}

void OverlayQuery::offer(OverlayResult& result, PinnedCheck check, Vec2 from, Vec2 to) const {
    constexpr std::size_t kMaxOffers = 3;
    if (scene.live || result.offers.size() >= kMaxOffers) return;
    const int reach = is_about_noise(check.promise) ? weapon().noise_range : 0;
    const CellRect between = spanning(cell_of(from), cell_of(to));
    const CellRect near{between.begin - Cell{reach, reach}, between.end + Cell{reach, reach}};
    for (const WhatIfDoor& door : doors) {
        if (!is_about_time(check.promise) && near.contains(door.cell)) check.doors.push_back(door);
    }
    // The order in which a file lists them.
    std::ranges::sort(check.doors, {},
                      [](const WhatIfDoor& door) { return std::pair{!door.open, door.cell}; });
    result.offers.push_back(std::move(check));
}

std::string enemies_text(std::size_t count) {
    return count == 0 ? "no enemy" : count == 1 ? "1 enemy" : fmt::format("{} enemies", count);
}

std::string sentence(std::string_view text) {
    return as_title(text) + '.';
}

OverlayResult no_enemies_result() {
    return {.finding = "There is no enemy to show."};
}

OverlayResult compute_overlay(const OverlayQuery& query) {
    const ModeInfo& mode = info_of(query.params.mode);
    if (mode.needs_floor && is_wall(query.scene.terrain().tile(cell_of(query.probe()))))
        return {.finding = "This spot is blocked."};
    return mode.compute(query);
}

}  // namespace earshot
