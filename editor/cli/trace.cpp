#include "editor/analysis/queries/trace_commands.h"
#include "editor/analysis/queries/trace_state.h"
#include "editor/cli/command.h"
#include "formats/project/project_folder.h"

namespace earshot::cli {
namespace {

struct TraceArguments {
    std::string project;
    std::string commands;
    bool solid_masks = false;
};

/// The clips keep their lengths, which time the drops.
std::shared_ptr<const AssetPack> with_solid_masks(const std::shared_ptr<const AssetPack>& pictures) {
    if (!pictures) return nullptr;
    auto solid = std::make_shared<AssetPack>(*pictures);
    for (auto& [name, clip] : solid->clips) std::ranges::fill(clip, std::make_shared<const Picture>());
    return solid;
}

Result<int> run_trace(const TraceArguments& arguments, CommonOptions common) {
    const Path project = project_meant(arguments.project);
    if (!is_project(project)) {
        return fail(arguments.project, "", "is not a project",
                    "Name the assets folder that holds levels/config.json.");
    }
    const auto text = read_file(arguments.commands);
    if (!text) return fail(text);
    const auto trace = read_trace_commands(*text, arguments.commands);
    if (!trace) return fail(trace);

    if (common.project.empty()) common.project = project.string();
    const auto opened = open_level(listed_level_file(project, trace->level), common);
    if (!opened) return fail(opened);
    auto start = trace_start(*trace, opened->rules, arguments.commands);
    if (!start) return fail(start);
    start->pictures = arguments.solid_masks ? with_solid_masks(pictures_for_checks(opened->project))
                                            : open_pictures(opened->project);

    World world = start_world(opened->level, opened->rules, *start);
    console::print("{}\n", trace_state(world));
    for (const auto& [ticks, command] : trace->commands) {
        for (int i = 0; i < ticks; ++i) {
            tick(world, command);
            console::print("{}\n", trace_state(world));
        }
    }
    return kExitOk;
}

}  // namespace

Run declare_trace(CLI::App& command) {
    auto arguments = std::make_shared<TraceArguments>();
    command.add_option("DIR", arguments->project, "A project's assets folder")->required();
    command.add_option("COMMANDS", arguments->commands, "A commands file, which names the level")->required();
    command.add_flag("--solid-masks", arguments->solid_masks, "Shots hit an enemy's whole picture");
    return [arguments](const CommonOptions& common) { return run_trace(*arguments, common); };
}

}  // namespace earshot::cli
