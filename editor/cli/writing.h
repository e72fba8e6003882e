#pragma once

#include "editor/cli/command.h"
#include "formats/saving/write_plan.h"

// How the subcommands write files.

namespace earshot::cli {

WriteContext write_context();
/// Refuses to destroy what a file holds, unless `--force` was given.
Result<> write_files(const WritePlan& plan, const CommonOptions& common);
/// Passes on a write's error, or prints its warnings.
Result<> print_warnings(const Result<WriteWarnings>& written);

/// Refuses a name that does not end in .png.
Result<> write_png(const Path& file, const Picture& picture, const CommonOptions& common);
Result<> write_report(const Path& file, Result<std::string> page, const CommonOptions& common);

}  // namespace earshot::cli
