#include "tests/support/places.h"

#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <stdexcept>

namespace earshot {

Path source_folder() {
    return EARSHOT_SOURCE_DIR;
}

Path game_assets_folder() {
    return source_folder().parent_path() / "shared/game/assets";
}

TempFolder::TempFolder() {
    std::string name = std::filesystem::temp_directory_path() / "earshot-test-XXXXXX";
    if (!::mkdtemp(name.data())) throw std::runtime_error("cannot make " + name);
    path_ = name;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path TempFolder::write(const Path& name, std::string_view bytes) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return path_ / name;
}

}  // namespace earshot
