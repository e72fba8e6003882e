#include "formats/project/prefab_files.h"

#include <algorithm>

#include "formats/game/rules_file.h"
#include "formats/prefab/instance.h"
#include "formats/prefab/stamp_library.h"
#include "formats/project/project_folder.h"

namespace earshot {

Path prefab_folder(const Path& project, const Path& level_file) {
    if (project.empty() && level_file.empty()) return {};
    return (project.empty() ? level_file.parent_path() : project) / "prefabs";
}

Result<std::string> update_instances(Level& level, const Path& project, const Path& level_file) {
    if (level.instances().empty()) return "";
    const Result<GameDefinition> game = read_game_definition(project);
    if (!game) return fail(game);
    const StampLibrary library(prefab_folder(project, level_file), StampKind::Prefab);
    for (const Error& fault : library.faults()) {
        if (std::ranges::count(level.instances(), Path(fault.file).stem().string(), &Entity::type) > 0)
            return std::unexpected(fault);
    }
    std::map<std::string, SharedPrefab> prefabs;
    for (const Stamp& stamp : library.stamps()) prefabs[stamp.name] = make_prefab(stamp.fragment);
    const InstanceUpdates updates =
        plan_updates(level, *game, [&](const Instance& instance) { return prefabs[instance.prefab_name()]; });
    apply_patch(updates.patch, level);
    return describe(updates);
}

Result<LoadedLevel> read_updated_level(const Path& file, const ReadOptions& options) {
    auto loaded = read_level(file, options);
    if (!loaded || loaded->level.instances().empty()) return loaded;
    const Path project = options.project.empty() ? project_folder_of(loaded->level, file) : options.project;
    if (const auto updated = update_instances(loaded->level, project, file); !updated) return fail(updated);
    return loaded;
}

}  // namespace earshot
