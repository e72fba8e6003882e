#include "formats/files/data_folder.h"

#include "formats/platform/platform.h"

namespace earshot {

Path program_path() {
    return platform::program_path();
}

Path data_folder() {
    return program_path().parent_path().parent_path() / "share" / "earshot";
}

bool is_installed_file(const Path& file) {
    // In a build tree the samples are a link out of the data folder, so the path counts as given, too.
    for (Path folder : {absolute_path(file), real_path(file)}) {
        for (; folder.has_relative_path(); folder = folder.parent_path()) {
            if (is_same_file(folder, data_folder())) return true;
        }
    }
    return false;
}

}  // namespace earshot
