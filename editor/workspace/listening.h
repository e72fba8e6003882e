#pragma once

#include "editor/workspace/workspace.h"

namespace earshot {

/// Whether the Listen overlay is showing a source, and the speaker is free of play.
bool can_listen(const Workspace& workspace);
/// Plays an enemy's shot at that source, as the player at the start hears it.
void listen_to_probe(Workspace& workspace);

}  // namespace earshot
