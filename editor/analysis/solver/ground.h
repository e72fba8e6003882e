#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "editor/analysis/solver/lamp_barriers.h"
#include "runtime/world/terrain.h"

namespace earshot {

/// The share of its radius that a body always keeps from a wall.
inline constexpr double kWallClearance = 0.99;

/// To the nearest point of the cell.
inline double gap_to_cell(Vec2 at, Cell cell) {
    return distance(
        at, {std::clamp<double>(at.x, cell.x, cell.x + 1), std::clamp<double>(at.y, cell.y, cell.y + 1)});
}

/// Somewhere the player can stand: a whole cell, or one piece of a cell that lamps cut up.
using Spot = int;

/// Where a player could walk if every door and secret were out of the way.
class Ground {
public:
    Ground(const Level& level, const Rules& rules, LampPassing lamp_passing);

    /// With doors shut and secrets hidden.
    const Terrain& terrain() const { return terrain_; }
    /// Whether the secret of that index can ever be pushed.
    bool movable(std::size_t secret) const;
    /// Wall for good. So is everything outside the map.
    bool solid(Cell cell) const { return shapes_.value_or(cell, kSolid) == kSolid; }
    bool cut(Cell cell) const { return shapes_.value_or(cell, kSolid) >= 0; }
    /// Whether a lamp keeps a body from stepping from one cell into the next. It may still step back.
    bool gated(Cell from, Cell to) const {
        return open_sides_.value_or(from, 0) == kAmongLamps && has_gate({from, to});
    }
    bool has_lamp_barriers() const { return !pieces_.empty() || !gates_.empty(); }

    /// Spots are numbered below this, with gaps.
    int spot_limit() const { return whole_count() + static_cast<int>(pieces_.size()); }
    Cell cell_at(Spot spot) const {
        const int width = shapes_.size().x;
        return spot < whole_count() ? Cell{spot % width, spot / width} : piece(spot).cell;
    }
    Vec2 middle_of(Spot spot) const {
        return spot < whole_count() ? centre_of(cell_at(spot)) : piece(spot).middle;
    }

    template <class Visit>
    void for_each_spot(Cell cell, Visit visit) const {
        const int shape = shapes_.value_or(cell, kSolid);
        if (shape < 0) [[likely]] {
            if (shape == kWhole) visit(static_cast<Spot>(shapes_.index_of(cell)));
            return;
        }
        for (int i = shape; whole_count() + i < spot_limit() && pieces_[i].cell == cell; ++i)
            visit(whole_count() + i);
    }

    /// Calls `visit(spot, its cell)` for each spot that is one step's walk away.
    template <class Visit>
    void for_each_neighbour(Spot spot, Visit visit) const {
        const Cell cell = cell_at(spot);
        if (const unsigned sides = open_sides_[cell]; sides != kAmongLamps) [[likely]] {
            const int width = shapes_.size().x;
#pragma GCC unroll 4
            for (std::size_t side = 0; side < kSides.size(); ++side) {
                const Cell step = kSides[side];
                if ((sides >> side & 1U) != 0) visit(spot + step.y * width + step.x, cell + step);
            }
            return;
        }
        for (std::size_t side = 0; side < kSides.size(); ++side) {
            const Cell next = cell + kSides[side];
            if (gated(cell, next)) continue;
            for_each_spot(next, [&](Spot other) {
                if ((opening(spot, side) & opening(other, side ^ 2U)) != 0) visit(other, next);
            });
        }
    }

    /// Where a body placed there finds itself. One in a wall can walk out only if its edge sticks out.
    std::vector<Spot> spots_under(Vec2 at) const;
    /// From where the player's centre comes within `reach` of a point, through walls too.
    std::vector<Spot> spots_near(Vec2 at, double reach) const;
    /// From where Use can land on the cell.
    std::vector<Spot> spots_using(Cell cell) const;

private:
    static constexpr int kSolid = -2;
    static constexpr int kWhole = -1;
    static constexpr std::uint8_t kAmongLamps = 255;
    /// A cut cell is judged on this many squares each way.
    static constexpr int kFine = 16;
    using FineRows = std::array<std::uint16_t, kFine>;

    struct Box {
        Vec2 low;
        Vec2 high;
    };
    struct Piece {
        Cell cell;
        Box box;
        Vec2 middle;
        std::array<std::uint16_t, 4> openings{};  ///< A bit for each of its squares along each of kSides.
    };

    int whole_count() const { return static_cast<int>(shapes_.values().size()); }
    const Piece& piece(Spot spot) const { return pieces_[spot - whole_count()]; }
    unsigned opening(Spot spot, std::size_t side) const {
        return spot < whole_count() ? 0xFFFFU : piece(spot).openings[side];
    }
    void draw(const Barrier& barrier, std::map<Cell, FineRows>& drawn) const;
    static Piece extract_piece(Cell cell, Cell seed, FineRows& taken);
    void find_open_sides();
    bool has_gate(const LampGate& gate) const;
    double gap_between(Spot spot, Box target) const;

    Terrain terrain_;
    double radius_;
    double step_;
    Grid<int> shapes_;  ///< kSolid, kWhole, or the first of the cell's pieces.
    /// A bit for each of kSides that leads to a whole cell, or kAmongLamps if a lamp bears on any step.
    Grid<std::uint8_t> open_sides_;
    std::vector<Piece> pieces_;
    std::vector<LampGate> gates_;
};

}  // namespace earshot
