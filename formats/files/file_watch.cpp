#include "formats/files/file_watch.h"

#include <sys/stat.h>

#include <algorithm>

namespace earshot {

FileWatch::FileWatch(std::vector<Path> files) : files_(std::move(files)) {
    std::ranges::transform(files_, std::back_inserter(stamps_), stamp_of);
}

FileWatch::Stamp FileWatch::stamp_of(const Path& file) {
    struct stat status{};
    if (::stat(file.c_str(), &status) != 0) return {};
    return {status.st_ino, status.st_size, status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec};
}

bool FileWatch::changed() const {
    return !std::ranges::equal(files_, stamps_, {}, stamp_of);
}

}  // namespace earshot
