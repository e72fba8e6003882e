#include "editor/analysis/solver/ground.h"

#include <algorithm>

#include "formats/model/neighbours.h"
#include "runtime/core/clock.h"
#include "runtime/world/grid_walk.h"

namespace earshot {
namespace {

/// The farther of Use's two probes.
constexpr double kUseReach = 1.2;
/// Bounds the work for rules with absurdly large pickups.
constexpr double kMaxSpotReach = 16;

}  // namespace

Ground::Ground(const Level& level, const Rules& rules, LampPassing lamp_passing)
    : terrain_(level),
      radius_(std::min(rules.player.radius(), 0.5)),
      step_(rules.player.speed * kTickSeconds),
      shapes_(level.tiles.size()) {
    std::ranges::transform(level.tiles.values(), shapes_.values().begin(),
                           [](Tile tile) { return is_wall(tile) ? kSolid : kWhole; });
    for (std::size_t i = 0; i < terrain_.secrets().size(); ++i) {
        if (movable(i)) shapes_[terrain_.secrets()[i].cell] = kWhole;
    }
    std::map<Cell, FineRows> drawn;
    LampBarriers barriers = lamp_barriers(level, rules, lamp_passing, [this](Cell c) { return solid(c); });
    gates_ = std::move(barriers.gates);
    for (const Barrier& barrier : barriers.lines) draw(barrier, drawn);
    for (auto& entry : drawn) {
        const Cell cell = entry.first;
        FineRows& taken = entry.second;
        const std::size_t first = pieces_.size();
        shapes_[cell] = static_cast<int>(first);
        for_each_cell({{}, {kFine, kFine}}, [&](Cell square) {
            if ((taken[square.y] >> square.x & 1) == 0) pieces_.push_back(extract_piece(cell, square, taken));
        });
        // Shots still cross a cell in which nobody can stand.
        const Vec2 centre = centre_of(cell);
        if (pieces_.size() == first) pieces_.push_back({cell, {centre, centre}, centre});
    }
    find_open_sides();
}

void Ground::find_open_sides() {
    open_sides_ = Grid<std::uint8_t>(shapes_.size());
    for_each_cell(shapes_.bounds(), [this](Cell cell) {
        if (shapes_[cell] == kSolid) return;
        unsigned sides = 0;
#pragma GCC unroll 4
        for (std::size_t side = 0; side < kSides.size(); ++side)
            sides |= static_cast<unsigned>(!solid(cell + kSides[side])) << side;
        open_sides_[cell] = static_cast<std::uint8_t>(sides);
    });
    for (const Piece& part : pieces_) {
        open_sides_[part.cell] = kAmongLamps;
        for (const Cell side : kSides) {
            if (!solid(part.cell + side)) open_sides_[part.cell + side] = kAmongLamps;
        }
    }
    for (const auto& [from, to] : gates_) {
        if (open_sides_.contains(from)) open_sides_[from] = kAmongLamps;
    }
}

bool Ground::has_gate(const LampGate& gate) const {
    return std::ranges::binary_search(gates_, gate);
}

bool Ground::movable(std::size_t secret) const {
    // Use on the exit always means the exit.
    return terrain_.secrets()[secret].sound && terrain_.secrets()[secret].tile != Tile::Exit;
}

void Ground::draw(const Barrier& barrier, std::map<Cell, FineRows>& drawn) const {
    const Cell last = cell_of(barrier.to * kFine);
    GridWalk walk(barrier.from * kFine, (barrier.to - barrier.from) * kFine);
    while (true) {
        const Cell square = walk.cell();
        const Cell cell = cell_of(centre_of(square) / kFine);
        const Cell within = square - cell * kFine;
        if (!solid(cell)) drawn[cell][within.y] |= static_cast<std::uint16_t>(1U << within.x);
        if (square == last) return;
        walk.step(square.x == last.x ? Axis::Y : square.y == last.y ? Axis::X : walk.next_axis());
    }
}

Ground::Piece Ground::extract_piece(Cell cell, Cell seed, FineRows& taken) {
    constexpr CellRect kSquares{{}, {kFine, kFine}};
    Piece piece{cell};
    std::vector<Cell> squares;
    const auto enqueue = [&](Cell square) {
        if ((taken[square.y] >> square.x & 1) != 0) return;
        taken[square.y] |= static_cast<std::uint16_t>(1U << square.x);
        squares.push_back(square);
    };
    enqueue(seed);
    CellRect bounds;
    Vec2 sum;
    for (std::size_t next = 0; next < squares.size();) {
        const Cell square = squares[next++];
        bounds = enclosing(bounds, spanning(square, square));
        sum = sum + centre_of(square);
        for (std::size_t side = 0; side < kSides.size(); ++side) {
            if (kSquares.contains(square + kSides[side])) {
                enqueue(square + kSides[side]);
            } else {
                piece.openings[side] |=
                    static_cast<std::uint16_t>(1U << (side % 2 == 0 ? square.y : square.x));
            }
        }
    }
    const Vec2 corner = corner_of(cell);
    piece.box = {corner + corner_of(bounds.begin) / kFine, corner + corner_of(bounds.end) / kFine};
    piece.middle = corner + sum / static_cast<double>(squares.size() * kFine);
    return piece;
}

double Ground::gap_between(Spot spot, Box target) const {
    const Cell cell = cell_at(spot);
    Box box = spot < whole_count() ? Box{corner_of(cell), corner_of(cell + Cell{1, 1})} : piece(spot).box;
    const double keep = radius_ * kWallClearance;
    if (solid(cell + Cell{-1, 0})) box.low.x = std::max(box.low.x, cell.x + keep);
    if (solid(cell + Cell{0, -1})) box.low.y = std::max(box.low.y, cell.y + keep);
    if (solid(cell + Cell{1, 0})) box.high.x = std::min(box.high.x, cell.x + 1 - keep);
    if (solid(cell + Cell{0, 1})) box.high.y = std::min(box.high.y, cell.y + 1 - keep);
    return length({std::max({0.0, box.low.x - target.high.x, target.low.x - box.high.x}),
                   std::max({0.0, box.low.y - target.high.y, target.low.y - box.high.y})});
}

std::vector<Spot> Ground::spots_under(Vec2 at) const {
    std::vector<Spot> spots;
    const auto add = [&](Spot spot) { spots.push_back(spot); };
    const double edge = radius_ + step_;
    if (solid(cell_of(at))) {
        for (const Cell side : kSides) for_each_spot(cell_of(at + corner_of(side) * edge), add);
        return spots;
    }
    for_each_spot(cell_of(at), add);
    // On a barrier, the body can leave to either side.
    const auto gap = [&](Spot spot) { return gap_between(spot, {at, at}); };
    const double nearest = gap(std::ranges::min(spots, {}, gap));
    std::erase_if(spots, [&](Spot spot) { return gap(spot) > nearest + 2.0 / kFine; });
    return spots;
}

std::vector<Spot> Ground::spots_near(Vec2 at, double reach) const {
    std::vector<Spot> spots;
    for_each_cell(cells_within(at, std::clamp(reach, 0.0, kMaxSpotReach)), [&](Cell cell) {
        for_each_spot(cell, [&](Spot spot) {
            if (gap_between(spot, {at, at}) <= reach) spots.push_back(spot);
        });
    });
    return spots;
}

std::vector<Spot> Ground::spots_using(Cell cell) const {
    std::vector<Spot> spots;
    for_each_cell(cells_round(cell, 2), [&](Cell from) {
        // From two cells away the first probe needs floor, on which the player could as well stand unless
        // lamps are in the way.
        bool probed = cells_round(cell).contains(from);
        for_each_cell(intersection(cells_round(cell), cells_round(from)),
                      [&](Cell over) { probed = probed || (over != cell && cut(over)); });
        if (!probed) return;
        for_each_spot(from, [&](Spot spot) {
            if (gap_between(spot, {corner_of(cell), corner_of(cell + Cell{1, 1})}) <= kUseReach)
                spots.push_back(spot);
        });
    });
    return spots;
}

}  // namespace earshot
