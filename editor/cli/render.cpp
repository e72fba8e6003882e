#include <fmt/format.h>

#include "editor/cli/command.h"
#include "editor/cli/writing.h"
#include "editor/drawing/canvas/link_painter.h"
#include "editor/drawing/canvas/map_painter.h"
#include "editor/drawing/canvas/picture_canvas.h"
#include "editor/drawing/canvas/strokes.h"
#include "editor/drawing/overlays/overlays.h"
#include "formats/model/limits.h"
#include "runtime/player/storage/campaign_loadout.h"
#include "runtime/render/renderer.h"

namespace earshot::cli {
namespace {

constexpr int kPixelsPerCell = 32;
constexpr int kMaxMapPicture = 4096;
constexpr int kMapMargin = 44;

struct RenderArguments {
    std::string level;
    std::string out;
    std::string view;
    std::string size;
    bool no_hud = false;
    OverlayRequest overlays;
    std::string at;
    std::string from;
    std::string doors = "closed";
};

Result<Picture> render_first_person(const OpenedLevel& opened, const RenderArguments& arguments, Cell size) {
    const auto numbers = parse_numbers(arguments.view, ',', 3, "--view", "X,Y,THETA such as 2.5,14.5,1.57");
    if (!numbers) return fail(numbers);
    const Pose pose{{(*numbers)[0], (*numbers)[1]}, (*numbers)[2]};
    if (!opened.level.tiles.contains(cell_of(pose.at)))
        return fail(arguments.level, "--view", "that position is outside the map");
    const World world =
        start_world(opened.level, opened.rules, {.start = pose, .pictures = open_pictures(opened.project)});
    return render_view(world, size, {.hud = !arguments.no_hud});
}

Result<Picture> render_map(const OpenedLevel& opened, RenderArguments arguments, std::optional<Cell> size) {
    const Level& level = opened.level;
    if (!arguments.at.empty()) {
        const auto probe = parse_position(arguments.at, "--at");
        if (!probe) return fail(probe);
        arguments.overlays.probe = *probe;
    }
    if (!arguments.from.empty()) {
        const auto from = parse_position(arguments.from, "--from");
        if (!from) return fail(from);
        arguments.overlays.from = *from;
    }
    arguments.overlays.doors_open = arguments.doors == "open";
    arguments.overlays.carried = campaign_loadout(opened.rules, opened.project, opened.file).weapons;
    const auto overlays = compute_overlays(level, opened.rules, arguments.overlays);
    if (!overlays) return fail(overlays);
    const auto font = read_text_font();
    if (!font) return fail(font);

    // The legend stands beside the map, so that it hides none of it.
    PictureCanvas ruler({1, 1}, 0, *font);
    const Cell legend = cell_of(overlays->legend_size(ruler, 1));
    const Cell cells = level.tiles.size();
    const int zoom = std::clamp(kMaxMapPicture / std::max(cells.x, cells.y), 1, kPixelsPerCell);
    const bool fits = size.has_value();
    if (!fits)
        size = Cell{cells.x * zoom + 2 * kMapMargin + legend.x,
                    std::max(cells.y * zoom + 2 * kMapMargin, legend.y)};
    MapView view{{{}, corner_of(*size)}, corner_of(cells) / 2, static_cast<double>(zoom)};
    fits ? overlays->fit(view, cells) : view.pan({legend.x / 2.0, 0});

    PictureCanvas canvas(*size, colours::kVoid, *font);
    const MapArt art(opened.rules, *open_pictures(opened.project));
    TilePainter().draw(canvas, view, level.tiles, art,
                       {overlays->any_on() ? WallStyle::Quiet : WallStyle::Pictures,
                        [&] { overlays->draw_under(canvas, view); }});
    draw_entities(canvas, view, level, art);
    draw_links(canvas, view, links_of(level, opened.rules.game));
    overlays->draw_over(canvas, view);
    overlays->draw_readout(canvas, view);
    overlays->draw_legend(canvas, view);
    draw_labels(canvas, view);
    return canvas.release();
}

Result<int> run_render(const RenderArguments& arguments, const CommonOptions& common) {
    std::optional<Cell> size;
    if (!arguments.size.empty()) {
        const auto parsed = parse_size(arguments.size, "WxH such as 1200x900", 1, kMaxPictureSide);
        if (!parsed) return fail(parsed);
        size = *parsed;
    }
    const auto opened = open_level(arguments.level, common);
    if (!opened) return fail(opened);
    const auto picture = arguments.view.empty()
                             ? render_map(*opened, arguments, size)
                             : render_first_person(*opened, arguments, size.value_or(kGameViewSize));
    if (!picture) return fail(picture);
    if (const auto written = write_png(arguments.out, *picture, common); !written) return fail(written);
    if (common.json) print(Json::object().set("files", Json::array({Json::string(arguments.out)})));
    if (!common.json) console::print("{}\n", arguments.out);
    return kExitOk;
}

}  // namespace

Run declare_render(CLI::App& command) {
    auto arguments = std::make_shared<RenderArguments>();
    command.add_option("LEVEL", arguments->level, "A .earshot file, a game level or a Tiled map")->required();
    command.add_option("-o,--output", arguments->out, "The picture to write")->required()->type_name("PNG");
    command.add_option("--size", arguments->size, "The picture's size in pixels")->type_name("WxH");
    CLI::Option* view = command.add_option("--view", arguments->view, "Draw the player's view from here")
                            ->type_name("X,Y,THETA");
    command.add_flag("--no-hud", arguments->no_hud, "Leave out the HUD and the weapon")->needs(view);
    command
        .add_option("--overlay", arguments->overlays.names,
                    fmt::format("Draw on the map: {}", fmt::join(overlay_names(), ", ")))
        ->type_name("NAME")
        ->transform(one_of(overlay_names()).description(""))
        ->allow_extra_args(false)
        ->excludes(view);
    command.add_option("--at", arguments->at, "The position of the overlays' probe")->type_name("X,Y");
    command.add_option("--from", arguments->from, "Where the stealth overlay's way starts")->type_name("X,Y");
    command.add_option("--enemy", arguments->overlays.enemy, "The index of the enemy that the overlays show")
        ->type_name("I");
    command.add_option("--weapon", arguments->overlays.weapon, "The weapon whose noise is drawn")
        ->type_name("NAME");
    command.add_option("--doors", arguments->doors, "The state of every door in the overlays")
        ->transform(one_of({"open", "closed"}));
    return [arguments](const CommonOptions& common) { return run_render(*arguments, common); };
}

}  // namespace earshot::cli
