#pragma once

#include <sys/stat.h>

#include <array>

#include "formats/platform/platform.h"

// What posix.cpp leaves to linux.cpp and macos.cpp. Those that return a bool leave the reason in errno.

namespace earshot::platform {

timespec time_of_change(const struct stat& status);
/// Access control lists are among them.
void copy_extended_attributes(const Path& from, int to);
bool sync_to_disk(int descriptor);
/// No child inherits its ends.
bool make_pipe(std::array<int, 2>& ends);
char** environment_block();

}  // namespace earshot::platform
