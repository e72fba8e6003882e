#pragma once

#include "editor/analysis/bots/perception.h"

// What a bot expects of its weapons.

namespace earshot {

bool has_rounds(const BotContext& now, int weapon);
bool is_armed(const BotContext& now);
/// Roughly what all its rounds would do at a middling distance.
double firepower(const BotContext& now);

/// What one shot does on average from that distance, with this bot's aim. 0 where its blast would reach back.
double expected_damage(const WeaponRules& weapon, const Foe& foe, double gap, const BotProfile& profile);
/// The same for a second of firing and reloading.
double expected_rate(const WeaponRules& weapon, const WeaponTimes& times, const Foe& foe, double gap,
                     const BotProfile& profile);
/// Whether a shot from there does enough of what it could do from nearer. A `low_on_ammo` bot asks for more.
bool is_worth_a_shot(const WeaponRules& weapon, const Foe& foe, double gap, const BotProfile& profile,
                     bool low_on_ammo);

/// Whether a projectile sent along that line gets to the foe's distance, and bursts out of the bot's own
/// reach. Always true of other weapons.
bool has_clear_flight(const BotContext& now, const WeaponRules& weapon, Vec2 from, Vec2 to);

enum class CombatPhase : std::uint8_t {
    OutOfCombat,  ///< The foe is imagined, and there is time to change weapons.
    Fight,
    Stalemate,  ///< A bullet will do best, as no lamp stops it and no blast comes back.
};

/// The weapon that would soonest do that much damage to the foe, counting the time to change, reload and
/// close in. -1 if none would.
int best_weapon(const BotContext& now, const Foe& foe, double damage, const BotProfile& profile,
                CombatPhase combat_phase);

/// A middling foe at a middling distance.
Foe typical_foe(const BotContext& now);

}  // namespace earshot
