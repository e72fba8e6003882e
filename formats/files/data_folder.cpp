#include "formats/files/data_folder.h"

namespace earshot {

Path data_folder() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path().parent_path() /
           "share/earshot";
}

}  // namespace earshot
