#pragma once

#include <cstdint>
#include <memory>

#include "formats/model/error.h"
#include "runtime/audio/mixer.h"

namespace earshot {

/// The default audio device, playing a Mixer on SDL's audio thread.
class Speaker {
public:
    /// With no device, show the error once as a notice and play on with no mixer.
    static Result<Speaker> open(SoundPack sounds);
    Speaker(Speaker&&) noexcept = default;
    Speaker& operator=(Speaker&&) = delete;
    ~Speaker();

    /// It stays in place when the Speaker is moved.
    Mixer& mixer() { return *mixer_; }

private:
    Speaker(std::unique_ptr<Mixer> mixer, std::uint32_t device) : mixer_(std::move(mixer)), device_(device) {}

    std::unique_ptr<Mixer> mixer_;
    std::uint32_t device_;
};

}  // namespace earshot
