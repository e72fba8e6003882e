#pragma once

#include <optional>

#include "formats/files/file_io.h"

namespace earshot {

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
    explicit FileLock(int descriptor) : descriptor_(descriptor) {}
    static std::optional<FileLock> acquire(const Path& path, int operation);

    int descriptor_;
};

}  // namespace earshot
