#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "editor/analysis/solver/key_set.h"

// What runs add up to in each encounter, enemy and place. Health is in hundredths.

namespace earshot {

inline constexpr int kHeatPerHealth = 100;

struct EncounterTotals {
    std::int64_t reached = 0;  ///< Runs in which one of its enemies saw the player, attacked or was hurt.
    std::int64_t skipped = 0;  ///< Runs that finished without that.
    std::int64_t deaths = 0;
    std::int64_t damage = 0;
    std::int64_t ticks = 0;   ///< With one of its enemies in the fight.
    std::int64_t rounds = 0;  ///< Fired.
    std::int64_t health = 0;  ///< On reaching it.

    bool operator==(const EncounterTotals&) const = default;
};

/// Each counts runs.
struct EnemyTotals {
    std::int64_t woken_by_noise = 0;  ///< This and the next are of the first time that it woke.
    std::int64_t woken_by_sight = 0;
    std::int64_t attacked = 0;

    bool operator==(const EnemyTotals&) const = default;
};

/// The keys tell the way to a key from the way back.
struct CellWithKeys {
    Cell cell;
    KeySet keys = 0;  ///< Those that the player holds.

    auto operator<=>(const CellWithKeys&) const = default;
};

struct PlaceTotals {
    std::int64_t runs = 0;
    std::int64_t ticks = 0;
    std::int64_t fight_ticks = 0;
    std::int64_t enemy_ticks = 0;  ///< Those of each enemy in the fight.
    std::int64_t damage = 0;

    bool operator==(const PlaceTotals&) const = default;
};

// In the order in which files hold them, so add only at the end.
constexpr auto fields_of(const EncounterTotals& /*totals*/) {
    return std::array{&EncounterTotals::reached, &EncounterTotals::skipped, &EncounterTotals::deaths,
                      &EncounterTotals::damage,  &EncounterTotals::ticks,   &EncounterTotals::rounds,
                      &EncounterTotals::health};
}
constexpr auto fields_of(const EnemyTotals& /*totals*/) {
    return std::array{&EnemyTotals::woken_by_noise, &EnemyTotals::woken_by_sight, &EnemyTotals::attacked};
}
constexpr auto fields_of(const PlaceTotals& /*totals*/) {
    return std::array{&PlaceTotals::runs, &PlaceTotals::ticks, &PlaceTotals::fight_ticks,
                      &PlaceTotals::enemy_ticks, &PlaceTotals::damage};
}

struct PacingTotals {
    std::int64_t runs = 0;                    ///< Those of release 0.1 are not among them.
    std::vector<EncounterTotals> encounters;  ///< As `find_encounters` lists them.
    std::vector<EnemyTotals> enemies;         ///< In the level's order.
    std::map<CellWithKeys, PlaceTotals> places;

    bool operator==(const PacingTotals&) const = default;
};

}  // namespace earshot
