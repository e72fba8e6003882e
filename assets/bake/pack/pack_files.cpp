#include "assets/bake/pack/pack_files.h"

#include <png.h>
#include <sndfile.h>

#include <memory>
#include <unordered_map>

namespace earshot::bake {

Result<> write_bytes(const Path& path, std::string bytes) {
    if (auto made = make_folder(std::filesystem::absolute(path).parent_path()); !made) return made;
    return replace_file(path, std::move(bytes));
}

Result<> write_indexed_png(const Path& path, const Picture& picture) {
    std::vector<Colour> colours;
    std::unordered_map<Colour, png_byte> numbers;
    std::vector<png_byte> pixels;
    for (const Colour colour : picture.values()) {
        const auto [entry, is_new] = numbers.try_emplace(colour, static_cast<png_byte>(colours.size()));
        if (is_new) colours.push_back(colour);
        pixels.push_back(entry->second);
    }
    if (colours.size() > 256) return fail(path.string(), "", "has more than 256 colours");

    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(picture.size().x),
                    .height = static_cast<png_uint_32>(picture.size().y),
                    .format = PNG_FORMAT_RGBA_COLORMAP,
                    .colormap_entries = static_cast<png_uint_32>(colours.size())};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, colours.data()) == 0) {
        return fail(path.string(), "", std::string("cannot be encoded: ") + image.message);
    }
    bytes.resize(size);
    return write_bytes(path, std::move(bytes));
}

Result<> write_audio(const Path& path, const Signal& signal) {
    if (auto made = make_folder(path.parent_path()); !made) return made;
    SF_INFO format{.samplerate = kSampleRate,
                   .channels = 1,
                   .format = path.extension() == ".mp3" ? SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III
                                                        : SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    const std::unique_ptr<SNDFILE, decltype(&sf_close)> file(sf_open(path.c_str(), SFM_WRITE, &format),
                                                             sf_close);
    const auto count = std::ssize(signal.samples);
    if (!file || sf_write_double(file.get(), signal.samples.data(), count) != count) {
        return fail(path.string(), "", std::string("cannot be written: ") + sf_strerror(file.get()));
    }
    return {};
}

}  // namespace earshot::bake
