#include "formats/files/user_folders.h"

#include <cstdlib>

#include "formats/platform/platform.h"

namespace earshot {
namespace {

/// The specification has relative values ignored.
Path named_by(const char* variable, const Path& otherwise) {
    const char* value = std::getenv(variable);
    return value && Path(value).is_absolute() ? Path(value) / "earshot" : otherwise;
}

}  // namespace

UserFolders find_user_folders() {
    const platform::UserFolders usual = platform::user_folders();
    return {usual.home, named_by("XDG_CONFIG_HOME", usual.config), named_by("XDG_DATA_HOME", usual.data),
            named_by("XDG_STATE_HOME", usual.state)};
}

}  // namespace earshot
