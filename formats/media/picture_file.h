#pragma once

#include <cstdint>
#include <string>

#include "formats/files/file_io.h"
#include "formats/model/picture.h"

namespace earshot {

inline constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1A\n";

/// Refuses a picture past kMaxPictureSide before unpacking it.
Result<Picture> read_picture(const Path& path);

/// Refuses one with a side past `max_side` likewise. `file` only names the bytes in errors.
Result<Picture> decode_picture(std::string_view bytes, const std::string& file, int max_side);

/// Filtering the rows takes several times as long. It shrinks smooth pictures, but not drawn maps.
enum class PngFilters : std::uint8_t { Best, None };

std::string encode_png(const Picture& picture, PngFilters filters = PngFilters::Best);

}  // namespace earshot
