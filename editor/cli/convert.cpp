#include <fmt/core.h>

#include "editor/cli/command.h"
#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"

namespace earshot::cli {
namespace {

struct ConvertArguments {
    std::string in;
    std::string out;
};

Result<int> run_convert(const ConvertArguments& arguments, const Common& common) {
    if (format_of(arguments.out) != LevelFormat::Native) {
        return fail(arguments.out, "", "does not end in .earshot",
                    "For the game's files, use earshot export --to game.");
    }
    auto loaded = read_level(arguments.in);
    if (!loaded) return fail(loaded);
    const Path project =
        common.project.empty() ? project_folder_of(loaded->level, arguments.in) : Path(common.project);
    const auto written =
        write_level(with_project(std::move(loaded->level), project, arguments.out), arguments.out);
    if (!written) return fail(written);
    if (common.json) print(Json::object().set("files", Json::array({Json::string(arguments.out)})));
    if (!common.json) fmt::print("{}\n", arguments.out);
    return kFine;
}

}  // namespace

Run declare_convert(CLI::App& command) {
    auto arguments = std::make_shared<ConvertArguments>();
    command.add_option("IN", arguments->in, "A .earshot file or a game level")->required();
    command.add_option("OUT", arguments->out, "The file to write; its ending gives the format")->required();
    return [arguments](const Common& common) { return run_convert(*arguments, common); };
}

}  // namespace earshot::cli
