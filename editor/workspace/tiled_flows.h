#pragma once

#include "editor/workspace/workspace.h"

// What the editor does with maps that were made elsewhere, and with maps for Tiled.

namespace earshot {

/// Whether the front tab's file holds more than its level, and so has a report.
bool has_import(const Workspace& workspace);

// Each of these needs a front tab; the first three, one that has an import.

void show_import(Workspace& workspace);
/// Reads the file with that layer for walls, as the tab's `import_trial`.
void try_wall_layer(Workspace& workspace, const std::string& layer);
/// Puts the level of a trial with another layer in the tab, as one undo step.
void take_wall_layer(Workspace& workspace);

void browse_to_export_tiled(Workspace& workspace);

}  // namespace earshot
