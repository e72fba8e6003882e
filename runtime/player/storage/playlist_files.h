#pragma once

#include "formats/files/file_io.h"
#include "runtime/player/campaign/playlist.h"

namespace earshot {

/// A level file alone, a project's campaign, or else the levels in a folder in name order. `project`, unless
/// empty, replaces the one that they belong to. Every level is read now, so none can fail in mid-campaign.
/// `edited`, unless null, stands in for the project's rules on disk.
Result<Playlist> open_playlist(const Path& level_or_folder, const Path& project = {},
                               const Rules* edited = nullptr);

}  // namespace earshot
