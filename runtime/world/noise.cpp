#include "runtime/world/noise.h"

#include <algorithm>

namespace earshot {

NoiseFlood::NoiseFlood(Cell map_size) : size_(map_size) {
    const std::size_t area = static_cast<std::size_t>(size_.x) * size_.y;
    arena_ = Arena(Arena::capacity_for<NoiseCell>(area) + Arena::capacity_for<std::uint32_t>(area));
    cells_ = arena_.allocate<NoiseCell>(area);
    places_ = arena_.allocate<std::uint32_t>(area);
}

[[gnu::flatten]] void NoiseFlood::spread(const Terrain& terrain, Cell source, int range) {
    if (size_ != terrain.size()) *this = NoiseFlood(terrain.size());
    count_ = 0;
    if (range <= 0 || !terrain.contains(source)) return;
    const auto add = [this](const NoiseCell& reached) {
        places_[reached.cell.y * size_.x + reached.cell.x] = count_;
        cells_[count_++] = reached;
    };
    add({source, 0, 0});
    for (std::uint32_t next = 0; next < count_ && cells_[next].steps < range; ++next) {
        const NoiseCell here = cells_[next];
        for (const Cell side : kSides) {
            const Cell cell = here.cell + side;
            if (!terrain.blocked(cell) && !find(cell)) add({cell, here.steps + 1, static_cast<int>(next)});
        }
    }
}

const NoiseCell* NoiseFlood::find(Cell cell) const {
    if (!CellRect{{}, size_}.contains(cell)) return nullptr;
    const std::uint32_t place = places_[cell.y * size_.x + cell.x];
    return place < count_ && cells_[place].cell == cell ? &cells_[place] : nullptr;
}

std::optional<int> NoiseFlood::steps_to(Cell cell) const {
    const NoiseCell* reached = find(cell);
    return reached ? std::optional(reached->steps) : std::nullopt;
}

std::vector<Cell> NoiseFlood::route_to(Cell cell) const {
    const NoiseCell* reached = find(cell);
    if (!reached) return {};
    std::vector<Cell> route(reached->steps + 1);
    for (; reached->steps > 0; reached = &cells_[reached->came_from]) route[reached->steps] = reached->cell;
    route[0] = reached->cell;
    return route;
}

}  // namespace earshot
