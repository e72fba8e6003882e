#include "editor/workspace/action_rows.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/project_flows.h"
#include "editor/workspace/rules_flows.h"
#include "editor/workspace/tiled_flows.h"
#include "editor/workspace/web_exporting.h"

namespace earshot::action_rows {
namespace {

auto steps_tab(bool forwards) {
    return [forwards](W& w) {
        const auto place = static_cast<std::size_t>(std::ranges::find(w.tabs, w.tab) - w.tabs.begin());
        const std::size_t count = w.tabs.size();
        bring_to_front(w, w.tabs[w.tab ? (place + (forwards ? 1 : count - 1)) % count : 0]);
    };
}

}  // namespace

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
    t.add(
        "file.earlier_versions", "Earlier versions…", icons::kRecover, {},
        [](const W& w) { return w.editing() || shows_project(w); }, show_earlier_versions);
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

}  // namespace earshot::action_rows
