#pragma once

#include <memory>
#include <optional>

#include "formats/files/file_io.h"

namespace earshot {
namespace platform {
class File;
}

/// A claim on a file that other programs can see. It ends with this object or with the program, however that
/// dies.
class FileLock {
public:
    /// Makes the file if need be. Nothing if another holds it or it cannot be opened.
    static std::optional<FileLock> try_lock(const Path& path);
    /// The same, but waits while another holds it.
    static std::optional<FileLock> wait_for(const Path& path);
    FileLock(FileLock&& other) noexcept;
    FileLock& operator=(FileLock&& other) noexcept;
    ~FileLock();

private:
    explicit FileLock(platform::File file);
    static std::optional<FileLock> acquire(const Path& path, bool waits);

    std::unique_ptr<platform::File> file_;
};

}  // namespace earshot
