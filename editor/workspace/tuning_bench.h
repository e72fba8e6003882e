#pragma once

#include "editor/document/selection.h"
#include "editor/tuning/charts.h"
#include "editor/tuning/figure_viewer.h"
#include "editor/workspace/open_rules.h"

namespace earshot {

/// What the tuning panel is looking at, and what it has worked out about that.
struct TuningBench {
    bool open = false;
    ChartQuestion question;
    FigureView figure;
    FigurePainter painter;
    double figure_began = 0;  ///< When its clip was at tick 0, while it plays.

    std::vector<TuningField> fields;
    std::vector<TuningChart> charts;

    // What those were made from.
    std::weak_ptr<OpenRules> config;
    std::uint64_t revision = 0;
    std::weak_ptr<const AssetPack> pictures;
    ChartQuestion answered;
    std::shared_ptr<const Selection> selection;
};

}  // namespace earshot
