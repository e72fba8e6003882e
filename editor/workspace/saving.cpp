#include <fmt/core.h>

#include "editor/publish/game_export.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/file_writing.h"
#include "editor/workspace/matches.h"
#include "editor/workspace/playing.h"
#include "editor/workspace/rules_flows.h"
#include "formats/files/data_folder.h"
#include "formats/project/project_folder.h"
#include "formats/saving/level_save.h"

namespace earshot {
namespace {

using SharedTab = std::shared_ptr<Tab>;
using Next = std::function<void()>;

constexpr const char* kNotSaved = "The level was not saved";

void write_tab(Workspace& workspace, const SharedTab& tab, const Path& file, const Next& then) {
    const Choice elsewhere{"Save as…", [&workspace, tab, then] { browse_to_save(workspace, tab, then); }};
    auto planned = plan_level_save(with_project(tab->level(), tab->kit->project.folder, file), file);
    if (!planned) {
        show_error(workspace, kNotSaved, planned.error());
        workspace.prompts.back().choices = {elsewhere, {"Cancel"}};
        return;
    }
    planned->plan.known = tab->disk.known();
    const auto on_written = [&workspace, tab, then, notice = planned->notice](const WritePlan& plan) {
        mark_saved_as(*tab, plan.files);
        workspace.preferences.note_recent(tab->file);
        tell(workspace,
             "Saved " + tab->file.filename().string() + (notice.empty() ? "" : ". " + notice + "."),
             Tone::Good);
        if (then) then();
    };
    write_or_ask(workspace, {std::move(planned->plan), kNotSaved, on_written, elsewhere});
}

void write_as(Workspace& workspace, const SharedTab& tab, const Path& file, const Next& then) {
    if (is_installed_file(file)) {
        show_error(workspace, kNotSaved,
                   {file.string(), "", "would lie among Earshot's own files, which an update replaces",
                    "Choose another folder."});
    } else if (is_same_file(file, tab->file)) {
        save(workspace, tab, then);
    } else {
        write_tab(workspace, tab, file, then);
    }
}

/// Runs `then` once the tab's work is saved or given up.
void settle(Workspace& workspace, const SharedTab& tab, const Next& then) {
    finish_gestures(workspace);
    // The tab holds the only copy of a level whose file has just gone.
    if (!tab->file.empty() && !is_present(tab->file)) tab->document.set_file_differs(true);
    const bool has_own_tuning = tab->config->draft.project().empty() && tab->config->draft.modified();
    if (!tab->document.modified() && !has_own_tuning) {
        then();
        return;
    }
    bring_to_front(workspace, tab);
    workspace.prompts.push_back(
        {fmt::format("Save {}?", tab->name()),
         has_own_tuning ? "It has tuning that is not saved." : "It has changes that are not saved.",
         {},
         {{"Save",
           [&workspace, tab, then, has_own_tuning] {
               has_own_tuning ? save_rules(workspace, tab->config, then) : save(workspace, tab, then);
           }},
          {"Don't save", then, Choice::Kind::Destructive},
          {"Cancel"}},
         Tone::Warning});
}

void settle_from(Workspace& workspace, std::size_t first) {
    if (first < workspace.tabs.size()) {
        settle(workspace, workspace.tabs[first], [&workspace, first] { settle_from(workspace, first + 1); });
        return;
    }
    const std::vector<SharedRules> configs = all_open_rules(workspace);
    if (const std::size_t config = first - workspace.tabs.size(); config < configs.size()) {
        settle_rules(workspace, configs[config], [&workspace, first] { settle_from(workspace, first + 1); });
        return;
    }
    for (const SharedRules& config : configs) config->copy->discard();
    for (const SharedTab& tab : workspace.tabs) tab->recovery->discard();
    workspace.quitting = true;
}

}  // namespace

void mark_saved_as(Tab& tab, std::span<const FileContent> files) {
    tab.file = files.back().path;
    tab.is_sample = false;
    tab.remarks.clear();
    tab.import.reset();
    // It differs if the level was given a map of its own.
    const std::string map = format_of(tab.file) == LevelFormat::Game ? map_named_by(tab.file) : "";
    if (!map.empty() && map != tab.level().settings.map_file) tab.document.rename_map(map);
    tab.document.mark_saved();
    tab.recovery->discard();
    tab.disk = DiskState::after_writing(files);
    tab.disk_warning.clear();
    tab.checks.invalidate();
}

void save(Workspace& workspace, const SharedTab& tab, const Next& then) {
    finish_gestures(workspace);
    if (tab->file.empty() || tab->is_sample || tab->import) {
        browse_to_save(workspace, tab, then);
    } else if (tab->document.modified() || tab->disk.differs()) {
        write_tab(workspace, tab, tab->file, then);
    } else {
        // Left as it is, a file keeps even the layout that Earshot would not write.
        tell(workspace, "There are no changes to save.");
        if (then) then();
    }
}

void browse_to_save(Workspace& workspace, const SharedTab& tab, const Next& then) {
    finish_gestures(workspace);
    const std::vector<std::string>& recent = workspace.preferences.recent_files;
    const Path beside = !tab->file.empty() && !tab->is_sample ? tab->file
                        : recent.empty()                      ? Path()
                                                              : Path(recent.front());
    workspace.browser.emplace(
        FileBrowser::Purpose::Save, beside.parent_path(),
        export_name(tab->level(), tab->file) + std::string(kNativeEnding), workspace.folders.home,
        [&workspace, tab, then](const Path& file) { write_as(workspace, tab, file, then); });
}

void close_tab(Workspace& workspace, const SharedTab& tab, const Next& then) {
    const bool last_to_hold_rules = holders_of(workspace, tab->config) == 1;
    const auto close = [&workspace, tab, then, last_to_hold_rules] {
        if (last_to_hold_rules) tab->config->copy->discard();
        std::vector<SharedTab>& tabs = workspace.tabs;
        const auto place = static_cast<std::size_t>(std::ranges::find(tabs, tab) - tabs.begin());
        tab->recovery->discard();
        std::erase(tabs, tab);
        if (workspace.tab == tab)
            bring_to_front(workspace, tabs.empty() ? nullptr : tabs[std::min(place, tabs.size() - 1)]);
        if (then) then();
    };
    const auto confirm = [&workspace, tab, close, last_to_hold_rules] {
        settle(workspace, tab, [&workspace, tab, close, last_to_hold_rules] {
            last_to_hold_rules ? settle_rules(workspace, tab->config, close) : close();
        });
    };
    workspace.match&& workspace.match->tab.lock() == tab ? confirm_disconnect(workspace, confirm) : confirm();
}

void quit(Workspace& workspace) {
    if (!workspace.prompts.empty()) return;
    stop_play(workspace);
    workspace.browser.reset();
    workspace.dialog = Dialog::None;
    if (workspace.web.job) {
        tell(workspace, "Finishing the export before quitting…");
        workspace.web.quits_when_done = true;
        return;
    }
    confirm_disconnect(workspace, [&workspace] { settle_from(workspace, 0); });
}

}  // namespace earshot
