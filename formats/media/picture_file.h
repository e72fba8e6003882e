#pragma once

#include <string>

#include "formats/files/file_io.h"
#include "formats/model/picture.h"

namespace earshot {

/// Refuses a picture past kMaxPictureSide before unpacking it.
Result<Picture> read_picture(const Path& path);

std::string encode_png(const Picture& picture);

}  // namespace earshot
