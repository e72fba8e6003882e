#include "formats/saving/level_save.h"

#include <fmt/core.h>

#include <utility>

#include "formats/project/level_file.h"
#include "formats/project/map_users.h"

namespace earshot {

std::string give_own_map(Level& level, const Path& file) {
    std::string& name = level.settings.map_file;
    const std::string text = game_map_text(level);
    const std::string current = map_named_by(file);
    if (name == current && read_file(map_path(file, name)) == text) return {};

    const MapUsers users(file.parent_path());
    const std::vector<Path> others = users.others_using(file, name);
    if (others.empty()) return {};
    const auto is_free = [&](const std::string& candidate) {
        return users.others_using(file, candidate).empty() &&
               (candidate == current || !is_present(map_path(file, candidate)));
    };
    const std::string shared = std::exchange(name, file.stem().string() + ".txt");
    for (int number = 2; !is_free(name); ++number)
        name = fmt::format("{}_{}.txt", file.stem().string(), number);
    return fmt::format("{} is also used by {}, so this level now has a map of its own, {}", shared,
                       others.front().filename().string(), name);
}

Result<LevelSave> plan_level_save(Level level, const Path& file, const FileOrigin& origin) {
    LevelSave save;
    if (format_of(file) == LevelFormat::Game && is_safe_map_name(level.settings.map_file)) {
        save.notice = give_own_map(level, file);
        note_resized_map(level, file);
    }
    save.map_file = level.settings.map_file;
    auto files = level_files(level, file);
    if (!files) return fail(files);
    save.plan.add_all(std::move(*files), origin);
    return save;
}

std::string gameplay_text(Level level) {
    level.settings.map_file = "map.txt";
    level.settings.style = {.foreign = std::move(level.settings.style.foreign)};
    const auto files = game_level_files(level, "levels/level.json", EditorKey::LeaveOut);
    return files ? files->front().bytes + files->back().bytes : "";
}

}  // namespace earshot
