#include "formats/media/sound_file.h"

#include <fmt/core.h>
#include <mpg123.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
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

Result<Sound> decode_sound(const Path& path, const SF_INFO& info, const ReadSamples& read) {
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
Result<Sound> read_mp3(const Path& path, SF_INFO info) {
    const std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> mp3(mpg123_new(nullptr, nullptr),
                                                                       mpg123_delete);
    mpg123_param(mp3.get(), MPG123_ADD_FLAGS, MPG123_QUIET, 0);
    mpg123_format_none(mp3.get());
    mpg123_format(mp3.get(), info.samplerate, info.channels == 1 ? MPG123_MONO : MPG123_STEREO,
                  MPG123_ENC_FLOAT_32);
    long rate = 0;
    if (mpg123_open(mp3.get(), path.c_str()) != MPG123_OK || mpg123_scan(mp3.get()) != MPG123_OK ||
        mpg123_getformat(mp3.get(), &rate, nullptr, nullptr) != MPG123_OK)
        return fail(path.string(), "", "is not a sound");
    info.frames = std::max<sf_count_t>(mpg123_length(mp3.get()), 0);
    return decode_sound(path, info, [&](std::span<float> block) {
        std::size_t bytes = 0;
        mpg123_read(mp3.get(), block.data(), block.size_bytes(), &bytes);
        return bytes / sizeof(float);
    });
}

}  // namespace

Result<Sound> read_sound(const Path& path) {
    if (const auto bytes = read_media_bytes(path); !bytes) return fail(bytes);
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, decltype(&sf_close)> file(sf_open(path.c_str(), SFM_READ, &info),
                                                             sf_close);
    if (!file) return fail(path.string(), "", "is not a sound");
    if ((info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG) return read_mp3(path, info);
    return decode_sound(path, info, [&](std::span<float> block) {
        return static_cast<std::size_t>(
            std::max<sf_count_t>(sf_read_float(file.get(), block.data(), std::ssize(block)), 0));
    });
}

}  // namespace earshot
