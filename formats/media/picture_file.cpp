#include "formats/media/picture_file.h"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <cstring>
#include <memory>

#include "formats/media/media_bytes.h"
#include "formats/model/limits.h"

namespace earshot {

Result<Picture> read_picture(const Path& path) {
    const auto bytes = read_media_bytes(path);
    if (!bytes) return fail(bytes);
    return decode_picture(*bytes, path.string(), kMaxPictureSide);
}

Result<Picture> decode_picture(std::string_view bytes, const std::string& file, int most_side) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int count = static_cast<int>(bytes.size());

    Cell size;
    if (stbi_info_from_memory(data, count, &size.x, &size.y, nullptr) == 0) {
        return fail(file, "", "is not a picture");
    }
    if (size.x > most_side || size.y > most_side) {
        return fail(
            file, "",
            fmt::format("is {0} by {1} pixels, past the limit of {2} by {2}", size.x, size.y, most_side));
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(data, count, &size.x, &size.y, nullptr, 4), stbi_image_free);
    if (!pixels || size.x < 1 || size.y < 1) return fail(file, "", "is a damaged picture");

    Picture picture(size);
    std::memcpy(picture.values().data(), pixels.get(), picture.values().size_bytes());
    return picture;
}

std::string encode_png(const Picture& picture) {
    std::string bytes;
    const auto append = [](void* out, void* data, int count) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), count);
    };
    stbi_write_png_to_func(append, &bytes, picture.size().x, picture.size().y, 4, picture.values().data(), 0);
    return bytes;
}

}  // namespace earshot
