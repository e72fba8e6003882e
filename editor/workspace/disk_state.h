#pragma once

#include <vector>

#include "formats/files/file_watch.h"

namespace earshot {

/// What a level's files held when the editor last read or wrote them.
class DiskState {
public:
    DiskState() = default;
    explicit DiskState(std::vector<Path> files) : watch_(std::move(files)), contents_(hash_contents()) {}

    /// Whether they hold something else now. A file that was only touched has not changed.
    bool changed() {
        if (watch_.changed()) {
            watch_ = FileWatch(watch_.files());
            changed_ = hash_contents() != contents_;
        }
        return changed_;
    }

private:
    std::vector<std::size_t> hash_contents() const {
        std::vector<std::size_t> hashes;
        for (const Path& file : watch_.files())
            hashes.push_back(std::hash<std::string>()(read_file(file).value_or("")));
        return hashes;
    }

    FileWatch watch_;
    std::vector<std::size_t> contents_;
    bool changed_ = false;
};

}  // namespace earshot
