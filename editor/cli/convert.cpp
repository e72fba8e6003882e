#include "editor/cli/command.h"
#include "editor/cli/writing.h"
#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"
#include "runtime/player/console/console.h"

namespace earshot::cli {
namespace {

struct ConvertArguments {
    std::string in;
    std::string out;
};

Json json_of_lines(const std::vector<std::string>& lines) {
    Json list = Json::array();
    std::ranges::transform(lines, std::back_inserter(list.items), Json::string);
    return list;
}

Result<int> run_convert(const ConvertArguments& arguments, const CommonOptions& common) {
    if (!format_traits(arguments.out).convert_target) {
        return fail(arguments.out, "", "does not end in " + format_endings(&FormatTraits::convert_target),
                    "For the game's files, use earshot export --to game; for a picture, earshot render.");
    }
    auto loaded = read_level(arguments.in, common.read_options());
    if (!loaded) return fail(loaded);

    const Path project =
        common.project.empty() ? project_folder_of(loaded->level, arguments.in) : Path(common.project);
    auto files = level_files(with_project(std::move(loaded->level), project, arguments.out), arguments.out);
    if (!files) return fail(files);
    WritePlan plan;
    plan.add_all(std::move(*files), {FileOrigin::Kind::Export, arguments.in});
    if (const auto written = write_files(plan, common); !written) return fail(written);

    const ImportReport import = loaded->import.value_or(ImportReport());
    for (const std::string& line : import.left_out) console::print(stderr, "left out: {}\n", line);
    for (const std::string& line : import.assumed) console::print(stderr, "assumed: {}\n", line);
    std::vector<std::string> names;
    names.reserve(plan.files.size());
    for (const FileContent& file : plan.files) names.push_back(file.path.string());
    std::ranges::reverse(names);
    if (common.json) {
        print(Json::object()
                  .set("files", json_of_lines(names))
                  .set("left_out", json_of_lines(import.left_out))
                  .set("assumed", json_of_lines(import.assumed)));
    } else {
        for (const std::string& name : names) console::print("{}\n", name);
    }
    return kExitOk;
}

}  // namespace

Run declare_convert(CLI::App& command) {
    auto arguments = std::make_shared<ConvertArguments>();
    command
        .add_option("IN", arguments->in,
                    "A level, a Tiled map, a PNG sketch (one pixel a cell, dark is wall) or a game map .txt")
        ->required();
    command
        .add_option("OUT", arguments->out,
                    "The file to write: " + format_endings(&FormatTraits::convert_target))
        ->required();
    return [arguments](const CommonOptions& common) { return run_convert(*arguments, common); };
}

}  // namespace earshot::cli
