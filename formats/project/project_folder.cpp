#include "formats/project/project_folder.h"

#include "formats/files/folder_entries.h"
#include "formats/game/early_layout.h"
#include "formats/game/game_level.h"
#include "formats/game/rules_file.h"
#include "formats/platform/platform.h"
#include "formats/project/level_file.h"

namespace earshot {
namespace {

constexpr std::string_view kBuiltinRules =
#include "builtin_rules.inc"
    ;

Path surrounding_project(const Path& level_file) {
    if (level_file.empty()) return {};
    const Path assets = assets_folder_of(level_file);
    const bool in_levels = is_same_file(assets / "levels", level_file.parent_path() / ".");
    return in_levels && is_project(assets) ? assets : Path();
}

}  // namespace

Path rules_path(const Path& project) {
    return project / "levels" / "config.json";
}

bool is_project(const Path& folder) {
    return is_present(rules_path(folder)) || is_present(folder / "textures.json") ||
           is_present(game_definition_path(folder));
}

Path project_meant(const Path& folder) {
    if (folder.empty() || is_project(folder)) return folder;
    if (is_project(folder / "assets")) return folder / "assets";
    const Path above = normal_path(folder / "..");
    return is_project(above) && is_same_file(above / "levels", folder) ? above : folder;
}

Path listed_level_file(const Path& project, const std::string& name) {
    return source_of(project / "levels" / name);
}

Path source_of(const Path& level_file) {
    const Path native = Path(level_file).replace_extension(kNativeEnding);
    return format_of(level_file) == LevelFormat::Game && is_present(native) ? native : level_file;
}

Result<Rules> load_rules(const Path& project) {
    const Result<GameDefinition> game = read_game_definition(project);
    if (!game) return fail(game);
    if (project.empty() || !is_present(rules_path(project)))
        return parse_rules(kBuiltinRules, "the built-in rules", *game);
    auto rules = read_rules(rules_path(project), *game);
    const std::optional<Json> early = rules ? std::nullopt : early_config_of(project);
    if (!early) return rules;
    rules = parse_rules(kBuiltinRules, "the built-in rules", *game);
    return rules ? early_rules(*early, rules_path(project), *rules) : rules;
}

bool is_early_project(const Path& folder) {
    return early_config_of(folder).has_value();
}

Path project_folder_of(const Level& level, const Path& level_file) {
    if (level.settings.project.empty()) return surrounding_project(level_file);
    return real_path(platform::joined_path(level_file.parent_path(), level.settings.project));
}

Level with_project(Level level, const Path& project, const Path& level_file) {
    if (is_same_file(project, project_folder_of(level, level_file))) return level;
    level.settings.project.clear();
    if (!project.empty() && !is_same_file(project, surrounding_project(level_file)))
        level.settings.project = stored_path(project, absolute_path(level_file).parent_path());
    return level;
}

std::vector<Path> files_in(const Path& folder, std::string_view ending) {
    std::vector<Path> files = folder_entries(folder.empty() ? "." : folder);
    std::erase_if(files, [ending](const Path& file) { return file.extension() != ending; });
    return files;
}

}  // namespace earshot
