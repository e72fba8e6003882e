#include "editor/app/editor.h"

#include <fmt/core.h>

#include "formats/project/project_folder.h"

namespace earshot {

Editor::Editor(UserFolders folders, Host host) : environment{std::move(folders), std::move(host)} {
    add_actions();
    workspace.type_renamed.connect(
        [this](const TypeRename& rename) { rename.apply(TypeKind::Difficulty, play.difficulty); });
}

Result<> Editor::open(const Path& path) {
    if (!is_folder(path)) return is_replay_file(path) ? replays.open_file(path) : opening.open_level(path);
    if (is_project(project_meant(path))) return opening.open_project(project_meant(path));
    welcome.show_folder(path);
    return {};
}

void Editor::open_or_report(const Path& path) {
    const std::size_t open_before = workspace.tab_count();
    if (const auto opened = open(path); !opened) {
        const char* what = is_folder(path) ? "project" : is_replay_file(path) ? "replay" : "level";
        workspace.dialogs.show_error(std::string("Could not open the ") + what, opened.error());
    }
    if (workspace.tab_count() > open_before && importing.has_import() &&
        !workspace.tab().import->values.empty() && workspace.dialogs.dialog() != Dialog::Import)
        importing.show();
}

std::vector<Error> Editor::open_all(std::span<const std::string> paths) {
    std::vector<Error> errors;
    for (const std::string& path : paths) {
        if (const Result<> opened = open(path); !opened) errors.push_back(opened.error());
    }
    return errors;
}

void Editor::report_unopened(std::span<const Error> errors) {
    if (errors.size() == 1) workspace.dialogs.show_error("Could not open a file", errors.front());
    if (errors.size() <= 1) return;
    Prompt prompt{.title = fmt::format("Could not open {} files", errors.size()),
                  .text = "They have not been changed.",
                  .tone = Tone::Error};
    for (const Error& error : errors) prompt.details.push_back(describe(error));
    workspace.dialogs.ask(std::move(prompt));
}

std::vector<Error> Editor::start(std::span<const std::string> paths) {
    std::vector<Error> all = session.restore();
    std::vector<Error> named = open_all(paths);
    std::erase_if(all, [&](const Error& restored) {
        return std::ranges::any_of(
            named, [&](const Error& error) { return absolute_path(error.file) == restored.file; });
    });
    all.insert(all.begin(), named.begin(), named.end());
    report_unopened(all);
    return named;
}

void Editor::browse_to_open() {
    const std::vector<std::string>& recent = workspace.preferences.recent_files;
    workspace.dialogs.browse(
        {.title = "Open a level",
         .verb = "Open",
         .hint = "Type a name or a whole path, or select a level to preview it.",
         .folder = recent.empty() ? absolute_path(".") : Path(recent.front()).parent_path(),
         .lists =
             [](const Path& file) {
                 return is_replay_file(file) || is_level_file(file) ||
                        (format_of(file) && format_of(file) != LevelFormat::Game);
             },
         .read_preview =
             [](const Path& file) {
                 return is_replay_file(file) ? level_of_replay(file) : read_level_to_preview(file);
             }},
        [this](const Path& file) { open_or_report(file); });
}

void Editor::close_tab(const SharedTab& tab) {
    const auto close = [this, tab] { saving.close_tab(tab); };
    matches.state() != nullptr&& matches.state()->tab.lock() == tab ? matches.confirm_disconnect(close)
                                                                    : close();
}

void Editor::quit() {
    if (!workspace.dialogs.prompts().empty()) return;
    workspace.end_gestures();
    play.stop();
    workspace.dialogs.close();
    if (!tasks.busy()) {
        matches.confirm_disconnect([this] { saving.confirm_close_all([this] { has_quit_ = true; }); });
        return;
    }
    workspace.dialogs.notify("Earshot will quit when the work in the status bar is done.");
    tasks.when_idle([this] {
        // An error or a question keeps the editor open.
        workspace.dialogs.dismiss_good_news();
        quit();
    });
}

void Editor::add_file_actions() {
    actions.add("file.new", "New level…", icons::kNew, {"Ctrl+N"}, always,
                [this] { campaign.ask_for_new_level(); });
    content.add_new_project_action(actions);
    actions.add("file.open", "Open…", icons::kOpen, {"Ctrl+O"}, always, [this] { browse_to_open(); });
    actions.add("file.open_project", "Open a project…", icons::kFolder, {"Ctrl+Shift+O"}, always,
                [this] { opening.browse_for_project(); });
    actions.add("file.welcome", "Welcome screen", icons::kHome, {}, always,
                [this] { workspace.show_welcome(); });
    recovery.add_actions(actions);
    actions.start_group();
    saving.add_actions(actions);
    versions.add_actions(actions);
    exports.add_level_actions(actions);
    actions.add(
        "file.import_report", "Import report…", "", {}, [this] { return importing.has_import(); },
        [this] { importing.show(); });
    actions.start_group();
    workspace.add_tab_actions(actions);
    actions.add(
        "file.close", "Close", icons::kClose, {"Ctrl+W"},
        [this] { return workspace.mode() != Mode::Welcome; },
        [this] {
            workspace.has_tab() ? close_tab(SharedTab(workspace.shared_tab())) : saving.close_project_page();
        });
    actions.start_group();
    actions.add("file.preferences", "Preferences…", icons::kSettings, {"Ctrl+,"}, always,
                workspace.opens(Dialog::Preferences));
    actions.add("file.quit", "Quit", "", {"Ctrl+Q"}, always, [this] { quit(); });
}

void Editor::add_actions() {
    actions.set_menu("File");
    add_file_actions();
    actions.set_menu("Edit");
    editing.add_edit_actions(actions);
    actions.set_menu("Tools");
    editing.add_tool_actions(actions);
    actions.set_menu("Map");
    editing.add_map_actions(actions);

    conflicts.add_actions(actions);

    actions.set_menu("Project");
    campaign.add_show_action(actions);
    tuning.add_actions(actions);
    content.add_actions(actions);
    game_settings.add_actions(actions);
    exports.add_project_action(actions);
    campaign.add_page_actions(actions);
    actions.start_group();
    prefabs.add_actions(actions);

    actions.set_menu("View");
    map.add_view_actions(actions);
    view3d.add_actions(actions);
    actions.start_group();
    workspace.add_panel_actions(actions);

    actions.set_menu("Overlays");
    map.add_overlay_actions(actions);
    audio.add_actions(actions);

    actions.set_menu("Play");
    play.add_start_actions(actions);
    actions.start_group();
    play.add_time_actions(actions);
    actions.start_group();
    play.add_cheat_actions(actions);
    actions.start_group();
    replays.add_actions(actions);
    actions.start_group();
    playtests.add_actions(actions);
    actions.start_group();
    suggesting.add_actions(actions);

    actions.set_menu("Match");
    matches.add_actions(actions);

    actions.set_menu("Help");
    actions.add("help.keys", "Help", icons::kHelp, {"F1"}, always, workspace.opens(Dialog::Help));
    actions.add("help.commands", "Command palette…", icons::kCommands, {"Ctrl+Shift+P"}, always,
                workspace.opens(Dialog::Commands));
}

}  // namespace earshot
