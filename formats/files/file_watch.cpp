#include "formats/files/file_watch.h"

#include <algorithm>

#include "formats/platform/platform.h"

namespace earshot {

FileWatch::FileWatch(std::vector<Path> files) : files_(std::move(files)) {
    std::ranges::transform(files_, std::back_inserter(stamps_), stamp_of);
}

FileWatch::Stamp FileWatch::stamp_of(const Path& file) {
    const auto status = platform::status_of(file);
    return status ? Stamp{status->id, status->size, status->nanoseconds} : Stamp();
}

bool FileWatch::changed() const {
    return !std::ranges::equal(files_, stamps_, {}, stamp_of);
}

}  // namespace earshot
