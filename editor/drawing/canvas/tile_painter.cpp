#include "editor/drawing/canvas/tile_painter.h"

#include <cstring>

#include "editor/drawing/canvas/strokes.h"

namespace earshot {
namespace {

constexpr int kPatchSide = 128;
/// Below this many points a cell, pictures are only noise.
constexpr double kMinDetailedZoom = 9;
/// Wall that no floor touches is drawn dim, so that rooms stand out.
constexpr Colour kRockTint = rgba(132, 134, 142);

bool is_rock(const Tiles& tiles, Cell cell) {
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            if (!is_wall(tile_at(tiles, cell + Cell{x, y}))) return false;
        }
    }
    return true;
}

void draw_grid_lines(Canvas& canvas, const MapView& view, CellRect cells) {
    const Box area = view.box_of(cells);
    for (int x = cells.begin.x; x < cells.end.x; ++x) {
        const double left = view.box_of(Cell{x, 0}).min.x;
        canvas.fill({{left, area.min.y}, {left + 1, area.max.y}}, colours::kGridLine);
    }
    for (int y = cells.begin.y; y < cells.end.y; ++y) {
        const double top = view.box_of(Cell{0, y}).min.y;
        canvas.fill({{area.min.x, top}, {area.max.x, top + 1}}, colours::kGridLine);
    }
}

/// A bright rim on each face that looks onto floor, and a shadow to the right and below.
void draw_wall_edges(Canvas& canvas, const MapView& view, const Tiles& tiles, Cell cell) {
    const Box box = view.box_of(cell);
    const double rim = std::max(1.0, std::round(view.zoom / 28));
    const double shadow = std::round(view.zoom / 7);
    const auto open = [&](Cell side) { return !is_wall(tile_at(tiles, cell + side)); };
    if (open({0, -1})) canvas.fill({box.min, {box.max.x, box.min.y + rim}}, rgba(255, 255, 255, 96));
    if (open({-1, 0})) canvas.fill({box.min, {box.min.x + rim, box.max.y}}, rgba(255, 255, 255, 72));
    if (open({0, 1}))
        canvas.fill({{box.min.x, box.max.y}, {box.max.x, box.max.y + shadow}}, colours::kWallShadow);
    if (open({1, 0}))
        canvas.fill({{box.max.x, box.min.y}, {box.max.x + shadow, box.max.y}}, colours::kWallShadow);
}

void draw_exit_mark(Canvas& canvas, const MapView& view, const Tiles& tiles, Cell cell) {
    draw_frame(canvas, view.box_of(cell), std::max(2.0, std::round(view.zoom / 12)), colours::kGood);
    const auto* open =
        std::ranges::find_if(kSides, [&](Cell side) { return tile_at(tiles, cell + side) == Tile::Floor; });
    const Vec2 away = open == kSides.end() ? Vec2{0, -1} : corner_of(*open) * -1;
    const Vec2 size = canvas.text_size("Exit");
    const double reach = view.zoom / 2 + (away.x != 0 ? size.x : size.y) / 2 + 8 * view.scale;
    const Vec2 centre = view.box_of(cell).centre() + away * reach;
    if (view.screen.grown(view.zoom).contains(centre))
        draw_label(canvas, view, centre, "Exit", colours::kGood);
}

using CellsByTile = std::array<std::vector<Cell>, kTileCount>;

void draw_walls(Canvas& canvas, const MapView& view, const Tiles& tiles, const MapArt& art,
                const CellsByTile& by_tile) {
    std::vector<Cell> faced;
    for (std::size_t id = 1; id <= static_cast<std::size_t>(Tile::Exit); ++id) {
        const SharedPicture& picture = art.tile(static_cast<Tile>(id));
        for (const Cell cell : by_tile[id]) {
            const bool rock = is_rock(tiles, cell);
            if (!rock) faced.push_back(cell);
            if (picture) canvas.picture(picture, view.box_of(cell), rock ? kRockTint : kUntinted);
            if (!picture) canvas.fill(view.box_of(cell), art.tile_colour(static_cast<Tile>(id)));
        }
    }
    for (const Cell cell : faced) draw_wall_edges(canvas, view, tiles, cell);
}

void draw_doors(Canvas& canvas, const MapView& view, const Tiles& tiles, const MapArt& art,
                const CellsByTile& by_tile, const std::function<double(Cell)>& openness) {
    for (const Tile door : {Tile::Door, Tile::GoldDoor, Tile::SilverDoor}) {
        for (const Cell cell : by_tile[static_cast<std::size_t>(door)]) {
            const Box box = view.box_of(cell);
            const double open = openness ? openness(cell) : 0;
            draw_door(canvas, box, likely_door_passage(tiles, cell), art.tile_colour(door), open);
            if (door == Tile::Door || open > 0) continue;
            canvas.disc(box.centre(), view.zoom * 0.27, art.tile_colour(door));
            canvas.disc(box.centre() - Vec2{0, view.zoom * 0.05}, view.zoom * 0.09, colours::kVoid);
            canvas.line(box.centre(), box.centre() + Vec2{0, view.zoom * 0.17}, view.zoom * 0.08,
                        colours::kVoid);
        }
    }
}

}  // namespace

void draw_tile(Canvas& canvas, Box box, Tile tile, const MapArt& art, int alpha) {
    if (art.tile(tile)) {
        canvas.picture(art.tile(tile), box, with_alpha(kUntinted, alpha));
    } else {
        canvas.fill(box, with_alpha(art.tile_colour(tile), alpha));
    }
}

void draw_door(Canvas& canvas, Box box, Axis passage, Colour colour, double openness) {
    // `along` runs from jamb to jamb, and `across` through the doorway.
    const auto part = [&](double along_from, double along_to, double thickness) {
        const Vec2 from{0.5 - thickness / 2, along_from};
        const Vec2 to{0.5 + thickness / 2, along_to};
        const auto place = [&](Vec2 share) {
            if (passage == Axis::Y) std::swap(share.x, share.y);
            return box.min + Vec2{std::round(share.x * box.size().x), std::round(share.y * box.size().y)};
        };
        return Box{place(from), place(to)};
    };
    canvas.fill(box, with_alpha(colour, 34));
    canvas.fill(part(openness, 1, 0.4), with_alpha(colours::kVoid, alpha_of(colour)));
    canvas.fill(part(openness, 1, 0.28), colour);
    canvas.fill(part(0, 0.1, 0.64), blend(colour, rgba(0, 0, 0, 90)));
    canvas.fill(part(0.9, 1, 0.64), blend(colour, rgba(0, 0, 0, 90)));
}

void TilePainter::draw_overview(Canvas& canvas, const MapView& view, const Tiles& tiles, const MapArt& art) {
    std::array<Colour, kTileCount> palette{};
    for (int tile = 0; tile < kTileCount; ++tile) palette[tile] = art.tile_colour(static_cast<Tile>(tile));
    if (drawn_.size() != tiles.size() || drawn_colours_ != palette) {
        drawn_ = tiles;
        drawn_colours_ = palette;
        patches_ = Grid<SharedPicture>(
            {(tiles.size().x + kPatchSide - 1) / kPatchSide, (tiles.size().y + kPatchSide - 1) / kPatchSide});
    }
    for_each_cell(patches_.bounds(), [&](Cell patch) {
        const CellRect cells =
            intersection({patch * kPatchSide, (patch + Cell{1, 1}) * kPatchSide}, tiles.bounds());
        if (intersection(cells, view.visible_cells()).empty()) return;
        for (Cell line = cells.begin; line.y < cells.end.y; ++line.y) {
            if (std::memcmp(&drawn_[line], &tiles[line], cells.size().x) == 0) continue;
            std::memcpy(&drawn_[line], &tiles[line], cells.size().x);
            patches_[patch] = nullptr;
        }
        if (!patches_[patch]) {
            auto picture = std::make_shared<Picture>(cells.size());
            for_each_cell(picture->bounds(), [&](Cell cell) {
                (*picture)[cell] = palette[static_cast<std::size_t>(tiles[cell + cells.begin])];
            });
            patches_[patch] = std::move(picture);
        }
        canvas.picture(patches_[patch], view.box_of(cells), kUntinted);
    });
}

void TilePainter::draw(Canvas& canvas, const MapView& view, const Tiles& tiles, const MapArt& art,
                       const std::function<double(Cell)>& openness) {
    if (view.zoom < kMinDetailedZoom * view.scale) {
        draw_overview(canvas, view, tiles, art);
        return;
    }
    const CellRect cells = intersection(view.visible_cells(), tiles.bounds());
    if (cells.empty()) return;
    canvas.fill(view.box_of(cells), colours::kFloor);
    draw_grid_lines(canvas, view, cells);

    // Cells are drawn a kind at a time, as a window pays for each change of picture.
    CellsByTile by_tile;
    for_each_cell(cells, [&](Cell cell) {
        if (tiles[cell] != Tile::Floor) by_tile[static_cast<std::size_t>(tiles[cell])].push_back(cell);
    });
    draw_walls(canvas, view, tiles, art, by_tile);
    draw_doors(canvas, view, tiles, art, by_tile, openness);
    for (const Cell cell : by_tile[static_cast<std::size_t>(Tile::Exit)])
        draw_exit_mark(canvas, view, tiles, cell);
}

}  // namespace earshot
