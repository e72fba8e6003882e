#include <fmt/core.h>

#include <utility>

#include "editor/drawing/canvas/strokes.h"
#include "editor/drawing/canvas/thumbnail.h"
#include "editor/ui/panels.h"
#include "editor/ui/panes.h"
#include "editor/ui/parts.h"

namespace earshot {
namespace {

struct Swatch {
    std::string name;
    std::string_view detail;
    bool held = false;
    std::function<void(Box)> draw;
    EditorCommand choose;
    EditorCommand right_click;
    DropCommand drop;
};

struct SwatchGroup {
    std::string_view title;
    std::vector<Swatch> swatches;
    std::size_t rows = 0;  ///< How many it is given. What does not fit in them is behind its last cell.
};

/// All that matches the search.
class Swatches {
public:
    explicit Swatches(std::string_view search) : search_(search) {}

    std::vector<SwatchGroup> groups;

    void add(std::string_view group, Swatch swatch) {
        if (!matches_search(fmt::format("{} {}", group, swatch.name), search_)) return;
        const auto found = std::ranges::find(groups, group, &SwatchGroup::title);
        (found == groups.end() ? groups.emplace_back(SwatchGroup{group}) : *found)
            .swatches.push_back(std::move(swatch));
    }

private:
    std::string_view search_;
};

struct SwatchGrid {
    std::size_t columns;
    double side;
    float gap;
};

void add_catalogue(Ui& ui, Swatches& swatches) {
    for (const CatalogueItem& item : ui.tab().project().catalogue()) {
        Swatch swatch{.name = item.label,
                      .detail = item.detail,
                      .held = ui.editor.editing.toolbox.holds(item.material),
                      .draw = [&](Box box) { draw_material(ui, box, item.material); },
                      .choose = [material = item.material](
                                    Editor& editor) { editor.editing.toolbox.select(material); }};
        if (const std::optional<ContentItem> content = content_item_of(item.material)) {
            swatch.right_click = [content](Editor& editor) { editor.content.show(*content); };
            swatch.drop = [content](Editor& editor, auto files) {
                editor.content.import_for(*content, files);
            };
        }
        swatches.add(item.group, std::move(swatch));
    }
    swatches.add("Walls",
                 {.name = "New wall",
                  .detail = "Browse for its picture, or drop one here",
                  .draw =
                      [&](Box box) {
                          WindowCanvas canvas(ui.textures);
                          canvas.text(box.centre() - canvas.text_size(icons::kAdd) / 2, icons::kAdd,
                                      colours::kDimInk);
                      },
                  .choose = [](Editor& editor) { editor.content.browse_to_add(ContentKind::Wall); },
                  .drop = [](Editor& editor,
                             auto files) { editor.content.add_from_files(ContentKind::Wall, files); }});
}

void add_stamps(Ui& ui, Swatches& swatches) {
    const Toolbox& toolbox = ui.editor.editing.toolbox;
    const std::vector<Stamp>& stamps = ui.editor.editing.stamps.stamps();
    ui.stamp_pictures.resize(stamps.size());
    for (std::size_t i = 0; i < stamps.size(); ++i) {
        const Stamp& stamp = stamps[i];
        const auto draw = [&ui, &stamp, i](Box box) {
            auto& [pictured, picture] = ui.stamp_pictures[i];
            if (!picture || pictured != stamp.fragment)
                picture = make_thumbnail(pictured = stamp.fragment, ui.tab().art());
            WindowCanvas canvas(ui.textures);
            draw_fitted(canvas, picture, box);
        };
        swatches.add(
            "Stamps",
            {.name = stamp.name,
             .detail = "Right click to delete it.",
             .held = toolbox.tool() == ToolId::Stamp && toolbox.settings.stamp == stamp.fragment,
             .draw = draw,
             .choose =
                 [i](Editor& editor) {
                     editor.editing.hold_stamp(editor.editing.stamps.stamps()[i].fragment);
                 },
             .right_click = [name = stamp.name](Editor& editor) { editor.editing.delete_stamp(name); }});
    }
}

void add_prefabs(Ui& ui, Swatches& swatches) {
    const Toolbox& toolbox = ui.editor.editing.toolbox;
    const std::vector<Entity>& held = toolbox.settings.stamp.entities.of(EntityKind::Instance);
    for (const auto& [name, prefab] : ui.tab().prefabs.latest()) {
        const auto draw = [&ui, name, prefab](Box box) {
            auto& [source, picture] = ui.prefab_pictures[name];
            if (source != prefab->source) picture = make_thumbnail(prefab->fragment, ui.tab().art());
            source = prefab->source;
            WindowCanvas canvas(ui.textures);
            draw_fitted(canvas, picture, box);
        };
        swatches.add("Prefabs",
                     {.name = name,
                      .detail = "What you place stays linked to it. Right click to delete it.",
                      .held = toolbox.tool() == ToolId::Stamp && held.size() == 1 && held[0].type == name,
                      .draw = draw,
                      .choose = [name](Editor& editor) { editor.prefabs.hold(name); },
                      .right_click = [name](Editor& editor) { editor.prefabs.remove(name); }});
    }
}

/// Each group gets up to two rows, however short the panel is. Longer groups share the rest of its height, so
/// that none of them pushes the others below the fold.
void share_rows(std::span<SwatchGroup> groups, const SwatchGrid& grid, double height) {
    const auto is_cut = [&](const SwatchGroup& group) {
        return group.rows * grid.columns < group.swatches.size();
    };
    for (std::size_t round = 0; std::ranges::any_of(groups, is_cut); ++round) {
        for (SwatchGroup& group : groups) {
            if (!is_cut(group)) continue;
            height -= grid.side + grid.gap;
            if (round >= 2 && height < 0) return;
            ++group.rows;
        }
    }
}

/// True if it was chosen.
bool draw_swatch(Ui& ui, const Swatch& swatch, const SwatchGrid& grid, std::size_t index) {
    if (index % grid.columns != 0) ImGui::SameLine(0, grid.gap);
    ImGui::PushID(static_cast<int>(index));
    const bool clicked = ImGui::InvisibleButton("swatch", to_imgui({grid.side, grid.side}));
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) return false;
    name_item(ui, swatch.name);
    if (clicked) ui.post(swatch.choose);
    if (swatch.right_click && ImGui::IsItemClicked(ImGuiMouseButton_Right)) ui.post(swatch.right_click);
    if (swatch.drop) accept_drop(ui, item_box(), swatch.drop);
    tooltip(swatch.name, "", swatch.detail);
    draw_swatch_plate(ui, swatch.held);
    swatch.draw(item_box().grown(-ui.px(4)));
    return clicked;
}

/// The last cell of a group that has too few rows, which opens the whole group.
void draw_more_swatches(Ui& ui, const SwatchGroup& group, const SwatchGrid& grid, std::size_t shown) {
    constexpr std::size_t kPopupColumns = 10;
    if (shown % grid.columns != 0) ImGui::SameLine(0, grid.gap);
    if (flat_button(ui, fmt::format("all {}", group.title).c_str(),
                    fmt::format("+{}", group.swatches.size() - shown), {grid.side, grid.side}, false,
                    colours::kSelection))
        ImGui::OpenPopup("all");
    tooltip("Show all");
    if (!ImGui::BeginPopup("all")) return;
    for (std::size_t i = 0; i < group.swatches.size(); ++i) {
        if (draw_swatch(ui, group.swatches[i], {kPopupColumns, grid.side, grid.gap}, i))
            ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void draw_swatch_group(Ui& ui, const SwatchGroup& group, const SwatchGrid& grid) {
    const std::vector<Swatch>& swatches = group.swatches;
    const std::size_t cells = group.rows * grid.columns;
    const std::size_t shown = cells < swatches.size() ? cells - 1 : swatches.size();
    const auto held =
        static_cast<std::size_t>(std::ranges::find(swatches, true, &Swatch::held) - swatches.begin());
    section(group.title);
    ImGui::PushID(std::string(group.title).c_str());
    for (std::size_t i = 0; i < shown; ++i) {
        // The one in use is always on show.
        draw_swatch(ui, swatches[i + 1 == shown && held > i && held < swatches.size() ? held : i], grid, i);
    }
    if (shown < swatches.size()) draw_more_swatches(ui, group, grid, shown);
    ImGui::PopID();
    ImGui::Spacing();
}

}  // namespace

void draw_material(Ui& ui, Box box, const Material& material) {
    WindowCanvas canvas(ui.textures);
    if (const Tile* tile = std::get_if<Tile>(&material)) draw_tile(canvas, box, *tile, ui.tab().art());
    if (material == Material(Tile::Floor)) {
        for (const Vec2 line : {Vec2{box.size().x, 1}, Vec2{1, box.size().y}})
            canvas.fill(box_around(box.centre(), line), colours::kDimInk);
    }
    if (const Entity* thing = std::get_if<Entity>(&material))
        draw_marker_icon(canvas, box, *thing, ui.tab().art());
}

void draw_palette_strip(Ui& ui, Box& box) {
    constexpr std::size_t kMaxRows = 3;
    Swatches found("");
    add_catalogue(ui, found);
    std::vector<Swatch> all;
    for (SwatchGroup& group : found.groups) std::ranges::move(group.swatches, std::back_inserter(all));
    const float gap = ui.px(3);
    const double room = box.size().x - gap;
    const double side =
        std::clamp<double>(std::floor(room / static_cast<double>(all.size())) - gap, ui.px(26), ui.px(38));
    const SwatchGrid grid{static_cast<std::size_t>(std::max(room / (side + gap), 1.0)), side, gap};
    const std::size_t rows = std::min((all.size() + grid.columns - 1) / grid.columns, kMaxRows);
    const double used = static_cast<double>(std::min(all.size(), grid.columns)) * (side + gap) - gap;

    const Box strip = cut(box, Side::Bottom, static_cast<double>(rows) * (side + gap) + gap);
    begin_region("palette strip", strip, {std::floor((strip.size().x - used) / 2), gap}, colours::kPanel,
                 true);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, gap));
    ui.widgets.set_scope("palette");
    for (std::size_t i = 0; i < all.size(); ++i) draw_swatch(ui, all[i], grid, i);
    ui.widgets.set_scope("");
    ImGui::PopStyleVar();
    ImGui::End();
}

void draw_palette_panel(Ui& ui) {
    constexpr double kSwatchPoints = 36;
    constexpr double kHeadingPoints = 20;
    search_field(ui, "##search", ui.palette_search, "Search");
    const bool select_first = ImGui::IsItemDeactivated() && ui.pressed(Key::Enter);
    Swatches swatches(ui.palette_search);
    add_prefabs(ui, swatches);
    add_catalogue(ui, swatches);
    add_stamps(ui, swatches);
    std::vector<SwatchGroup>& groups = swatches.groups;
    if (groups.empty()) {
        paragraph("Nothing matches.");
        return;
    }
    if (select_first) ui.post(groups.front().swatches.front().choose);

    // The scroll bar's room is kept, so that the swatches have one size with it and without.
    const Vec2 room = from_imgui(ImGui::GetContentRegionAvail());
    const float gap = ui.px(3);
    const double width = room.x - ImGui::GetStyle().ScrollbarSize + gap;
    const double columns = std::max(1.0, std::floor(width / (ui.px(kSwatchPoints) + gap)));
    const SwatchGrid grid{static_cast<std::size_t>(columns), std::max(8.0, std::floor(width / columns - gap)),
                          gap};
    share_rows(groups, grid, room.y - static_cast<double>(groups.size()) * ui.px(kHeadingPoints));
    ImGui::BeginChild("swatches");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, gap));
    for (const SwatchGroup& group : groups) draw_swatch_group(ui, group, grid);
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace earshot
