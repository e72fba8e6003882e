#include "formats/media/sound_file.h"

#include <fmt/core.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>

#include "formats/media/media_bytes.h"

namespace earshot {
namespace {

constexpr int kMaxFileSampleRate = 192'000;

/// A float file may hold anything, and one NaN would silence the whole mix.
float tamed(float sample) {
    return std::isfinite(sample) ? std::clamp(sample, -1.0F, 1.0F) : 0.0F;
}

std::vector<Stereo> read_frames(SNDFILE* file, const SF_INFO& info) {
    constexpr sf_count_t kBlock = 4096;
    std::vector<float> block(kBlock * info.channels);
    std::vector<Stereo> frames;
    frames.reserve(info.frames);
    const int right = std::min(info.channels - 1, 1);
    while (const sf_count_t count = sf_readf_float(file, block.data(), kBlock)) {
        if (count < 0) break;
        for (sf_count_t at = 0; at < count * info.channels; at += info.channels) {
            frames.push_back({tamed(block[at]), tamed(block[at + right])});
        }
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

}  // namespace

Result<Sound> read_sound(const Path& path) {
    if (const auto bytes = read_media_bytes(path); !bytes) return fail(bytes);
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, decltype(&sf_close)> file(sf_open(path.c_str(), SFM_READ, &info),
                                                             sf_close);
    if (!file) return fail(path.string(), "", "is not a sound");
    if (info.samplerate > kMaxFileSampleRate || info.frames / info.samplerate > kMaxSoundSeconds) {
        return fail(path.string(), "",
                    fmt::format("is past the limit of {} s at {} Hz", kMaxSoundSeconds, kMaxFileSampleRate));
    }
    Sound sound{read_frames(file.get(), info)};
    if (sound.frames.empty()) return fail(path.string(), "", "holds no sound");
    if (info.samplerate != kSampleRate) sound.frames = resampled(sound.frames, info.samplerate);
    return sound;
}

}  // namespace earshot
