#pragma once

#include <map>

#include "editor/playtest/suggest/run_tally.h"

namespace earshot {

/// A guess, from runs of one version of a level, at what a thing does for the danger wherever it stands. It
/// only orders the edits that are worth playing, so it need not be right. Pressure is roughly the health that
/// a thing costs at a run's worst moment; a supply's is below 0.
class DangerMap {
public:
    /// A place that players pass, or see from where they pass.
    struct Spot {
        Cell cell;
        double effect = 0;  ///< From 0 to 1: the share of a thing's strength that would tell there.
        double passed = 0;  ///< The share of runs that come by.
        Cell faces;         ///< Where an enemy would have the player.
    };

    /// It must not outlive the rules.
    DangerMap(const Level& level, const Rules& rules, const RunTally& tally);

    /// For enemies or for pickups, the greatest effect first.
    const std::vector<Spot>& spots(EntityKind kind) const { return of(kind).spots; }
    double pressure(const Entity& thing) const;

private:
    struct Layer {
        std::vector<Spot> spots;
        std::map<Cell, double> effects;
    };

    const Layer& of(EntityKind kind) const { return kind == EntityKind::Enemy ? enemies_ : supplies_; }
    double strength(const Entity& thing) const;
    void find_enemy_spots(const Level& level, const RunTally& tally);
    void weigh_health(const Level& level, const RunTally& tally);
    void blame_enemies(const Level& level, const RunTally& tally);

    const Rules& rules_;
    double dry_share_;
    double pressure_per_health_ = 1;
    Layer enemies_;
    Layer supplies_;
};

}  // namespace earshot
