#include <utility>

#include "editor/drawing/canvas/strokes.h"
#include "editor/drawing/canvas/thumbnail.h"
#include "editor/ui/panels.h"

namespace earshot {
namespace {

/// Lays square swatches in rows under the headings of their groups.
class Swatches {
public:
    explicit Swatches(Ui& ui) : ui_(ui), gap_(ui.px(3)) {
        const double room = ImGui::GetContentRegionAvail().x + gap_;
        columns_ = std::max(1, static_cast<int>(room / (ui.px(37) + gap_)));
        side_ = std::max(8.0, std::floor(room / columns_ - gap_));
    }

    /// True if it was clicked. `picture` is where to draw it.
    bool next(std::string_view group, std::string_view name, bool held, Box& picture) {
        if (group != std::exchange(group_, group)) {
            if (count_ > 0) ImGui::Spacing();
            section(group);
            in_group_ = 0;
        }
        if (in_group_++ % columns_ != 0) ImGui::SameLine(0, gap_);
        ImGui::PushID(count_++);
        const bool clicked = ImGui::InvisibleButton("swatch", to_imgui({side_, side_}));
        ImGui::PopID();
        name_item(ui_, name);
        WindowCanvas canvas(ui_.textures);
        if (held) canvas.fill_rounded(item_box(), ui_.px(5), colours::kAccent);
        canvas.fill_rounded(
            item_box().grown(held ? -ui_.px(2) : 0), ui_.px(4),
            ImGui::IsItemHovered() ? blend(colours::kButton, colours::kHover) : colours::kButton);
        picture = item_box().grown(-ui_.px(4));
        return clicked;
    }
    bool empty() const { return count_ == 0; }

private:
    Ui& ui_;
    float gap_;
    int columns_;
    double side_;
    std::string_view group_;
    int in_group_ = 0;
    int count_ = 0;
};

void draw_stamp_swatches(Ui& ui, Swatches& swatches) {
    const std::vector<Stamp>& stamps = ui.editor.editing.stamps.stamps();
    ui.stamp_pictures.resize(stamps.size());
    for (std::size_t i = 0; i < stamps.size(); ++i) {
        const Stamp& stamp = stamps[i];
        if (!matches_search("stamps " + stamp.name, ui.palette_search)) continue;
        auto& [pictured, picture] = ui.stamp_pictures[i];
        if (!picture || pictured != stamp.fragment)
            picture = make_thumbnail(pictured = stamp.fragment, ui.tab().art());

        Box box;
        const Toolbox& toolbox = ui.editor.editing.toolbox;
        const bool held = toolbox.tool() == ToolId::Stamp && toolbox.settings.stamp == stamp.fragment;
        if (swatches.next("Stamps", stamp.name, held, box))
            ui.post([fragment = stamp.fragment](Editor& editor) { editor.editing.hold_stamp(fragment); });
        if (ImGui::IsItemClicked(ImGuiMouseButton_Right))
            ui.post([name = stamp.name](Editor& editor) { editor.editing.delete_stamp(name); });
        tooltip(stamp.name, "", "Right click to delete it.");
        WindowCanvas canvas(ui.textures);
        draw_fitted(canvas, picture, box);
    }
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

void draw_palette_panel(Ui& ui) {
    const Toolbox& toolbox = ui.editor.editing.toolbox;
    search_field(ui, "##search", ui.palette_search, "Search");
    bool select_first = ImGui::IsItemDeactivated() && ui.pressed(Key::Enter);
    ImGui::BeginChild("swatches");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, ui.px(3)));
    Swatches swatches(ui);
    for (const CatalogueItem& item : ui.tab().project().catalogue()) {
        if (!matches_search(std::string(item.group) + " " + item.label, ui.palette_search)) continue;
        Box box;
        if (swatches.next(item.group, item.label, toolbox.holds(item.material), box) ||
            std::exchange(select_first, false))
            ui.post([material = item.material](Editor& editor) { editor.editing.toolbox.select(material); });
        tooltip(item.label, "", item.detail);
        draw_material(ui, box, item.material);
    }
    draw_stamp_swatches(ui, swatches);
    if (swatches.empty()) paragraph("Nothing matches.");
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace earshot
