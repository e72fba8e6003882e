#pragma once

#include "editor/playtest/runs/prepared_level.h"

namespace earshot {

/// An enemy is in the fight for this long after it saw the player, attacked or was hurt, unless it dies.
inline constexpr int kFightLingerTicks = 4 * kTicksPerSecond;

/// In the hundredths of the totals.
std::int64_t health_total(double health);

/// The part of a RunLog that follows the fighting. It reads only what a replay's track holds too.
class FightLog {
public:
    explicit FightLog(const PreparedLevel& prepared);

    /// `keys` are as in CellWithKeys.
    void observe(const World& world, KeySet keys);
    bool fighting() const { return !foes_.empty(); }
    /// Its index in the prepared level; -1 if no enemy of that has killed the player.
    int killer() const { return killer_; }
    /// Once only.
    PacingTotals finish(bool finished_level);

private:
    struct Foe {
        int enemy = 0;  ///< In the World.
        int encounter = kNoEncounter;
        int until = 0;  ///< Its last tick in the fight.
    };

    void match_enemies(const World& world);
    void note_enemy_event(const World& world, const Event& event);
    void note_contact(const World& world, int enemy, int until);
    void note_player_event(const World& world, const Event& event);
    int encounter_of(int enemy) const;
    /// The one that a shot or the player's own blast counts for; kNoEncounter between fights.
    int current_encounter(int now) const;
    void count_tick(int now);

    const PreparedLevel& prepared_;
    PacingTotals totals_;
    std::shared_ptr<const Setup> matched_setup_;
    std::vector<int> placed_;      ///< For each enemy of the World, its index in the prepared level, or -1.
    std::vector<bool> woken_;      ///< By enemy of the prepared level.
    std::vector<int> counted_at_;  ///< By encounter.
    std::vector<Foe> foes_;
    Foe latest_{.until = kNever};
    int opening_rounds_ = 0;  ///< Fired between fights. They count for one that follows soon.
    int fired_at_ = kNever;
    double health_ = kFullHealth;  ///< Before this tick.
    int killer_ = -1;
    CellWithKeys place_;
    PlaceTotals* here_ = nullptr;  ///< That of `place_`; null off the map.
};

}  // namespace earshot
