#include "runtime/audio/mixer.h"

#include <algorithm>
#include <utility>

#include "runtime/audio/gains.h"

namespace earshot {
namespace {

/// A change of gain is spread over this many frames, since a step would click.
constexpr std::size_t kGainRampFrames = 128;

}  // namespace

bool Mixer::send_release(const MixerCommand& mixer_command) {
    if (releases_received_.load(std::memory_order_acquire) == releases_sent_) retired_.clear();
    if (!commands_.push(mixer_command)) return false;
    ++releases_sent_;
    return true;
}

void Mixer::set_extra_sounds(const SoundPack& sounds) {
    if (sounds.sounds == extra_sounds_.sounds || !send_release({MixerCommand::Kind::Stop})) return;
    for (const auto& [name, sound] : extra_sounds_.sounds) retired_.push_back(sound);
    extra_sounds_ = sounds;
}

void Mixer::play(std::string_view sound, const Cue& cue) {
    const Sound* found = sounds_.sound(sound);
    if (!found) found = extra_sounds_.sound(sound);
    if (found) commands_.push({MixerCommand::Kind::Play, found, cue});
}

void Mixer::listen_from(Pose listener) {
    commands_.push({.kind = MixerCommand::Kind::Listen, .listener = listener});
}

void Mixer::play_music(SharedSound music) {
    if (music != track_ && send_release({MixerCommand::Kind::Music, music.get()}))
        retired_.push_back(std::exchange(track_, std::move(music)));
}

void Mixer::set_volume(Volume volume) {
    effects_volume_ = static_cast<float>(std::clamp(volume.effects, 0.0, 1.0));
    music_volume_ = static_cast<float>(std::clamp(volume.music, 0.0, 1.0));
}

void Mixer::pause_effects(bool paused) {
    paused_ = paused;
}

void Mixer::stop_effects() {
    send_release({MixerCommand::Kind::Stop});
}

void Mixer::mix(std::span<Stereo> out) {
    while (const auto mixer_command = commands_.pop()) execute(*mixer_command);
    std::ranges::fill(out, Stereo{});
    mix_music(out);
    if (!paused_) {
        for (Voice& voice : voices_) {
            if (voice.sound) mix_voice(voice, out);
        }
    }
    for (Stereo& frame : out)
        frame = {std::clamp(frame.left, -1.0F, 1.0F), std::clamp(frame.right, -1.0F, 1.0F)};
}

void Mixer::execute(const MixerCommand& mixer_command) {
    switch (mixer_command.kind) {
    case MixerCommand::Kind::Play:
        voice_for(mixer_command.cue) = {mixer_command.sound, mixer_command.cue};
        break;
    case MixerCommand::Kind::Listen: listener_ = mixer_command.listener; break;
    case MixerCommand::Kind::Stop:
        voices_ = {};
        releases_received_.fetch_add(1, std::memory_order_release);
        break;
    case MixerCommand::Kind::Music:
        music_ = {mixer_command.sound};
        releases_received_.fetch_add(1, std::memory_order_release);
        break;
    }
}

Mixer::Voice& Mixer::voice_for(const Cue& cue) {
    const auto worth = [&](const Voice& voice) {
        if (!voice.sound) return -1.0F;
        if (cue.owner != 0 && voice.cue.owner == cue.owner) return -2.0F;
        const Stereo gains = gains_of(voice.cue);
        return std::max(gains.left, gains.right);
    };
    return *std::ranges::min_element(voices_, {}, worth);
}

Stereo Mixer::gains_of(const Cue& cue) const {
    return cue.at ? positional_gains(listener_, *cue.at, cue.muffled) : Stereo{1, 1};
}

void Mixer::mix_music(std::span<Stereo> out) {
    if (!music_.sound || music_.sound->frames.empty()) return;
    const std::vector<Stereo>& frames = music_.sound->frames;
    const float volume = music_volume_;
    for (Stereo& frame : out) {
        frame = {frames[music_.played].left * volume, frames[music_.played].right * volume};
        if (++music_.played == frames.size()) music_.played = 0;
    }
}

void Mixer::mix_voice(Voice& voice, std::span<Stereo> out) const {
    const float volume = effects_volume_;
    const Stereo placed = gains_of(voice.cue);
    const Stereo to{placed.left * volume, placed.right * volume};
    const Stereo from = voice.played == 0 ? to : voice.gains;
    const std::span<const Stereo> rest = std::span(voice.sound->frames).subspan(voice.played);
    const std::size_t count = std::min(out.size(), rest.size());
    for (std::size_t i = 0; i < count; ++i) {
        Stereo in = rest[i];
        if (voice.cue.at) in.left = in.right = (in.left + in.right) / 2;
        const float old_share = 1 - static_cast<float>(std::min(i, kGainRampFrames)) / kGainRampFrames;
        out[i].left += in.left * (to.left + (from.left - to.left) * old_share);
        out[i].right += in.right * (to.right + (from.right - to.right) * old_share);
    }
    voice.gains = to;
    voice.played += count;
    if (count == rest.size()) voice = {};
}

}  // namespace earshot
