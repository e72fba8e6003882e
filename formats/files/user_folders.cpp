#include "formats/files/user_folders.h"

#include <cstdlib>

namespace earshot {
namespace {

/// The specification has relative values ignored.
Path folder_from(const char* variable, const Path& otherwise) {
    const char* value = std::getenv(variable);
    return value && Path(value).is_absolute() ? Path(value) : otherwise;
}

}  // namespace

UserFolders find_user_folders() {
    const Path home = folder_from("HOME", absolute_path("."));
    return {home, folder_from("XDG_CONFIG_HOME", home / ".config") / "earshot",
            folder_from("XDG_DATA_HOME", home / ".local/share") / "earshot",
            folder_from("XDG_STATE_HOME", home / ".local/state") / "earshot"};
}

}  // namespace earshot
