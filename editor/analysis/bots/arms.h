#pragma once

#include "editor/analysis/bots/foes.h"

// What a bot expects of its weapons.

namespace earshot {

bool has_rounds(const Situation& now, int weapon);
bool is_armed(const Situation& now);
/// Roughly what all its rounds would do at a middling distance.
double firepower(const Situation& now);

/// What one shot does on average from that distance, with this bot's aim. 0 where its blast would reach back.
double expected_damage(const WeaponRules& weapon, const Foe& foe, double gap, const Temperament& temperament);
/// The same for a second of firing and reloading.
double expected_rate(const WeaponRules& weapon, const WeaponTimes& times, const Foe& foe, double gap,
                     const Temperament& temperament);
/// Whether a shot from there does enough of what it could do from nearer. A `thrifty` bot asks for more.
bool is_worth_a_shot(const WeaponRules& weapon, const Foe& foe, double gap, const Temperament& temperament,
                     bool thrifty);

/// Whether a projectile sent along that line gets to the foe's distance, and bursts out of the bot's own
/// reach. Always true of other weapons.
bool has_clear_flight(const Situation& now, const WeaponRules& weapon, Vec2 from, Vec2 to);

enum class Occasion : std::uint8_t {
    Lull,  ///< The foe is imagined, and there is time to change weapons.
    Fight,
    Stalemate,  ///< A bullet will do best, as no lamp stops it and no blast comes back.
};

/// The weapon that would soonest do that much damage to the foe, counting the time to change, reload and
/// close in. -1 if none would.
int best_weapon(const Situation& now, const Foe& foe, double damage, const Temperament& temperament,
                Occasion occasion);

/// A middling foe at a middling distance.
Foe imagined_foe(const Situation& now);

}  // namespace earshot
