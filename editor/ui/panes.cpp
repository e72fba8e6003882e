#include "editor/ui/panes.h"

#include "editor/ui/panels.h"

namespace earshot {
namespace {

constexpr double kLeastPanePoints = 60;

}  // namespace

Box cut(Box& box, Side side, double thickness) {
    Box strip = box;
    if (side == Side::Left) box.min.x = strip.max.x = box.min.x + thickness;
    if (side == Side::Right) box.max.x = strip.min.x = box.max.x - thickness;
    if (side == Side::Top) box.min.y = strip.max.y = box.min.y + thickness;
    if (side == Side::Bottom) box.max.y = strip.min.y = box.max.y - thickness;
    return strip;
}

Box cut_pane(Ui& ui, Box& box, Side side, const std::string& name, double usual_points, double share) {
    const bool across = side == Side::Left || side == Side::Right;
    const double most = (across ? box.size().x : box.size().y) * share;
    const auto held_within = [&](double pixels) {
        return std::round(std::min(std::max(pixels, kLeastPanePoints * ui.scale), most));
    };
    std::map<std::string, double>& sizes = ui.workspace.preferences.panel_sizes;
    const Box pane =
        cut(box, side, held_within((sizes.contains(name) ? sizes[name] : usual_points) * ui.scale));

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
        sizes[name] = held_within((across ? reach.x : reach.y) - ui.px(2)) / ui.scale;
    }
    ImGui::End();
    return pane;
}

PanelIds shown_of(const Ui& ui, PanelIds ids) {
    std::erase_if(ids, [&](std::string_view id) { return !is_shown(ui.workspace, id); });
    return ids;
}

void draw_pane(Ui& ui, Box box, std::span<const std::string_view> ids) {
    std::string& preferred = ui.workspace.preferences.side_panel;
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
            preferred = id;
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
            toggle_panel(ui.workspace, front);
        tooltip("Hide this panel", "", "The View menu brings it back.");
    }
    ImGui::End();

    const Panel& panel = *std::ranges::find(kPanels, front, &Panel::id);
    begin_region(("panel " + std::string(front)).c_str(), box,
                 panel.padded ? Vec2{ui.px(10), ui.px(ids.size() > 1 ? 8 : 3)} : Vec2(), colours::kPanel,
                 panel.padded);
    if (box.size().x > 8 && box.size().y > 8) panel.draw(ui);
    ImGui::End();
}

}  // namespace earshot
