#include "editor/drawing/canvas/thumbnail.h"

#include <algorithm>

#include "editor/drawing/canvas/colours.h"
#include "editor/drawing/canvas/markers.h"
#include "editor/drawing/canvas/picture_canvas.h"
#include "editor/drawing/canvas/tile_painter.h"
#include "formats/model/lamp_name.h"
#include "formats/project/project_folder.h"

namespace earshot {
namespace {

constexpr Cell kThumbnailPixels{400, 280};
constexpr double kMaxThumbnailZoom = 24;

/// Draws the tiles with `draw_tiles`, and then the things.
template <class DrawTiles>
SharedPicture draw_thumbnail(Cell size, const Entities& entities, const MapArt& art, DrawTiles draw_tiles) {
    const Vec2 cells = corner_of(size);
    const double fitting =
        std::min({kThumbnailPixels.x / cells.x, kThumbnailPixels.y / cells.y, kMaxThumbnailZoom});
    const double zoom = fitting < 2 ? fitting : std::floor(fitting);
    const Cell pixels = cell_of({std::max(1.0, cells.x * zoom), std::max(1.0, cells.y * zoom)});
    const MapView view{{{}, corner_of(pixels)}, cells / 2, zoom, 0.5};
    PictureCanvas canvas(pixels, 0);
    draw_tiles(canvas, view);
    entities.for_each([&](const Entity& entity) {
        if (!is_passive(entity.kind())) draw_marker(canvas, view, marker_of(entity), art);
    });
    return std::make_shared<const Picture>(canvas.pixels());
}

}  // namespace

SharedPicture make_thumbnail(const Level& level, const MapArt& art) {
    return draw_thumbnail(level.tiles.size(), level.entities, art, [&](Canvas& canvas, const MapView& view) {
        canvas.fill(view.screen, colours::kFloor);
        TilePainter().draw(canvas, view, level.tiles, art);
    });
}

SharedPicture make_thumbnail(const Fragment& fragment, const MapArt& art) {
    return draw_thumbnail(fragment.tiles.size(), fragment.entities, art,
                          [&](Canvas& canvas, const MapView& view) {
                              for_each_cell(fragment.tiles.bounds(), [&](Cell cell) {
                                  if (fragment.tiles[cell])
                                      canvas.fill(view.box_of(cell), art.tile_colour(*fragment.tiles[cell]));
                              });
                          });
}

MapArt thumbnail_art(const Rules& rules, AssetPack pack) {
    const auto shrink = [](SharedPicture& wall) {
        const Cell size = cell_of({kMaxThumbnailZoom, kMaxThumbnailZoom});
        PictureCanvas canvas(size, colours::kFloor);
        canvas.picture(wall, {{}, corner_of(size)}, kUntinted);
        wall = std::make_shared<const Picture>(canvas.pixels());
    };
    std::ranges::for_each(pack.walls, shrink);
    for (const WallDefinition& wall : rules.game.walls) {
        if (const auto added = pack.textures.find(wall_texture_name(wall.tile)); added != pack.textures.end())
            shrink(added->second);
    }
    return {rules, pack};
}

const MapArt& ProjectThumbnailArt::of(const Path& project) {
    if (const auto found = art_.find(project); found != art_.end()) return found->second;
    const Rules rules = load_rules(project).value_or(Rules());
    const auto is_on_map = [&](std::string_view name) {
        return name.ends_with("_idle") || is_lamp_name(name) || name.starts_with("door") ||
               std::ranges::count(rules.pickups, name, &PickupRules::texture) > 0;
    };
    PackSource source{.project = project, .decoded = std::move(decoded_)};
    MapArt art = thumbnail_art(rules, load_stills(source, is_on_map));
    decoded_ = std::move(source.decoded);
    return art_.emplace(project, std::move(art)).first->second;
}

}  // namespace earshot
