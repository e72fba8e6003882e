#include "tests/support/places.h"

#include <fstream>
#include <random>

#include "formats/files/remove_folder.h"

namespace earshot {

Path source_folder() {
    return EARSHOT_SOURCE_DIR;
}

Path game_assets_folder() {
    return source_folder().parent_path() / "shared/game/assets";
}

TempFolder::TempFolder() {
    std::random_device random;
    do {
        path_ =
            std::filesystem::temp_directory_path() / ("earshot-test-" + std::to_string(random() % 1'000'000));
    } while (!std::filesystem::create_directory(path_));
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all);
}

TempFolder::~TempFolder() {
    remove_folder(path_);
}

Path TempFolder::write(const Path& name, std::string_view bytes) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return path_ / name;
}

}  // namespace earshot
