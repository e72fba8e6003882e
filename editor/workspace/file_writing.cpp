#include "editor/workspace/file_writing.h"

#include <fmt/core.h>

#include "editor/solver/naming.h"

namespace earshot {
namespace {

using SharedRequest = std::shared_ptr<const WriteRequest>;

KnownFiles present_content_of(const WritePlan& plan) {
    std::vector<Path> paths(plan.files.size());
    std::ranges::transform(plan.files, paths.begin(), &FileContent::path);
    return KnownFiles(paths);
}

std::vector<Choice> choices_with(const WriteRequest& request, std::vector<Choice> others) {
    if (request.alternative) others.insert(others.begin(), *request.alternative);
    return others;
}

void write_now(Workspace& workspace, const WriteRequest& request) {
    const auto written = request.write(request.plan, {workspace.folders.state});
    if (!written) {
        show_error(workspace, request.failure, written.error());
        if (request.alternative) workspace.prompts.back().choices = choices_with(request, {{"Cancel"}});
        return;
    }
    request.on_written(request.plan);
    show_write_warnings(workspace, *written);
}

void confirm_and_write(Workspace& workspace, const SharedRequest& request) {
    const std::vector<Conflict> conflicts = find_conflicts(request->plan, {workspace.folders.state});
    if (conflicts.empty()) {
        write_now(workspace, *request);
        return;
    }
    // The answer is about the files as they were when it was asked for.
    const auto replace = [&workspace, request, asked_about = present_content_of(request->plan)] {
        present_content_of(request->plan) == asked_about ? write_now(workspace, *request)
                                                         : confirm_and_write(workspace, request);
    };
    const bool one = conflicts.size() == 1;
    Prompt prompt{
        .title = fmt::format("Replace {}?", one ? conflicts.front().file.filename().string()
                                                : counted(conflicts.size(), "file")),
        .text = one ? "This file will be overwritten. What it holds now is kept as an earlier version."
                    : "These files will be overwritten. What they hold now is kept as earlier versions.",
        .choices = choices_with(*request, {{"Replace", replace, Choice::Kind::Destructive}, {"Cancel"}}),
        .tone = Tone::Warning};
    for (const Conflict& conflict : conflicts)
        prompt.details.push_back(describe({conflict.file.string(), "", conflict.reason}));
    workspace.prompts.push_back(std::move(prompt));
}

}  // namespace

void write_or_ask(Workspace& workspace, WriteRequest request) {
    confirm_and_write(workspace, std::make_shared<const WriteRequest>(std::move(request)));
}

void save_file_or_ask(Workspace& workspace, const Path& file, std::string bytes, std::string failure) {
    write_or_ask(workspace, {plan_edit(file, std::move(bytes)), std::move(failure),
                             [&workspace, file](const WritePlan&) {
                                 tell(workspace, "Saved " + file.string(), Tone::Good);
                             }});
}

void show_write_warnings(Workspace& workspace, const WriteWarnings& warnings) {
    for (const Error& warning : warnings) tell(workspace, describe(warning), Tone::Warning);
}

}  // namespace earshot
