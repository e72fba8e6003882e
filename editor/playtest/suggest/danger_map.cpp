#include "editor/playtest/suggest/danger_map.h"

#include <algorithm>
#include <functional>

#include "formats/model/neighbours.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

/// An enemy has its full part in a fight within the first distance, and none beyond the second.
constexpr double kFullReach = 3.5;
constexpr int kMaxReach = 7;
/// The weight of the whole route, against 1 for all damage, so that a level with no fight has spots too.
constexpr double kRouteWeight = 0.2;
/// An enemy's strength is the damage that it does while it loses this much health a second.
constexpr double kPlayerDamagePerSecond = 45;
/// The time that an enemy has for attacks is lost in proportion while it closes in from this distance.
constexpr double kFightingDistance = 4.5;
/// The health that a box of ammunition is worth to a run that has none.
constexpr double kHealthPerBox = 30;
/// The share of a supply's health that tells on the worst moment.
constexpr double kUsefulHealthShare = 0.4;
constexpr double kMinPressurePerHealth = 0.2;

double strength_of(const EnemyRules& type) {
    const EnemyWeapon& weapon = type.weapon;
    const double damage_per_second = (weapon.damage.near + weapon.damage.far) / 2 /
                                     std::max(weapon.attack_seconds + weapon.interval_seconds, 0.1);
    const double seconds_alive = type.health / kPlayerDamagePerSecond;
    const double seconds_closing =
        std::max(0.0, kFightingDistance - weapon.range) / std::max(type.speed, 0.1);
    return damage_per_second * seconds_alive * seconds_alive / std::max(seconds_alive + seconds_closing, 0.1);
}

/// Scales the effects so that the greatest is 1.
std::map<Cell, double> rank_spots(std::vector<DangerMap::Spot>& spots) {
    std::ranges::stable_sort(spots, std::greater{}, &DangerMap::Spot::effect);
    const double greatest = spots.empty() ? 0 : spots.front().effect;
    std::map<Cell, double> effects;
    for (DangerMap::Spot& spot : spots) {
        if (greatest > 0) spot.effect /= greatest;
        effects[spot.cell] = spot.effect;
    }
    return effects;
}

/// Where the player is hurt, where those who do it stand, and, faintly, the whole route. An enemy that sees
/// these joins their fight.
std::map<Cell, double> fight_weights(const Level& level, const RunTally& tally) {
    double danger = 1e-9;
    double visits = 1e-9;
    for (const auto& [cell, place] : tally.places) {
        danger += place.danger;
        visits += place.visits;
    }
    std::map<Cell, double> weights;
    for (const auto& [cell, place] : tally.places)
        weights[cell] = place.danger / danger + kRouteWeight * place.visits / visits;
    for (std::size_t i = 0; i < tally.enemies.size(); ++i) {
        if (tally.enemies[i].danger > 0)
            weights[level.enemies()[i].cell()] += tally.enemies[i].danger / danger;
    }
    return weights;
}

}  // namespace

DangerMap::DangerMap(const Level& level, const Rules& rules, const RunTally& tally)
    : rules_(rules), dry_share_(tally.share(&RunSummary::ran_dry)) {
    for (const auto& [cell, place] : tally.places)
        supplies_.spots.push_back({cell, place.need, place.visits / tally.size(), cell});
    supplies_.effects = rank_spots(supplies_.spots);
    find_enemy_spots(level, tally);
    blame_enemies(level, tally);
    weigh_health(level, tally);
}

/// Where enemies do more damage than their strength foretells, a supply counts for less beside them.
void DangerMap::weigh_health(const Level& level, const RunTally& tally) {
    double foretold = 0;
    double dealt = 0;
    for (std::size_t i = 0; i < tally.enemies.size(); ++i) {
        foretold += strength(level.enemies()[i]) * tally.enemies[i].runs;
        dealt += tally.enemies[i].health;
    }
    if (dealt > 0) pressure_per_health_ = std::clamp(foretold / dealt, kMinPressurePerHealth, 1.0);
}

void DangerMap::find_enemy_spots(const Level& level, const RunTally& tally) {
    Terrain terrain(level);
    terrain.force_doors(true);
    struct Seen {
        Spot spot;
        double worst_danger = -1;
    };
    std::map<Cell, Seen> seen;
    for (const auto& weighted : fight_weights(level, tally)) {
        const Cell source = weighted.first;
        const auto visited = tally.places.find(source);
        const CellTally place = visited == tally.places.end() ? CellTally() : visited->second;
        for_each_cell(cells_round(source, kMaxReach), [&](Cell cell) {
            if (terrain.blocked(cell)) return;
            const double gap = distance(centre_of(cell), centre_of(source));
            if (gap >= kMaxReach || !sees(terrain, centre_of(cell), centre_of(source))) return;
            auto& [spot, worst_danger] = seen[cell];
            spot.cell = cell;
            spot.effect += weighted.second * std::min(1.0, (kMaxReach - gap) / (kMaxReach - kFullReach));
            spot.passed = std::max(spot.passed, place.visits / tally.size());
            if (place.danger <= worst_danger || cell == source) return;
            worst_danger = place.danger;
            spot.faces = source;
        });
    }
    for (const auto& [cell, one] : seen) enemies_.spots.push_back(one.spot);
    enemies_.effects = rank_spots(enemies_.spots);
}

/// An enemy that patrols, or comes to a noise, does its harm far from its post.
void DangerMap::blame_enemies(const Level& level, const RunTally& tally) {
    std::vector<double> parts;
    parts.reserve(tally.enemies.size());
    for (std::size_t i = 0; i < tally.enemies.size(); ++i)
        parts.push_back(tally.enemies[i].danger / std::max(strength(level.enemies()[i]), 1.0));
    const double greatest = parts.empty() ? 0 : std::ranges::max(parts);
    for (std::size_t i = 0; i < parts.size() && greatest > 0; ++i) {
        double& effect = enemies_.effects[level.enemies()[i].cell()];
        effect = std::max(effect, parts[i] / greatest);
    }
}

double DangerMap::strength(const Entity& thing) const {
    if (thing.kind() == EntityKind::Enemy) {
        const EnemyRules* type = rules_.enemy(thing.type);
        return type ? strength_of(*type) : 0;
    }
    const PickupRules* type = rules_.pickup(thing.type);
    if (type == nullptr) return 0;
    return -pressure_per_health_ * (kUsefulHealthShare * type->health +
                                    kHealthPerBox * dry_share_ * type->ammo_boxes * type->box_share);
}

double DangerMap::pressure(const Entity& thing) const {
    const std::map<Cell, double>& effects = of(thing.kind()).effects;
    const auto found = effects.find(thing.cell());
    return found == effects.end() ? 0 : strength(thing) * found->second;
}

}  // namespace earshot
