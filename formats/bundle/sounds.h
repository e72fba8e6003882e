#pragma once

#include <functional>
#include <string>

#include "formats/model/bytes.h"
#include "formats/model/rules.h"
#include "formats/model/sound.h"

// Sounds as bytes, for those who play a level without its project.

namespace earshot {

/// It keeps 16 bits of a sample.
void write_packed_sound(ByteWriter& out, const Sound& sound);
SharedSound read_packed_sound(ByteReader& in);

/// In a bundle, this stands before the sounds where a wall's id would.
inline constexpr int kSoundsTag = 0;
/// A guest waits for these before it can play.
inline constexpr std::size_t kMaxCarriedSoundBytes = 2'000'000;

/// Gives a match's bundle the sounds of its weapons that the stock game lacks, as far as they fit. It calls
/// `load` only if there are some.
void append_sounds(std::string& bundle, const Rules& rules, const std::function<SoundPack()>& load);
/// From after the tag to the end of the bytes.
SoundPack read_appended_sounds(ByteReader& in);

}  // namespace earshot
