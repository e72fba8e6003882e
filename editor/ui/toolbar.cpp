#include <fmt/core.h>

#include "editor/analysis/solver/naming.h"
#include "editor/document/tools/held_room.h"
#include "editor/ui/panels.h"
#include "editor/ui/panes.h"
#include "editor/ui/parts.h"
#include "formats/model/text.h"
#include "formats/model/weapon_label.h"

namespace earshot {
namespace {

constexpr double kPlayButtonPoints = 80;
constexpr double kGroupGapPoints = 13;

/// Buttons under one caption.
struct ToolbarGroup {
    std::string_view caption;
    std::vector<const Action*> buttons;
    bool labelled = false;  ///< Where there is room.
};

std::vector<ToolbarGroup> toolbar_groups(const Ui& ui) {
    std::vector<ToolbarGroup> groups;
    const auto add = [&](std::string_view caption, std::initializer_list<std::string_view> ids) {
        groups.push_back({caption});
        for (const std::string_view id : ids) groups.back().buttons.push_back(&ui.action(id));
    };
    add("File", {"file.save", "file.export"});
    add("Undo", {"edit.undo", "edit.redo"});
    for (const Action& tool : ui.editor.actions.rows()) {
        if (tool.menu != "Tools" || !tool.checked) continue;
        if (tool.starts_group) groups.push_back({tool.group});
        groups.back().buttons.push_back(&tool);
    }
    add("3D", {"view.edit_3d"});
    add("Overlays", {"overlay.paths", "overlay.noise", "overlay.sight", "overlay.progression"});
    groups.back().labelled = true;
    if (is_play(ui.mode())) {
        add("Test", {"project.tuning", "play.simulate"});
        add("Cheats", {"play.god", "play.no_clip", "play.unseen"});
    } else {
        add("Test", {"project.tuning", "play.simulate", "playtest.run", "match.start", "play.review",
                     "play.options"});
    }
    return groups;
}

double width_of_group(const Ui& ui, const ToolbarGroup& group, double button_points) {
    double width = ui.px(kGroupGapPoints);
    if (!group.labelled) return width + ui.px(button_points) * static_cast<double>(group.buttons.size());
    for (const Action* shown : group.buttons)
        width += ImGui::CalcTextSize(fmt::format("{} {}", shown->icon, shown->label).c_str()).x + ui.px(16);
    return width;
}

/// Takes away labels, then narrows the buttons, then drops the last groups, which the menus have too. Gives
/// the buttons' width.
double fit_toolbar(const Ui& ui, std::vector<ToolbarGroup>& groups, double room) {
    constexpr double kMinButtonPoints = 24;
    double points = 30;
    const auto overflows = [&] {
        double width = 0;
        for (const ToolbarGroup& group : groups) width += width_of_group(ui, group, points);
        return width > room;
    };
    if (overflows()) {
        for (ToolbarGroup& group : groups) group.labelled = false;
    }
    while (points > kMinButtonPoints && overflows()) --points;
    while (!groups.empty() && overflows()) groups.pop_back();
    return points;
}

void draw_toolbar_group(Ui& ui, const ToolbarGroup& group, Box box, double button_points) {
    ImGui::SetCursorScreenPos(to_imgui(box.min + Vec2{0, ui.px(3)}));
    bool in_use = false;
    for (const Action* shown : group.buttons) {
        action_button(ui, *shown, group.labelled, button_points);
        ImGui::SameLine(0, 0);
        in_use = in_use || (shown->checked && shown->checked());
    }
    WindowCanvas canvas(ui.textures);
    const Box gap = cut(box, Side::Right, ui.px(kGroupGapPoints));
    canvas.fill(box_around(gap.centre(), {1, box.size().y - ui.px(14)}), colours::kRule);
    push_font(Font::Small);
    canvas.text({box.centre().x - canvas.text_size(group.caption).x / 2, box.min.y + ui.px(33)},
                group.caption, in_use ? colours::kAccent : colours::kDimInk);
    ImGui::PopFont();
}

void draw_play_button(Ui& ui, Box box) {
    const bool in_match = is_match(ui.mode());
    const bool stops = is_play(ui.mode()) || in_match;
    const Action& shown = ui.action(in_match ? "match.stop" : stops ? "play.stop" : "play.start");
    const float width = ui.px(kPlayButtonPoints);
    ImGui::SetCursorScreenPos(
        to_imgui({box.max.x - width - ui.px(8), box.centre().y - ImGui::GetFrameHeight() / 2}));
    if (primary_button(ui, fmt::format("{} {}", shown.icon, stops ? "Stop" : shown.label), width,
                       stops ? colours::kError : colours::kGood))
        ui.perform(shown);
    tooltip(shown.label, stops ? "Esc" : ui.shortcut(shown));
}

void draw_running_note(Ui& ui) {
    const PlayState& play = ui.play();
    const bool simulating = play.mode() == PlayMode::Simulating;
    const int held = play.shown_world().players[0].loadout.held;
    push_font(Font::Bold);
    ImGui::AlignTextToFramePadding();
    label(simulating ? "Simulating" : "Watching");
    ImGui::PopFont();
    ImGui::SameLine(0, ui.px(10));
    label(!simulating
              ? one_line(player_of(play.playback.replay()))
              : fmt::format("Drag the player. Right click fires{}.",
                            held < 0 ? "" : " the " + weapon_label(play.shown_world().rules().weapons[held])),
          colours::kDimInk);
}

void option_label(const Ui& ui, std::string_view text) {
    ImGui::SameLine(0, ui.px(16));
    ImGui::AlignTextToFramePadding();
    label(text, colours::kDimInk);
    ImGui::SameLine();
}

template <class Enum, std::size_t Count>
void draw_choice(Ui& ui, const char* title, const std::array<const char*, Count>& labels, Enum& chosen,
                 double points) {
    option_label(ui, title);
    ImGui::SetNextItemWidth(ui.px(points));
    int index = static_cast<int>(chosen);
    ImGui::Combo(fmt::format("##{}", title).c_str(), &index, labels.data(), Count);
    chosen = static_cast<Enum>(index);
}

void draw_tool_name(Ui& ui) {
    const Toolbox& toolbox = ui.editor.editing.toolbox;
    std::string name = "Paste";
    for (const Action& tool : ui.editor.actions.rows()) {
        if (tool.menu == "Tools" && tool.checked && tool.checked()) name = tool.label;
    }
    push_font(Font::Bold);
    ImGui::AlignTextToFramePadding();
    label(name);
    ImGui::PopFont();
    for (const CatalogueItem& item : ui.tab().project().catalogue()) {
        if (!toolbox.holds(item.material) || item.label == name) continue;
        ImGui::SameLine(0, ui.px(10));
        ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
        draw_material(ui, item_box().grown(-ui.px(2)), item.material);
        ImGui::SameLine(0, ui.px(4));
        label(item.label);
    }
}

void draw_corridor_options(Ui& ui) {
    option_label(ui, "Width");
    ImGui::SetNextItemWidth(ui.px(90));
    ImGui::SliderInt("##width", &*Bound(ui, EARSHOT_SETTING(editing.toolbox.settings.corridor_width)), 1,
                     kMaxPassageWidth, "%d", ImGuiSliderFlags_AlwaysClamp);
    name_item(ui, "width");
    ImGui::SameLine(0, ui.px(16));
    segmented(ui, "ends", std::array{"Open ends", "Doors"},
              *Bound(ui, EARSHOT_SETTING(editing.toolbox.settings.corridor_doors)));
}

void draw_reconnect_offer(Ui& ui, const HeldRoom& room) {
    const Action& reconnect = ui.action("map.reconnect");
    const std::string key = ui.shortcut(reconnect);
    const std::string text = fmt::format("Reconnect {}{}###reconnect", counted(room.loose_doorways, "door"),
                                         key.empty() ? "" : fmt::format(" ({})", key));
    ImGui::SameLine(0, ui.px(16));
    if (primary_button(ui, text, 0, colours::kGood)) ui.perform(reconnect);
    tooltip(reconnect.label, key, "Carves the green corridors.");
}

}  // namespace

void draw_toolbar(Ui& ui, Box box) {
    begin_region("toolbar", box, {});
    Box room = box;
    cut(room, Side::Left, ui.px(6));
    cut(room, Side::Right, ui.px(kPlayButtonPoints + 10));
    std::vector<ToolbarGroup> groups = toolbar_groups(ui);
    const double points = fit_toolbar(ui, groups, room.size().x);
    for (const ToolbarGroup& group : groups)
        draw_toolbar_group(ui, group, cut(room, Side::Left, width_of_group(ui, group, points)), points);
    draw_play_button(ui, box);
    ImGui::End();
}

void draw_tool_options(Ui& ui, Box box) {
    const auto holds = [&](std::initializer_list<ToolId> tools) {
        return std::ranges::count(tools, ui.editor.editing.toolbox.tool()) > 0;
    };
    begin_region("tool options", box, {ui.px(10), ui.px(5)});
    if (!can_edit_level(ui.mode())) {
        draw_running_note(ui);
        ImGui::End();
        return;
    }
    draw_tool_name(ui);
    if (const HeldRoom* room = ui.editor.editing.loose_room()) draw_reconnect_offer(ui, *room);
    if (holds({ToolId::Corridor})) draw_corridor_options(ui);
    if (holds({ToolId::Brush, ToolId::Eraser, ToolId::Line})) {
        option_label(ui, "Size");
        ImGui::SetNextItemWidth(ui.px(90));
        ImGui::SliderInt("##size", &*Bound(ui, EARSHOT_SETTING(editing.toolbox.settings.brush_size)), 1,
                         kMaxBrushSize, "%d", ImGuiSliderFlags_AlwaysClamp);
    }
    if (holds({ToolId::Rectangle, ToolId::Ellipse})) {
        ImGui::SameLine(0, ui.px(16));
        segmented(ui, "filled", std::array{"Outline", "Filled"},
                  *Bound(ui, EARSHOT_SETTING(editing.toolbox.settings.filled)));
    }
    if (holds({ToolId::Select, ToolId::Wand})) {
        ImGui::SameLine(0, ui.px(16));
        segmented(ui, "what", std::array{"Things only", "Cells and things"},
                  *Bound(ui, EARSHOT_SETTING(editing.toolbox.settings.select_cells)));
    }
    if (holds({ToolId::Select, ToolId::Wand, ToolId::Thing, ToolId::Measure}))
        draw_choice(ui, "Snap", std::array{"Cell", "Half cell", "Off"},
                    *Bound(ui, EARSHOT_SETTING(editing.toolbox.settings.snap)), 96);
    if (!holds({ToolId::Select, ToolId::Wand, ToolId::Measure, ToolId::Picker, ToolId::Stamp, ToolId::Arrange,
                ToolId::Corridor, ToolId::Theme})) {
        draw_choice(ui, "Symmetry",
                    std::array{"None", "Left and right", "Top and bottom", "Four mirrors", "Half turn",
                               "Quarter turns"},
                    *Bound(ui, EARSHOT_SETTING(editing.toolbox.settings.symmetry)), 140);
        if (ui.editor.editing.toolbox.settings.symmetry == Symmetry::QuarterTurns)
            tooltip("Quarter turns need a square map. Other maps use a half turn.");
    }
    ImGui::End();
}

}  // namespace earshot
