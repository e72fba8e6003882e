#pragma once

#include <array>
#include <vector>

#include "runtime/sim/world.h"

namespace earshot {

/// The kinds of entity that have a state in play.
inline constexpr std::array kCarriedKinds{EntityKind::Secret, EntityKind::Intel, EntityKind::Pickup,
                                          EntityKind::Enemy};

/// Which things of an edited level are things of the level before.
struct EntityOrigins {
    /// For each of kCarriedKinds, and each entity of that kind: its index before, or -1 for a new one.
    std::array<std::vector<int>, kCarriedKinds.size()> origins;

    bool operator==(const EntityOrigins&) const = default;
    /// -1 too for an origin that is missing, or that `before` lacks.
    int origin(EntityKind kind, int index, const Level& before) const;
};

/// How far the whole map has moved, as when it is cropped or grows to the left. Zero for any other edit.
Cell map_shift(const Level& before, const Level& after, const EntityOrigins& entity_origins);

/// Gives `fresh`, which has just been started on `level`, the moment that `before` has reached on
/// `old_level`. A thing that the edit moved goes to its new place, a thing that is new or of another type
/// starts afresh, and a body that is now inside a wall steps out of it. The rules may differ too.
void carry_over(const World& before, const Level& old_level, World& fresh, const Level& level,
                const EntityOrigins& entity_origins);

}  // namespace earshot
