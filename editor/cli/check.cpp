#include <fmt/core.h>

#include <map>

#include "editor/checks/apply_fixes.h"
#include "editor/checks/checks.h"
#include "editor/checks/wording.h"
#include "editor/cli/command.h"
#include "editor/cli/projects.h"
#include "editor/cli/writing.h"
#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"
#include "formats/saving/level_save.h"

namespace earshot::cli {
namespace {

struct CheckArguments {
    std::vector<std::string> places;
    bool strict = false;
    bool fix = false;
};

using PicturesByProject = std::map<Path, std::shared_ptr<const AssetPack>>;

Result<std::vector<Path>> levels_named(const std::vector<std::string>& places) {
    std::vector<Path> files;
    for (const std::string& place : places) {
        const auto found = is_folder(place) ? find_levels(place) : std::vector<Path>{place};
        if (!found) return fail(found);
        if (found->empty() && !is_project(project_meant(place)))
            return fail(
                place, "", "holds no levels",
                "Earshot looks for .earshot, .tmj and .tmx files, and .json files in a levels folder.");
        files.insert(files.end(), found->begin(), found->end());
    }
    return files;
}

Result<> fix_and_save(OpenedLevel& opened, const CheckInput& input) {
    Document document(opened.level);
    auto [fixed, skipped] = fix_all(document, input);
    for (const SkippedFix& skip : skipped) {
        warn(fmt::format("{}: did not fix {}, as that would cause an error: {}", opened.file.string(),
                         skip.problem.rule, skip.error.message));
    }
    if (!opened.remarks.empty()) {
        // Saving is what mends the form of a file.
        std::ranges::copy_if(check_level(input), std::back_inserter(fixed),
                             [](const Problem& problem) { return problem.rule == "file-form"; });
    }
    if (fixed.empty()) return {};
    if (!holds_only_a_level(opened.file)) {
        warn(opened.file.string() + " was not fixed, as saving it would lose something; convert it first");
        return {};
    }
    auto save = plan_level_save(document.level(), opened.file);
    if (!save) return fail(save);
    save->plan.known = opened.known;
    if (auto written = write_files(save->plan, {}); !written) return written;
    if (!save->notice.empty()) warn(describe({opened.file.string(), "", save->notice}));
    document.rename_map(save->map_file);
    for (const Problem& problem : fixed)
        console::print(stderr, "{} {}\n", tinted(stderr, Tint::Green, "fixed"),
                       problem_line(opened.file.string(), problem));
    opened.level = document.level();
    opened.remarks.clear();
    return {};
}

Result<std::vector<Problem>> check_file(const Path& file, bool fix, const Common& common,
                                        PicturesByProject& pictures, std::map<Path, LevelNotes>& notes) {
    auto opened = open_level(file, common);
    if (!opened) return fail(opened);
    if (!pictures.contains(opened->project)) pictures[opened->project] = pictures_for_checks(opened->project);
    const auto input = [&] {
        return CheckInput{opened->level,   opened->rules, pictures[opened->project].get(),
                          opened->project, file,          opened->remarks};
    };
    if (const auto fixed = fix ? fix_and_save(*opened, input()) : Result<>(); !fixed) return fail(fixed);
    std::vector<Problem> problems = check_level(input(), read_project_facts(input(), notes[opened->project]));
    std::erase_if(problems, [](const Problem& problem) { return problem.muted; });
    return problems;
}

Result<int> run_check(const CheckArguments& arguments, const Common& common) {
    const auto files = levels_named(arguments.places);
    if (!files) return fail(files);

    PicturesByProject pictures;
    std::map<Path, LevelNotes> notes;
    Json levels = Json::array();
    ProblemCounts total;
    bool all_read = true;
    const auto list = [&](const Path& file, const std::vector<Problem>& problems) {
        total.errors += count_problems(problems).errors;
        total.warnings += count_problems(problems).warnings;
        levels.items.push_back(
            Json::object().set("file", Json::string(file.string())).set("problems", json_of(problems)));
    };
    Progress progress("Checking levels", files->size());
    for (const Path& file : *files) {
        // An export that was found beside its source is judged only as a file, and never fixed.
        const bool is_export =
            source_of(file) != file && std::ranges::count(arguments.places, file.string()) == 0;
        auto problems = check_file(file, arguments.fix && !is_export, common, pictures, notes);
        if (problems && is_export)
            std::erase_if(*problems, [](const Problem& problem) {
                return problem.rule != "file-form" && problem.rule != "shared-map";
            });
        progress.wipe();
        if (!problems) {
            report(problems.error());
            all_read = false;
            problems = std::vector<Problem>{
                {.message = describe(problems.error()), .severity = Severity::Error, .rule = "unreadable"}};
        } else if (!common.json) {
            for (const Problem& problem : *problems) print_problem(stdout, file.string(), problem);
        }
        list(file, *problems);
        progress.advance();
    }
    progress.wipe();
    for (const FileProblems& project : check_projects_in(arguments.places, *files)) {
        for (const Problem& problem : project.problems) {
            all_read = all_read && problem.rule != "unreadable";
            if (!common.json) print_problem(stdout, project.file.string(), problem);
        }
        list(project.file, project.problems);
    }
    if (common.json) print(Json::object().set("levels", std::move(levels)), 4);
    if (!common.json) {
        std::fflush(stdout);
        console::print(stderr, "{}: {}, {}\n", counted(files->size(), "level"),
                       counted(total.errors, "error"), counted(total.warnings, "warning"));
    }
    if (!all_read) return kFailed;
    return total.errors > 0 || (arguments.strict && total.warnings > 0) ? kFoundFault : kFine;
}

}  // namespace

Run declare_check(CLI::App& command) {
    auto arguments = std::make_shared<CheckArguments>();
    command.add_option("LEVEL|DIR", arguments->places, "Levels, or folders to search")->required();
    command.add_flag("--strict", arguments->strict, "Warnings fail too");
    command.add_flag("--fix", arguments->fix, "Apply the obvious fixes and save");
    return [arguments](const Common& common) { return run_check(*arguments, common); };
}

}  // namespace earshot::cli
