#pragma once

#include <cstdint>
#include <vector>

#include "editor/analysis/solver/ground.h"
#include "editor/analysis/solver/key_set.h"
#include "editor/analysis/solver/progression.h"

// A level boiled down to what decides whether it can be finished.

namespace earshot {

/// A bit for each of Puzzle::secrets.
using SecretSet = std::uint64_t;
inline constexpr std::size_t kMaxRiskySecrets = 64;

constexpr SecretSet secret_set(std::size_t secret) {
    return SecretSet{1} << secret;
}

/// Spots that are always open or shut together, and between which one can then walk.
struct Zone {
    KeySet lock = 0;
    SecretSet opened_by = 0;  ///< The secret that starts here.
    SecretSet closed_by = 0;  ///< Those that come to rest here.
    KeySet keys = 0;          ///< Those that can be picked up from here.
    bool at_exit = false;
    std::vector<int> walks;
    std::vector<int> shots;  ///< Where shots and enemies get to from here and the player may not: past lamps.
    std::vector<int> corners;  ///< Where only a projectile gets to, between two corners that touch.

    bool open(KeySet held, SecretSet pushed) const {
        return (lock & ~held) == 0 && (opened_by & ~pushed) == 0 && (closed_by & pushed) == 0;
    }
};

struct Push {
    int secret = 0;  ///< An index in Puzzle::secrets.
    Spot from = 0;
    Spot then = 0;  ///< Where the player stands afterwards.
};

/// Enemies that matter, and that matter alike.
struct EnemyGroup {
    std::vector<int> zones;  ///< They can be killed once shots reach any of these.
    bool required = false;
    KeySet keys = 0;     ///< What they may drop.
    SecretSet jams = 0;  ///< The secrets in whose way they stand.
    std::vector<int> enemies;
};

struct Puzzle {
    std::vector<int> zone_of;  ///< By spot.
    std::vector<Zone> zones;
    std::vector<Spot> start;  ///< Empty for a player who is stuck in a wall.
    std::optional<Cell> exit;
    std::vector<Spot> exit_spots;
    std::vector<int> secrets;  ///< The indexes of the risky ones in the level.
    std::vector<Push> pushes;
    std::vector<EnemyGroup> enemy_groups;
    KeySet start_keys = 0;
    SecretSet start_pushed = 0;
};

/// Whether the level cannot end while this enemy stands.
bool must_be_killed(bool is_target, const LevelSettings& settings, bool has_exit);
bool must_be_killed(const Entity& enemy, const Level& level, bool has_exit);
/// The keys that an enemy of that type may drop.
KeySet keys_dropped(const EnemyRules& type, const Rules& rules);
std::vector<Spot> spots_collecting(const Entity& pickup, const PickupRules& type, const Rules& rules,
                                   const Ground& ground);

/// Secrets other than the `risky` ones, of which there are at most kMaxRiskySecrets, count as floor.
Puzzle make_puzzle(const Level& level, const Rules& rules, const Ground& ground, const SolveOptions& options,
                   std::vector<int> risky);

}  // namespace earshot
