#include "formats/files/user_folders.h"

#include "formats/platform/platform.h"

namespace earshot {

UserFolders find_user_folders() {
    const auto [home, config, data, state] = platform::user_folders();
    return {home, config, data, state};
}

}  // namespace earshot
