#include "formats/media/picture_file.h"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>
#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <optional>
#include <vector>

#include "formats/media/media_bytes.h"
#include "formats/model/limits.h"

namespace earshot {
namespace {

constexpr std::int64_t kBestDeflation = 1032;
/// A PNG of one bit a pixel packs tightest. For most other formats, stb makes up the pixels that a file
/// lacks.
constexpr std::int64_t kMaxPixelsPerByte = 8 * kBestDeflation;

/// What each of a PNG's data chunks holds. Nothing if a chunk claims more than the file has left.
std::optional<std::vector<std::string_view>> png_data(std::string_view png) {
    constexpr std::size_t kChunkHead = 8;
    constexpr std::size_t kChecksum = 4;
    std::vector<std::string_view> parts;
    for (png.remove_prefix(kPngSignature.size()); png.size() >= kChunkHead && png.substr(4, 4) != "IEND";) {
        std::size_t length = 0;
        for (const char byte : png.substr(0, 4)) length = length << 8U | static_cast<unsigned char>(byte);
        if (length > png.size() - kChunkHead) return std::nullopt;
        if (png.substr(4, 4) == "IDAT" && length > 0) parts.push_back(png.substr(kChunkHead, length));
        png.remove_prefix(std::min(png.size(), kChunkHead + length + kChecksum));
    }
    return parts;
}

/// stb makes room for all that a chunk claims and all that the data unpacks to, whatever the picture's size.
bool unpacks_past(std::string_view png, std::size_t max) {
    if (!png.starts_with(kPngSignature)) return false;
    const auto parts = png_data(png);
    if (!parts) return true;
    if (png.size() * kBestDeflation <= kMaxFileBytes / 2) return false;
    z_stream stream{};
    // A chunk of this name marks Apple's variant, whose data has no zlib header.
    if (inflateInit2(&stream, png.substr(0, 16).ends_with("CgBI") ? -MAX_WBITS : MAX_WBITS) != Z_OK)
        return false;
    std::vector<Bytef> scrap(std::size_t{1} << 16U);
    int status = Z_OK;
    for (const std::string_view part : *parts) {
        stream.next_in = reinterpret_cast<const Bytef*>(part.data());
        stream.avail_in = static_cast<uInt>(part.size());
        while (stream.avail_in > 0 && status == Z_OK && stream.total_out <= max) {
            stream.next_out = scrap.data();
            stream.avail_out = static_cast<uInt>(scrap.size());
            status = inflate(&stream, Z_NO_FLUSH);
        }
    }
    inflateEnd(&stream);
    return stream.total_out > max || status == Z_DATA_ERROR;
}

std::string big_endian(std::uint64_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 8U), static_cast<char>(number)};
}

/// `body` begins with the chunk's name.
std::string png_chunk(const std::string& body) {
    const uLong checksum =
        crc32(0, reinterpret_cast<const Bytef*>(body.data()), static_cast<uInt>(body.size()));
    return big_endian(body.size() - 4) + body + big_endian(checksum);
}

/// zlib packs a drawn map smaller than stb's own compressor does, in a third of the time.
std::string encode_unfiltered(const Picture& picture) {
    constexpr int kQuickLevel = 3;
    constexpr Bytef kNoFilter = 0;
    z_stream stream{};
    if (deflateInit(&stream, kQuickLevel) != Z_OK) std::abort();
    std::string data = "IDAT";
    std::array<char, std::size_t{1} << 14U> packed{};
    const auto pack = [&](const void* bytes, std::size_t count, int flush) {
        stream.next_in = static_cast<const Bytef*>(bytes);
        stream.avail_in = static_cast<uInt>(count);
        do {
            stream.next_out = reinterpret_cast<Bytef*>(packed.data());
            stream.avail_out = static_cast<uInt>(packed.size());
            deflate(&stream, flush);
            data.append(packed.data(), packed.size() - stream.avail_out);
        } while (stream.avail_out == 0);
    };
    const Cell size = picture.size();
    for (int y = 0; y < size.y; ++y) {
        pack(&kNoFilter, 1, Z_NO_FLUSH);
        pack(&picture[{0, y}], size.x * sizeof(Colour), Z_NO_FLUSH);
    }
    pack(nullptr, 0, Z_FINISH);
    deflateEnd(&stream);
    const std::string eight_bit_rgba{8, 6, 0, 0, 0};
    return std::string(kPngSignature) +
           png_chunk("IHDR" + big_endian(size.x) + big_endian(size.y) + eight_bit_rgba) + png_chunk(data) +
           png_chunk("IEND");
}

}  // namespace

Result<Picture> read_picture(const Path& path) {
    const auto bytes = read_media_bytes(path);
    if (!bytes) return fail(bytes);
    return decode_picture(*bytes, path.string(), kMaxPictureSide);
}

Result<Picture> decode_picture(std::string_view bytes, const std::string& file, int max_side) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int count = static_cast<int>(bytes.size());

    Cell size;
    if (stbi_info_from_memory(data, count, &size.x, &size.y, nullptr) == 0) {
        return fail(file, "", "is not a picture");
    }
    // A BMP whose rows run from the top has a negative height.
    const std::int64_t width = std::abs(std::int64_t{size.x});
    const std::int64_t height = std::abs(std::int64_t{size.y});
    if (width > max_side || height > max_side) {
        return fail(
            file, "",
            fmt::format("is {0} by {1} pixels, past the limit of {2} by {2}", width, height, max_side));
    }
    // Eight bytes for the deepest pixel, and one a line for each pass of an interlaced picture.
    if (width * height > kMaxPixelsPerByte * count || unpacks_past(bytes, (width * 8 + 8) * (height + 8)))
        return fail(file, "", "is a damaged picture: its data does not fit its size");
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(data, count, &size.x, &size.y, nullptr, 4), stbi_image_free);
    if (!pixels || size.x < 1 || size.y < 1) return fail(file, "", "is a damaged picture");

    Picture picture(size);
    std::memcpy(picture.values().data(), pixels.get(), picture.values().size_bytes());
    return picture;
}

std::string encode_png(const Picture& picture, PngFilters filters) {
    if (filters == PngFilters::None) return encode_unfiltered(picture);
    std::string bytes;
    const auto append = [](void* out, void* data, int count) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), count);
    };
    stbi_write_png_to_func(append, &bytes, picture.size().x, picture.size().y, 4, picture.values().data(), 0);
    return bytes;
}

}  // namespace earshot
