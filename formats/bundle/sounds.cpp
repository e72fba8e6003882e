#include "formats/bundle/sounds.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace earshot {
namespace {

constexpr int kFullSample = 32768;

/// Each sample as its step from the last, which is small and so compresses.
void write_channel(ByteWriter& out, const Sound& sound, float Stereo::* channel) {
    for (std::int64_t last = 0; const Stereo& frame : sound.frames) {
        const std::int64_t sample = std::llround(std::clamp(frame.*channel, -1.0F, 1.0F) * kFullSample);
        out.integer(sample - last);
        last = sample;
    }
}

void read_channel(ByteReader& in, Sound& sound, float Stereo::* channel) {
    for (int sample = 0; Stereo & frame : sound.frames) {
        sample += in.integer(-kFullSample - sample, kFullSample - sample);
        frame.*channel = static_cast<float>(sample) / kFullSample;
    }
}

bool is_weapon_sound(const Rules& rules, const std::string& name) {
    return std::ranges::any_of(rules.weapons, [&](const WeaponRules& weapon) {
        return name == weapon.sound || name == weapon.hit_sound || name == weapon.raise_sound ||
               name == weapon.reload_sound || (weapon.projectile && name == weapon.projectile->burst_sound);
    });
}

}  // namespace

void write_packed_sound(ByteWriter& out, const Sound& sound) {
    const bool is_mono =
        std::ranges::all_of(sound.frames, [](Stereo frame) { return frame.left == frame.right; });
    out.varint(sound.frames.size());
    write_channel(out, sound, &Stereo::left);
    out.flag(is_mono);
    if (!is_mono) write_channel(out, sound, &Stereo::right);
}

SharedSound read_packed_sound(ByteReader& in) {
    Sound sound{std::vector<Stereo>(in.count())};
    read_channel(in, sound, &Stereo::left);
    if (in.flag()) {
        for (Stereo& frame : sound.frames) frame.right = frame.left;
    } else {
        read_channel(in, sound, &Stereo::right);
    }
    return std::make_shared<const Sound>(std::move(sound));
}

void append_sounds(std::string& bundle, const Rules& rules, const std::function<SoundPack()>& load) {
    std::vector<std::string> names = rules.game.sounds;
    std::erase_if(names, [&](const std::string& name) { return !is_weapon_sound(rules, name); });
    if (names.empty()) return;
    ByteWriter out;
    out.byte(kSoundsTag);
    const SoundPack pack = load();
    for (const std::string& name : names) {
        const Sound* sound = pack.sound(name);
        if (!sound) continue;
        const std::size_t before = out.bytes.size();
        out.text(name);
        write_packed_sound(out, *sound);
        if (out.bytes.size() > kMaxCarriedSoundBytes) out.bytes.resize(before);
    }
    if (out.bytes.size() > 1) bundle += out.bytes;
}

SoundPack read_appended_sounds(ByteReader& in) {
    if (in.left() == 0 || in.left() > kMaxCarriedSoundBytes) in.refuse();
    SoundPack pack;
    while (in.left() > 0) {
        const std::string name(in.text());
        pack.sounds[name] = read_packed_sound(in);
    }
    return pack;
}

}  // namespace earshot
