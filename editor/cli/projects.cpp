#include "editor/cli/projects.h"

#include <fmt/core.h>

#include <map>

#include "editor/publish/game_export.h"
#include "editor/publish/project_export.h"
#include "formats/project/project_folder.h"

namespace earshot::cli {

std::vector<FileProblems> check_projects_in(std::span<const std::string> places,
                                            std::span<const Path> levels) {
    std::map<Path, Path> projects;
    for (const std::string& place : places) {
        if (!is_folder(place)) continue;
        projects.emplace(absolute_path(project_meant(place)), project_meant(place));
        const std::string inside = (absolute_path(place) / "").string();
        for (const Path& level : levels) {
            const Path around = absolute_path(assets_folder_of(level));
            if (around.string().starts_with(inside)) projects.emplace(around, assets_folder_of(level));
        }
    }
    std::vector<FileProblems> found;
    for (const auto& [whole_path, project] : projects) {
        if (!is_project(project)) continue;
        if (const auto rules = load_rules(project)) {
            std::ranges::move(check_project(project, *rules), std::back_inserter(found));
        } else {
            found.push_back(
                {rules_path(project),
                 {{.message = describe(rules.error()), .severity = Severity::Error, .rule = "unreadable"}}});
        }
    }
    return found;
}

void ExportAnswer::add_problems(const std::string& file, std::span<const Problem> problems) {
    for (const Problem& problem : problems) print_problem(stderr, file, problem);
    Json listed = json_of(problems);
    for (Json& problem : listed.items) problems_.items.push_back(problem.set("file", Json::string(file)));
}

int ExportAnswer::finish(std::span<const FileContent> files, bool refused, const Path& folder) {
    Json names = Json::array();
    for (const FileContent& file : files) {
        names.items.push_back(Json::string((folder / file.path).string()));
        if (!common_.json) fmt::print("{}\n", names.items.back().text);
    }
    if (common_.json)
        print(Json::object().set("files", std::move(names)).set("problems", std::move(problems_)));
    return refused ? kFoundFault : kFine;
}

Result<int> export_project(const Path& source, const Path& game, const Common& common) {
    if (!common.project.empty())
        return fail("", "--project", "does not go with a folder", "Export the project itself, or one level.");
    const auto plan = plan_project_export(project_meant(source), project_meant(game));
    if (!plan) return fail(plan);
    ExportAnswer answer(common);
    for (const auto* list : {&plan->warnings, &plan->refusals}) {
        for (const FileProblems& file : *list) answer.add_problems(file.file.string(), file.problems);
    }
    if (!plan->refusals.empty())
        report({source.string(), "", "the game would refuse this project, so nothing was written"});
    if (const auto written = write_export(plan->files); !written) return fail(written);
    if (!plan->overwritten.empty()) {
        warn(fmt::format("files that held something else were replaced: {}, such as {}",
                         plan->overwritten.size(), plan->overwritten.back().string()));
    }
    return answer.finish(plan->files, !plan->refusals.empty());
}

}  // namespace earshot::cli
