#pragma once

#include <functional>
#include <optional>
#include <span>

#include "runtime/sim/world.h"

// The parts of the tick, as they call each other. Code outside the simulation uses world.h and queries.h,
// unless it rehearses one part on a World of its own.

namespace earshot {

template <class List>
int count_of(const List& list) {
    return static_cast<int>(list.size());
}
constexpr int sign_of(int axis) {
    return axis > 0 ? 1 : axis < 0 ? -1 : 0;
}

inline int index_of(const World& world, const Enemy& enemy) {
    return static_cast<int>(&enemy - world.enemies.data());
}
inline Actor actor_of(const World& world, const Enemy& enemy) {
    return {ActorKind::Enemy, index_of(world, enemy)};
}
constexpr Actor player_actor(int slot) {
    return {ActorKind::Player, slot};
}

/// Events are only a report, so one that finds the list full is dropped and play goes on the same.
inline void emit(World& world, Event event) {
    event.tick = world.now();
    if (world.events.size() < world.events.capacity()) world.events.push_back(event);
}

inline void show_notice(Player& player, Notice notice, int subject = 0) {
    player.notice = notice;
    player.notice_subject = subject;
    player.notice_ticks_left = kNoticeTicks;
}

/// For Earshot's own notices, which never hide one of the game's.
inline void show_extra_notice(Player& player, Notice notice, int subject) {
    if (player.notice == Notice::None || player.notice == Notice::PickedUp ||
        player.notice == Notice::ObjectiveMet)
        show_notice(player, notice, subject);
}

// world.cpp. A tick is these two, with the enemies' turns between them.
void begin_tick(World& world, std::span<const Command> commands);
void end_tick(World& world, std::span<const Command> commands);

// player.cpp
void run_player(World& world, int slot, const Command& command);
void hurt_player(World& world, int slot, double damage, Actor by, int weapon = 0,
                 HitZone zone = HitZone::Body);

// weapons.cpp
void run_weapon(World& world, int slot, const Command& command);
void select_weapon(World& world, int slot, int weapon);

// hitscan.cpp. Gives whether any pellet hit somebody.
bool fire_hitscan(World& world, int slot, int rewind = 0);

// projectiles.cpp
void launch_projectile(World& world, int slot);
void run_projectiles(World& world);

/// How often a step is pushed out of what it touches.
inline constexpr int kPushPasses = 2;

// bodies.cpp. Each gives where a step from `from` to `to` ends for a body of that radius.
Vec2 push_out_of_lamps(World& world, Vec2 from, Vec2 to, double radius);
Vec2 push_out_of_enemies(World& world, Vec2 from, Vec2 to, double radius);
Vec2 push_out_of_players(const World& world, Vec2 from, Vec2 to, double radius, int except_slot = -1);
/// Brings the path grid and the index of enemies up to date with the state.
void track_enemy(World& world, const Enemy& enemy);
/// The same for all enemies and pickups. Call it after moving one outside the tick.
void track_entities(World& world);

// enemy_ai.cpp
/// Gives each enemy from `first` its turn, until `stop` says so after one. Returns the index of the next.
int run_enemies(World& world, int first = 0, const std::function<bool()>& stop = {});

// enemy_senses.cpp
void make_noise(World& world, NoiseKind kind, Actor maker, Vec2 at, int range);
void hurt_enemy(World& world, Enemy& enemy, double damage, int slot, int weapon, HitZone zone);

// enemy_spots.cpp
std::optional<Vec2> choose_approach_spot(World& world, const Enemy& enemy, Vec2 player);
std::optional<Vec2> choose_back_off_spot(const World& world, const Enemy& enemy, Vec2 player);
std::optional<Vec2> choose_sidestep_spot(const World& world, Enemy& enemy, Vec2 player);
std::optional<Vec2> choose_cover(World& world, Enemy& enemy, Vec2 player);
Vec2 choose_patrol_spot(const World& world, Enemy& enemy);

// enemy_steps.cpp
/// Stores the route in the enemy. False is "no way".
bool plan_route(World& world, Enemy& enemy, Vec2 goal);
/// Sets its step target from its stored route, going round lamps.
void target_route(World& world, Enemy& enemy);
/// Towards its step target.
void take_step(World& world, Enemy& enemy, double pace);
void separate_from_others(World& world, Enemy& enemy);

// pickups.cpp
void collect_pickups(World& world);
void drop_pickups(World& world, const Enemy& enemy);

// fixtures.cpp
/// What a sliding door's openness gains or loses in a tick.
inline constexpr double kDoorStep = 2 * kTickSeconds;
/// From shut. Doubling a sum does not change how it rounds.
inline constexpr int kDoorPassableTicks = ticks_to_reach(kPassableOpenness / 2);
inline constexpr int kDoorOpenTicks = ticks_to_reach(4);
/// From the door's centre, in a straight line.
inline constexpr double kEnemyDoorReach = 1.2;
/// A body this near a door's centre, on each axis, keeps it from closing.
inline constexpr double kDoorwayReach = 0.8;

/// Calls `visit` with the index of each door that an enemy at that place opens.
template <class Visit>
void for_each_door_in_reach(const Terrain& terrain, Vec2 at, Visit visit) {
    // Any centre that near belongs to one of the nine cells around.
    const Cell own = cell_of(at);
    if (!terrain.near_door(own)) return;
    for_each_cell({own - Cell{1, 1}, own + Cell{2, 2}}, [&](Cell cell) {
        if (terrain.tile(cell) == Tile::Door && distance(centre_of(cell), at) < kEnemyDoorReach)
            visit(terrain.door_at(cell));
    });
}

void open_door(World& world, int door, Actor by);
void push_secret(World& world, int secret, int slot);
void run_secrets(World& world);
void run_doors(World& world);
/// Brings the terrain and the path grid up to date with a restored state.
void sync_doors_and_secrets(World& world);

// use.cpp
void read_intel(World& world, int slot);
void run_use(World& world, int slot, bool use);

// fighters.cpp
void run_fighters(World& world, std::span<const Command> commands);

// outcome.cpp
void count_kill(World& world, const Enemy& enemy);
void finish_level(World& world, Actor by, Vec2 at);
void run_outcome(World& world);

}  // namespace earshot
