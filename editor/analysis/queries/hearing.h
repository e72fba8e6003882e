#pragma once

#include <stop_token>
#include <vector>

#include "editor/analysis/queries/scene.h"
#include "editor/support/job_progress.h"

namespace earshot {

/// For each unblocked cell, how many enemies a noise of that range made there would reach.
Grid<int> count_woken(const AnalysisScene& scene, int range, const std::stop_token& stop = {},
                      JobProgress* progress = nullptr);

/// The cells from which a noise of that range would reach the enemy, with the steps from each.
NoiseFlood hearing_of(const AnalysisScene& scene, int enemy, int range);

/// How one enemy comes to be awake.
struct AlarmLink {
    int enemy = 0;
    int wave = 0;  ///< 0 for those that the shot itself wakes.
    int by = -1;   ///< The enemy whose noise woke it.
    NoiseKind noise = NoiseKind::Shot;
    double seconds = 0;
    std::vector<Cell> sound_route;
};

/// Where a woken enemy first fights, and so makes a noise of its own.
struct AlarmFight {
    int enemy = 0;
    std::vector<Vec2> walk;  ///< From its post to the place.
};

struct AlarmChain {
    std::vector<AlarmLink> links;    ///< In the order of waking.
    std::vector<AlarmFight> fights;  ///< Only those that wake another.
    Grid<int> wave_of;               ///< The first wave whose noise reaches each cell, or -1.
};

/// An estimate. It takes the player to stand still, and each woken enemy to walk its route, fire from the
/// first place where it can, and be hit there.
AlarmChain estimate_alarm(const AnalysisScene& scene, Vec2 shot, int range, const std::stop_token& stop = {});

}  // namespace earshot
