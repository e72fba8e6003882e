#pragma once

#include "assets/bake/sounds/synth.h"
#include "formats/files/file_io.h"
#include "formats/model/picture.h"

namespace earshot::bake {

/// These make the folders on the way.
Result<> write_bytes(const Path& path, std::string bytes);
/// One byte a pixel, which keeps the pack to a third of the size; refuses more than 256 colours.
Result<> write_indexed_png(const Path& path, const Picture& picture);
/// A mono MP3 if the path ends so, and otherwise a 16-bit WAV.
Result<> write_audio(const Path& path, const Signal& signal);

}  // namespace earshot::bake
