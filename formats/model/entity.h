#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "formats/model/geometry.h"

namespace earshot {

/// In the order in which the map draws them, bottom first.
enum class EntityKind : std::uint8_t { Secret, Intel, Lamp, Pickup, Enemy, Spawn, Player, Note };
inline constexpr std::array kEntityKinds{EntityKind::Secret, EntityKind::Intel, EntityKind::Lamp,
                                         EntityKind::Pickup, EntityKind::Enemy, EntityKind::Spawn,
                                         EntityKind::Player, EntityKind::Note};

/// Names an entity for as long as its level is open, whatever is added or removed around it. Never stored.
struct EntityId {
    EntityKind kind = EntityKind::Enemy;
    std::uint32_t serial = 0;

    auto operator<=>(const EntityId&) const = default;
};

/// Anything placed on the map that is not a tile. Fields that its kind does not use keep their defaults.
struct Entity {
    EntityId id;
    std::string type;          ///< Enemy, lamp, pickup: its name in the rules or among the clips.
    Vec2 at;                   ///< Secret, intel: the centre of its wall cell.
    double theta = 0;          ///< Enemy, spawn, player.
    bool target = false;       ///< Enemy: counts for `kill_targets`.
    double patrol_radius = 0;  ///< Enemy: 0 stands guard.
    Cell direction;            ///< Secret: the way it slides. Intel: from the wall to the reader.
    std::string title;         ///< Intel.
    std::string text;          ///< Intel, note.
    std::string foreign;       ///< The JSON object it was read from, if that held more than these fields.

    bool operator==(const Entity&) const = default;
    EntityKind kind() const { return id.kind; }
    Cell cell() const { return cell_of(at); }
    Pose pose() const { return {at, theta}; }
};

constexpr bool has_facing(EntityKind kind) {
    return kind == EntityKind::Enemy || kind == EntityKind::Spawn || kind == EntityKind::Player;
}
constexpr bool has_type(EntityKind kind) {
    return kind == EntityKind::Enemy || kind == EntityKind::Lamp || kind == EntityKind::Pickup;
}
/// Sits on a wall cell and points along an axis.
constexpr bool is_on_wall(EntityKind kind) {
    return kind == EntityKind::Secret || kind == EntityKind::Intel;
}

/// "enemy", "spawn point".
constexpr std::string_view name_of(EntityKind kind) {
    constexpr std::array<std::string_view, kEntityKinds.size()> kNames{
        "secret", "intel", "lamp", "pickup", "enemy", "spawn point", "player start", "note"};
    return kNames[static_cast<std::size_t>(kind)];
}

}  // namespace earshot
