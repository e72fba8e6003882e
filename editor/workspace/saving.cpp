#include <fmt/core.h>

#include "editor/publish/game_export.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/playing.h"
#include "editor/workspace/rules_flows.h"
#include "formats/files/data_folder.h"
#include "formats/project/project_folder.h"

namespace earshot {
namespace {

using SharedTab = std::shared_ptr<Tab>;
using Next = std::function<void()>;

void write_tab(Workspace& workspace, const SharedTab& tab, const Path& file, const Next& then) {
    const auto written = write_level(with_project(tab->level(), tab->kit->project.folder, file), file);
    if (!written) {
        workspace.prompts.push_back(
            {"The level was not saved",
             describe(written.error()),
             {},
             {{"Save elsewhere", [&workspace, tab, then] { browse_to_save(workspace, tab, then); }},
              {"Cancel"}},
             Tone::Error});
        return;
    }
    tab->file = file;
    tab->is_sample = false;
    tab->remarks.clear();
    tab->import.reset();
    tab->document.mark_saved();
    tab->recovery->discard();
    note_disk_state(*tab);
    workspace.preferences.note_recent(file);
    tell(workspace, "Saved " + file.filename().string(), Tone::Good);
    if (then) then();
}

void write_as(Workspace& workspace, const SharedTab& tab, const Path& file, const Next& then) {
    const auto write = [&workspace, tab, file, then] { write_tab(workspace, tab, file, then); };
    if (is_installed_file(file)) {
        show_error(workspace, "The level was not saved",
                   {file.string(), "", "would lie among Earshot's own files, which an update replaces",
                    "Choose another folder."});
    } else if (is_same_file(file, tab->file)) {
        save(workspace, tab, then);
    } else {
        write_or_ask(workspace, file, write);
    }
}

/// Runs `then` once the tab's work is saved or given up.
void settle(Workspace& workspace, const SharedTab& tab, const Next& then) {
    finish_gestures(workspace);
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
          {"Don't save", then},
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

void write_or_ask(Workspace& workspace, const Path& file, const std::function<void()>& write) {
    if (!is_present(file)) {
        write();
        return;
    }
    workspace.prompts.push_back({fmt::format("Replace {}?", file.filename().string()),
                                 "There is a file of that name already.",
                                 {file.string()},
                                 {{"Replace", write}, {"Cancel"}},
                                 Tone::Warning});
}

void save(Workspace& workspace, const SharedTab& tab, const Next& then) {
    finish_gestures(workspace);
    if (tab->file.empty() || tab->is_sample || !holds_only_a_level(tab->file)) {
        browse_to_save(workspace, tab, then);
    } else if (tab->disk.changed() && is_present(tab->file)) {
        workspace.prompts.push_back(
            {fmt::format("Replace {}?", tab->file.filename().string()),
             "Another program has changed it since it was opened.",
             {},
             {{"Replace", [&workspace, tab, then] { write_tab(workspace, tab, tab->file, then); }},
              {"Cancel"}},
             Tone::Warning});
    } else if (tab->document.modified() || tab->disk.changed()) {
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
    settle(workspace, tab, [&workspace, tab, close, last_to_hold_rules] {
        last_to_hold_rules ? settle_rules(workspace, tab->config, close) : close();
    });
}

void quit(Workspace& workspace) {
    if (!workspace.prompts.empty()) return;
    stop_play(workspace);
    workspace.browser.reset();
    workspace.dialog = Dialog::None;
    settle_from(workspace, 0);
}

}  // namespace earshot
