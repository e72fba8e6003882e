#include "editor/analysis/bots/path_finder.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace earshot {
namespace {

constexpr int kCellToll = 16;
/// Each bot finds some cells up to this much dearer, so that bots do not all tread one line.
constexpr int kTollSpread = 4;
constexpr int kDoorToll = kCellToll;
constexpr int kLampToll = 4 * kCellToll;
constexpr int kHoldUpToll = 12 * kCellToll;
constexpr int kMaxEntryCost = 100 * kCellToll;
constexpr std::size_t kOpenCosts = std::bit_ceil(std::size_t{kMaxEntryCost} + 1);

bool may_enter(const BotContext& now, Cell cell) {
    if (now.terrain().empty(cell)) [[likely]]
        return true;
    const Tile tile = now.terrain().tile(cell);
    if (!is_door(tile)) return false;
    const std::optional<KeyColour> key = key_for(tile);
    return !key || now.self().has_key(*key);
}

}  // namespace

void PathFinder::price_cells(const NavData& nav) {
    nav_revision_ = nav.revision;
    entry_costs_ = Grid<std::uint16_t>(nav.first_lamp.size());
    visits_.resize(nav.ground.spot_limit());
    for_each_cell(entry_costs_.bounds(), [&](Cell cell) {
        if (nav.ground.solid(cell)) return;
        int toll =
            kCellToll + static_cast<int>(bias_for(profile_, entry_costs_.index_of(cell)) * kTollSpread);
        if (is_door(nav.ground.terrain().tile(cell))) toll += kDoorToll;
        if (nav.first_lamp[cell] >= 0) toll += kLampToll;
        entry_costs_[cell] = static_cast<std::uint16_t>(toll);
    });
    for (const Cell cell : avoided_) raise_cost(cell);
}

inline void PathFinder::offer(Spot spot, int cost, Spot from) {
    Spot* link = &first_open_[cost % kOpenCosts];
    while (*link >= 0 && *link < spot) link = &visits_[*link].next_open;
    visits_[spot] = {search_, cost, from, std::exchange(*link, spot)};
    ++open_count_;
}

void PathFinder::begin(const BotContext& now) {
    if (nav_revision_ != now.nav.revision) price_cells(now.nav);
    ++search_;
    first_open_.assign(kOpenCosts, -1);
    open_count_ = min_cost_ = 0;
    reached_.clear();
    for (const Spot spot : now.nav.ground.spots_under(now.at())) {
        if (visits_[spot].search != search_) offer(spot, 0, -1);
    }
}

[[gnu::flatten]] void PathFinder::spread(const BotContext& now, double limit) {
    while (open_count_ > 0) {
        while (first_open_[min_cost_ % kOpenCosts] < 0) ++min_cost_;
        if (min_cost_ > limit * kCellToll) return;
        Spot& first = first_open_[min_cost_ % kOpenCosts];
        const Spot spot = first;
        Visit& visit = visits_[spot];
        first = visit.next_open;
        --open_count_;
        visit.settled = true;
        reached_.push_back(spot);
        now.nav.ground.for_each_neighbour(spot, [&](Spot next, Cell cell) {
            // A cell costs the same from every side, so the first way found into it is the cheapest.
            if (visits_[next].search != search_ && may_enter(now, cell))
                offer(next, visit.cost + entry_costs_[cell], spot);
        });
    }
}

std::optional<double> PathFinder::walk_to(Spot spot) const {
    const Visit& visit = visits_[spot];
    if (visit.search != search_ || !visit.settled) return std::nullopt;
    return static_cast<double>(visit.cost) / kCellToll;
}

void PathFinder::trace(const NavData& nav, Spot to, std::vector<Vec2>& way) const {
    way.clear();
    for (Spot spot = to; visits_[spot].from >= 0; spot = visits_[spot].from)
        way.push_back(nav.ground.middle_of(spot));
    std::ranges::reverse(way);
}

void PathFinder::avoid(Cell cell) {
    avoided_.push_back(cell);
    raise_cost(cell);
}

void PathFinder::raise_cost(Cell cell) {
    if (entry_costs_.contains(cell))
        entry_costs_[cell] =
            static_cast<std::uint16_t>(std::min(entry_costs_[cell] + kHoldUpToll, kMaxEntryCost));
}

}  // namespace earshot
