#pragma once

#include <string>

#include "formats/files/file_io.h"

namespace earshot {

inline constexpr std::string_view kLfsPointerStart = "version https://git-lfs";

/// `read_file`, but refusing the note that Git LFS leaves in place of a file that it has not fetched.
inline Result<std::string> read_media_bytes(const Path& path) {
    auto bytes = read_file(path);
    if (bytes && bytes->starts_with(kLfsPointerStart)) {
        return fail(path.string(), "", "is a Git LFS pointer", "Run `git lfs pull` in that checkout.");
    }
    return bytes;
}

}  // namespace earshot
