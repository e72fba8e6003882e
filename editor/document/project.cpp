#include "editor/document/project.h"

#include <algorithm>
#include <set>

#include "formats/json/json.h"
#include "formats/media/pack.h"
#include "formats/model/lamp_name.h"
#include "formats/project/project_folder.h"

namespace earshot {
namespace {

void gather_paths(const Json& value, const Path& folder, std::set<Path>& paths) {
    if (value.kind == Json::Kind::String) paths.insert(folder / value.text);
    for (const Json& item : value.items) gather_paths(item, folder, paths);
}

std::vector<Path> files_to_watch(const Path& folder) {
    if (folder.empty()) return {};
    std::set<Path> paths{rules_path(folder), folder / "textures.json"};
    if (const auto list = parse_json(read_file(folder / "textures.json").value_or(""), ""))
        gather_paths(list->root, folder, paths);
    return {paths.begin(), paths.end()};
}

bool is_still(const Rules& rules, std::string_view name) {
    return name.ends_with("_idle") || is_lamp_name(name) || name.starts_with("door") || name == "sky" ||
           name == "secret_mark" || name == "intel" ||
           std::ranges::find(rules.pickups, name, &PickupRules::texture) != rules.pickups.end();
}

}  // namespace

Result<Project> open_project(const Path& folder, PictureSet pictures) {
    Project project{.folder = folder, .watch = FileWatch(files_to_watch(folder))};
    if (!folder.empty() && !is_project(folder)) {
        project.warnings.push_back("The level's project, " + folder.string() +
                                   ", is not there. The built-in rules and pictures stand in.");
    }
    auto rules = load_rules(folder);
    if (!rules && !folder.empty()) {
        project.warnings.push_back("The built-in rules stand in for " + describe(rules.error()));
        rules = load_rules({});
    }
    if (!rules) return fail(rules);
    project.rules = std::move(*rules);

    PackSource source{folder};
    project.pictures = std::make_shared<AssetPack>(
        pictures == PictureSet::All ? load_pictures(source) : load_stills(source, [&](std::string_view name) {
            return is_still(project.rules, name);
        }));
    if (!source.faults.empty()) project.warnings.push_back(fallback_warning(source));
    return project;
}

}  // namespace earshot
