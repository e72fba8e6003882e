#include <algorithm>

#include "runtime/core/maths.h"
#include "runtime/sim/fighters.h"
#include "runtime/sim/systems.h"
#include "runtime/world/collision.h"

namespace earshot {
namespace {

Vec2 kept_on_map(const World& world, Vec2 at) {
    const Cell size = world.terrain.size();
    return {std::clamp(at.x, 0.5, size.x - 0.5), std::clamp(at.y, 0.5, size.y - 0.5)};
}

Vec2 end_of_step(World& world, int slot, Vec2 from, Vec2 to) {
    const double radius = world.rules().player.radius();
    for (int pass = 0; pass < kPushPasses; ++pass) {
        const Vec2 before = to;
        to = push_out_of_enemies(world, from, to, radius);
        to = push_out_of_lamps(world, from, to, radius);
        if (to == before) break;
    }
    to = push_out_of_players(world, from, to, radius, slot);
    return slide_along_walls(world.terrain, from, to, radius);
}

void move_player(World& world, int slot, const Command& command) {
    if (command.place && std::isfinite(command.place->x) && std::isfinite(command.place->y)) {
        world.players[slot].pose.at = kept_on_map(world, *command.place);
        return;
    }
    if (command.forward == 0 && command.strafe == 0) return;
    Player& player = world.players[slot];
    const PlayerRules& rules = world.rules().player;
    const Vec2 ahead = heading(player.pose.theta);
    Vec2 way = ahead * sign_of(command.forward) + right_of(ahead) * sign_of(command.strafe);
    if (command.forward != 0 && command.strafe != 0) way = unit(way);
    const Vec2 from = player.pose.at;
    const Vec2 to = from + way * (rules.speed * kTickSeconds);
    player.pose.at = command.cheats.no_clip ? kept_on_map(world, to) : end_of_step(world, slot, from, to);

    const double strides = std::floor(player.walked / kStride);
    player.walked += distance(from, player.pose.at);
    if (std::floor(player.walked / kStride) > strides) {
        emit(world, {.kind = EventKind::Footstep,
                     .who = player_actor(slot),
                     .at = player.pose.at,
                     .sound = std::fmod(strides, 2) == 0 ? "step_left" : "step_right"});
    }
}

void turn_player(Player& player, const Command& command) {
    if (command.view && std::isfinite(command.view->theta) && std::isfinite(command.view->pitch)) {
        player.pose.theta = command.view->theta;
        player.pitch = std::clamp(command.view->pitch, -kMaxPitch, kMaxPitch);
    }
    player.pose.theta = wrap_angle(player.pose.theta + sign_of(command.turn) * kKeyTurnSpeed * kTickSeconds);
}

}  // namespace

void run_player(World& world, int slot, const Command& command) {
    Player& player = world.players[slot];
    if (!player.present) return;
    player.previous = player.pose;
    player.previous_pitch = player.pitch;
    player.previous_kick = player.kick;
    player.notice_ticks_left = std::max(player.notice_ticks_left - 1, 0);
    player.intel_ticks_left = std::max(player.intel_ticks_left - 1, 0);
    if (player.notice_ticks_left == 0) player.notice = Notice::None;
    if (player.intel_ticks_left == 0) player.intel = -1;
    if (!player.alive()) return;
    run_weapon(world, slot, command);
    move_player(world, slot, command);
    turn_player(player, command);
}

void hurt_player(World& world, int slot, double damage, Actor by, int weapon, HitZone zone) {
    Player& player = world.players[slot];
    if (!player.alive() || world.scratch.cheats[slot].god || is_shielded(world, slot)) return;
    if (by.kind == ActorKind::Player && by.index != slot) world.players[by.index].landed_hit_at = world.now();
    if (world.setup->match == MatchRole::Client) return;
    // Damage below 0 heals, past full health too.
    player.health = std::max(player.health - damage, 0.0);
    player.damage_taken += damage;
    player.hurt_at = world.now();
    Event event{.kind = EventKind::PlayerHurt,
                .who = player_actor(slot),
                .at = player.pose.at,
                .other = by,
                .subject = weapon,
                .amount = damage,
                .sound = "player_pain",
                .zone = zone};
    emit(world, event);
    if (player.alive()) return;
    player.died_at = world.now();
    event.kind = EventKind::PlayerDied;
    event.sound = "player_fall";
    emit(world, event);
}

}  // namespace earshot
