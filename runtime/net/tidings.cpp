#include "runtime/net/tidings.h"

#include <algorithm>

#include "runtime/core/maths.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

void show_shot(World& world, const Tiding& tiding) {
    const WeaponRules& weapon = world.rules().weapons[tiding.subject];
    Player& shooter = world.players[tiding.who];
    shooter.weapon_phase = WeaponPhase::Firing;
    shooter.weapon_ticks = 0;
    emit(world, {.kind = EventKind::Fired,
                 .who = player_actor(tiding.who),
                 .at = shooter.pose.at,
                 .subject = tiding.subject,
                 .sound = weapon.sound});
    if (tiding.kind != Tiding::Kind::Launch || !weapon.projectile) return;
    const Vec2 from = tiding.from.at;
    world.progress->projectiles.add({from, from, heading(tiding.from.theta), tiding.subject, tiding.who});
}

void show_wound(World& world, int slot, const Tiding& tiding) {
    const bool fatal = tiding.kind == Tiding::Kind::Kill;
    Player& victim = world.players[tiding.who];
    victim.hurt_at = world.now();
    if (!fatal && tiding.who != slot && tiding.detail != slot) {
        world.progress->puffs.add(
            {victim.pose.at, kProjectileHeight, PuffKind::Blood, tiding.subject, world.now(), tiding.detail});
    }
    emit(world, {.kind = fatal ? EventKind::PlayerDied : EventKind::PlayerHurt,
                 .who = player_actor(tiding.who),
                 .at = victim.pose.at,
                 .other = player_actor(tiding.detail),
                 .subject = tiding.subject,
                 .sound = fatal ? "player_fall" : "player_pain"});
}

void show_pickup(World& world, const Tiding& tiding) {
    if (tiding.subject >= count_of(world.pickups) || world.pickups[tiding.subject].type < 0) return;
    const Pickup& pickup = world.pickups[tiding.subject];
    world.players[tiding.who].picked_up_at = world.now();
    show_notice(world.players[tiding.who], Notice::PickedUp, pickup.type);
    emit(world, {.kind = EventKind::PickedUp,
                 .who = player_actor(tiding.who),
                 .at = pickup.at,
                 .other = {ActorKind::Pickup, tiding.subject},
                 .subject = pickup.type,
                 .sound = kFixedSounds[tiding.detail]});
}

void show_door_opening(World& world, const Tiding& tiding) {
    if (tiding.subject >= count_of(world.doors)) return;
    emit(world, {.kind = EventKind::DoorOpening,
                 .who = {ActorKind::Door, tiding.subject},
                 .at = centre_of(world.terrain.doors()[tiding.subject].cell),
                 .other = player_actor(tiding.who),
                 .sound = "door"});
}

}  // namespace

std::optional<Tiding> tiding_of(const World& world, const Event& event) {
    using enum Tiding::Kind;
    const int who = event.who.index;
    switch (event.kind) {
    case EventKind::Fired:
        if (!world.rules().weapons[event.subject].projectile)
            return Tiding{Shot, event.tick, who, event.subject};
        return Tiding{Launch, event.tick, who, event.subject, 0, world.players[who].previous};
    case EventKind::PlayerHurt: return Tiding{Hurt, event.tick, who, event.subject, event.other.index};
    case EventKind::PlayerDied: return Tiding{Kill, event.tick, who, event.subject, event.other.index};
    case EventKind::PickedUp:
        return Tiding{Pickup, event.tick, who, event.other.index,
                      static_cast<int>(std::ranges::find(kFixedSounds, event.sound) - kFixedSounds.begin())};
    case EventKind::DoorOpening: return Tiding{Door, event.tick, event.other.index, who};
    default: return std::nullopt;
    }
}

bool is_news_to(int slot, const Tiding& tiding) {
    using enum Tiding::Kind;
    return tiding.who != slot || (tiding.kind != Shot && tiding.kind != Launch && tiding.kind != Door);
}

void show_tiding(World& world, int slot, const Tiding& tiding) {
    using enum Tiding::Kind;
    if (!is_news_to(slot, tiding)) return;
    if (tiding.kind == Pickup) {
        show_pickup(world, tiding);
    } else if (tiding.kind == Door) {
        show_door_opening(world, tiding);
    } else if (tiding.subject >= count_of(world.rules().weapons)) {
        return;
    } else if (tiding.kind == Shot || tiding.kind == Launch) {
        show_shot(world, tiding);
    } else {
        show_wound(world, slot, tiding);
    }
}

}  // namespace earshot
