#pragma once

#include <string_view>

#include "formats/files/file_io.h"
#include "runtime/sim/world.h"

namespace earshot {

struct PlayRequest {
    Path level_or_folder;
    Path project;
    StartOptions start;
    bool force = false;  ///< The replay file is replaced even if it holds notes.
    bool fullscreen = false;
    Path replay_file;  ///< Gets every try at every level when the player quits; empty for none.

    // For a match.
    std::string host;
    std::string code;
    std::string name;
};

/// Returns when the player has quit or finished, or on Ctrl+C or SIGTERM.
Result<> play_in_window(const PlayRequest& request);

/// Plays in the host's match. False if it was refused or cut off, which it has told on standard error.
Result<bool> join_in_window(const PlayRequest& request);

/// One line on standard error.
void print_notice(std::string_view message);

}  // namespace earshot
