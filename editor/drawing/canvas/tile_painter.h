#pragma once

#include <functional>
#include <vector>

#include "editor/drawing/canvas/map_art.h"
#include "editor/drawing/canvas/map_view.h"

namespace earshot {

/// Draws floor, walls and doors. Its work follows the size of the view, not of the map: when cells are too
/// small for their pictures it shows patches of one pixel a cell, and remakes only those that changed.
class TilePainter {
public:
    /// `openness` is asked for each door in view; without it they are shut.
    void draw(Canvas& canvas, const MapView& view, const Tiles& tiles, const MapArt& art,
              const std::function<double(Cell)>& openness = {});
    void draw_overview(Canvas& canvas, const MapView& view, const Tiles& tiles, const MapArt& art);

private:
    Tiles drawn_;
    std::array<Colour, kTileCount> drawn_colours_{};
    Grid<SharedPicture> patches_;
};

/// One tile with no regard to its neighbours.
void draw_tile(Canvas& canvas, Box box, Tile tile, const MapArt& art, int alpha = 255);
void draw_door(Canvas& canvas, Box box, Axis passage, Colour colour, double openness = 0);

}  // namespace earshot
