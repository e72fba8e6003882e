#include "editor/workspace/actions.h"

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

#include "editor/tools/map_edits.h"
#include "editor/tools/selection_edits.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/icons.h"
#include "editor/workspace/listening.h"
#include "editor/workspace/map_input.h"
#include "editor/workspace/matches.h"
#include "editor/workspace/playing.h"
#include "editor/workspace/playtesting.h"
#include "editor/workspace/project_flows.h"
#include "editor/workspace/replays.h"
#include "editor/workspace/rules_flows.h"
#include "editor/workspace/tiled_flows.h"
#include "editor/workspace/web_exporting.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

using W = Workspace;
using Test = std::function<bool(const W&)>;
using Keys = std::vector<std::string>;

bool always(const W&) {
    return true;
}
bool has_tab(const W& w) {
    return w.tab != nullptr;
}
bool editing(const W& w) {
    return w.editing();
}
bool playing(const W& w) {
    return w.play != nullptr;
}
bool has_selection(const W& w) {
    return w.editing() && !w.tab->document.selection().empty();
}

constexpr std::array<std::string_view, 4> kSideNames{"Right", "Down", "Left", "Up"};

struct Table {
    std::vector<Action> rows;
    std::string_view menu;
    bool new_group = false;

    Action& add(std::string id, std::string label, const char* icon, Keys keys, Test enabled,
                std::function<void(W&)> run, Test checked = {}) {
        return rows.emplace_back(Action{std::move(id), menu, std::move(label), icon, std::move(keys),
                                        std::move(enabled), std::move(run), std::move(checked),
                                        std::exchange(new_group, false)});
    }
    void group() { new_group = true; }
};

auto shows(Dialog dialog) {
    return [dialog](W& w) {
        finish_gestures(w);
        w.dialog = dialog;
    };
}

auto edits(const char* label, void (*change)(Transaction&)) {
    return [label, change](W& w) { edit_level(w, label, change); };
}

auto steps_tab(bool forwards) {
    return [forwards](W& w) {
        const auto place = static_cast<std::size_t>(std::ranges::find(w.tabs, w.tab) - w.tabs.begin());
        const std::size_t count = w.tabs.size();
        bring_to_front(w, w.tabs[w.tab ? (place + (forwards ? 1 : count - 1)) % count : 0]);
    };
}

void add_file_actions(Table& t) {
    t.menu = "File";
    t.add("file.new", "New level…", icons::kNew, {"Ctrl+N"}, always, [](W& w) {
        if (w.project) w.project->shelf_for_new.reset();
        shows(Dialog::NewLevel)(w);
    });
    t.add("file.open", "Open…", icons::kOpen, {"Ctrl+O"}, always, browse_to_open);
    t.add("file.open_project", "Open a project…", icons::kFolder, {"Ctrl+Shift+O"}, always,
          browse_to_open_project);
    t.add("file.welcome", "Welcome screen", icons::kHome, {}, always, [](W& w) {
        finish_gestures(w);
        if (w.project) w.project->wanted = false;
        bring_to_front(w, nullptr);
    });
    t.add(
        "file.recover", "Recover unsaved work", icons::kRecover, {},
        [](const W& w) { return !w.lost_work.empty() || !w.lost_rules.empty(); }, recover_lost_work);
    t.group();
    t.add(
        "file.save", "Save", icons::kSave, {"Ctrl+S"}, [](const W& w) { return front_rules(w) != nullptr; },
        save_front);
    t.add("file.save_as", "Save as .earshot…", "", {"Ctrl+Shift+S"}, has_tab,
          [](W& w) { browse_to_save(w, w.tab); });
    t.add("file.export", "Export to the game…", icons::kExport, {"Ctrl+E"}, has_tab, browse_to_export);
    t.add("file.export_web", "Export to the web…", "", {"Ctrl+Shift+E"}, has_tab,
          [](W& w) { browse_to_export_web(w, WebScope::Level); });
    t.add("file.export_campaign_web", "Export the campaign to the web…", "", {}, has_web_campaign,
          [](W& w) { browse_to_export_web(w, WebScope::Campaign); });
    t.add("file.preview_web", "Preview in a browser", "", {}, has_tab, preview_on_web);
    t.add("file.export_tiled", "Export to Tiled…", "", {}, has_tab, browse_to_export_tiled);
    t.add("file.import_report", "What was imported…", "", {}, has_import, show_import);
    t.group();
    const auto any_tabs = [](const W& w) { return !w.tabs.empty(); };
    t.add("file.next_tab", "Next level", "", {"Ctrl+Tab", "Ctrl+PageDown"}, any_tabs, steps_tab(true));
    t.add("file.previous_tab", "Previous level", "", {"Ctrl+Shift+Tab", "Ctrl+PageUp"}, any_tabs,
          steps_tab(false));
    t.add(
        "file.close", "Close", icons::kClose, {"Ctrl+W"},
        [](const W& w) { return w.tab || shows_project(w); },
        [](W& w) { w.tab ? close_tab(w, std::shared_ptr(w.tab)) : close_project(w); });
    t.group();
    t.add("file.preferences", "Preferences and keys…", icons::kSettings, {"Ctrl+,"}, always,
          shows(Dialog::Preferences));
    t.add("file.quit", "Quit", "", {"Ctrl+Q"}, always, quit);
}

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
        if (!is_shown(w, "level")) toggle_panel(w, "level");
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
    t.add("map.fix_all", "Apply every obvious fix", icons::kFix, {}, editing, [](W& w) {
        finish_gestures(w);
        tell(w, fmt::format("Problems fixed: {}", fix_all(w.tab->document, w.tab->check_input()).size()));
    });
}

void add_project_actions(Table& t) {
    t.menu = "Project";
    t.add("project.page", "Project page", icons::kFolder, {"Ctrl+P"}, can_show_project, show_project);
    t.add(
        "project.tuning", "Tuning", icons::kTuning, {"Ctrl+T"}, has_tab,
        [](W& w) {
            w.tuning.open = !w.tuning.open || w.panels_hidden;
            w.panels_hidden = false;
        },
        [](const W& w) { return w.tuning.open && !w.panels_hidden; });
    t.add("project.export", "Export the project…", icons::kExport, {"Ctrl+E"}, shows_project,
          browse_to_export_project);
    t.add(
        "project.close", "Close the project page", icons::kClose, {},
        [](const W& w) { return w.project != nullptr; }, [](W& w) { close_project(w); });
    t.group();
    const auto has_level = [](const W& w) { return picked_level(w) != nullptr; };
    t.add("project.open_level", "Open the level", icons::kOpen, {"Enter"}, has_level,
          [](W& w) { open_or_complain(w, Path(picked_level(w)->file)); });
    t.add("project.rename", "Rename the level…", icons::kRename, {"F2"}, has_level,
          shows(Dialog::RenameLevel));
    t.add("project.duplicate", "Duplicate the level", icons::kDuplicate, {"Ctrl+D"}, has_level,
          duplicate_picked);
    t.group();
    const auto is_arranged = [](const W& w) {
        return shows_project(w) && w.project->picked && w.project->picked->shelf != Shelf();
    };
    t.add("project.earlier", "Move earlier", icons::kMoveEarlier, {"Ctrl+Left"}, is_arranged,
          [](W& w) { shift_picked(w, -1); });
    t.add("project.later", "Move later", icons::kMoveLater, {"Ctrl+Right"}, is_arranged,
          [](W& w) { shift_picked(w, 1); });
    t.add("project.chapter", "Start a new chapter with it", icons::kChapter, {}, can_start_chapter,
          start_chapter_at_picked);
    t.add("project.remove", "Take off the list", icons::kDelete, {"Delete"}, is_arranged, remove_picked);
}

void add_view_actions(Table& t) {
    t.menu = "View";
    t.add("view.fit", "Fit the level", icons::kFit, {"Home"}, has_tab, fit_map);
    t.add("view.zoom_in", "Zoom in", icons::kZoomIn, {"=", "+"}, has_tab, [](W& w) {
         zoom_map(w, 1.25);
     }).repeats = true;
    t.add("view.zoom_out", "Zoom out", icons::kZoomOut, {"-"}, has_tab, [](W& w) {
         zoom_map(w, 0.8);
     }).repeats = true;
    t.add(
        "view.camera", "Preview from the pointer", icons::kCamera, {"C"},
        [](const W& w) { return w.tab && !w.play; },
        [](W& w) {
            if (const auto pointer = pointer_on_map(w)) w.tab->camera.pose.at = pointer->at;
            if (!is_shown(w, "preview")) toggle_panel(w, "preview");
        });
    t.group();
    t.add(
        "view.hide_panels", "Hide all panels", "", {"Tab"},
        [](const W& w) { return w.tab && !w.play && match_on_show(w) == nullptr; },
        [](W& w) { w.panels_hidden = !w.panels_hidden; }, [](const W& w) { return w.panels_hidden; });
    for (const PanelName& panel : kPanelNames) {
        t.add(
            fmt::format("view.{}_panel", panel.id), fmt::format("{} panel", panel.title), "", {}, has_tab,
            [panel](W& w) { toggle_panel(w, panel.id); },
            [panel](const W& w) { return is_shown(w, panel.id); });
    }
    t.add("view.reset_layout", "Reset the layout", "", {}, always, [](W& w) {
        w.preferences.panel_sizes.clear();
        w.preferences.hidden_panels.clear();
        w.panels_hidden = false;
    });
}

void add_overlay_actions(Table& t) {
    t.menu = "Overlays";
    constexpr std::array kIcons{icons::kPaths, icons::kNoise, icons::kSight, icons::kProgression};
    for (const Overlay overlay : kOverlays) {
        const auto number = static_cast<std::size_t>(overlay);
        t.add(
            "overlay." + lower_case(label_of(overlay)), std::string(label_of(overlay)), kIcons[number],
            {std::to_string(number + 1)}, has_tab, [overlay](W& w) { w.tab->overlays.toggle(overlay); },
            [overlay](const W& w) { return w.tab && w.tab->overlays.is_on(overlay); });
    }
    t.group();
    for (const Overlay overlay : {Overlay::Paths, Overlay::Noise, Overlay::Sight}) {
        const std::string name = lower_case(label_of(overlay));
        t.add("overlay.next_" + name, fmt::format("Next {} mode", name), "",
              {fmt::format("Shift+{}", static_cast<int>(overlay) + 1)}, has_tab,
              [overlay](W& w) { w.tab->overlays.next_mode(overlay); });
    }
    t.group();
    const auto any_on = [](const W& w) { return w.tab && w.tab->overlays.any_on(); };
    t.add("overlay.pin", "Pin a probe at the pointer", icons::kPin, {"Q"}, any_on, [](W& w) {
        if (!w.tab->overlays.pin_probe()) tell(w, "No more probes can be pinned. A right click removes one.");
    });
    t.add("overlay.unpin", "Remove all probes", "", {"Shift+Q"}, any_on,
          [](W& w) { w.tab->overlays.clear_probes(); });
    t.add("overlay.door", "What if this door were open?", icons::kDoor, {"V"}, any_on, [](W& w) {
        const auto pointer = pointer_on_map(w);
        if (!pointer || !w.tab->overlays.toggle_door(w.tab->level(), w.tab->rules(), pointer->cell()))
            tell(w, "Point at a door first.");
    });
    t.add("overlay.listen", "Listen to a shot at the probe", icons::kNoise, {"H"}, can_listen,
          listen_to_probe);
}

void add_time_actions(Table& t) {
    t.group();
    t.add("play.pause", "Pause or go on", icons::kPause, {"F6"}, playing, pause_or_go_on);
    t.add(
        "play.resume", "Take control", icons::kControls, {"Tab"},
        [](const W& w) { return w.play && !play_holds_input(w) && !w.play->session.over(); },
        [](W& w) { take_control(w); });
    const auto moves = [&](const char* id, const char* label, const char* icon, const char* key,
                           std::function<void(W&)> run) {
        t.add(id, label, icon, {key}, playing, std::move(run)).repeats = true;
    };
    const auto steps = [](int ticks) { return [ticks](W& w) { step_play(w, ticks); }; };
    const auto jumps = [](bool forwards) {
        return [forwards](W& w) {
            seek_play(w, next_event(w.play->recording, w.play->playhead(), forwards, w.play->asked));
        };
    };
    moves("play.step", "One tick on", icons::kStep, ".", steps(1));
    moves("play.step_back", "One tick back", icons::kStepBack, ",", steps(-1));
    moves("play.next_event", "Next event", icons::kForward, "PageDown", jumps(true));
    moves("play.previous_event", "Previous event", icons::kBackward, "PageUp", jumps(false));
    t.add("play.slower", "Slower", "", {"F7"}, playing, [](W& w) { change_play_speed(w, -1); });
    t.add("play.faster", "Faster", "", {"F8"}, playing, [](W& w) { change_play_speed(w, 1); });

    const std::string_view menu = std::exchange(t.menu, "");
    moves("play.second_on", "One second on", "", "Shift+.", steps(kTicksPerSecond));
    moves("play.second_back", "One second back", "", "Shift+,", steps(-kTicksPerSecond));
    moves("play.to_start", "To the start of the recording", icons::kToStart, "Ctrl+Home",
          [](W& w) { seek_play(w, 0); });
    moves("play.to_end", "To the end of the recording", icons::kToEnd, "Ctrl+End",
          [](W& w) { seek_play(w, kMostReplayTicks); });
    const auto simulating = [](const W& w) { return w.play && w.play->mode() == PlayMode::Simulating; };
    t.add("play.use", "Use, towards the pointer", "", {"E"}, simulating, [](W& w) {
        if (const auto pointer = pointer_on_map(w)) w.play->marker.use_towards(pointer->at);
    });
    t.add("play.next_weapon", "Next weapon", "", {"W"}, simulating,
          [](W& w) { w.play->marker.next_weapon(); });
    t.menu = menu;
}

void add_recording_actions(Table& t) {
    t.group();
    const auto cheat = [&](const char* id, const char* label, const char* icon, const char* key,
                           bool Cheats::* which) {
        t.add(
            id, label, icon, {key}, has_tab,
            [which](W& w) { cheats_in_force(w).*which = !(cheats_in_force(w).*which); },
            [which](const W& w) { return cheats_in_force(w).*which; });
    };
    cheat("play.god", "God mode", icons::kShield, "F2", &Cheats::god);
    cheat("play.no_clip", "No-clip", icons::kGhost, "F3", &Cheats::no_clip);
    cheat("play.unseen", "Unseen by enemies", icons::kHidden, "F4", &Cheats::unseen);
    t.group();
    t.add(
        "play.review", "Review the last play", icons::kFilm, {"Shift+F6"},
        [](const W& w) { return !w.play && has_recording(w); }, [](W& w) { review_take(w, 0); });
    t.add("play.rerun", "Rerun on the changed level", icons::kRerun, {"F9"}, has_recording,
          rerun_on_changed_level);
    t.add("play.note", "Pin a note to this moment", icons::kNote, {"F10"}, playing, pin_note);
    t.add("play.save_replay", "Save the replay…", icons::kSave, {}, has_recording, browse_to_save_replay);
}

void add_playtest_actions(Table& t) {
    const auto has_runs = [](const W& w) { return can_run_bots(w) && !judged_as_arena(w); };
    t.group();
    t.add("playtest.run", "Playtest with bots", icons::kBots, {"Ctrl+Shift+B"}, can_run_bots, run_bots);
    t.add("playtest.load", "Load runs into the playtest…", "", {}, has_runs, browse_to_load_runs);
    t.add(
        "playtest.compare", "Compare the playtest with a file…", "", {},
        [has_runs](const W& w) {
            return has_runs(w) && has_playtest_results(w) && !w.tab->playtests.shown()->results.by_people();
        },
        browse_to_compare);
    t.add("playtest.report", "Save the playtest report…", "", {}, has_playtest_results,
          browse_to_save_report);
}

void add_match_actions(Table& t) {
    const auto in_match = [](const W& w) { return match_on_show(w) != nullptr; };
    t.menu = "Match";
    t.add(
        "match.start", "Play as Match", icons::kMatch, {"Ctrl+M"},
        [](const W& w) { return w.tab && !w.match; }, start_match);
    t.add(
        "match.host", "Host for colleagues", "", {}, [](const W& w) { return w.tab || w.match; },
        toggle_hosting, [](const W& w) { return w.match && w.match->live.hosting(); });
    t.group();
    t.add("match.controls", "Take the controls", icons::kControls, {"Tab"}, in_match, take_match_controls);
    t.add(
        "match.push", "Push the changes to everybody", icons::kUp, {"Ctrl+Enter"},
        [in_match](const W& w) { return in_match(w) && match_is_behind(w); }, push_to_match);
    t.add("match.restart", "Restart the match", icons::kRestart, {}, in_match, restart_match);
    t.add(
        "match.stop", "End the match", icons::kStop, {}, [](const W& w) { return w.match != nullptr; },
        ask_to_stop_match);
}

void add_play_actions(Table& t) {
    t.menu = "Play";
    t.add("play.start", "Play", icons::kPlay, {"F5"}, has_tab, [](W& w) { start_play(w); });
    t.add("play.here", "Play from the pointer", "", {"Shift+F5"}, has_tab, play_from_pointer);
    t.add("play.simulate", "Simulate on the map", icons::kSimulate, {"Ctrl+F5"}, has_tab, simulate,
          [](const W& w) { return w.play && w.play->mode() == PlayMode::Simulating; });
    t.add("play.options", "Play options…", icons::kOptions, {"Ctrl+Shift+F5"}, has_tab,
          shows(Dialog::PlayOptions));
    t.add("play.restart", "Restart", icons::kRestart, {"Enter"}, playing, restart_play);
    t.add("play.stop", "Stop", icons::kStop, {}, playing, stop_play);
    add_time_actions(t);
    add_recording_actions(t);
    add_playtest_actions(t);
    add_match_actions(t);

    t.menu = "Help";
    t.add("help.keys", "Help", icons::kHelp, {"F1"}, always, shows(Dialog::Help));
    t.add("help.commands", "Command palette…", icons::kCommands, {"Ctrl+Shift+P"}, always,
          shows(Dialog::Commands));
}

std::vector<Action> make_actions() {
    Table table;
    for (const auto add : {add_file_actions, add_edit_actions, add_tool_actions, add_map_actions,
                           add_project_actions, add_view_actions, add_overlay_actions, add_play_actions})
        add(table);
    return std::move(table.rows);
}

}  // namespace

std::span<const Action> actions() {
    static const std::vector<Action> kActions = make_actions();
    return kActions;
}

const Action& action(std::string_view id) {
    const auto found = std::ranges::find(actions(), id, &Action::id);
    if (found == actions().end()) throw std::invalid_argument(fmt::format("there is no action {}", id));
    return *found;
}

bool perform(Workspace& workspace, const Action& action) {
    if (!action.enabled(workspace)) return false;
    action.run(workspace);
    return true;
}

}  // namespace earshot
