#pragma once

#include "editor/drawing/canvas/map_art.h"
#include "formats/model/fragment.h"

namespace earshot {

/// A level or a stamp as a picture of at most 400 by 280 pixels.
SharedPicture make_thumbnail(const Level& level, const MapArt& art);
SharedPicture make_thumbnail(const Fragment& fragment, const MapArt& art);

/// Art that makes thumbnails faster: its walls are shrunk once, and not again for every cell.
MapArt thumbnail_art(const Rules& rules, AssetPack pack);
/// The same for levels that are not open. It reads the few built-in pictures that a map shows.
MapArt builtin_thumbnail_art();

}  // namespace earshot
