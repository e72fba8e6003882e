#pragma once

#include "editor/workspace/workspace.h"

// A page is made on another thread, from the levels and rules as they are in the editor, saved or not.

namespace earshot {

enum class WebScope : std::uint8_t { Level, Campaign };

/// Whether a folder of levels is at hand: the project or folder of the level in front, or the one on the
/// project page or the welcome screen.
bool has_web_campaign(const Workspace& workspace);
void browse_to_export_web(Workspace& workspace, WebScope scope);
/// Serves the level in front on loopback and opens it, writing no file.
void preview_on_web(Workspace& workspace);
/// Finishes an export or preview whose page has been made. True if it did.
bool keep_up_web(Workspace& workspace);

}  // namespace earshot
