#include <fmt/core.h>

#include <map>
#include <set>

#include "editor/analysis/checks/apply_fixes.h"
#include "editor/analysis/checks/checks.h"
#include "editor/analysis/checks/closest_name.h"
#include "editor/cli/command.h"
#include "editor/cli/projects.h"
#include "editor/cli/writing.h"
#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"
#include "formats/saving/level_save.h"
#include "runtime/replay/replay_file.h"

namespace earshot::cli {
namespace {

struct CheckArguments {
    std::vector<std::string> places;
    bool strict = false;
    bool fix = false;
    std::string proofs;
};

struct CheckedFile {
    std::vector<Problem> problems;
    std::optional<FinishVerdict> verdict;
    CampaignLoadout loadout;
};

/// What has been read for earlier levels, by their project.
struct ProjectCaches {
    std::map<Path, Rules> rules;
    std::map<Path, LevelCache> levels;
    std::map<Path, std::shared_ptr<const AssetPack>> pictures;
    std::shared_ptr<const AssetPack> built_in_pictures;
};

Result<std::vector<Path>> levels_named(const std::vector<std::string>& places) {
    std::vector<Path> files;
    for (const std::string& place : places) {
        const auto found = is_folder(place) ? find_levels(place) : std::vector<Path>{place};
        if (!found) return fail(found);
        if (found->empty() && !is_project(project_meant(place)))
            return fail(place, "", "contains no levels",
                        fmt::format("Earshot looks for {} files, and .json files in a levels folder.",
                                    format_endings(&FormatTraits::always_level, "and")));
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
        // Saving is what fixes the form of a file.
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
        console::print(stderr, "{} {}\n", styled(stderr, TerminalStyle::Green, "fixed"),
                       problem_line(opened.file.string(), problem));
    opened.level = document.level();
    opened.remarks.clear();
    return {};
}

Result<CheckedFile> check_file(const Path& file, bool fix, const CommonOptions& common,
                               ProjectCaches& caches) {
    auto opened = open_level(file, common, &caches.rules);
    if (!opened) return fail(opened);
    if (!caches.pictures.contains(opened->project))
        caches.pictures[opened->project] = pictures_for_checks(opened->project);
    const auto input = [&] {
        return CheckInput{opened->level,   opened->rules, caches.pictures[opened->project].get(),
                          opened->project, file,          opened->remarks};
    };
    if (const auto fixed = fix ? fix_and_save(*opened, input()) : Result<>(); !fixed) return fail(fixed);
    const ProjectFacts facts = read_project_facts(input(), caches.levels[opened->project]);
    // The built-in pictures give the hit masks of a project that has none of its own.
    const auto& own = caches.pictures[opened->project];
    if (!own && !caches.built_in_pictures) caches.built_in_pictures = open_pictures({});
    JudgedLevel judged = judge_level(input(), facts, own ? own : caches.built_in_pictures);
    std::erase_if(judged.problems, [](const Problem& problem) { return problem.muted; });
    return CheckedFile{std::move(judged.problems), std::move(judged.verdict), facts.loadout};
}

/// Levels of one name, from different folders, get a number each, whether or not they are proved.
Path proof_file_of(const Path& level, const Path& folder, std::set<Path>& used) {
    const std::string name = level.stem().string();
    Path file = folder / fmt::format("{}{}", name, kReplayEnding);
    for (int number = 2; !used.insert(file).second; ++number)
        file = folder / fmt::format("{}-{}{}", name, number, kReplayEnding);
    return file;
}

/// Any other replay stays, and so does a proof that someone has added notes to.
Result<> remove_old_proof(const Path& file) {
    const auto replay = decode_replay(read_file(file).value_or(""), "");
    if (!replay || replay->bot != kProofBot || !replay->notes.empty()) return {};
    std::error_code error;
    std::filesystem::remove(file, error);
    if (error) return fail(file.string(), "", "is out of date, and cannot be removed: " + error.message());
    return {};
}

/// Gives the file, or an empty path if the level is not proved.
Result<Path> update_proof(const Result<CheckedFile>& checked, const Path& file, const CommonOptions& common) {
    if (!checked || !checked->verdict || checked->verdict->finishable != Finishable::Proved) {
        const Result<> removed = remove_old_proof(file);
        return removed ? Result<Path>() : fail(removed);
    }
    auto bytes = encode_replay(checked->verdict->run->replay);
    if (!bytes) return fail(file.string(), "", bytes.error().cause);
    const Result<> saved = write_files(plan_output(file, std::move(*bytes), is_replay_without_notes), common);
    if (!saved) return fail(saved);
    return file;
}

Json checked_json(const Path& file, const CheckedFile& checked, const Path& proof) {
    return Json::object()
        .set("file", Json::string(file.string()))
        .set("finishable", checked.verdict ? Json::string(name_of(checked.verdict->finishable)) : Json())
        .set("proof", proof.empty() ? Json() : Json::string(proof.string()))
        .set("unread_levels", json_of(checked.loadout.unread))
        .set("problems", json_of(checked.problems));
}

/// Standard output is for problems, so the verdict goes to standard error.
void print_checked(const Path& file, const CheckedFile& checked, const Path& proof) {
    for (const Problem& problem : checked.problems) print_problem(stdout, file.string(), problem);
    if (!checked.verdict) return;
    std::fflush(stdout);
    std::string line = fmt::format("{}: {}", file.string(), describe(*checked.verdict));
    if (!proof.empty()) line += fmt::format(" ({})", proof.string());
    if (!checked.loadout.unread.empty()) line += "; " + unread_levels_warning(checked.loadout);
    console::print(stderr, "{}\n", line);
}

Result<int> run_check(const CheckArguments& arguments, const CommonOptions& common) {
    const auto files = levels_named(arguments.places);
    if (!files) return fail(files);

    if (const auto made = arguments.proofs.empty() ? Result<>() : make_folder(arguments.proofs); !made)
        return fail(made);

    ProjectCaches caches;
    Json levels = Json::array();
    ProblemCounts total;
    bool all_read = true;
    std::set<Path> proofs;
    const auto list = [&](const Path& file, const CheckedFile& checked, const Path& proof = {}) {
        total.errors += count_problems(checked.problems).errors;
        total.warnings += count_problems(checked.problems).warnings;
        levels.items.push_back(checked_json(file, checked, proof));
    };
    Progress progress("Checking levels", files->size());
    for (const Path& file : *files) {
        // An export that was found beside its source is judged only as a file, and never fixed.
        const bool is_export =
            source_of(file) != file && std::ranges::count(arguments.places, file.string()) == 0;
        auto checked = check_file(file, arguments.fix && !is_export, common, caches);
        if (checked && is_export)
            std::erase_if(checked->problems, [](const Problem& problem) {
                return problem.rule != "file-form" && problem.rule != "shared-map";
            });
        progress.wipe();
        const Result<Path> proof =
            arguments.proofs.empty()
                ? Path()
                : update_proof(checked, proof_file_of(file, arguments.proofs, proofs), common);
        if (!proof) return fail(proof);
        if (!checked) {
            report(checked.error());
            all_read = false;
            checked = CheckedFile{
                {{.message = describe(checked.error()), .severity = Severity::Error, .rule = "unreadable"}}};
        } else if (!common.json) {
            print_checked(file, *checked, *proof);
        }
        list(file, *checked, *proof);
        progress.advance();
    }
    progress.wipe();
    for (const FileProblems& project : check_projects_in(arguments.places, *files)) {
        for (const Problem& problem : project.problems) {
            all_read = all_read && problem.rule != "unreadable";
            if (!common.json) print_problem(stdout, project.file.string(), problem);
        }
        list(project.file, {project.problems});
    }
    if (common.json) print(Json::object().set("levels", std::move(levels)), 4);
    if (!common.json) {
        std::fflush(stdout);
        console::print(stderr, "{}: {}, {}\n", counted(files->size(), "level"),
                       counted(total.errors, "error"), counted(total.warnings, "warning"));
    }
    if (!all_read) return kExitFailed;
    return total.errors > 0 || (arguments.strict && total.warnings > 0) ? kExitProblemsFound : kExitOk;
}

}  // namespace

Run declare_check(CLI::App& command) {
    auto arguments = std::make_shared<CheckArguments>();
    command.add_option("LEVEL|DIR", arguments->places, "Levels, or folders to search")->required();
    command.add_flag("--strict", arguments->strict, "Treat warnings as errors");
    command.add_flag("--fix", arguments->fix, "Apply the automatic fixes and save");
    command.add_option("--proofs", arguments->proofs, "Write each proof as a replay into this folder")
        ->type_name("DIR");
    return [arguments](const CommonOptions& common) { return run_check(*arguments, common); };
}

}  // namespace earshot::cli
