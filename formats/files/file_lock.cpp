#include "formats/files/file_lock.h"

#include <utility>

#include "formats/platform/platform.h"

namespace earshot {

std::optional<FileLock> FileLock::acquire(const Path& path, bool waits) {
    platform::File file = platform::lock_file(path, waits);
    if (!file.is_open()) return std::nullopt;
    return FileLock(std::move(file));
}

std::optional<FileLock> FileLock::try_lock(const Path& path) {
    return acquire(path, false);
}

std::optional<FileLock> FileLock::wait_for(const Path& path) {
    return acquire(path, true);
}

FileLock::FileLock(platform::File file) : file_(std::make_unique<platform::File>(std::move(file))) {}
FileLock::FileLock(FileLock&& other) noexcept = default;
FileLock& FileLock::operator=(FileLock&& other) noexcept = default;
FileLock::~FileLock() = default;

}  // namespace earshot
