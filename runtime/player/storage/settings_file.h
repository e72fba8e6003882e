#pragma once

#include "formats/files/file_io.h"
#include "runtime/player/session/play_session.h"

namespace earshot {

/// earshot/play.json in the user's configuration folder.
Path play_settings_path();
/// The defaults if the file does not exist.
Result<PlaySettings> read_play_settings(const Path& file);
/// Writes those that differ from `before`, and leaves the rest of the file as it is.
Result<> write_play_settings(const PlaySettings& before, const PlaySettings& settings, const Path& file);

}  // namespace earshot
