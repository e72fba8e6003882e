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

/// By the XDG base directory specification, each with `earshot` added. With no HOME, the home is the
/// account's.
UserFolders find_user_folders();

}  // namespace earshot
