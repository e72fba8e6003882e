#pragma once

#include <cstdint>
#include <vector>

#include "formats/files/file_io.h"

namespace earshot {

/// Tells when files have been written, replaced, made or removed since it was made.
class FileWatch {
public:
    FileWatch() = default;
    explicit FileWatch(std::vector<Path> files);

    bool changed() const;
    const std::vector<Path>& files() const { return files_; }

private:
    struct Stamp {
        std::uint64_t id = 0;
        std::int64_t size = -1;
        std::int64_t nanoseconds = 0;

        bool operator==(const Stamp&) const = default;
    };
    static Stamp stamp_of(const Path& file);

    std::vector<Path> files_;
    std::vector<Stamp> stamps_;
};

}  // namespace earshot
