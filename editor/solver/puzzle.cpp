#include "editor/solver/puzzle.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "editor/solver/neighbours.h"
#include "editor/solver/secret_risks.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

void sort_unique(std::vector<int>& numbers) {
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
}

class PuzzleMaker {
public:
    PuzzleMaker(const Level& level, const Rules& rules, const Ground& ground, Puzzle& puzzle)
        : level_(level), rules_(rules), ground_(ground), puzzle_(puzzle) {}

    void find_zones() {
        puzzle_.zone_of.assign(ground_.spot_limit(), -1);
        // Each spot under a risky secret's slide is a zone of its own.
        for (std::size_t i = 0; i < puzzle_.secrets.size(); ++i) {
            for (int along = 0; along <= kSecretTravel; ++along) {
                ground_.for_each_spot(secret(i).cell + secret(i).direction * along, [&](Spot spot) {
                    if (puzzle_.zone_of[spot] < 0) begin_zone(spot, 0);
                    if (along == 0) zone_at(spot).opened_by = secret_set(i);
                    if (along == kSecretTravel) zone_at(spot).closed_by |= secret_set(i);
                });
            }
        }
        for_each_cell(level_.tiles.bounds(), [&](Cell cell) {
            ground_.for_each_spot(cell, [&](Spot spot) {
                if (puzzle_.zone_of[spot] < 0) flood_zone(spot, lock_at(cell));
            });
        });
    }

    void link_zones() {
        const bool projectiles = std::ranges::any_of(
            rules_.weapons, [](const WeaponRules& w) { return w.projectile.has_value(); });
        for_each_cell(level_.tiles.bounds(), [&](Cell cell) {
            ground_.for_each_spot(cell, [&](Spot spot) {
                for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) link_cell(spot, cell + step);
                if (ground_.cut(cell)) link_cell(spot, cell);
                // A projectile can slip between two corners that touch.
                for (const Cell step : {Cell{1, 1}, Cell{-1, 1}}) {
                    if (projectiles) link_cell(spot, cell + step);
                }
            });
        });
        puzzle_.start = ground_.spots_under(level_.start().at);
        for (const Spot spot : puzzle_.start) link(puzzle_.start.front(), spot, &Zone::walks);
        for (Zone& zone : puzzle_.zones) {
            sort_unique(zone.walks);
            sort_unique(zone.shots);
        }
    }

    void find_exit_and_keys() {
        for_each_cell(level_.tiles.bounds(), [&](Cell cell) {
            if (level_.tiles[cell] != Tile::Exit) return;
            if (!puzzle_.exit) puzzle_.exit = cell;
            for (const Spot spot : ground_.spots_using(cell)) {
                zone_at(spot).at_exit = true;
                puzzle_.exit_spots.push_back(spot);
            }
        });
        for (const Entity& pickup : level_.pickups()) {
            const PickupRules* type = rules_.pickup(pickup.type);
            if (!type || !type->key) continue;
            for (const Spot spot : spots_taking(pickup, *type, rules_, ground_))
                zone_at(spot).keys |= key_set(type->key);
        }
    }

    void find_pushes() {
        for (std::size_t i = 0; i < puzzle_.secrets.size(); ++i) {
            const Cell behind = secret(i).cell + secret(i).direction;
            const auto add = [&](Spot from, Spot then) {
                puzzle_.pushes.push_back({static_cast<int>(i), from, then});
            };
            for (const Spot from : ground_.spots_using(secret(i).cell)) {
                if (ground_.cell_at(from) != resting_cell(secret(i))) {
                    add(from, from);
                } else {
                    ground_.for_each_spot(behind, [&](Spot then) { add(from, then); });
                }
            }
            SecretSet& jammed_by = puzzle_.jammed_by.emplace_back();
            for (const Cell cell : {behind, resting_cell(secret(i))})
                ground_.for_each_spot(cell, [&](Spot spot) { jammed_by |= zone_at(spot).closed_by; });
        }
    }

    void find_quarry() {
        std::map<std::tuple<std::vector<int>, bool, KeySet, SecretSet>, std::size_t> places;
        for (std::size_t i = 0; i < level_.enemies().size(); ++i) {
            const Entity& enemy = level_.enemies()[i];
            const EnemyRules* type = rules_.enemy(enemy.type);
            if (!type) continue;
            Quarry one{.required = must_be_killed(enemy, level_, puzzle_.exit.has_value()),
                       .keys = keys_dropped(*type, rules_),
                       .jams = secrets_jammed(enemy, *type)};
            if (!one.required && one.keys == 0 && one.jams == 0) continue;
            one.zones = zones_exposing(enemy, *type);
            const auto [place, fresh] =
                places.try_emplace({one.zones, one.required, one.keys, one.jams}, puzzle_.quarry.size());
            if (fresh) puzzle_.quarry.push_back(std::move(one));
            puzzle_.quarry[place->second].enemies.push_back(static_cast<int>(i));
        }
    }

private:
    const Secret& secret(std::size_t i) const { return ground_.terrain().secrets()[puzzle_.secrets[i]]; }
    Zone& zone_at(Spot spot) { return puzzle_.zones[puzzle_.zone_of[spot]]; }
    KeySet lock_at(Cell cell) const { return key_set(key_for(level_.tiles[cell])); }

    void begin_zone(Spot spot, KeySet lock) {
        puzzle_.zone_of[spot] = static_cast<int>(puzzle_.zones.size());
        puzzle_.zones.push_back({lock});
    }

    void flood_zone(Spot seed, KeySet lock) {
        begin_zone(seed, lock);
        for (pending_ = {seed}; !pending_.empty();) {
            const Spot spot = pending_.back();
            pending_.pop_back();
            ground_.for_each_neighbour(spot, [&](Spot next, Cell cell) {
                if (puzzle_.zone_of[next] >= 0 || lock_at(cell) != lock) return;
                puzzle_.zone_of[next] = puzzle_.zone_of[seed];
                pending_.push_back(next);
            });
        }
    }

    void link(Spot a, Spot b, std::vector<int> Zone::* links) {
        if (puzzle_.zone_of[a] == puzzle_.zone_of[b]) return;
        (zone_at(a).*links).push_back(puzzle_.zone_of[b]);
        (zone_at(b).*links).push_back(puzzle_.zone_of[a]);
    }

    void link_cell(Spot spot, Cell cell) {
        ground_.for_each_spot(cell, [&](Spot other) {
            if (puzzle_.zone_of[spot] == puzzle_.zone_of[other]) return;
            bool walkable = false;
            ground_.for_each_neighbour(spot, [&](Spot next, Cell) { walkable = walkable || next == other; });
            link(spot, other, walkable ? &Zone::walks : &Zone::shots);
        });
    }

    /// A patrol walks off by itself, and a neighbour may shove a guard aside.
    SecretSet secrets_jammed(const Entity& enemy, const EnemyRules& type) const {
        SecretSet jams = 0;
        for (std::size_t i = 0; i < puzzle_.secrets.size(); ++i) {
            if (stands_in_slide(enemy, type, secret(i))) jams |= secret_set(i);
        }
        const auto shoves = [&](const Entity& other) {
            return &other != &enemy && distance(other.at, enemy.at) < other.patrol_radius + 2 * type.radius;
        };
        return jams == 0 || enemy.patrol_radius > 0 || std::ranges::any_of(level_.enemies(), shoves) ? 0
                                                                                                     : jams;
    }

    std::vector<int> zones_exposing(const Entity& enemy, const EnemyRules& type) const {
        std::vector<int> zones;
        const auto add = [&](Spot spot) { zones.push_back(puzzle_.zone_of[spot]); };
        // Its picture can stick out of a wall, or through a door, and be hit there.
        const double half_width = std::clamp(std::max(type.size.width / 2, type.radius), 0.0, 1.0);
        const Cell own = enemy.cell();
        ground_.for_each_spot(own, add);
        for_each_cell(cells_within(enemy.at, half_width), [&](Cell cell) {
            const Vec2 nearest{std::clamp<double>(enemy.at.x, cell.x, cell.x + 1),
                               std::clamp<double>(enemy.at.y, cell.y, cell.y + 1)};
            const bool beside = cell.x == own.x || cell.y == own.y;
            const bool enclosed = ground_.terrain().blocked(own);
            if ((enclosed || !beside) && distance(nearest, enemy.at) < half_width)
                ground_.for_each_spot(cell, add);
        });
        // A patrol may be on either side of a secret's block when that comes to rest.
        for (std::size_t i = 0; i < puzzle_.secrets.size(); ++i) {
            const Vec2 rest = centre_of(resting_cell(secret(i)));
            if (enemy.patrol_radius > 0 && distance(enemy.at, rest) < enemy.patrol_radius + 1 &&
                sees(ground_.terrain(), enemy.at, rest))
                ground_.for_each_spot(secret(i).cell + secret(i).direction, add);
        }
        sort_unique(zones);
        return zones;
    }

    const Level& level_;
    const Rules& rules_;
    const Ground& ground_;
    Puzzle& puzzle_;
    std::vector<Spot> pending_;
};

}  // namespace

bool must_be_killed(const Entity& enemy, const Level& level, bool has_exit) {
    if (level.is_arena()) return false;
    return !has_exit || std::ranges::any_of(level.settings.objectives, [&](const Objective& objective) {
        return objective.type == kKillAll || (objective.type == kKillTargets && enemy.target);
    });
}

KeySet keys_dropped(const EnemyRules& type, const Rules& rules) {
    KeySet keys = 0;
    for (const Drop& drop : type.drops) {
        const PickupRules* pickup = rules.pickup(drop.pickup);
        if (pickup && drop.chance > 0) keys |= key_set(pickup->key);
    }
    return keys;
}

std::vector<Spot> spots_taking(const Entity& pickup, const PickupRules& type, const Rules& rules,
                               const Ground& ground) {
    return ground.spots_near(pickup.at, rules.player.radius() + type.size.width / 2);
}

Puzzle make_puzzle(const Level& level, const Rules& rules, const Ground& ground, std::vector<int> risky) {
    Puzzle puzzle{.secrets = std::move(risky)};
    PuzzleMaker maker(level, rules, ground, puzzle);
    maker.find_zones();
    maker.link_zones();
    maker.find_exit_and_keys();
    maker.find_pushes();
    maker.find_quarry();
    return puzzle;
}

}  // namespace earshot
