#include "editor/analysis/solver/puzzle.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "editor/analysis/solver/exposure.h"
#include "editor/analysis/solver/secret_risks.h"

namespace earshot {
namespace {

void sort_unique(std::vector<int>& numbers) {
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
}

void add_unless_last(std::vector<int>& numbers, int number) {
    if (numbers.empty() || numbers.back() != number) numbers.push_back(number);
}

KeySet keys_of(const WeaponRules& weapon) {
    return weapon.projectile ? kWeaponKeys : kAnyWeapon;
}

KeySet keys_of(const PickupRules& pickup, const Rules& rules) {
    const int weapon = index_named(rules.weapons, pickup.weapon);
    return key_set(pickup.key) | (weapon >= 0 ? keys_of(rules.weapons[weapon]) : 0);
}

class PuzzleBuilder {
public:
    PuzzleBuilder(const Level& level, const Rules& rules, const Ground& ground, const SolveOptions& options,
                  Puzzle& puzzle)
        : level_(level), rules_(rules), ground_(ground), options_(options), puzzle_(puzzle) {}

    void find_start() {
        const WeaponSet weapons = options_.carried | starting_weapons(rules_);
        for (std::size_t i = 0; i < rules_.weapons.size(); ++i) {
            if (weapons[i]) puzzle_.start_keys |= keys_of(rules_.weapons[i]);
        }
        for (std::size_t i = 0; options_.in_play != nullptr && i < puzzle_.secrets.size(); ++i) {
            if (options_.in_play->secrets()[puzzle_.secrets[i]].phase != SecretPhase::Hidden)
                puzzle_.start_pushed |= secret_set(i);
        }
    }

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

    [[gnu::flatten]] void link_zones() {
        for_each_cell(level_.tiles.bounds(), [&](Cell cell) {
            ground_.for_each_spot(cell, [&](Spot spot) {
                link_cell(spot, cell + Cell{1, 0});
                link_cell(spot, cell + Cell{0, 1});
                if (ground_.cut(cell)) link_cell(spot, cell);
                if (!options_.trick_shots) return;
                const auto link_corner = [&](Spot other) { link(spot, other, &Zone::corners); };
                ground_.for_each_spot(cell + Cell{1, 1}, link_corner);
                ground_.for_each_spot(cell + Cell{-1, 1}, link_corner);
            });
        });
        puzzle_.start = ground_.spots_under(level_.start().at);
        for (const Spot spot : puzzle_.start) link(puzzle_.start.front(), spot, &Zone::walks);
        for (Zone& zone : puzzle_.zones) {
            sort_unique(zone.walks);
            sort_unique(zone.shots);
            sort_unique(zone.corners);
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
            const KeySet keys = type ? keys_of(*type, rules_) & ~puzzle_.start_keys : 0;
            if (keys == 0) continue;
            for (const Spot spot : spots_collecting(pickup, *type, rules_, ground_))
                zone_at(spot).keys |= keys;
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
        }
    }

    void find_enemy_groups() {
        std::map<std::tuple<std::vector<int>, bool, KeySet, SecretSet>, std::size_t> places;
        Exposure exposure(level_, rules_, ground_);
        for (std::size_t i = 0; i < level_.enemies().size(); ++i) {
            const Entity& enemy = level_.enemies()[i];
            const EnemyRules* type = rules_.enemy(enemy.type);
            if (!type) continue;
            EnemyGroup one{.required = must_be_killed(enemy, level_, puzzle_.exit.has_value()),
                           .keys = keys_dropped(*type, rules_) & ~puzzle_.start_keys,
                           .jams = secrets_jammed(enemy, *type, exposure)};
            if (!one.required && one.keys == 0 && one.jams == 0) continue;
            const bool from_afar = options_.trick_shots && !is_deep_in_zone(enemy, *type, exposure);
            for (const Cell cell :
                 from_afar ? exposure.cells_exposing(enemy, *type) : std::vector{enemy.cell()})
                ground_.for_each_spot(cell,
                                      [&](Spot spot) { add_unless_last(one.zones, puzzle_.zone_of[spot]); });
            sort_unique(one.zones);
            const auto [place, fresh] = places.try_emplace({one.zones, one.required, one.keys, one.jams},
                                                           puzzle_.enemy_groups.size());
            if (fresh) puzzle_.enemy_groups.push_back(std::move(one));
            puzzle_.enemy_groups[place->second].enemies.push_back(static_cast<int>(i));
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

    [[gnu::flatten]] void flood_zone(Spot seed, KeySet lock) {
        begin_zone(seed, lock);
        for (pending_ = {seed}; !pending_.empty();) {
            const Spot spot = pending_.back();
            pending_.pop_back();
            ground_.for_each_neighbour(spot, [&](Spot next, Cell cell) {
                if (puzzle_.zone_of[next] >= 0 || lock_at(cell) != lock ||
                    ground_.gated(cell, ground_.cell_at(spot)))
                    return;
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

    [[gnu::noinline]] void lead(Spot from, Spot to) {
        bool walkable = false;
        ground_.for_each_neighbour(from, [&](Spot next, Cell) { walkable = walkable || next == to; });
        (walkable ? zone_at(from).walks : zone_at(from).shots).push_back(puzzle_.zone_of[to]);
    }

    void link_cell(Spot spot, Cell cell) {
        ground_.for_each_spot(cell, [&](Spot other) {
            if (puzzle_.zone_of[spot] == puzzle_.zone_of[other]) return;
            lead(spot, other);
            lead(other, spot);
        });
    }

    /// Whether every place from which it could be hit is surely in the zone where it stands.
    bool is_deep_in_zone(const Entity& enemy, const EnemyRules& type, Exposure& exposure) const {
        constexpr int kMaxCellsScanned = 2500;
        const CellRect bounds = exposure.bounds_exposing(enemy, type);
        if (ground_.solid(enemy.cell()) || bounds.size().x * bounds.size().y > kMaxCellsScanned) return false;
        int own = -1;
        ground_.for_each_spot(enemy.cell(), [&](Spot spot) { own = puzzle_.zone_of[spot]; });
        bool deep = true;
        for_each_cell(bounds, [&](Cell cell) {
            ground_.for_each_spot(cell, [&](Spot spot) { deep &= puzzle_.zone_of[spot] == own; });
        });
        return deep;
    }

    SecretSet secrets_jammed(const Entity& enemy, const EnemyRules& type, Exposure& exposure) const {
        SecretSet jams = 0;
        for (std::size_t i = 0; i < puzzle_.secrets.size(); ++i) {
            if (exposure.always_jams(enemy, type, secret(i))) jams |= secret_set(i);
        }
        return jams;
    }

    const Level& level_;
    const Rules& rules_;
    const Ground& ground_;
    const SolveOptions& options_;
    Puzzle& puzzle_;
    std::vector<Spot> pending_;
};

}  // namespace

bool must_be_killed(bool is_target, const LevelSettings& settings, bool has_exit) {
    return !has_exit || std::ranges::any_of(settings.objectives, [&](const Objective& objective) {
        return objective.type == kKillAll || (objective.type == kKillTargets && is_target);
    });
}

bool must_be_killed(const Entity& enemy, const Level& level, bool has_exit) {
    return !level.is_arena() && must_be_killed(enemy.target, level.settings, has_exit);
}

KeySet keys_dropped(const EnemyRules& type, const Rules& rules) {
    KeySet keys = 0;
    for (const Drop& drop : type.drops) {
        const PickupRules* pickup = rules.pickup(drop.pickup);
        if (pickup && drop.chance > 0) keys |= keys_of(*pickup, rules);
    }
    return keys;
}

std::vector<Spot> spots_collecting(const Entity& pickup, const PickupRules& type, const Rules& rules,
                                   const Ground& ground) {
    return ground.spots_near(pickup.at, rules.player.radius() + type.size.width / 2);
}

Puzzle make_puzzle(const Level& level, const Rules& rules, const Ground& ground, const SolveOptions& options,
                   std::vector<int> risky) {
    Puzzle puzzle{.secrets = std::move(risky)};
    PuzzleBuilder builder(level, rules, ground, options, puzzle);
    builder.find_start();
    builder.find_zones();
    builder.link_zones();
    builder.find_exit_and_keys();
    builder.find_pushes();
    builder.find_enemy_groups();
    return puzzle;
}

}  // namespace earshot
