#include <algorithm>

#include "runtime/core/maths.h"
#include "runtime/sim/fighters.h"
#include "runtime/sim/loadout.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

constexpr double kDropSpacing = 0.3;

// Each of these gives whether the player had a use for it.

bool collect_health(Player& player, double amount) {
    if (player.health >= kFullHealth) return false;
    player.health = std::min(kFullHealth, player.health + amount);
    return true;
}

bool collect_rounds(Gun& gun, const WeaponRules& weapon, double rounds) {
    if (weapon.is_melee() || gun.reserve >= weapon.reserve.max) return false;
    gun.reserve = static_cast<int>(std::min<double>(weapon.reserve.max, gun.reserve + std::round(rounds)));
    return true;
}

bool collect_ammo(const World& world, Loadout& loadout, const PickupRules& item) {
    bool useful = false;
    for (int i = 0; i < count_of(world.rules().weapons); ++i) {
        const WeaponRules& weapon = world.rules().weapons[i];
        const double rounds = static_cast<double>(item.ammo_boxes) * weapon.reserve.box * item.box_share *
                              world.setup->difficulty.supplies;
        if (loadout.owned[i] && collect_rounds(loadout.guns[i], weapon, rounds)) useful = true;
    }
    return useful;
}

bool collect_weapon(World& world, int slot, int index) {
    Loadout& loadout = world.players[slot].loadout;
    const WeaponRules& weapon = world.rules().weapons[index];
    if (loadout.owned[index])
        return collect_rounds(loadout.guns[index], weapon,
                              weapon.reserve.box * world.setup->difficulty.supplies);
    give_weapon(loadout, world.rules(), index);
    select_weapon(world, slot, index);
    return true;
}

/// The sound of taking it, or nothing if it is left lying.
std::string_view collect_pickup(World& world, int slot, const PickupRules& item) {
    Player& player = world.players[slot];
    const int weapon = index_named(world.rules().weapons, item.weapon);
    std::string_view sound;
    if (item.health > 0 && collect_health(player, item.health * world.setup->difficulty.supplies))
        sound = "pickup";
    if (item.ammo_boxes > 0 && collect_ammo(world, player.loadout, item)) sound = "ammo_pickup";
    if (!item.weapon.empty() && weapon >= 0 && collect_weapon(world, slot, weapon)) sound = "weapon_pickup";
    if (item.key && !player.has_key(*item.key)) {
        player.keys[static_cast<std::size_t>(*item.key)] = true;
        sound = "key_pickup";
    }
    return sound;
}

}  // namespace

void collect_pickups(World& world) {
    const std::span<const PickupRules> types = world.rules().pickups;
    const double radius = world.rules().player.radius();
    for (int slot = 0; slot < world.setup->slot_count; ++slot) {
        Player& player = world.players[slot];
        if (!player.alive()) continue;
        const Vec2 at = player.pose.at;
        for (const int i : world.scratch.pickups.near(at, radius + world.setup->largest_pickup_width / 2)) {
            Pickup& pickup = world.pickups[i];
            if (pickup.phase != PickupPhase::Lying) continue;
            const PickupRules& item = types[pickup.type];
            if (distance(at, pickup.at) > radius + item.size.width / 2) continue;
            const std::string_view sound = collect_pickup(world, slot, item);
            if (sound.empty()) continue;
            pickup.phase = PickupPhase::Taken;
            if (world.match) world.pickup_returns[i] = world.now() + return_ticks(item);
            player.picked_up_at = world.now();
            show_extra_notice(player, Notice::PickedUp, pickup.type);
            emit(world, {.kind = EventKind::PickedUp,
                         .who = player_actor(slot),
                         .at = player.pose.at,
                         .other = {ActorKind::Pickup, i},
                         .subject = pickup.type,
                         .sound = sound});
        }
    }
}

void drop_pickups(World& world, const Enemy& enemy) {
    const std::span drops = world.pickups.subspan(enemy.first_drop, enemy.drop_count);
    const auto count = static_cast<double>(std::ranges::count(drops, PickupPhase::Carried, &Pickup::phase));
    const Vec2 across = right_of(heading(enemy.pose.theta)) * kDropSpacing;
    double place = (1 - count) / 2;
    for (int i = 0; i < enemy.drop_count; ++i) {
        Pickup& pickup = drops[i];
        if (pickup.phase != PickupPhase::Carried) continue;
        const Vec2 spot = enemy.pose.at + across * place;
        place += 1;
        pickup.at = world.terrain.blocked(spot) ? enemy.pose.at : spot;
        pickup.phase = PickupPhase::Lying;
        world.scratch.pickups.place(enemy.first_drop + i, pickup.at);
        emit(world, {.kind = EventKind::Dropped,
                     .who = actor_of(world, enemy),
                     .at = pickup.at,
                     .other = {ActorKind::Pickup, enemy.first_drop + i},
                     .subject = pickup.type});
    }
}

}  // namespace earshot
