#include "editor/checks/nearby.h"

#include <algorithm>

#include "editor/solver/neighbours.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

/// In a heap of entities only so many of a column are tried, so that the work stays linear.
constexpr std::size_t kMostTried = 256;

}  // namespace

Nearby::Nearby(std::span<const Entity> entities) {
    by_cell_.reserve(entities.size());
    for (const Entity& entity : entities) by_cell_.push_back(&entity);
    std::ranges::sort(by_cell_, {},
                      [](const Entity* entity) { return std::pair(entity->cell(), entity->id); });
}

std::span<const Entity* const> Nearby::column(int x, int top, int bottom) const {
    const auto first = std::ranges::lower_bound(by_cell_, Cell{x, top}, {}, &Entity::cell);
    return {first, std::ranges::lower_bound(first, by_cell_.end(), Cell{x, bottom}, {}, &Entity::cell)};
}

const Entity* Nearby::nearer_than(double reach, const Entity& to, const Terrain* room) const {
    const CellRect cells = cells_within(to.at, reach);
    for (int x = cells.begin.x; x < cells.end.x; ++x) {
        const auto candidates = column(x, cells.begin.y, cells.end.y);
        for (const Entity* other : candidates.first(std::min(candidates.size(), kMostTried))) {
            if (other->kind() == to.kind() && other->id >= to.id) continue;
            if (falls_short(distance(other->at, to.at), reach) && (!room || sees(*room, to.at, other->at)))
                return other;
        }
    }
    return nullptr;
}

const Entity* Nearby::in(CellRect cells) const {
    for (int x = cells.begin.x; x < cells.end.x; ++x) {
        if (const auto found = column(x, cells.begin.y, cells.end.y); !found.empty()) return found.front();
    }
    return nullptr;
}

}  // namespace earshot
