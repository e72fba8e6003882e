#include "runtime/sim/fighters.h"

#include <algorithm>
#include <limits>

#include "runtime/core/maths.h"
#include "runtime/sim/loadout.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

constexpr int kWeaponReturnTicks = 20 * kTicksPerSecond;
constexpr int kLargeHealthReturnTicks = 30 * kTicksPerSecond;
constexpr int kOtherReturnTicks = 15 * kTicksPerSecond;
constexpr double kLargeHealth = 50;

void spawn_player(World& world, int slot) {
    const int spawn = choose_spawn(world, slot);
    const Pose pose = spawn < 0 ? world.setup->player_start : world.setup->spawns[spawn];
    if (spawn >= 0) world.match->next_spawn = (world.match->next_spawn + 1) % count_of(world.setup->spawns);

    Player& player = world.players[slot];
    player = {.health = kFullHealth,
              .damage_taken = player.damage_taken,
              .loadout = starting_loadout(world.rules()),
              .shots = player.shots,
              .hits = player.hits,
              .present = true};
    player.pose = player.previous = {pose.at, wrap_angle(pose.theta)};
    world.match->fighters[slot] = {.spawned_at = world.now(), .shield_ticks = kShieldTicks};
    emit(world,
         {.kind = EventKind::PlayerSpawned, .who = player_actor(slot), .at = pose.at, .subject = spawn});
}

bool wants_spawn(const World& world, int slot, const Command& command) {
    const Player& player = world.players[slot];
    if (!player.present) return world.match->fighters[slot].joining != 0;
    const int wait = command.fire || command.use ? kEarliestRespawnTicks : kRespawnTicks;
    return !player.alive() && world.now() - player.died_at >= wait;
}

void return_pickups(World& world) {
    for (int i = 0; i < count_of(world.pickups); ++i) {
        Pickup& pickup = world.pickups[i];
        if (pickup.phase != PickupPhase::Taken || world.now() < world.pickup_returns[i]) continue;
        pickup.phase = PickupPhase::Lying;
        emit(world, {.kind = EventKind::PickupReturned,
                     .who = {ActorKind::Pickup, i},
                     .at = pickup.at,
                     .subject = pickup.type});
    }
}

}  // namespace

void join_match(World& world, int slot) {
    if (!world.players[slot].present) world.match->fighters[slot].joining = 1;
}

void leave_match(World& world, int slot) {
    world.players[slot] = {};
    world.match->fighters[slot] = {};
    world.progress->projectiles.for_each([&](Handle handle, const Projectile& projectile) {
        if (projectile.shooter == slot) world.progress->projectiles.remove(handle);
    });
}

int choose_spawn(const World& world, int slot) {
    const std::vector<Pose>& spawns = world.setup->spawns;
    int chosen = -1;
    double widest = -1;
    for (int step = 0; step < count_of(spawns); ++step) {
        const int spawn = (world.match->next_spawn + step) % count_of(spawns);
        double nearest = std::numeric_limits<double>::infinity();
        for (int other = 0; other < kMaxPlayers; ++other) {
            if (other != slot && world.players[other].alive())
                nearest = std::min(nearest, distance_squared(world.players[other].pose.at, spawns[spawn].at));
        }
        if (nearest <= widest) continue;
        chosen = spawn;
        widest = nearest;
    }
    return chosen;
}

int return_ticks(const PickupRules& item) {
    if (!item.weapon.empty()) return kWeaponReturnTicks;
    return item.health >= kLargeHealth ? kLargeHealthReturnTicks : kOtherReturnTicks;
}

std::optional<Vec2> rewound_place(const World& world, int slot, int rewind) {
    if (!world.players[slot].alive()) return std::nullopt;
    if (rewind <= 0 || !world.match) return world.players[slot].pose.at;
    const Fighter& fighter = world.match->fighters[slot];
    const int then = world.now() - std::min(rewind, kTrailTicks - 1);
    if (then < std::max(fighter.spawned_at, 0)) return std::nullopt;
    return fighter.trail[then % kTrailTicks];
}

void run_fighters(World& world, std::span<const Command> commands) {
    return_pickups(world);
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        Fighter& fighter = world.match->fighters[slot];
        fighter.shield_ticks = std::max(fighter.shield_ticks - 1, 0);
        if (wants_spawn(world, slot, slot < count_of(commands) ? commands[slot] : Command{}))
            spawn_player(world, slot);
        fighter.trail[world.now() % kTrailTicks] = world.players[slot].pose.at;
    }
}

}  // namespace earshot
