#include <fmt/core.h>

#include <limits>

#include "editor/workspace/file_flows.h"
#include "editor/workspace/project_flows.h"
#include "editor/workspace/replays.h"
#include "editor/workspace/rules_flows.h"
#include "editor/workspace/tiled_flows.h"
#include "formats/files/data_folder.h"
#include "formats/project/project_folder.h"

namespace earshot {
namespace {

Result<> recover(Workspace& workspace, LostWork& work) {
    const Path origin = work.file;
    const auto busy = [&](const auto& tab) {
        return is_same_file(tab->file, origin) && tab->document.modified();
    };
    if (!origin.empty() && std::ranges::none_of(workspace.tabs, busy) && open_path(workspace, origin) &&
        workspace.tab) {
        Transaction edit(workspace.tab->document, "Recover unsaved work");
        edit.set_level(work.level);
        edit.commit();
        if (work.file_is_newer) {
            workspace.tab->disk.forget();
            workspace.tab->disk_warning =
                "The file was changed after this work was done. Undo shows it as it is on disk.";
        }
    } else {
        if (auto added = open_untitled(workspace, work.level, work.project); !added) return added;
        workspace.tab->document.mark_unsaved();
    }
    workspace.tab->recovery->discard();
    workspace.tab->recovery = std::move(work.copy);
    return {};
}

}  // namespace

Result<std::shared_ptr<const Kit>> kit_for(const Workspace& workspace, const Path& project) {
    const Path folder = project.empty() ? Path() : absolute_path(project);
    const auto suits = [&](const Kit& kit, const OpenRules& config) {
        // The tuning of a level with no project is its own.
        return kit.project.folder == folder && !kit.project.watch.changed() &&
               (!folder.empty() || !config.draft.modified());
    };
    for (const auto& tab : workspace.tabs) {
        if (suits(*tab->kit, *tab->config)) return tab->kit;
    }
    if (const auto& page = workspace.project; page && suits(*page->kit, *page->config)) return page->kit;
    auto opened = open_project(folder, workspace.pictures_wanted);
    if (!opened) return fail(opened);
    return std::make_shared<const Kit>(std::move(*opened));
}

void replace_kit(Tab& tab, std::shared_ptr<const Kit> kit) {
    tab.kit = std::move(kit);
    ++tab.kits_replaced;
    if (tab.config->draft.modified()) tab.rules_followed = 0;
    tab.checks.invalidate();
}

Result<> open_path(Workspace& workspace, const Path& path) {
    if (is_replay_file(path) && !is_folder(path)) return open_replay(workspace, path);
    if (is_folder(path) && is_project(project_meant(path)))
        return open_project_page(workspace, project_meant(path));
    if (is_folder(path)) {
        if (workspace.project) workspace.project->wanted = false;
        workspace.shown_folder = absolute_path(path);
        bring_to_front(workspace, nullptr);
        return {};
    }
    for (const auto& tab : workspace.tabs) {
        if (!is_same_file(tab->file, path)) continue;
        bring_to_front(workspace, tab);
        return {};
    }
    DiskState disk = DiskState::before_reading(absolute_path(path));
    auto loaded = read_level(path, {.guess_wall_layer = true});
    if (!loaded) return fail(loaded);
    const Path project = project_folder_of(loaded->level, path);
    if (auto added = open_untitled(workspace, std::move(loaded->level), project); !added) return added;

    Tab& tab = *workspace.tab;
    tab.file = absolute_path(path);
    tab.remarks = std::move(loaded->remarks);
    tab.import = std::move(loaded->import);
    tab.is_sample = is_installed_file(tab.file);
    tab.disk = std::move(disk);
    if (!tab.is_sample) workspace.preferences.note_recent(path);
    if (tab.import && tab.import->wall_layer_guessed) show_import(workspace);
    return {};
}

void open_or_complain(Workspace& workspace, const Path& path) {
    const std::size_t open_before = workspace.tabs.size();
    if (const auto opened = open_path(workspace, path); !opened)
        show_error(workspace,
                   is_folder(path)        ? "The project cannot be opened"
                   : is_replay_file(path) ? "The replay cannot be opened"
                                          : "The level cannot be opened",
                   opened.error());
    if (workspace.tabs.size() > open_before && has_import(workspace) &&
        !workspace.tab->import->tile_layers.empty())
        show_import(workspace);
}

void open_dropped(Workspace& workspace, std::span<const std::string> paths) {
    if (workspace.asking()) return;
    for (const std::string& path : paths) open_or_complain(workspace, path);
}

Path project_for_new_level(const Workspace& workspace) {
    if (workspace.tab) return workspace.tab->kit->project.folder;
    return shows_project(workspace) ? workspace.project->folder() : Path();
}

Result<> open_untitled(Workspace& workspace, Level level, const Path& project) {
    auto kit = kit_for(workspace, project);
    if (!kit) return fail(kit);
    SharedRules config = rules_for(workspace, (*kit)->project);
    workspace.tabs.push_back(std::make_shared<Tab>(
        std::move(level), std::move(*kit), workspace.folders.state / "recovery", workspace.host.wake));
    workspace.tabs.back()->config = std::move(config);
    workspace.tabs.back()->rules_followed = 0;
    bring_to_front(workspace, workspace.tabs.back());
    follow_rules(workspace);
    Entity& thing = workspace.toolbox.settings.thing;
    const std::vector<EnemyRules>& enemies = workspace.tab->rules().enemies;
    if (thing.kind() == EntityKind::Enemy && thing.type.empty() && !enemies.empty())
        thing.type = enemies.front().name;
    return {};
}

void open_new(Workspace& workspace, Level level) {
    const Path project = project_for_new_level(workspace);
    if (const auto added = open_untitled(workspace, std::move(level), project); !added)
        show_error(workspace, "The level cannot be made", added.error());
}

void browse_to_open(Workspace& workspace) {
    const std::vector<std::string>& recent = workspace.preferences.recent_files;
    const Path folder = recent.empty() ? absolute_path(".") : Path(recent.front()).parent_path();
    workspace.browser.emplace(FileBrowser::Purpose::Open, folder, "", workspace.folders.home,
                              [&workspace](const Path& file) { open_or_complain(workspace, file); });
}

void warn_of_no_recovery_copy(Workspace& workspace, const Error& why) {
    tell(workspace, "No recovery copy can be kept, so save often: " + describe(why), Tone::Warning);
}

void recover_lost_work(Workspace& workspace) {
    for (; !workspace.lost_work.empty(); workspace.lost_work.pop_back()) {
        const auto recovered = recover(workspace, workspace.lost_work.back());
        if (recovered) continue;
        show_error(workspace, "The work cannot be recovered", recovered.error());
        return;
    }
    for (; !workspace.lost_rules.empty(); workspace.lost_rules.pop_back()) {
        const auto recovered = recover_rules(workspace, workspace.lost_rules.back());
        if (recovered) continue;
        show_error(workspace, "The work cannot be recovered", recovered.error());
        return;
    }
    tell(workspace, "Recovered. Save to keep it.", Tone::Good);
}

void discard_lost_work(Workspace& workspace) {
    Prompt prompt{"Discard the unsaved work?", "It cannot be brought back.", {}, {}, Tone::Warning};
    for (const LostWork& work : workspace.lost_work)
        prompt.details.push_back(display_name(work.level, work.file));
    for (const LostRules& lost : workspace.lost_rules) prompt.details.push_back(describe_lost(lost));
    prompt.choices.push_back({"Discard",
                              [&workspace] {
                                  for (const LostRules& lost : workspace.lost_rules) lost.copy->discard();
                                  workspace.lost_rules.clear();
                                  for (const LostWork& work : workspace.lost_work) work.copy->discard();
                                  workspace.lost_work.clear();
                              },
                              Choice::Kind::Destructive});
    prompt.choices.push_back({"Cancel"});
    workspace.prompts.push_back(std::move(prompt));
}

void show_damaged_copies(Workspace& workspace) {
    const auto discard = [&workspace] {
        for (const DamagedCopy& damaged : workspace.damaged_copies) damaged.copy.remove_files();
        workspace.damaged_copies.clear();
    };
    Prompt prompt{
        "A recovery copy is damaged",
        "It holds work that was not saved. If you repair it in a text editor, the next start offers it.",
        {},
        {{"Delete it", discard, Choice::Kind::Destructive},
         {"Keep it", [&workspace] { workspace.damaged_copies.clear(); }}},
        Tone::Warning};
    for (const DamagedCopy& damaged : workspace.damaged_copies)
        prompt.details.push_back(describe(damaged.error));
    workspace.prompts.push_back(std::move(prompt));
}

Result<> flush_recovery_copies(Workspace& workspace) {
    finish_gestures(workspace);
    Result<> all = keep_rules_copies(workspace, std::numeric_limits<double>::infinity());
    for (const auto& tab : workspace.tabs) {
        const Result<> written = tab->recovery->flush(tab->document, tab->file, tab->kit->project.folder);
        if (all) all = written;
    }
    return all;
}

}  // namespace earshot
