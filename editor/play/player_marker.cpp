#include "editor/play/player_marker.h"

#include <utility>

#include "runtime/core/maths.h"

namespace earshot {
namespace {

/// In cells. A shorter move is a tremble of the hand, and does not turn the marker.
constexpr double kMinTurningMove = 0.08;

Vec2 clear_of_walls(const Terrain& terrain, Vec2 at, double radius) {
    const Cell cell = cell_of(at);
    const Vec2 centre = centre_of(cell);
    const double room = std::max(0.0, 0.5 - radius - 1e-3);
    for (const Cell side : kSides) {
        const double over = dot(at - centre, corner_of(side)) - room;
        if (over > 0 && terrain.blocked(cell + side)) at = at - corner_of(side) * over;
    }
    return at;
}

}  // namespace

void PlayerMarker::drag_to(Vec2 at) {
    wanted_ = at;
    held_ = true;
}

void PlayerMarker::fire_at(Vec2 at) {
    aim_ = at;
    shot_pending_ = shot_pending_ || !firing_;
    firing_ = true;
}

void PlayerMarker::use_towards(Vec2 at) {
    aim_ = at;
    use_pending_ = true;
}

void PlayerMarker::move(const World& world, Command& command) {
    const Player& player = world.players[0];
    Vec2 facing = *wanted_;
    if (!world.terrain.blocked(*wanted_)) {
        facing = clear_of_walls(world.terrain, *wanted_, world.rules().player.radius());
        if (facing != player.pose.at) command.place = facing;
    } else if (is_door(world.terrain.tile(cell_of(*wanted_)))) {
        const bool shut = world.doors[world.terrain.door_at(cell_of(*wanted_))].phase == DoorPhase::Closed;
        // Not more often than a person would, since a locked door answers each try.
        command.use = shut && world.now() % (kTicksPerSecond / 4) == 0;
    }
    if (distance(facing, player.pose.at) >= kMinTurningMove)
        command.view = {bearing(facing - player.pose.at), 0};
    if (!held_) wanted_.reset();
}

Command PlayerMarker::next_command(const World& world) {
    const Player& player = world.players[0];
    Command command{.weapon_step = std::exchange(weapon_step_, 0)};
    if (wanted_) move(world, command);
    const int held = player.loadout.held;
    command.reload =
        held >= 0 && !world.rules().weapons[held].is_melee() && player.loadout.guns[held].magazine == 0;
    if (!aim_) return command;

    // A turn takes effect at the end of its tick, so what depends on it waits for the next.
    const double theta = wrap_angle(bearing(*aim_ - player.pose.at));
    const bool aimed = std::abs(wrap_angle(theta - player.pose.theta)) < radians(2);
    command.view.reset();
    if (theta != player.pose.theta) command.view = {theta, 0};
    if (!aimed) return command;
    command.fire = firing_ || shot_pending_;
    command.use = std::exchange(use_pending_, false);
    if (player.weapon_phase == WeaponPhase::Ready) shot_pending_ = false;
    if (!firing_ && !shot_pending_) aim_.reset();
    return command;
}

}  // namespace earshot
