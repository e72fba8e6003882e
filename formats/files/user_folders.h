#pragma once

#include "formats/files/file_io.h"

namespace earshot {

/// Where Earshot keeps what belongs to one user.
struct UserFolders {
    Path home;
    Path config;  ///< Preferences.
    Path data;    ///< Stamps.
    Path state;   ///< Recovery copies and earlier versions.
};

/// By the XDG base directory specification, each with `earshot` added; with no HOME, the home is the
/// account's. On Windows, `Earshot` in the user's roaming application data, and for `state` in the local.
UserFolders find_user_folders();

}  // namespace earshot
