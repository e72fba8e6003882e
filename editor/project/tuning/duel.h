#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "runtime/sim/world.h"

// What a fight of one against one comes to. No formula is repeated here: each figure is measured with the
// runtime's own functions in an empty hall, at a target that stands still and faces the shot.

namespace earshot {

/// A fight that would last longer has no result.
inline constexpr double kMaxDuelSeconds = 60;

/// Where the player aims: at the middle of that zone of the figure's solid part.
using AimZone = HitZone;

/// The player's weapons against one type of enemy, and that enemy's against the player.
class Duel {
public:
    /// `pictures` may be null, which makes the figure solid.
    Duel(const Rules& rules, std::size_t enemy, const std::string& difficulty,
         std::shared_ptr<const AssetPack> pictures);

    /// The distance between their centres when their bodies touch.
    double nearest() const;
    double enemy_health() const { return world_.enemies.front().full_health; }

    struct Shot {
        double damage = 0;  ///< Of all its pellets, or of its projectile's hit and blast.
        int flight_ticks = 0;
    };
    Shot shoot(std::size_t weapon, double distance, AimZone aim = AimZone::Body);
    /// From the first shot to the kill. `shot_ticks` is the weapon's `shot_schedule`. Nothing if the
    /// ammunition or the time runs out first.
    std::optional<double> seconds_to_kill(std::size_t weapon, const std::vector<int>& shot_ticks,
                                          double distance, AimZone aim = AimZone::Body);

    /// 0 beyond its range.
    double attack_damage(double distance);
    /// From its first attack to the death of a player at full health.
    std::optional<double> seconds_to_die(double distance);

private:
    void place_at_distance(double distance);
    /// Lets the enemy attack for that long at most, and gives what it did.
    std::vector<Event> run_enemy_attacks(double distance, int ticks, std::size_t max_attacks);

    World world_;
    Snapshot start_;
    std::optional<int> attack_period_;  ///< In ticks.
};

/// When each shot leaves, in ticks from the first, for a player who holds the trigger and reloads an empty
/// gun at once, until a full reserve is spent.
std::vector<int> shot_schedule(const Rules& rules, std::size_t weapon);

}  // namespace earshot
