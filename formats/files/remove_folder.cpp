#include "formats/files/remove_folder.h"

#include <vector>

namespace earshot {

void remove_folder(const Path& folder) {
    std::vector<Path> paths{folder};
    std::error_code error;
    if (!std::filesystem::is_symlink(folder, error)) {
        for (std::filesystem::recursive_directory_iterator entry(folder, error);
             !error && entry != std::filesystem::recursive_directory_iterator(); entry.increment(error))
            paths.push_back(entry->path());
    }
    for (; !paths.empty(); paths.pop_back()) std::filesystem::remove(paths.back(), error);
}

}  // namespace earshot
