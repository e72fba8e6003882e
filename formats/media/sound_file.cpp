#include "formats/media/sound_file.h"

#include <fmt/core.h>
#include <mpg123.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <span>

#include "formats/media/media_bytes.h"

namespace earshot {
namespace {

constexpr int kMaxFileSampleRate = 192'000;

/// A float file may hold anything, and one NaN would silence the whole mix.
float sanitised_sample(float sample) {
    return std::isfinite(sample) ? std::clamp(sample, -1.0F, 1.0F) : 0.0F;
}

/// Fills the block with interleaved samples, and returns how many; none at the end.
using ReadSamples = std::function<std::size_t(std::span<float> block)>;

std::vector<Stereo> read_frames(const SF_INFO& info, const ReadSamples& read) {
    constexpr std::size_t kBlockFrames = 4096;
    std::vector<float> block(kBlockFrames * info.channels);
    std::vector<Stereo> frames;
    frames.reserve(info.frames);
    const int right = std::min(info.channels - 1, 1);
    while (std::ssize(frames) < info.frames) {
        const std::size_t count = read(block);
        if (count == 0) break;
        for (std::size_t at = 0; at < count; at += info.channels)
            frames.push_back({sanitised_sample(block[at]), sanitised_sample(block[at + right])});
    }
    return frames;
}

std::vector<Stereo> resampled(const std::vector<Stereo>& frames, int rate) {
    std::vector<Stereo> out((frames.size() * kSampleRate + rate - 1) / rate);
    for (std::size_t i = 0; i < out.size(); ++i) {
        const std::size_t before = i * rate / kSampleRate;
        const float share = static_cast<float>(i * rate % kSampleRate) / kSampleRate;
        const Stereo a = frames[before];
        const Stereo b = frames[std::min(before + 1, frames.size() - 1)];
        out[i] = {a.left + (b.left - a.left) * share, a.right + (b.right - a.right) * share};
    }
    return out;
}

/// A file in memory, as libsndfile and mpg123 ask for one.
struct MemoryFile {
    std::string bytes;
    sf_count_t at = 0;

    static MemoryFile& of(void* file) { return *static_cast<MemoryFile*>(file); }
    static sf_count_t size(void* file) { return std::ssize(of(file).bytes); }
    static sf_count_t tell(void* file) { return of(file).at; }
    static sf_count_t seek(sf_count_t offset, int whence, void* file) {
        constexpr sf_count_t kFarthest = sf_count_t{1} << 40U;
        const sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(file) : size(file);
        return offset < -from || offset > kFarthest - from ? -1 : of(file).at = from + offset;
    }
    static sf_count_t read(void* into, sf_count_t count, void* file) {
        if (tell(file) >= size(file)) return 0;
        const auto copied =
            static_cast<sf_count_t>(of(file).bytes.copy(static_cast<char*>(into), count, tell(file)));
        of(file).at += copied;
        return copied;
    }
    static sf_count_t write(const void* from, sf_count_t count, void* file) {
        of(file).bytes.resize(std::max(size(file), tell(file) + count));
        std::copy_n(static_cast<const char*>(from), count, of(file).bytes.begin() + tell(file));
        of(file).at += count;
        return count;
    }

    std::unique_ptr<SNDFILE, decltype(&sf_close)> open(int mode, SF_INFO& info) {
        SF_VIRTUAL_IO calls{size, seek, read, write, tell};
        return {sf_open_virtual(&calls, mode, &info, this), sf_close};
    }
};

Result<Sound> read_samples(const Path& path, const SF_INFO& info, const ReadSamples& read) {
    if (info.samplerate > kMaxFileSampleRate || info.frames / info.samplerate > kMaxSoundSeconds) {
        return fail(path.string(), "",
                    fmt::format("is past the limit of {} s at {} Hz", kMaxSoundSeconds, kMaxFileSampleRate));
    }
    Sound sound{read_frames(info, read)};
    if (sound.frames.empty()) return fail(path.string(), "", "holds no sound");
    if (info.samplerate != kSampleRate) sound.frames = resampled(sound.frames, info.samplerate);
    return sound;
}

/// Without a Xing header, libsndfile guesses an MP3's length from its first frame and reads no further. So
/// its own decoder is used directly, to count the frames.
Result<Sound> read_mp3(MemoryFile& file, const Path& path, SF_INFO info) {
    const std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> mp3(mpg123_new(nullptr, nullptr),
                                                                       mpg123_delete);
    mpg123_param(mp3.get(), MPG123_ADD_FLAGS, MPG123_QUIET, 0);
    mpg123_format_none(mp3.get());
    mpg123_format(mp3.get(), info.samplerate, info.channels == 1 ? MPG123_MONO : MPG123_STEREO,
                  MPG123_ENC_FLOAT_32);
    mpg123_replace_reader_handle(
        mp3.get(),
        [](void* from, void* into, std::size_t count) -> mpg123_ssize_t {
            return MemoryFile::read(into, static_cast<sf_count_t>(count), from);
        },
        [](void* in, off_t offset, int whence) {
            return static_cast<off_t>(MemoryFile::seek(offset, whence, in));
        },
        nullptr);
    file.at = 0;
    long rate = 0;
    if (mpg123_open_handle(mp3.get(), &file) != MPG123_OK || mpg123_scan(mp3.get()) != MPG123_OK ||
        mpg123_getformat(mp3.get(), &rate, nullptr, nullptr) != MPG123_OK)
        return fail(path.string(), "", "is not a sound");
    info.frames = std::max<sf_count_t>(mpg123_length(mp3.get()), 0);
    return read_samples(path, info, [&](std::span<float> block) {
        std::size_t bytes = 0;
        mpg123_read(mp3.get(), block.data(), block.size_bytes(), &bytes);
        return bytes / sizeof(float);
    });
}

}  // namespace

Result<Sound> read_sound(const Path& path) {
    const auto bytes = read_media_bytes(path);
    return bytes ? decode_sound(*bytes, path.string()) : fail(bytes);
}

Result<Sound> decode_sound(std::string_view bytes, const std::string& file) {
    MemoryFile memory{std::string(bytes)};
    SF_INFO info{};
    const auto opened = memory.open(SFM_READ, info);
    if (!opened) return fail(file, "", "is not a sound");
    if ((info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG) return read_mp3(memory, file, info);
    return read_samples(file, info, [&](std::span<float> block) {
        return static_cast<std::size_t>(
            std::max<sf_count_t>(sf_read_float(opened.get(), block.data(), std::ssize(block)), 0));
    });
}

Result<std::string> convert_sound(std::string bytes, SoundFormat format, const std::string& file) {
    const auto sound = decode_sound(bytes, file);
    if (!sound) return fail(sound);
    const int wanted = format == SoundFormat::Wav ? SF_FORMAT_WAV | SF_FORMAT_PCM_16
                                                  : SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;
    MemoryFile given{std::move(bytes)};
    SF_INFO info{};
    given.open(SFM_READ, info);
    if ((info.format & ~SF_FORMAT_ENDMASK) == wanted) return std::move(given.bytes);

    std::vector<float> samples;
    for (const Stereo frame : sound->frames) samples.insert(samples.end(), {frame.left, frame.right});
    MemoryFile made;
    info = {.samplerate = kSampleRate, .channels = 2, .format = wanted};
    auto writer = made.open(SFM_WRITE, info);
    if (!writer || sf_write_float(writer.get(), samples.data(), std::ssize(samples)) != std::ssize(samples))
        return fail(file, "", fmt::format("cannot be converted: {}", sf_strerror(writer.get())));
    writer.reset();
    return std::move(made.bytes);
}

}  // namespace earshot
