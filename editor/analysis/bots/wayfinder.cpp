#include "editor/analysis/bots/wayfinder.h"

#include <algorithm>
#include <functional>

namespace earshot {
namespace {

constexpr int kCellToll = 16;
/// Each bot finds some cells up to this much dearer, so that bots do not all tread one line.
constexpr int kTollSpread = 4;
constexpr int kDoorToll = kCellToll;
constexpr int kLampToll = 4 * kCellToll;
constexpr int kHoldUpToll = 12 * kCellToll;
constexpr int kHighestToll = 100 * kCellToll;

bool may_enter(const Situation& now, Cell cell) {
    const Tile tile = now.terrain().tile(cell);
    if (!is_door(tile)) return !now.terrain().blocked(cell);
    const std::optional<KeyColour> key = key_for(tile);
    return !key || now.self().has_key(*key);
}

}  // namespace

Wayfinder::Wayfinder(const Atlas& atlas, const Temperament& temperament)
    : tolls_(atlas.first_lamp.size()), visits_(atlas.ground.spot_limit()) {
    for_each_cell(tolls_.bounds(), [&](Cell cell) {
        if (atlas.ground.solid(cell)) return;
        int toll = kCellToll + static_cast<int>(liking(temperament, tolls_.index_of(cell)) * kTollSpread);
        if (is_door(atlas.ground.terrain().tile(cell))) toll += kDoorToll;
        if (atlas.first_lamp[cell] >= 0) toll += kLampToll;
        tolls_[cell] = static_cast<std::uint16_t>(toll);
    });
}

void Wayfinder::offer(Spot spot, int cost, Spot from) {
    Visit& visit = visits_[spot];
    if (visit.search == search_ && visit.cost <= cost) return;
    visit = {search_, cost, from};
    open_.push_back(static_cast<std::uint64_t>(cost) << 32U | static_cast<std::uint64_t>(spot));
    std::ranges::push_heap(open_, std::greater{});
}

void Wayfinder::begin(const Situation& now) {
    ++search_;
    open_.clear();
    reached_.clear();
    for (const Spot spot : now.atlas.ground.spots_under(now.at())) offer(spot, 0, -1);
}

void Wayfinder::spread(const Situation& now, double limit) {
    while (!open_.empty() && static_cast<double>(open_.front() >> 32U) <= limit * kCellToll) {
        const auto spot = static_cast<Spot>(open_.front() & 0xFFFFFFFFU);
        std::ranges::pop_heap(open_, std::greater{});
        open_.pop_back();
        Visit& visit = visits_[spot];
        if (visit.settled) continue;
        visit.settled = true;
        reached_.push_back(spot);
        now.atlas.ground.for_each_neighbour(spot, [&](Spot next, Cell cell) {
            if (may_enter(now, cell)) offer(next, visit.cost + tolls_[cell], spot);
        });
    }
}

std::optional<double> Wayfinder::walk_to(Spot spot) const {
    const Visit& visit = visits_[spot];
    if (visit.search != search_ || !visit.settled) return std::nullopt;
    return static_cast<double>(visit.cost) / kCellToll;
}

void Wayfinder::trace(const Atlas& atlas, Spot to, std::vector<Vec2>& way) const {
    way.clear();
    for (Spot spot = to; visits_[spot].from >= 0; spot = visits_[spot].from)
        way.push_back(atlas.ground.middle_of(spot));
    std::ranges::reverse(way);
}

void Wayfinder::avoid(Cell cell) {
    if (tolls_.contains(cell))
        tolls_[cell] = static_cast<std::uint16_t>(std::min(tolls_[cell] + kHoldUpToll, kHighestToll));
}

}  // namespace earshot
