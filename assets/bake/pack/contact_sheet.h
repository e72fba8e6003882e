#pragma once

#include "assets/bake/pictures/catalogue.h"
#include "formats/files/file_io.h"

namespace earshot::bake {

/// A page of the pictures in a baked pack: walls, pickups, each enemy's poses and the weapons in hand.
Result<Picture> contact_sheet(const Path& pack, const Catalogue& catalogue, const Rules& rules);

}  // namespace earshot::bake
