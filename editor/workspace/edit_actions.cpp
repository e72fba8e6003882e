#include <fmt/core.h>

#include "editor/tools/map_edits.h"
#include "editor/tools/selection_edits.h"
#include "editor/workspace/action_rows.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/fix_flows.h"
#include "editor/workspace/project_flows.h"
#include "editor/workspace/rules_flows.h"
#include "formats/model/text.h"

namespace earshot::action_rows {
namespace {

constexpr std::array<std::string_view, 4> kSideNames{"Right", "Down", "Left", "Up"};

auto edits(const char* label, void (*change)(Transaction&)) {
    return [label, change](W& w) { edit_level(w, label, change); };
}

}  // namespace

void add_edit_actions(Table& t) {
    t.menu = "Edit";
    t.add(
         "edit.undo", "Undo", icons::kUndo, {"Ctrl+Z"},
         [](const W& w) { return can_travel(w, Travel::Undo); }, [](W& w) { travel(w, Travel::Undo); })
        .repeats = true;
    t.add(
         "edit.redo", "Redo", icons::kRedo, {"Ctrl+Shift+Z", "Ctrl+Y"},
         [](const W& w) { return can_travel(w, Travel::Redo); }, [](W& w) { travel(w, Travel::Redo); })
        .repeats = true;
    t.group();
    t.add("edit.cut", "Cut", icons::kCut, {"Ctrl+X"}, has_selection, [](W& w) {
        copy_to_clipboard(w);
        edit_level(w, "Cut", delete_selection);
    });
    t.add("edit.copy", "Copy", icons::kCopy, {"Ctrl+C"}, has_selection, copy_to_clipboard);
    t.add("edit.paste", "Paste", icons::kPaste, {"Ctrl+V"}, editing, paste_from_clipboard);
    t.add("edit.duplicate", "Duplicate", icons::kDuplicate, {"Ctrl+D"}, has_selection, duplicate);
    t.add("edit.delete", "Delete", icons::kDelete, {"Delete", "Backspace"}, has_selection,
          edits("Delete", delete_selection));
    t.add("edit.save_stamp", "Save selection as a stamp…", icons::kStamp, {"Ctrl+B"}, has_selection,
          shows(Dialog::SaveStamp));
    t.group();
    t.add("edit.select_all", "Select all", "", {"Ctrl+A"}, editing, select_all);
    t.add("edit.deselect", "Select nothing", "", {"Ctrl+Shift+A"}, has_selection, [](W& w) {
        finish_gestures(w);
        w.tab->document.select({});
    });
    t.group();
    const auto turns = [](Isometry turn) { return [turn](W& w) { turn_or_flip(w, turn); }; };
    t.add("edit.rotate", "Rotate clockwise", icons::kRedo, {"Z"}, editing, turns(kClockwise));
    t.add("edit.rotate_back", "Rotate anticlockwise", icons::kUndo, {"Shift+Z"}, editing,
          turns(kAnticlockwise));
    t.add("edit.flip_x", "Flip left to right", icons::kFlipX, {"X"}, editing, turns(kFlipX));
    t.add("edit.flip_y", "Flip top to bottom", icons::kFlipY, {"Y"}, editing, turns(kFlipY));
    t.group();
    for (std::size_t side = 0; side < kSides.size(); ++side) {
        const std::string name = lower_case(kSideNames[side]);
        t.add("edit.nudge_" + name, "Nudge " + name, "", {std::string(kSideNames[side])}, editing,
              [side](W& w) { nudge(w, kSides[side]); })
            .repeats = true;
    }
}

void add_tool_actions(Table& t) {
    t.menu = "Tools";
    const auto tool = [&](const char* id, const char* label, const char* icon, const char* key,
                          ToolId which) {
        t.add(
            id, label, icon, {key}, editing, [which](W& w) { w.toolbox.choose(which); },
            [which](const W& w) { return w.toolbox.tool() == which && !w.toolbox.holds_marker(); });
    };
    const auto marker = [&](const char* id, const char* label, const char* icon, const char* key,
                            const Material& material) {
        t.add(
            id, label, icon, {key}, editing,
            [material](W& w) {
                w.toolbox.take(material);
                // The palette's own item comes with its defaults.
                for (const CatalogueItem& item : w.tab->kit->catalogue) {
                    if (w.toolbox.holds(item.material)) w.toolbox.take(item.material);
                }
            },
            [material](const W& w) { return w.toolbox.holds(material); });
    };
    tool("tool.select", "Select and move", icons::kSelect, "R", ToolId::Select);
    tool("tool.wand", "Wand", icons::kWand, "W", ToolId::Wand);
    t.group();
    tool("tool.brush", "Brush", icons::kBrush, "B", ToolId::Brush);
    tool("tool.eraser", "Eraser", icons::kEraser, "E", ToolId::Eraser);
    tool("tool.line", "Line", icons::kLine, "L", ToolId::Line);
    tool("tool.rectangle", "Rectangle", icons::kRectangle, "U", ToolId::Rectangle);
    tool("tool.ellipse", "Ellipse", icons::kEllipse, "O", ToolId::Ellipse);
    tool("tool.room", "Room", icons::kRoom, "P", ToolId::Room);
    tool("tool.fill", "Fill", icons::kFill, "F", ToolId::Fill);
    tool("tool.replace", "Replace", icons::kReplace, "G", ToolId::Replace);
    t.group();
    tool("tool.door", "Door", icons::kDoor, "D", ToolId::Door);
    tool("tool.thing", "Place a thing", icons::kThing, "T", ToolId::Thing);
    marker("tool.secret", "Secret", icons::kSecret, "S", Entity{.id = {EntityKind::Secret}});
    marker("tool.intel", "Intel", icons::kIntel, "J", Entity{.id = {EntityKind::Intel}});
    marker("tool.exit", "Exit", icons::kExit, "K", Tile::Exit);
    marker("tool.note", "Note", icons::kNote, "N", Entity{.id = {EntityKind::Note}});
    t.group();
    tool("tool.picker", "Picker", icons::kPicker, "I", ToolId::Picker);
    tool("tool.measure", "Measure", icons::kMeasure, "M", ToolId::Measure);
    t.group();
    const auto sizes = [](int by) {
        return [by](W& w) {
            w.toolbox.settings.brush_size = std::clamp(w.toolbox.settings.brush_size + by, 1, kLargestBrush);
        };
    };
    t.add("tool.larger", "Larger brush", "", {"]"}, editing, sizes(1)).repeats = true;
    t.add("tool.smaller", "Smaller brush", "", {"["}, editing, sizes(-1)).repeats = true;
}

void add_map_actions(Table& t) {
    t.menu = "Map";
    t.add("map.settings", "Level settings", icons::kLevel, {"Ctrl+L"}, editing, [](W& w) {
        show_panel(w, "level");
        w.preferences.side_panel = "level";
        w.tuning.open = false;
    });
    t.add("map.resize", "Resize…", icons::kFit, {"Ctrl+R"}, editing, shows(Dialog::Resize));
    t.add("map.crop", "Crop to the selection", icons::kCrop, {}, has_selection, [](W& w) {
        reframe(w, "Crop",
                intersection(bounds_of(w.tab->level(), w.tab->document.selection()),
                             w.tab->level().tiles.bounds()));
    });
    t.add("map.trim", "Crop to the rooms", "", {}, editing,
          [](W& w) { reframe(w, "Crop", content_frame(w.tab->level())); });
    t.group();
    for (std::size_t side = 0; side < kSides.size(); ++side) {
        const std::string name = lower_case(kSideNames[side]);
        t.add("map.shift_" + name, "Shift the map " + name, "",
              {fmt::format("Ctrl+Shift+{}", kSideNames[side])}, editing, [step = kSides[side]](W& w) {
                  reframe(w, "Shift the map", {step * -1, w.tab->level().tiles.size() - step});
              });
    }
    t.group();
    t.add("map.fix_all", "Apply every obvious fix", icons::kFix, {}, editing, fix_all_and_report);
}

}  // namespace earshot::action_rows
