#pragma once

#include "editor/cli/command.h"
#include "editor/project/project_checks.h"
#include "formats/saving/write_plan.h"

// What `check` and `export` do with a whole project.

namespace earshot::cli {

/// The problems of each project that one of `places` names, or that holds one of `levels` and lies in one of
/// those folders. Rules that cannot be read are a problem under the rule `unreadable`.
std::vector<FileProblems> check_projects_in(std::span<const std::string> places,
                                            std::span<const Path> levels);

/// What an export of any kind tells, as lines or as JSON.
class ExportOutput {
public:
    explicit ExportOutput(const CommonOptions& common) : common_(common) {}
    /// Prints them at once, on standard error.
    void add_problems(const std::string& file, std::span<const Problem> problems);
    /// Writes the plan, unless the game refuses it or it has conflicts and `--force` was not given. Lists the
    /// files that were written, and gives the exit status.
    Result<int> write(const WritePlan& plan, bool refused, decltype(&write_plan) writer = write_plan);

private:
    const CommonOptions& common_;
    Json problems_ = Json::array();
};

Result<int> export_project(const Path& source, const Path& game, const CommonOptions& common);

}  // namespace earshot::cli
