#include <fmt/core.h>

#include "editor/app/base/keymap.h"
#include "editor/ui/panels.h"
#include "editor/ui/parts.h"
#include "formats/model/text.h"
#include "formats/model/weapon_label.h"

namespace earshot {
namespace {

void draw_divider(Ui& ui) {
    ImGui::Dummy({ui.px(9), ui.px(30)});
    WindowCanvas(ui.textures).fill(box_around(item_box().centre(), {1, ui.px(18)}), colours::kRule);
    ImGui::SameLine();
}

void draw_buttons(Ui& ui, std::initializer_list<std::string_view> ids, bool labelled = false) {
    for (const std::string_view id : ids) {
        action_button(ui, id, labelled);
        ImGui::SameLine();
    }
    draw_divider(ui);
}

void draw_play_button(Ui& ui, Box box) {
    const Workspace& workspace = ui.workspace;
    const bool in_match = is_match(ui.mode());
    const bool stops = is_play(ui.mode()) || in_match;
    const Action& shown = ui.action(in_match ? "match.stop" : stops ? "play.stop" : "play.start");
    const float width = ui.px(80);
    ImGui::SetCursorScreenPos(
        to_imgui({box.max.x - width - ui.px(8), box.centre().y - ImGui::GetFrameHeight() / 2}));
    if (primary_button(ui, fmt::format("{} {}", shown.icon, stops ? "Stop" : shown.label), width,
                       stops ? colours::kError : colours::kGood))
        ui.perform(shown);
    tooltip(shown.label, stops ? "Esc" : key_of(workspace.preferences, shown));
}

/// Left of the Play button, if there is room.
void draw_play_extras(Ui& ui, Box box) {
    const double left = box.max.x - ui.px(252);
    if (is_play(ui.mode()) || left < ImGui::GetCursorScreenPos().x) return;
    ImGui::SetCursorScreenPos(to_imgui({left, ImGui::GetCursorScreenPos().y}));
    for (const std::string_view id :
         {"match.start", "playtest.run", "play.review", "play.simulate", "play.options"}) {
        action_button(ui, id);
        ImGui::SameLine();
    }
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

}  // namespace

void draw_toolbar(Ui& ui, Box box) {
    begin_region("toolbar", box, {ui.px(8), ui.px(5)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(ui.px(1), 0));
    draw_buttons(ui, {"file.save", "file.export", "edit.undo", "edit.redo"});
    for (const Action& tool : ui.editor.actions.rows()) {
        if (tool.menu != "Tools" || !tool.checked) continue;
        if (tool.starts_group) draw_divider(ui);
        action_button(ui, tool.id);
        ImGui::SameLine();
    }
    draw_divider(ui);
    const bool room_for_labels = box.max.x - ImGui::GetCursorScreenPos().x > ui.px(730);
    draw_buttons(ui, {"overlay.paths", "overlay.noise", "overlay.sight", "overlay.progression"},
                 room_for_labels);
    action_button(ui, "project.tuning", room_for_labels);
    ImGui::SameLine();
    draw_play_extras(ui, box);
    ImGui::PopStyleVar();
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
    if (!holds({ToolId::Select, ToolId::Wand, ToolId::Measure, ToolId::Picker, ToolId::Stamp})) {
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
