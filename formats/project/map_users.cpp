#include "formats/project/map_users.h"

#include "formats/files/folder_entries.h"
#include "formats/project/level_file.h"

namespace earshot {

MapUsers::MapUsers(const Path& levels_folder) {
    for (const Path& entry : folder_entries(levels_folder / ".")) {
        const Path level = levels_folder / entry.filename();
        const std::string map = format_of(level) == LevelFormat::Game ? map_named_by(level) : "";
        if (!map.empty()) levels_by_map_[real_path(map_path(level, map))].push_back(level);
    }
}

std::vector<Path> MapUsers::others_using(const Path& level_file, const std::string& map_file) const {
    const auto found = levels_by_map_.find(real_path(map_path(level_file, map_file)));
    if (found == levels_by_map_.end()) return {};
    std::vector<Path> others = found->second;
    std::erase_if(others, [&](const Path& level) { return is_same_file(level, level_file); });
    return others;
}

}  // namespace earshot
