#include <algorithm>

#include "runtime/core/maths.h"
#include "runtime/sim/loadout.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

/// Per second.
constexpr double kKickDecay = 30;
/// A kick this small moves no pixel. Ending it keeps the arithmetic clear of slow denormal numbers.
constexpr double kMinKick = 1e-9;

/// One player and the weapon in their hand.
struct Hand {
    World& world;
    int slot;

    Player& player() const { return world.players[slot]; }
    Loadout& loadout() const { return player().loadout; }
    Gun& gun() const { return loadout().guns[loadout().held]; }
    const WeaponRules& weapon() const { return world.rules().weapons[loadout().held]; }
    WeaponPhase phase() const { return player().weapon_phase; }
    bool after_shot() const { return phase() == WeaponPhase::Firing || phase() == WeaponPhase::Clicking; }

    void enter(WeaponPhase next) const {
        player().weapon_phase = next;
        player().weapon_ticks = 0;
    }
    void report(EventKind kind, std::string_view sound) const {
        emit(world, {.kind = kind,
                     .who = player_actor(slot),
                     .at = player().pose.at,
                     .subject = loadout().held,
                     .sound = sound});
    }
};

void raise_wanted(const Hand& hand) {
    hand.loadout().held = hand.loadout().wanted;
    hand.enter(WeaponPhase::Raising);
    hand.report(EventKind::WeaponRaised, hand.weapon().raise_sound);
}

int next_owned(const Loadout& loadout, int step) {
    int weapon = (loadout.wanted + step + kMaxWeapons) % kMaxWeapons;
    while (!loadout.owned[weapon]) weapon = (weapon + step + kMaxWeapons) % kMaxWeapons;
    return weapon;
}

void begin_reload(const Hand& hand) {
    if (hand.phase() != WeaponPhase::Ready && !hand.after_shot()) return;
    if (hand.gun().magazine >= hand.weapon().magazine || hand.gun().reserve <= 0) return;
    hand.enter(WeaponPhase::Reloading);
    hand.report(EventKind::ReloadBegan, hand.weapon().reload_sound);
}

void end_reload(const Hand& hand) {
    const int rounds = std::min(hand.weapon().magazine - hand.gun().magazine, hand.gun().reserve);
    hand.gun().magazine += rounds;
    hand.gun().reserve -= rounds;
    hand.report(EventKind::Reloaded, {});
}

void pull_trigger(const Hand& hand, int rewind) {
    const WeaponRules& weapon = hand.weapon();
    Player& player = hand.player();
    if (!weapon.is_melee() && hand.gun().magazine <= 0) {
        hand.enter(WeaponPhase::Clicking);
        hand.report(EventKind::Clicked, "dry_fire");
        return;
    }
    if (!weapon.is_melee()) --hand.gun().magazine;
    hand.enter(WeaponPhase::Firing);
    player.kick = std::max(player.kick, weapon.kick);
    ++player.shots;
    if (hand.world.match) hand.world.match->fighters[hand.slot].shield_ticks = 0;

    // The shot is reported before what it does, though its sound depends on that.
    std::vector<Event>& events = hand.world.events;
    const std::size_t fired = events.size();
    hand.report(EventKind::Fired, weapon.sound);
    make_noise(hand.world, NoiseKind::Shot, player_actor(hand.slot), player.pose.at, weapon.noise_range);
    if (weapon.projectile) {
        launch_projectile(hand.world, hand.slot);
    } else if (fire_hitscan(hand.world, hand.slot, rewind)) {
        ++player.hits;
        if (!weapon.hit_sound.empty() && fired < events.size()) events[fired].sound = weapon.hit_sound;
    }
}

void run_weapon_timers(const Hand& hand) {
    constexpr double kDecayExponent = -kKickDecay * kTickSeconds;
    Player& player = hand.player();
    player.kick = player.kick > kMinKick ? player.kick * exponential(kDecayExponent) : 0;
    const WeaponPhase phase = hand.phase();
    if (phase == WeaponPhase::Ready) return;
    if (++player.weapon_ticks < hand.world.setup->weapon_times[hand.loadout().held].of(phase)) return;
    const bool reloads_itself =
        phase == WeaponPhase::Firing && hand.weapon().reload_after_shot && hand.gun().magazine == 0;
    hand.enter(WeaponPhase::Ready);
    if (phase == WeaponPhase::Lowering) raise_wanted(hand);
    if (phase == WeaponPhase::Reloading) end_reload(hand);
    if (reloads_itself) begin_reload(hand);
}

void fill_reserves(Loadout& loadout, const Rules& rules) {
    for (int i = 0; i < count_of(rules.weapons); ++i) {
        const WeaponRules& weapon = rules.weapons[i];
        if (loadout.owned[i] && !weapon.is_melee())
            loadout.guns[i].reserve = std::max(weapon.reserve.max, weapon.magazine);
    }
}

}  // namespace

void select_weapon(World& world, int slot, int weapon) {
    const Hand hand{world, slot};
    Loadout& loadout = hand.loadout();
    if (weapon < 0 || weapon >= kMaxWeapons || !loadout.owned[weapon] || weapon == loadout.wanted) return;
    loadout.wanted = weapon;
    if (weapon == loadout.held) {
        raise_wanted(hand);
    } else if (hand.phase() != WeaponPhase::Lowering) {
        hand.enter(WeaponPhase::Lowering);
    }
}

void run_weapon(World& world, int slot, const Command& command) {
    const Hand hand{world, slot};
    if (hand.loadout().held < 0) return;
    if (command.cheats.endless_ammo) fill_reserves(hand.loadout(), world.rules());
    select_weapon(world, slot, command.weapon);
    if (command.weapon_step != 0)
        select_weapon(world, slot, next_owned(hand.loadout(), sign_of(command.weapon_step)));
    if (command.reload) begin_reload(hand);
    if (command.fire && hand.phase() == WeaponPhase::Ready) pull_trigger(hand, command.rewind);
    run_weapon_timers(hand);
}

}  // namespace earshot
