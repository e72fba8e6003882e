#include "runtime/net/net_events.h"

#include <algorithm>

#include "runtime/core/maths.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

void show_shot(World& world, const NetEvent& net_event) {
    const WeaponRules& weapon = world.rules().weapons[net_event.subject];
    Player& shooter = world.players[net_event.who];
    shooter.weapon_phase = WeaponPhase::Firing;
    shooter.weapon_ticks = 0;
    emit(world, {.kind = EventKind::Fired,
                 .who = player_actor(net_event.who),
                 .at = shooter.pose.at,
                 .subject = net_event.subject,
                 .sound = weapon.sound});
    if (net_event.kind != NetEvent::Kind::Launch || !weapon.projectile) return;
    const Vec2 from = net_event.from.at;
    world.progress->projectiles.add(
        {from, from, heading(net_event.from.theta), net_event.subject, net_event.who});
}

void show_wound(World& world, int slot, const NetEvent& net_event) {
    const bool fatal = net_event.kind == NetEvent::Kind::Kill;
    Player& victim = world.players[net_event.who];
    victim.hurt_at = world.now();
    if (!fatal && net_event.who != slot && net_event.detail != slot) {
        world.progress->puffs.add({victim.pose.at, kProjectileHeight, PuffKind::Blood, net_event.subject,
                                   world.now(), net_event.detail});
    }
    emit(world, {.kind = fatal ? EventKind::PlayerDied : EventKind::PlayerHurt,
                 .who = player_actor(net_event.who),
                 .at = victim.pose.at,
                 .other = player_actor(net_event.detail),
                 .subject = net_event.subject,
                 .sound = fatal ? "player_fall" : "player_pain"});
}

void show_pickup(World& world, const NetEvent& net_event) {
    if (net_event.subject >= count_of(world.pickups) || world.pickups[net_event.subject].type < 0) return;
    const Pickup& pickup = world.pickups[net_event.subject];
    world.players[net_event.who].picked_up_at = world.now();
    show_notice(world.players[net_event.who], Notice::PickedUp, pickup.type);
    emit(world, {.kind = EventKind::PickedUp,
                 .who = player_actor(net_event.who),
                 .at = pickup.at,
                 .other = {ActorKind::Pickup, net_event.subject},
                 .subject = pickup.type,
                 .sound = kFixedSounds[net_event.detail]});
}

void show_door_opening(World& world, const NetEvent& net_event) {
    if (net_event.subject >= count_of(world.doors)) return;
    emit(world, {.kind = EventKind::DoorOpening,
                 .who = {ActorKind::Door, net_event.subject},
                 .at = centre_of(world.terrain.doors()[net_event.subject].cell),
                 .other = player_actor(net_event.who),
                 .sound = "door"});
}

}  // namespace

std::optional<NetEvent> net_event_of(const World& world, const Event& event) {
    using enum NetEvent::Kind;
    const int who = event.who.index;
    switch (event.kind) {
    case EventKind::Fired:
        if (!world.rules().weapons[event.subject].projectile)
            return NetEvent{Shot, event.tick, who, event.subject};
        return NetEvent{Launch, event.tick, who, event.subject, 0, world.players[who].previous};
    case EventKind::PlayerHurt: return NetEvent{Hurt, event.tick, who, event.subject, event.other.index};
    case EventKind::PlayerDied: return NetEvent{Kill, event.tick, who, event.subject, event.other.index};
    case EventKind::PickedUp:
        return NetEvent{
            Pickup, event.tick, who, event.other.index,
            static_cast<int>(std::ranges::find(kFixedSounds, event.sound) - kFixedSounds.begin())};
    case EventKind::DoorOpening: return NetEvent{Door, event.tick, event.other.index, who};
    default: return std::nullopt;
    }
}

bool is_unpredicted_for(int slot, const NetEvent& net_event) {
    using enum NetEvent::Kind;
    return net_event.who != slot ||
           (net_event.kind != Shot && net_event.kind != Launch && net_event.kind != Door);
}

void apply_net_event(World& world, int slot, const NetEvent& net_event) {
    using enum NetEvent::Kind;
    if (!is_unpredicted_for(slot, net_event)) return;
    if (net_event.kind == Pickup) {
        show_pickup(world, net_event);
    } else if (net_event.kind == Door) {
        show_door_opening(world, net_event);
    } else if (net_event.subject >= count_of(world.rules().weapons)) {
        return;
    } else if (net_event.kind == Shot || net_event.kind == Launch) {
        show_shot(world, net_event);
    } else {
        show_wound(world, slot, net_event);
    }
}

}  // namespace earshot
