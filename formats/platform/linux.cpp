#include <fcntl.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cstring>

#include "formats/platform/posix.h"

namespace earshot::platform {

timespec time_of_change(const struct stat& status) {
    return status.st_mtim;
}

void copy_extended_attributes(const Path& from, int to) {
    constexpr std::size_t kMaxAttributeBytes = 65536;  // Linux's limit, for the list and for a value.
    std::string names(kMaxAttributeBytes, '\0');
    std::string value(kMaxAttributeBytes, '\0');
    const ssize_t listed = ::listxattr(from.c_str(), names.data(), names.size());
    for (const char* name = names.data(); name - names.data() < listed; name += std::strlen(name) + 1) {
        const ssize_t size = ::getxattr(from.c_str(), name, value.data(), value.size());
        if (size >= 0) ::fsetxattr(to, name, value.data(), static_cast<std::size_t>(size), 0);
    }
}

bool sync_to_disk(int descriptor) {
    return ::fsync(descriptor) == 0;
}

bool make_pipe(std::array<int, 2>& ends) {
    return ::pipe2(ends.data(), O_CLOEXEC) == 0;
}

char** environment_block() {
    return environ;
}

Path program_path() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

}  // namespace earshot::platform
