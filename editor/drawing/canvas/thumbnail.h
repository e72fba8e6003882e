#pragma once

#include <map>

#include "editor/drawing/canvas/map_art.h"
#include "formats/media/pack.h"
#include "formats/model/fragment.h"

namespace earshot {

/// A level or a stamp as a picture of at most 400 by 280 pixels.
SharedPicture make_thumbnail(const Level& level, const MapArt& art);
SharedPicture make_thumbnail(const Fragment& fragment, const MapArt& art);

/// Art that makes thumbnails faster: its walls are shrunk once, and not again for every cell.
MapArt thumbnail_art(const Rules& rules, AssetPack pack);

/// The same for levels that are not open. It reads the few pictures that a map shows, once for each project.
class ProjectThumbnailArt {
public:
    /// An empty path is no project.
    const MapArt& of(const Path& project);

private:
    std::map<Path, MapArt> art_;
    DecodedPictures decoded_;
};

}  // namespace earshot
