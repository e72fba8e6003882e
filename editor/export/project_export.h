#pragma once

#include <stop_token>

#include "editor/project/project_checks.h"
#include "editor/support/job_progress.h"
#include "formats/saving/write_plan.h"

namespace earshot {

/// What exporting a whole project would do. Making one changes nothing.
struct ProjectExportPlan : WritePlan {
    std::vector<FileProblems> refusals;  ///< If there are any, there are no files.
    std::vector<FileProblems> warnings;
    std::size_t levels = 0;
};

/// Plans every level of `source` as a level of `game`, with the project's config.json, pictures, sounds and
/// music. `source` may be `game` itself, or a plain folder of levels. Levels are held to the rules of
/// `source`, or failing that of `game`.
Result<ProjectExportPlan> plan_project_export(const Path& source, const Path& game);
/// The same as a job, which counts the levels that it has read. It fails if it is stopped.
Result<ProjectExportPlan> plan_project_export(const Path& source, const Path& game, JobProgress& progress,
                                              const std::stop_token& stop);

}  // namespace earshot
