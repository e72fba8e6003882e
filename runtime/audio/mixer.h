#pragma once

#include <array>
#include <atomic>
#include <optional>
#include <span>
#include <vector>

#include "formats/model/geometry.h"
#include "formats/model/sound.h"
#include "runtime/core/ring.h"

namespace earshot {

inline constexpr int kVoices = 40;
inline constexpr std::uint32_t kMixerCommands = 256;

/// How to play one effect.
struct Cue {
    std::optional<Vec2> at;  ///< Without a place it is centred, and keeps its own two channels.
    bool muffled = false;
    std::uint32_t owner = 0;  ///< Unless 0, it cuts off the last sound with the same owner.
};

/// Each from 0 to 1.
struct Volume {
    double effects = 1;
    double music = 1;

    bool operator==(const Volume&) const = default;
};

/// `mix` belongs to the audio thread and all else to one game thread. They meet only in a ring of commands,
/// which drops new ones while it is full.
class Mixer {
public:
    explicit Mixer(SoundPack sounds) : sounds_(std::move(sounds)) {}

    /// For the names that its own pack lacks, in place of the last such. A change stops the effects.
    void set_extra_sounds(const SoundPack& sounds);
    /// A name that both packs lack is silence.
    void play(std::string_view sound, const Cue& cue = {});
    /// Placed sounds follow, including those that have begun.
    void listen_from(Pose listener);
    /// Loops it from its start, unless it is playing already. Null is silence.
    void play_music(SharedSound music);
    void set_volume(Volume volume);
    /// Holds the effects where they are. Music goes on.
    void pause_effects(bool paused);
    void stop_effects();

    /// Overwrites `out`. It neither allocates, frees nor waits.
    void mix(std::span<Stereo> out);

private:
    struct Voice {
        const Sound* sound = nullptr;  ///< Null while the voice is free.
        Cue cue;
        std::size_t played = 0;
        Stereo gains;
    };

    struct MixerCommand {
        enum class Kind : std::uint8_t { Play, Listen, Music, Stop };

        Kind kind = Kind::Stop;
        const Sound* sound = nullptr;
        Cue cue;
        Pose listener;
    };

    /// For a command after which the audio thread no longer reads some sounds. False if it was dropped.
    bool send_release(const MixerCommand& mixer_command);
    void execute(const MixerCommand& mixer_command);
    Voice& voice_for(const Cue& cue);
    Stereo gains_of(const Cue& cue) const;
    void mix_music(std::span<Stereo> out);
    void mix_voice(Voice& voice, std::span<Stereo> out) const;

    // The game thread's.
    SoundPack sounds_;
    SoundPack extra_sounds_;
    SharedSound track_;
    std::vector<SharedSound> retired_;  ///< Replaced, but the audio thread may still read them.
    std::uint32_t releases_sent_ = 0;

    // Shared.
    Ring<MixerCommand, kMixerCommands> commands_;
    std::atomic<std::uint32_t> releases_received_ = 0;
    std::atomic<float> effects_volume_ = 1;
    std::atomic<float> music_volume_ = 1;
    std::atomic<bool> paused_ = false;

    // The audio thread's.
    std::array<Voice, kVoices> voices_{};
    Voice music_;
    Pose listener_;
};

}  // namespace earshot
