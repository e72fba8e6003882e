#pragma once

#include <string>

#include "editor/playtest/runs/findings.h"

namespace earshot {

/// The results that others are compared with.
struct BaselineResults {
    std::string name;  ///< "the previous version", or a file's.
    PlaytestResults results;
};

/// The HTML page. `earlier` may be null, and `skills` may have no rows. Fails only if Earshot's font cannot
/// be read.
Result<std::string> playtest_report(const std::string& level_name, const PreparedLevel& prepared,
                                    const PlaytestResults& results, const BaselineResults* earlier = nullptr,
                                    const ResultTable& skills = {});

}  // namespace earshot
