#pragma once

#include "formats/files/file_io.h"
#include "formats/model/sound.h"

namespace earshot {

/// Longer sounds are refused before they are unpacked.
inline constexpr int kMaxSoundSeconds = 900;

/// A WAV or MP3 file as stereo at kSampleRate. Mono goes to both ears; channels past two are dropped.
Result<Sound> read_sound(const Path& path);

}  // namespace earshot
