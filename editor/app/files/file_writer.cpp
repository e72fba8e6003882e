#include "editor/app/files/file_writer.h"

#include <fmt/core.h>

#include "editor/analysis/solver/naming.h"

namespace earshot {
namespace {

std::vector<Choice> choices_with(const WriteRequest& request, std::vector<Choice> others) {
    if (request.alternative) others.insert(others.begin(), *request.alternative);
    return others;
}

}  // namespace

template <class Work, class Done>
void FileWriter::run(const WriteRequest& request, Tasks::Kind kind, const Work& work, Done done) {
    if (request.activity.empty()) {
        done(work());
    } else {
        tasks_.start(
            request.activity, [work](JobProgress&, const std::stop_token&) { return work(); },
            std::move(done), kind);
    }
}

void FileWriter::write(WriteRequest request) {
    check(std::make_shared<const WriteRequest>(std::move(request)), std::nullopt);
}

void FileWriter::check(const SharedRequest& request, const std::optional<KnownFiles>& agreed) {
    // The request holds on to a tab, so the other thread gets only a view of it.
    const auto find_obstacles = [&plan = request->plan, context = WriteContext{environment_.folders.state}] {
        Obstacles found{find_conflicts(plan, context)};
        std::vector<Path> paths(found.conflicts.size());
        std::ranges::transform(found.conflicts, paths.begin(), &Conflict::file);
        found.contents = KnownFiles(paths);
        return found;
    };
    run(*request, Tasks::Kind::Cancellable, find_obstacles, [this, request, agreed](const Obstacles& found) {
        found.conflicts.empty() || found.contents == agreed ? write_now(request) : ask(request, found);
    });
}

void FileWriter::ask(const SharedRequest& request, const Obstacles& obstacles) {
    const std::vector<Conflict>& conflicts = obstacles.conflicts;
    // The answer is about the files as they were when it was asked for.
    const auto replace = [this, request, contents = obstacles.contents] { check(request, contents); };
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
    dialogs_.ask(std::move(prompt));
}

void FileWriter::write_now(const SharedRequest& request) {
    const auto write_all = [&asked = *request, context = WriteContext{environment_.folders.state}] {
        return asked.write(asked.plan, context);
    };
    run(*request, Tasks::Kind::Uninterruptible, write_all,
        [this, request](const Result<WriteWarnings>& written) {
            if (!written) {
                dialogs_.show_error(request->failure, written.error(),
                                    choices_with(*request, {{request->alternative ? "Cancel" : "OK"}}));
                return;
            }
            request->on_written(request->plan);
            show_warnings(*written);
        });
}

void FileWriter::save_file(const Path& file, Result<std::string> bytes, std::string_view what) {
    std::string failure = fmt::format("Could not save {}", what);
    if (!bytes) {
        dialogs_.show_error(std::move(failure), bytes.error());
        return;
    }
    write({plan_edit(file, std::move(*bytes)), std::move(failure),
           [this, file](const WritePlan&) { dialogs_.notify("Saved " + file.string(), Tone::Good); }});
}

void FileWriter::show_warnings(const WriteWarnings& warnings) {
    // A second message would replace the first.
    std::string text;
    for (const Error& warning : warnings) text += (text.empty() ? "" : "\n") + describe(warning);
    if (!text.empty()) dialogs_.notify(std::move(text), Tone::Warning);
}

}  // namespace earshot
