#include <algorithm>

#include "runtime/core/maths.h"
#include "runtime/sim/systems.h"
#include "runtime/world/collision.h"

namespace earshot {
namespace {

constexpr int kSecretSlideTicks = ticks_to_reach(1);

void report_door(World& world, EventKind kind, int door, Actor by) {
    emit(world, {.kind = kind,
                 .who = {ActorKind::Door, door},
                 .at = centre_of(world.terrain.doors()[door].cell),
                 .other = by,
                 .sound = "door"});
}

std::optional<Actor> body_in_doorway(World& world, int door) {
    const Vec2 centre = centre_of(world.terrain.doors()[door].cell);
    const auto inside = [centre](Vec2 at) {
        return std::abs(at.x - centre.x) < kDoorwayReach && std::abs(at.y - centre.y) < kDoorwayReach;
    };
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        if (world.players[slot].alive() && inside(world.players[slot].pose.at)) return player_actor(slot);
    }
    for (const int index : world.scratch.enemies.near(centre, kDoorwayReach)) {
        const Enemy& enemy = world.enemies[index];
        if (enemy.living && inside(enemy.pose.at)) return actor_of(world, enemy);
    }
    return std::nullopt;
}

void open_doors_near(World& world, const Enemy& enemy) {
    for_each_door_in_reach(world.terrain, enemy.pose.at,
                           [&](int door) { open_door(world, door, actor_of(world, enemy)); });
}

void slide_door(World& world, int index) {
    DoorState& door = world.doors[index];
    switch (door.phase) {
    case DoorPhase::Closed: break;
    case DoorPhase::Opening:
        door.openness = std::min(door.openness + kDoorStep, 1.0);
        if (door.openness == 1) door.phase = DoorPhase::Open;
        door.open_ticks = 0;
        break;
    case DoorPhase::Open:
        if (++door.open_ticks >= kDoorOpenTicks && !body_in_doorway(world, index))
            door.phase = DoorPhase::Closing;
        break;
    case DoorPhase::Closing:
        // A door that a body reverses rests for this tick.
        if (const std::optional<Actor> body = body_in_doorway(world, index)) {
            open_door(world, index, *body);
            break;
        }
        if (door.openness == 1) report_door(world, EventKind::DoorClosing, index, {});
        door.openness = std::max(door.openness - kDoorStep, 0.0);
        if (door.openness == 0) door.phase = DoorPhase::Closed;
        break;
    }
}

void show_door(World& world, int index) {
    const DoorState& door = world.doors[index];
    world.terrain.set_door(index, door.openness, door.previous_openness);
}

void set_secret(World& world, int index, SecretPhase phase, double slide, double previous_slide) {
    const Secret& secret = world.terrain.secrets()[index];
    const bool changed = secret.phase != phase;
    world.terrain.set_secret(index, phase, slide, previous_slide);
    for (int along = 0; changed && along <= kSecretTravel; ++along)
        world.paths.update_cell(world.terrain, secret.cell + secret.direction * along);
}

void show_secret(World& world, int index) {
    const int pushed_at = world.secrets[index].pushed_at;
    if (pushed_at == kNever) {
        set_secret(world, index, SecretPhase::Hidden, 0, 0);
        return;
    }
    const int ticks = world.now() - pushed_at + 1;
    const auto slide = [](int after) {
        return static_cast<double>(std::clamp(after, 0, kSecretSlideTicks) * kSecretTravel) /
               kSecretSlideTicks;
    };
    const SecretPhase phase = ticks < kSecretSlideTicks ? SecretPhase::Sliding : SecretPhase::Moved;
    set_secret(world, index, phase, slide(ticks), slide(ticks - 1));
}

bool bars_secret(const World& world, Cell cell) {
    const auto stands_there = [&](const Player& player) {
        return player.alive() && square_overlaps(player.pose.at, world.rules().player.radius(), cell);
    };
    if (world.match != nullptr && std::ranges::any_of(world.players, stands_there)) return true;
    return std::ranges::any_of(world.enemies, [&](const Enemy& enemy) {
        return enemy.standing() && square_overlaps(enemy.pose.at, world.rules_of(enemy).radius, cell);
    });
}

}  // namespace

void open_door(World& world, int door, Actor by) {
    DoorState& state = world.doors[door];
    if (state.phase != DoorPhase::Closed && state.phase != DoorPhase::Closing) return;
    state.phase = DoorPhase::Opening;
    if (state.openness < 1) report_door(world, EventKind::DoorOpening, door, by);
}

void run_doors(World& world) {
    for (const Enemy& enemy : world.enemies) {
        if (enemy.living) open_doors_near(world, enemy);
    }
    for (int i = 0; i < count_of(world.doors); ++i) {
        DoorState& door = world.doors[i];
        if (door.phase == DoorPhase::Closed && door.previous_openness == 0) continue;
        door.previous_openness = door.openness;
        slide_door(world, i);
        show_door(world, i);
    }
}

void push_secret(World& world, int secret, int slot) {
    const Secret& wall = world.terrain.secrets()[secret];
    for (int along = 1; along <= kSecretTravel; ++along) {
        if (bars_secret(world, wall.cell + wall.direction * along)) return;
    }
    world.secrets[secret].pushed_at = world.now();
    show_secret(world, secret);
    ++world.progress->secrets_found;
    show_notice(world.players[slot], Notice::SecretFound);
    emit(world, {.kind = EventKind::SecretPushed,
                 .who = {ActorKind::Secret, secret},
                 .at = centre_of(wall.cell),
                 .other = player_actor(slot)});
}

void run_secrets(World& world) {
    for (int i = 0; i < count_of(world.secrets); ++i) {
        if (world.now() - world.secrets[i].pushed_at <= kSecretSlideTicks) show_secret(world, i);
    }
}

void sync_doors_and_secrets(World& world) {
    for (int i = 0; i < count_of(world.doors); ++i) show_door(world, i);
    for (int i = 0; i < count_of(world.secrets); ++i) show_secret(world, i);
}

}  // namespace earshot
