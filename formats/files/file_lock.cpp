#include "formats/files/file_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <utility>

namespace earshot {

std::optional<FileLock> FileLock::acquire(const Path& path, int operation) {
    // On NFS, an exclusive lock needs a descriptor that is open for writing.
    FileLock lock(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0600));
    if (lock.descriptor_ < 0 || ::flock(lock.descriptor_, operation) != 0) return std::nullopt;
    return lock;
}

std::optional<FileLock> FileLock::try_lock(const Path& path) {
    return acquire(path, LOCK_EX | LOCK_NB);
}

std::optional<FileLock> FileLock::wait_for(const Path& path) {
    return acquire(path, LOCK_EX);
}

FileLock::FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

FileLock& FileLock::operator=(FileLock&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) ::close(descriptor_);
}

}  // namespace earshot
