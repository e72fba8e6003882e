#pragma once

#include <stop_token>

#include "editor/drawing/canvas/titled_plot.h"
#include "editor/playtest/reports/playtest_input.h"
#include "editor/support/job_progress.h"

// How hard each level of a campaign is for first-timers of each skill.

namespace earshot {

inline constexpr int kDefaultCampaignRuns = 40;

struct CampaignInput {
    Path project;
    Rules rules;
    std::shared_ptr<const AssetPack> pictures;
    std::string difficulty;
    int runs = kDefaultCampaignRuns;  ///< Of each level at each skill.
};

struct CampaignDifficulty {
    std::string terms;        ///< Who played.
    std::vector<Path> files;  ///< In the order of play, which is that of the plots' x.
    /// Deaths and damage, with a line for each skill. A level that could not be played is a gap.
    std::vector<TitledPlot> plots;
    std::vector<std::string> warnings;
};

/// Plays the levels as they are saved, each with the weapons of those before it. Once stopped, it gives
/// nothing of use.
CampaignDifficulty measure_campaign(const CampaignInput& input, JobProgress& progress,
                                    const std::stop_token& stop = {});

}  // namespace earshot
