#pragma once

#include "editor/workspace/workspace.h"
#include "formats/saving/write_plan.h"

namespace earshot {

struct WriteRequest {
    WritePlan plan;
    std::string failure;  ///< The title of an error: "The level was not saved".
    std::function<void(const WritePlan&)> on_written;
    /// Another way to keep the work. If there is one, it is offered first, and after an error too.
    std::optional<Choice> alternative;
    Result<WriteWarnings> (*write)(const WritePlan&, const WriteContext&) = write_plan;
};

/// Writes at once, unless that would destroy what a file holds. Then it asks.
void write_or_ask(Workspace& workspace, WriteRequest request);
/// For one file that has nothing to do with any other.
void save_file_or_ask(Workspace& workspace, const Path& file, std::string bytes, std::string failure);

void show_write_warnings(Workspace& workspace, const WriteWarnings& warnings);

}  // namespace earshot
