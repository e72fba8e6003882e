#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/files/file_io.h"

namespace earshot {

/// Which of the game levels in a folder name which map.
class MapUsers {
public:
    /// Reads each of them.
    explicit MapUsers(const Path& levels_folder);

    /// The levels but `level_file` that are played on the map which it would call `map_file`.
    std::vector<Path> others_using(const Path& level_file, const std::string& map_file) const;

private:
    std::map<Path, std::vector<Path>> levels_by_map_;
};

}  // namespace earshot
