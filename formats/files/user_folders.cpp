#include "formats/files/user_folders.h"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace earshot {
namespace {

/// The specification has relative values ignored.
Path absolute_or(const char* value, const Path& otherwise) {
    return value && Path(value).is_absolute() ? Path(value) : otherwise;
}

Path find_home() {
    const passwd* account = ::getpwuid(::getuid());
    // Debian's name for the home of an account that has none. Writing there fails, and says so.
    return absolute_or(std::getenv("HOME"), absolute_or(account ? account->pw_dir : nullptr, "/nonexistent"));
}

}  // namespace

UserFolders find_user_folders() {
    const Path home = find_home();
    return {home, absolute_or(std::getenv("XDG_CONFIG_HOME"), home / ".config") / "earshot",
            absolute_or(std::getenv("XDG_DATA_HOME"), home / ".local/share") / "earshot",
            absolute_or(std::getenv("XDG_STATE_HOME"), home / ".local/state") / "earshot"};
}

}  // namespace earshot
