#include <fmt/core.h>

#include <cstdlib>

#include "editor/cli/command.h"
#include "editor/cli/git_diff.h"
#include "editor/cli/writing.h"
#include "editor/drawing/canvas/picture_canvas.h"
#include "editor/versions/diff_picture.h"
#include "editor/versions/level_versions.h"
#include "formats/model/text.h"
#include "formats/platform/platform.h"
#include "formats/project/project_folder.h"

namespace earshot::cli {
namespace {

struct DiffArguments {
    std::vector<std::string> files;
    std::string picture;
};

void print_changes(const LevelDiff& diff) {
    constexpr std::array kSigns{"+", "-", ">", "~"};
    constexpr std::array kTints{TerminalStyle::Green, TerminalStyle::Red, TerminalStyle::Cyan,
                                TerminalStyle::Yellow};
    for (const LevelChange& change : diff.changes) {
        const auto kind = static_cast<std::size_t>(change.kind);
        console::print("{}\n",
                       styled(stdout, kTints[kind], fmt::format("{} {}", kSigns[kind], change.message)));
    }
}

Result<> write_diff_picture(const ComparedVersions& versions, const std::string& file,
                            const CommonOptions& common) {
    const Path project = common.project.empty() ? versions.project : Path(common.project);
    const auto rules = load_rules(project);
    if (!rules) return fail(rules);
    const auto font = read_text_font();
    if (!font) return fail(font);
    return write_png(
        file,
        draw_diff(versions.before ? &*versions.before : nullptr, versions.after ? &*versions.after : nullptr,
                  versions.diff, MapArt(*rules, *open_pictures(project)), *font),
        common);
}

/// Compares pairs of files one after another, and gathers what `--json` prints.
class DiffRun {
public:
    DiffRun(const DiffArguments& arguments, const CommonOptions& common)
        : arguments_(arguments), common_(common) {}

    /// `heading` stands over the changes, where one run shows several files.
    Result<> compare(const VersionFiles& files, const std::string& heading) {
        const auto versions = compare_versions(files, common_.read_options());
        if (!versions) return fail(versions);
        if (versions->without_map && files.home.empty())
            warn("a game level's map is not beside it, so the maps were not compared");
        if (!arguments_.picture.empty()) {
            if (auto written = write_diff_picture(*versions, arguments_.picture, common_); !written)
                return written;
        }
        const Path& file = files.after == kNoFile ? files.before : files.after;
        for (const LevelChange& change : versions->diff.changes)
            changes_.items.push_back(json_of(change, files.home.empty() ? file : files.home));
        if (common_.json || versions->diff.changes.empty()) return {};
        if (!heading.empty()) console::print("{}\n", styled(stdout, TerminalStyle::Bold, heading));
        print_changes(versions->diff);
        return {};
    }

    int finish(const std::string& heading = {}) {
        const bool changed = !changes_.items.empty();
        Json answer = Json::object();
        answer.set("changes", std::move(changes_));
        if (!arguments_.picture.empty()) answer.set("files", Json::array({Json::string(arguments_.picture)}));
        if (common_.json) print(answer);
        if (!common_.json && !changed)
            console::print(stderr, "{}{}no changes\n", heading, heading.empty() ? "" : ": ");
        return changed ? kExitProblemsFound : kExitOk;
    }

private:
    const DiffArguments& arguments_;
    const CommonOptions& common_;
    Json changes_ = Json::array();
};

/// Git stops at any status but 0, so neither a change nor one bad file may give another.
int diff_for_git(const DiffArguments& arguments, const CommonOptions& common) {
    std::vector<std::string> given = arguments.files;
    // Git's shell on Windows turns /dev/null into that system's name for it.
    std::ranges::replace(given, platform::null_device().string(), std::string(kNoFile));
    const bool renamed = given.size() == kGitRenameArguments;
    const std::string& home = renamed ? given[kGitArguments] : given[0];
    if (given.size() == 1 || (!can_compare(home) && !is_tiled_json(given[1]) && !is_tiled_json(given[4]))) {
        console::print(
            "{}: {}\n", home,
            given.size() == 1 ? "has conflicts" : "is not a level; git diff --no-ext-diff shows it");
        return kExitOk;
    }
    const std::string heading = renamed ? fmt::format("{} (was {})", home, given[0]) : home;
    DiffRun run(arguments, common);
    if (auto compared = run.compare({given[1], given[4], home}, heading); !compared) {
        Error& error = compared.error();
        if (error.file == given[1] || error.file == given[4])
            error.file = fmt::format("{} ({})", home, error.file == given[1] ? "before" : "after");
        report(error);
    } else {
        run.finish(heading);
    }
    return kExitOk;
}

Result<int> diff_folders(const DiffArguments& arguments, const CommonOptions& common) {
    if (!arguments.picture.empty()) return fail("", "-o", "draws two levels, not two folders");
    const auto pairs = pair_folders(arguments.files[0], arguments.files[1]);
    if (!pairs) return fail(pairs);
    DiffRun run(arguments, common);
    Progress progress("Comparing levels", pairs->size());
    for (const VersionFiles& files : *pairs) {
        const Path folder = arguments.files[files.after == kNoFile ? 0 : 1];
        progress.wipe();
        if (const auto compared = run.compare(files, files.home.lexically_relative(folder).string());
            !compared)
            return fail(compared);
        progress.advance();
    }
    progress.wipe();
    return run.finish();
}

Result<int> run_diff(const DiffArguments& arguments, const CommonOptions& common) {
    const std::vector<std::string>& given = arguments.files;
    if (are_gits_arguments(given)) return diff_for_git(arguments, common);
    if (given.size() != 2) return fail("", "diff", fmt::format("needs two levels, not {}", given.size()));
    if (is_folder(given[0]) && is_folder(given[1])) return diff_folders(arguments, common);

    // git difftool says in BASE which file its two copies are of.
    const char* home = is_run_by_git() ? std::getenv("BASE") : nullptr;
    const std::string heading = home ? home : "";
    DiffRun run(arguments, common);
    if (const auto compared = run.compare({given[0], given[1], heading}, heading); !compared)
        return fail(compared);
    return run.finish(heading);
}

}  // namespace

Json json_of(const LevelChange& change, const Path& file) {
    Json object = Json::object();
    object.set("kind", Json::string(name_of(change.kind)))
        .set("subject", Json::string(change.subject))
        .set("message", Json::string(change.message))
        .set("at", change.at ? json_of(*change.at) : Json())
        .set("from", change.from ? json_of(*change.from) : Json())
        .set("cells", Json::integer(std::ssize(change.cells)))
        .set("file", Json::string(file.string()));
    return object;
}

Run declare_diff(CLI::App& command) {
    auto arguments = std::make_shared<DiffArguments>();
    command
        .add_option("LEVELS", arguments->files,
                    "A and B: two levels, game maps or folders; the earlier first")
        ->required();
    command.add_option("-o,--output", arguments->picture, "Also draw both, with the changes marked")
        ->type_name("PNG");
    return [arguments](const CommonOptions& common) {
        return run_diff({arguments->files, as_typed_to_git(arguments->picture)}, common);
    };
}

}  // namespace earshot::cli
