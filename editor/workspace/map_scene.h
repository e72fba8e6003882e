#pragma once

#include "editor/workspace/workspace.h"

namespace earshot {

/// The front tab's map with all that lies on it: overlays, problems, the selection and the tool's preview.
void draw_map_scene(Workspace& workspace, Canvas& canvas);

/// The whole map in `box`, with a frame round what the main view shows. Returns the view that it was drawn
/// in.
MapView draw_minimap(Tab& tab, Canvas& canvas, Box box);

/// A level or a stamp as a small picture with one pixel or more a cell.
SharedPicture make_thumbnail(const Level& level, const MapArt& art);
SharedPicture make_thumbnail(const Fragment& fragment, const MapArt& art);

}  // namespace earshot
