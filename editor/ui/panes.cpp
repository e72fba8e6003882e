#include "editor/ui/panes.h"

#include "editor/ui/panels.h"

namespace earshot {
namespace {

constexpr double kMinPanePoints = 60;

}  // namespace

Box cut(Box& box, Side side, double thickness) {
    Box strip = box;
    if (side == Side::Left) box.min.x = strip.max.x = box.min.x + thickness;
    if (side == Side::Right) box.max.x = strip.min.x = box.max.x - thickness;
    if (side == Side::Top) box.min.y = strip.max.y = box.min.y + thickness;
    if (side == Side::Bottom) box.max.y = strip.min.y = box.max.y - thickness;
    return strip;
}

Box cut_pane(Ui& ui, Box& box, Side side, const std::string& name, double default_points, double share) {
    const bool across = side == Side::Left || side == Side::Right;
    const double max = (across ? box.size().x : box.size().y) * share;
    const auto clamped = [&](double pixels) {
        return std::round(std::min(std::max(pixels, kMinPanePoints * ui.scale), max));
    };
    const std::map<std::string, double>& sizes = ui.workspace.layout().sizes;
    const double points = sizes.contains(name) ? sizes.at(name) : default_points;
    const Box pane = cut(box, side, clamped(points * ui.scale));

    begin_region(("splitter " + name).c_str(), cut(box, side, ui.px(kGutterPoints + 1)), {},
                 colours::kGutter);
    ImGui::InvisibleButton("splitter", ImGui::GetWindowSize());
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(across ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        ImGui::GetForegroundDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                      with_alpha(colours::kAccent, 150));
    }
    if (ImGui::IsItemActive()) {
        const Vec2 reach =
            side == Side::Left || side == Side::Top ? ui.pointer.at - pane.min : pane.max - ui.pointer.at;
        const double dragged = clamped((across ? reach.x : reach.y) - ui.px(2)) / ui.scale;
        if (dragged != points)
            ui.post_field(
                [name, dragged](Editor& editor) { editor.workspace.layout().sizes[name] = dragged; });
    }
    ImGui::End();
    return pane;
}

PanelIds shown_of(const Ui& ui, PanelIds ids) {
    std::erase_if(ids, [&](std::string_view id) { return !ui.workspace.layout().is_shown(id); });
    return ids;
}

void draw_pane(Ui& ui, Box box, std::span<const std::string_view> ids) {
    const std::string& preferred = ui.workspace.layout().front;
    const std::string_view front =
        std::ranges::count(ids, preferred) > 0 ? *std::ranges::find(ids, preferred) : ids.front();
    const double height = ui.px(26);
    const Box header = cut(box, Side::Top, height);
    begin_region(("header " + std::string(ids.front())).c_str(), header, {ui.px(2), 0});
    for (const std::string_view id : ids) {
        const std::string title(std::ranges::find(kPanelNames, id, &PanelName::id)->title);
        push_font(ids.size() == 1 ? Font::Bold : Font::Text);
        const double width = ImGui::CalcTextSize(title.c_str()).x + ui.px(ids.size() == 1 ? 16 : 12);
        if (flat_button(ui, title.c_str(), title, {width, height}, false,
                        id == front ? colours::kInk : colours::kDimInk) &&
            ids.size() > 1)
            ui.post([id](Editor& editor) { editor.workspace.layout().front = id; });
        ImGui::PopFont();
        if (ids.size() > 1 && id == front)
            WindowCanvas(ui.textures)
                .fill({{item_box().min.x, item_box().max.y - ui.px(2)}, item_box().max}, colours::kAccent);
        ImGui::SameLine(0, 0);
    }
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        ImGui::GetContentRegionAvail().x >= ui.px(20)) {
        ImGui::SetCursorScreenPos(to_imgui({header.max.x - ui.px(22), header.min.y}));
        if (flat_button(ui, "hide", icons::kClose, {ui.px(22), height}, false, colours::kDimInk))
            ui.post([front](Editor& editor) { editor.workspace.layout().hide(front); });
        tooltip("Hide this panel", "", "Show it again from the View menu.");
    }
    ImGui::End();

    const Panel& panel = *std::ranges::find(kPanels, front, &Panel::id);
    begin_region(("panel " + std::string(front)).c_str(), box,
                 panel.padded ? Vec2{ui.px(10), ui.px(ids.size() > 1 ? 8 : 3)} : Vec2(), colours::kPanel,
                 panel.padded);
    ui.widgets.set_scope(front);
    if (box.size().x > 8 && box.size().y > 8) panel.draw(ui);
    ui.widgets.set_scope("");
    ImGui::End();
}

}  // namespace earshot
