#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "editor/analysis/bots/bot_profile.h"
#include "editor/analysis/bots/nav_data.h"

namespace earshot {

/// The shortest walks from where a bot stands, with the keys that it holds, found nearest first.
class PathFinder {
public:
    explicit PathFinder(const BotProfile& profile) : profile_(profile) {}

    void begin(const BotContext& now);
    /// Finds every walk of up to that many cells.
    void spread(const BotContext& now, double limit);
    /// Whether there is nowhere farther to go.
    bool exhausted() const { return open_count_ == 0; }

    /// Nearest first.
    std::span<const Spot> reached() const { return reached_; }
    std::optional<double> walk_to(Spot spot) const;
    /// The places to pass on the way to a spot that was reached, without the one where the bot stands.
    void trace(const NavData& nav, Spot to, std::vector<Vec2>& way) const;

    /// Makes later walks go round a cell where the bot was held up, if they can.
    void avoid(Cell cell);

private:
    struct Visit {
        int search = 0;
        int cost = 0;
        Spot from = -1;
        Spot next_open = -1;  ///< With the same cost.
        bool settled = false;
    };

    void price_cells(const NavData& nav);
    void raise_cost(Cell cell);
    void offer(Spot spot, int cost, Spot from);

    BotProfile profile_;
    int nav_revision_ = -1;  ///< That of the NavData which the costs are for.
    std::vector<Cell> avoided_;
    Grid<std::uint16_t> entry_costs_;  ///< The cost of entering each cell.
    std::vector<Visit> visits_;
    /// The open spots of each cost, as a list in rising order. Costs wrap round: the open ones differ by less
    /// than one step's.
    std::vector<Spot> first_open_;
    int open_count_ = 0;
    int min_cost_ = 0;  ///< No open spot costs less.
    std::vector<Spot> reached_;
    int search_ = 0;
};

}  // namespace earshot
