// This file has never been compiled or run.

#include <copyfile.h>
#include <crt_externs.h>
#include <fcntl.h>
#include <mach-o/dyld.h>
#include <unistd.h>

#include "formats/platform/posix.h"

namespace earshot::platform {

timespec time_of_change(const struct stat& status) {
    return status.st_mtimespec;
}

void copy_extended_attributes(const Path& from, int to) {
    if (const auto file = open_to_read(from))
        ::fcopyfile(static_cast<int>(file->handle()), to, nullptr, COPYFILE_ACL | COPYFILE_XATTR);
}

/// A plain fsync leaves the bytes in the drive's cache, but it is all that a network volume has.
bool sync_to_disk(int descriptor) {
    return ::fcntl(descriptor, F_FULLFSYNC) == 0 || ::fsync(descriptor) == 0;
}

bool make_pipe(std::array<int, 2>& ends) {
    if (::pipe(ends.data()) != 0) return false;
    for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    return true;
}

char** environment_block() {
    return *_NSGetEnviron();
}

Path program_path() {
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string name(size, '\0');
    _NSGetExecutablePath(name.data(), &size);
    return real_path(name.c_str());
}

}  // namespace earshot::platform
