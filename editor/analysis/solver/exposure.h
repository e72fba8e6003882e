#pragma once

#include <vector>

#include "editor/analysis/solver/ground.h"

namespace earshot {

/// Where an enemy can be before anything wakes it. Nothing does until open cells join it to the player.
class Exposure {
public:
    Exposure(const Level& level, const Rules& rules, const Ground& ground)
        : level_(level), rules_(rules), ground_(ground) {}

    /// It may be hit once shots get to any of these cells. Some may repeat, or be walls.
    std::vector<Cell> cells_exposing(const Entity& enemy, const EnemyRules& type);
    /// Holds all of those cells, and is far quicker to find.
    CellRect bounds_exposing(const Entity& enemy, const EnemyRules& type);

    /// Whether it keeps the secret from sliding for as long as it is left alone.
    bool always_jams(const Entity& enemy, const EnemyRules& type, const Secret& secret);

private:
    bool moves(const Entity& enemy, const EnemyRules& type);
    /// The cells that an enemy that moves may come to.
    std::vector<Cell> range_of(const Entity& enemy);
    /// `gap` is from the enemy's centre to `cell`, which is `step` from the enemy's own.
    void expose(Cell cell, Cell step, double gap, double half_width, std::vector<Cell>& cells) const;
    const std::vector<Cell>& open_border();

    const Level& level_;
    const Rules& rules_;
    const Ground& ground_;
    Grid<std::uint8_t> visited_;   ///< All clear between calls of `range_of`.
    Grid<std::uint8_t> crowding_;  ///< How many enemies may come to each cell, up to 2.
    std::optional<std::vector<Cell>> open_border_;
};

}  // namespace earshot
