#pragma once

#include <variant>

#include "editor/drawing/canvas/plots.h"
#include "editor/project/tuning/fields.h"

namespace earshot {

using TuningChart = std::variant<LinePlot, BarChart>;

struct ChartParams {
    TuningSubject subject;
    std::size_t target = 0;  ///< The enemy that a weapon's damage is measured on.
    std::string difficulty{kNormalDifficulty};

    bool operator==(const ChartParams&) const = default;
};

/// What the subject's values come to in a fight. Where `stored` would give another damage, that is drawn
/// faintly. None for a subject that the rules lack.
std::vector<TuningChart> tuning_charts(const Rules& rules, const Rules& stored,
                                       const std::shared_ptr<const AssetPack>& pictures,
                                       const ChartParams& question);

}  // namespace earshot
