#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace earshot {

/// Frames a second, of every sound in memory and of the mixer's output.
inline constexpr int kSampleRate = 44'100;

/// One instant of sound, or one gain an ear. Full scale is 1.
struct Stereo {
    float left = 0;
    float right = 0;

    bool operator==(const Stereo&) const = default;
};

struct Sound {
    std::vector<Stereo> frames;
};

using SharedSound = std::shared_ptr<const Sound>;

/// The effects of a project, under their file names without the ending. None is null.
struct SoundPack {
    std::map<std::string, SharedSound, std::less<>> sounds;

    const Sound* sound(std::string_view name) const {
        const auto found = sounds.find(name);
        return found == sounds.end() ? nullptr : found->second.get();
    }
};

}  // namespace earshot
