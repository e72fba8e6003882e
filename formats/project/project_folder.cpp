#include "formats/project/project_folder.h"

#include "formats/game/game_level.h"

namespace earshot {
namespace {

Path surrounding_project(const Path& level_file) {
    if (level_file.empty()) return {};
    std::error_code ignored;
    const Path assets = assets_folder_of(level_file);
    const bool in_levels =
        std::filesystem::equivalent(assets / "levels", level_file.parent_path() / ".", ignored);
    return in_levels && is_project(assets) ? assets : Path();
}

}  // namespace

Path rules_path(const Path& project) {
    return project / "levels/config.json";
}

bool is_project(const Path& folder) {
    std::error_code ignored;
    return std::filesystem::exists(rules_path(folder), ignored) ||
           std::filesystem::exists(folder / "textures.json", ignored);
}

Path project_folder_of(const Level& level, const Path& level_file) {
    if (level.settings.project.empty()) return surrounding_project(level_file);
    std::error_code ignored;
    return std::filesystem::weakly_canonical(level_file.parent_path() / level.settings.project, ignored);
}

std::string project_reference(const Path& project, const Path& level_file) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    if (project.empty() || fs::equivalent(project, surrounding_project(level_file), ignored)) return {};
    return fs::proximate(fs::absolute(project, ignored), fs::absolute(level_file, ignored).parent_path(),
                         ignored);
}

}  // namespace earshot
