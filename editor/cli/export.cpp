#include <fmt/core.h>

#include "editor/cli/command.h"
#include "editor/publish/game_export.h"

namespace earshot::cli {
namespace {

struct ExportArguments {
    std::string level;
    std::string to;
    std::string folder;
    std::string name;
};

Result<int> run_export(const ExportArguments& arguments, const Common& common) {
    const auto opened = open_level(arguments.level, common);
    if (!opened) return fail(opened);
    const auto pictures = pictures_for_checks(opened->project);
    const auto plan = plan_export(
        {opened->level, opened->rules, pictures.get(), opened->project, opened->file}, arguments.folder,
        arguments.name.empty() ? export_name(opened->level, opened->file) : arguments.name);
    if (!plan) return fail(plan);

    for (const Problem& refusal : plan->refusals)
        fmt::print(stderr, "{}\n", problem_line(arguments.level, refusal));
    if (!plan->refusals.empty())
        report({arguments.level, "", "the game would refuse this level, so nothing was written"});
    if (const auto written = write_export(*plan); !written) return fail(written);
    for (const Path& file : plan->overwritten) {
        if (!plan->same_name) warn(file.string() + " held another level, and was replaced");
    }
    for (const Error& warning : plan->warnings) warn(describe(warning));

    Json files = Json::array();
    for (const FileContent& file : plan->files) {
        files.items.push_back(Json::string(file.path.string()));
        if (!common.json) fmt::print("{}\n", file.path.string());
    }
    if (common.json)
        print(Json::object().set("files", std::move(files)).set("problems", json_of(plan->refusals)));
    return plan->refusals.empty() ? kFine : kFoundFault;
}

}  // namespace

Run declare_export(CLI::App& command) {
    auto arguments = std::make_shared<ExportArguments>();
    command.add_option("LEVEL", arguments->level, "A .earshot file or a game level")->required();
    command.add_option("--to", arguments->to, "What to export for")
        ->required()
        ->check(CLI::IsMember({"game"}, CLI::ignore_case));
    command.add_option("-o,--output", arguments->folder, "The game's assets folder")
        ->required()
        ->type_name("DIR");
    command.add_option("--name", arguments->name, "NAME in DIR/levels/NAME.json; by default that of LEVEL");
    return [arguments](const Common& common) { return run_export(*arguments, common); };
}

}  // namespace earshot::cli
