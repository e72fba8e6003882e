#pragma once

#include <map>
#include <vector>

#include "editor/analysis/checks/check_input.h"
#include "formats/project/map_users.h"

namespace earshot {

/// What the level's files, as they are saved, have to do with the others in their folder.
struct FileFacts {
    std::vector<Path> share_its_map;
    Path source;        ///< The .earshot file, if it and an export lie side by side.
    Path stale_export;  ///< That export, if it differs.
};

/// By levels folder, so that each is read once.
using MapUsersCache = std::map<Path, MapUsers>;

FileFacts read_file_facts(const CheckInput& input, MapUsersCache& cache);

}  // namespace earshot
