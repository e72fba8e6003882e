#include <fmt/core.h>

#include "editor/cli/command.h"
#include "formats/media/pack.h"
#include "formats/project/level_file.h"
#include "formats/project/prefab_files.h"
#include "formats/project/project_folder.h"

namespace earshot::cli {

Result<LoadedLevel> load_level(const Path& file, const CommonOptions& common) {
    auto loaded = read_level(file, common.read_options());
    if (loaded && loaded->import && !loaded->import->values.empty())
        warn(file.string() +
             " has data that a level cannot store; earshot convert lists what is left out or assumed");
    return loaded;
}

Result<OpenedLevel> open_level(const Path& file, const CommonOptions& common,
                               std::map<Path, Rules>* known_rules) {
    KnownFiles known = known_level_files(file);
    auto loaded = load_level(file, common);
    if (!loaded) return fail(loaded);
    const Path project =
        common.project.empty() ? project_folder_of(loaded->level, file) : Path(common.project);

    if (!project.empty() && !is_project(project)) {
        warn(fmt::format("{} has no rules or pictures, so the built-in ones are used", project.string()));
    }
    const auto updated = update_instances(loaded->level, project, file);
    if (!updated) return fail(updated);
    if (!updated->empty()) warn(fmt::format("{} is older than its prefabs: {}", file.string(), *updated));
    auto rules =
        known_rules && known_rules->contains(project) ? known_rules->at(project) : load_rules(project);
    if (!rules) return fail(rules);
    if (known_rules) known_rules->try_emplace(project, *rules);
    return OpenedLevel{file,    std::move(loaded->level), std::move(loaded->remarks),
                       project, std::move(*rules),        std::move(known)};
}

std::shared_ptr<const AssetPack> open_pictures(const Path& project) {
    PackSource source{project};
    auto pictures = std::make_shared<AssetPack>(load_pictures(source));
    if (!source.faults.empty()) warn(fallback_warning(source));
    return pictures;
}

std::shared_ptr<const AssetPack> pictures_for_checks(const Path& project) {
    return !project.empty() && is_present(project / "textures.json") ? open_pictures(project) : nullptr;
}

}  // namespace earshot::cli
