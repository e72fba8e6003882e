#include <fmt/format.h>

#include "editor/cli/command.h"
#include "editor/cli/projects.h"
#include "editor/cli/writing.h"
#include "editor/export/game_export.h"
#include "editor/export/web/web_export.h"
#include "formats/model/text.h"
#include "formats/project/project_folder.h"
#include "runtime/player/storage/playlist_files.h"

namespace earshot::cli {
namespace {

struct ExportArguments {
    std::string level;
    std::string to;
    std::string folder;
    std::string name;
    bool registers = false;
    bool brings_types = false;
    std::optional<std::string> chapter;
};

Result<int> run_web_export(const ExportArguments& arguments, const CommonOptions& common) {
    if (arguments.registers) return fail("", "--register", "can only be used with --to game");
    if (arguments.brings_types) return fail("", "--with-types", "can only be used with --to game");

    auto playlist = open_playlist(arguments.level, common.project);
    if (!playlist) return fail(playlist);
    const std::string title = arguments.name.empty() ? web_title(*playlist, arguments.level) : arguments.name;
    const auto site = make_web_site(std::move(*playlist), title);
    if (!site) return fail(site);

    ExportOutput answer(common);
    for (const RefusedLevel& refused : site->refused) answer.add_problems(refused.level, refused.problems);
    if (!site->refused.empty())
        report({arguments.level, "", "the game would refuse this, so nothing was written"});
    for (const std::string& warning : site->warnings) warn(warning);
    return answer.write(plan_web_site(*site, arguments.folder), !site->refused.empty(), write_web_site);
}

Result<int> run_export(const ExportArguments& arguments, const CommonOptions& common) {
    if (is_folder(arguments.level)) {
        if (arguments.registers || !arguments.name.empty())
            return fail("", "", "--register and --name need one level, not a folder");
        return export_project(arguments.level, arguments.folder, common);
    }
    const auto opened = open_level(arguments.level, common);
    if (!opened) return fail(opened);
    const auto pictures = pictures_for_checks(opened->project);
    auto plan =
        plan_export({opened->level, opened->rules, pictures.get(), opened->project, opened->file},
                    project_meant(arguments.folder),
                    arguments.name.empty() ? export_name(opened->level, opened->file) : arguments.name,
                    arguments.brings_types);
    if (!plan) return fail(plan);
    if (arguments.registers) {
        if (const auto listed = register_level(*plan, opened->level.is_arena(), arguments.chapter); !listed)
            return fail(listed);
    }

    ExportOutput answer(common);
    answer.add_problems(arguments.level, plan->refusals);
    const std::string advice =
        plan->lacking_types.empty() || arguments.brings_types
            ? ""
            : fmt::format("Use --with-types to add {} to the game.", fmt::join(plan->lacking_types, ", "));
    if (!plan->refusals.empty())
        report({arguments.level, "", "the game would refuse this level, so nothing was written", advice});
    for (const Error& warning : plan->warnings) warn(describe(warning));
    plan->known.add(opened->known);
    return answer.write(*plan, !plan->refusals.empty());
}

}  // namespace

Run declare_export(CLI::App& command) {
    auto arguments = std::make_shared<ExportArguments>();
    command.add_option("LEVEL|DIR", arguments->level, "A level, or a whole project")->required();
    command.add_option("--to", arguments->to, "What to export for")
        ->required()
        ->check(CLI::IsMember({"game", "web"}, CLI::ignore_case));
    command
        .add_option("-o,--output", arguments->folder,
                    "The game's assets folder, or the page's folder or NAME.zip")
        ->required()
        ->type_name("DIR");
    command.add_option("--name", arguments->name,
                       "NAME in DIR/levels/NAME.json, or the page's title; by default that of LEVEL");
    command.add_flag("--with-types", arguments->brings_types,
                     "Add the level's types, walls and sounds that the game lacks to it");
    CLI::Option* registers =
        command.add_flag("--register", arguments->registers, "List the level in DIR/levels/config.json too");
    command
        .add_option("--chapter", arguments->chapter,
                    "The chapter to list it in: its title, or its number from 0; by default the last")
        ->needs(registers)
        ->type_name("N|TITLE");
    return [arguments](const CommonOptions& common) {
        return lower_case(arguments->to) == "web" ? run_web_export(*arguments, common)
                                                  : run_export(*arguments, common);
    };
}

}  // namespace earshot::cli
