#include "formats/files/folder_entries.h"

#include <algorithm>

namespace earshot {

std::vector<Path> folder_entries(const Path& folder) {
    std::vector<Path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error))
        paths.push_back(entry->path());
    std::ranges::sort(paths);
    return paths;
}

}  // namespace earshot
