#include <fmt/core.h>

#include "editor/cli/command.h"
#include "editor/document/tools/level_templates.h"
#include "formats/model/limits.h"
#include "formats/model/text.h"
#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"
#include "runtime/player/console/console.h"

namespace earshot::cli {
namespace {

struct NewArguments {
    std::string file;
    std::string size;
    std::optional<std::string> name;
    std::string start = "open-floor";
};

/// "solid-rock".
std::vector<std::string> template_words() {
    std::vector<std::string> words;
    for (const LevelTemplate& start : level_templates()) {
        words.push_back(lower_case(start.name));
        std::ranges::replace(words.back(), ' ', '-');
    }
    return words;
}

Result<int> run_new(const NewArguments& arguments, const CommonOptions& common) {
    const Path file = arguments.file;
    const std::vector<std::string> words = template_words();
    const LevelTemplate& start = level_templates()[std::ranges::find(words, arguments.start) - words.begin()];
    const auto size = arguments.size.empty()
                          ? start.default_size
                          : parse_size(arguments.size, "XxY such as 32x24", start.min_side, kMaxMapSide);
    if (!size) return fail(size);
    if (!format_traits(file).lossless && format_of(file) != LevelFormat::Game)
        return fail(arguments.file, "", "is not a name for a level", "End it in .earshot.");

    Level level = level_from(start, *size, arguments.name.value_or(file.stem().string()));
    if (format_of(file) == LevelFormat::Game) {
        if (!is_level_file(file))
            return fail(arguments.file, "", "is not a name for a game level", "Use DIR/levels/NAME.json.");
        level.settings.map_file = file.stem().string() + ".txt";
    }
    const std::vector<Path> files = files_of(level, file);
    for (const Path& part : files) {
        if (is_present(part)) return fail(part.string(), "", "already exists", "Choose another name.");
    }
    for (const Path& part : files) {
        if (const auto made = make_folder(part.parent_path()); !made) return fail(made);
    }
    if (!common.project.empty()) level = with_project(std::move(level), common.project, file);
    if (const auto rules = load_rules(project_folder_of(level, file))) remove_unknown_pickups(level, *rules);
    if (const auto written = write_level(level, file); !written) return fail(written);

    if (common.json) {
        print(
            Json::object()
                .set("files", json_of(files))
                .set("changes", Json::array({json_of(whole_level_change(level, ChangeKind::Added), file)})));
    } else {
        for (const Path& part : files) console::print("{}\n", part.string());
    }
    return kExitOk;
}

}  // namespace

Run declare_new(CLI::App& command) {
    auto arguments = std::make_shared<NewArguments>();
    command.add_option("FILE", arguments->file, "The level to create; its extension sets the format")
        ->required();
    command.add_option("--size", arguments->size, "The map's size in cells")->type_name("XxY");
    command.add_option("--name", arguments->name, "The level's name; by default that of FILE");
    command.add_option("--template", arguments->start, "The template to start from (open-floor)")
        ->transform(one_of(template_words()));
    return [arguments](const CommonOptions& common) { return run_new(*arguments, common); };
}

}  // namespace earshot::cli
