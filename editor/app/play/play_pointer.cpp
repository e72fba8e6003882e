// The part of Play that the pointer on the map steers.

#include <utility>

#include "editor/app/play/play.h"
#include "editor/document/tools/picking.h"
#include "runtime/core/maths.h"

namespace earshot {
namespace {

constexpr double kMinGrabPoints = 6;
constexpr double kGrabSlopPoints = 4;

/// The index of the nearest whose marker is there, or -1.
int enemy_in_play_at(const World& world, const MapView& view, Vec2 at) {
    double reach = std::max(kMarkerRadius * 1.2, kMinGrabPoints * view.scale / view.zoom);
    int nearest = -1;
    for (int i = 0; std::cmp_less(i, world.enemies.size()); ++i) {
        if (!world.enemies[i].known() || distance(world.enemies[i].pose.at, at) > reach) continue;
        reach = distance(world.enemies[i].pose.at, at);
        nearest = i;
    }
    return nearest;
}

}  // namespace

/// Facing the longest open run. Empty unless the pointer is on open floor.
std::optional<Pose> Play::pose_at_pointer() const {
    const Tiles& tiles = workspace_.tab().level().tiles;
    const auto pointer = map_.pointer_on_map();
    if (!pointer || tile_at(tiles, pointer->cell()) != Tile::Floor) return std::nullopt;
    const auto open_run = [&](Cell side) {
        int run = 1;
        while (tile_at(tiles, pointer->cell() + side * run) == Tile::Floor) ++run;
        return run;
    };
    return Pose{centre_of(pointer->cell()), bearing(corner_of(std::ranges::max(kSides, {}, open_run)))};
}

std::optional<MapDrag> Play::begin_drag(MouseButton button) {
    PlayState& play = *state_;
    const Vec2 at = map_.pointer_on_map()->at;
    const bool left = button == MouseButton::Left;
    const int enemy = left ? enemy_in_play_at(play.shown_world(), map_.view(), at) : -1;
    const auto serial = enemy < 0 ? std::nullopt : std::optional(play.shown_id_map().enemies()[enemy]);
    play.grab.reset();
    if (play.mode() == PlayMode::Paused) {
        if (!serial || editing_.toolbox.tool() != ToolId::Select) return std::nullopt;
        const Entity* entity = workspace_.tab().level().entities.find({EntityKind::Enemy, *serial});
        ask_about(serial, entity == nullptr);
        if (!entity) return MapDrag::None;
        if (distance(entity->at, at) > kMarkerRadius) play.grab = {at, entity->at};
        return std::nullopt;
    }
    const bool simulating = play.mode() == PlayMode::Simulating;
    const bool on_marker = simulating && distance(at, play.shown_world().players[0].pose.at) <= kMarkerRadius;
    if (serial && !on_marker) {
        ask_about(serial);
        return MapDrag::None;
    }
    if (!simulating) return left ? MapDrag::Pan : MapDrag::None;
    const MapDrag drag = left ? MapDrag::Marker : MapDrag::Aim;
    steer_marker(drag);
    return drag;
}

void Play::steer_marker(MapDrag drag) {
    if (!state_) return;
    const Vec2 at = map_.pointer_on_map()->at;
    drag == MapDrag::Marker ? state_->marker.drag_to(at) : state_->marker.fire_at(at);
}

Pointer Play::pointer_for_tool() {
    Pointer pointer = *map_.pointer_on_map();
    if (!state_ || !state_->grab) return pointer;
    if (distance(pointer.at, state_->grab->pressed_at) * map_.view().zoom > kGrabSlopPoints * map_.scale()) {
        state_->grab.reset();
    } else {
        pointer.at = state_->grab->post;
    }
    return pointer;
}

}  // namespace earshot
