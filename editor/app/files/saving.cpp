#include "editor/app/files/saving.h"

#include <algorithm>

#include "editor/analysis/solver/naming.h"
#include "editor/app/files/disk_sync.h"
#include "editor/export/game_export.h"
#include "formats/files/data_folder.h"
#include "formats/project/prefab_files.h"
#include "formats/project/project_folder.h"
#include "formats/saving/level_save.h"

namespace earshot {
namespace {

constexpr const char* kLevelNotSaved = "Could not save the level";

std::string free_copy_name(const Path& folder, const std::string& name) {
    std::string copy = name + "_copy";
    for (int number = 2; is_present(folder / (copy + std::string(kNativeEnding))); ++number)
        copy = name + "_copy_" + std::to_string(number);
    return copy;
}

}  // namespace

void Saving::write_level_to(const SharedTab& tab, const Path& file, const Then& then) {
    const Choice elsewhere{"Save as…", [this, tab, then] { save_as(tab, then); }};
    tab->document.finish_edit();
    tab->sync_prefabs();
    auto planned = plan_level_save(with_project(tab->level(), tab->project().folder(), file), file);
    if (!planned) {
        workspace_.dialogs.show_error(kLevelNotSaved, planned.error(), {elsewhere, {"Cancel"}});
        return;
    }
    planned->plan.known = tab->disk.known();
    const std::size_t prefabs =
        tab->prefabs.plan_save(planned->plan, prefab_folder(tab->project().folder(), file));
    const auto on_written = [this, tab, then, prefabs, state = tab->document.state(),
                             notice = planned->notice](const WritePlan& plan) {
        tab->mark_saved_as(std::span(plan.files).subspan(prefabs), state);
        tab->sync_prefabs();
        workspace_.preferences.note_recent(tab->file);
        announce(tab->file.filename().string(), notice);
        if (prefabs > 0) announce(counted(prefabs, "prefab"));
        if (then) then();
    };
    writer_.write({.plan = std::move(planned->plan),
                   .failure = kLevelNotSaved,
                   .on_written = on_written,
                   .alternative = Choice{"Save as…", [this, tab, then] { save_as(tab, then, true); }}});
}

bool Saving::saves_project_first(const SharedTab& tab, const Then& retry, const Then& then) {
    if (!tab->project().has_unsaved_content()) return false;
    // Making a project saves the level too.
    save_rules(tab->shared_project(), tab->project().can_save() ? retry : then);
    return true;
}

Result<WriteWarnings> Saving::write_project(ProjectSession& project) {
    std::vector<Path> files;
    std::vector<SharedTab> up_to_date;
    for (const SharedTab& tab : workspace_.tabs()) {
        const bool follows = &tab->project() == &project && !project.project().unsaved->renames.empty();
        if (!follows || !is_present(tab->file) || tab->is_sample || format_traits(tab->file).foreign)
            continue;
        files.push_back(tab->file);
        if (!tab->disk.differs()) up_to_date.push_back(tab);
    }
    auto saved = project.save(environment_.folders.state, std::move(files));
    for (const SharedTab& tab : up_to_date) tab->disk = DiskState::before_reading(tab->file);
    return saved;
}

void Saving::save(const SharedTab& tab, const Then& then) {
    if (saves_project_first(tab, [this, tab, then] { save(tab, then); }, then)) return;
    if (tab->file.empty() || tab->is_sample || tab->import) {
        save_as(tab, then);
    } else if (tab->document.modified() || tab->disk.differs() || tab->prefabs.has_unsaved()) {
        write_level_to(tab, tab->file, then);
    } else {
        // Left as it is, a file keeps even the layout that Earshot would not write.
        workspace_.dialogs.notify("There are no changes to save.");
        if (then) then();
    }
}

void Saving::save_as(const SharedTab& tab, const Then& then, bool as_copy) {
    if (saves_project_first(tab, [this, tab, then, as_copy] { save_as(tab, then, as_copy); }, then)) return;
    const std::vector<std::string>& recent = workspace_.preferences.recent_files;
    const auto chosen = [this, tab, then](const Path& file) {
        if (is_installed_file(file)) {
            workspace_.dialogs.show_error(
                kLevelNotSaved, {file.string(), "", "is in Earshot's own folder, which an update replaces",
                                 "Choose another folder."});
        } else if (is_same_file(file, tab->file)) {
            save(tab, then);
        } else {
            write_level_to(tab, file, then);
        }
    };
    const Path folder =
        !tab->folder().empty() || recent.empty() ? tab->folder() : Path(recent.front()).parent_path();
    const std::string name = export_name(tab->level(), tab->file);
    workspace_.dialogs.browse(
        {.kind = BrowseRequest::Kind::Save,
         .title = "Save as",
         .verb = "Save",
         .hint = "Type a name or a whole path.",
         .folder = folder,
         .name = (as_copy ? free_copy_name(folder, name) : name) + std::string(kNativeEnding),
         .endings = {std::string(kNativeEnding)},
         .lists = is_level_file,
         .read_preview = read_level_to_preview},
        chosen);
}

ProjectSession::DiskChanges Saving::sync_project(ProjectSession& project) {
    ProjectSession::DiskChanges changes = project.sync_with_disk();
    if (changes.reloaded) workspace_.dialogs.notify("The project's rules and pictures were reloaded.");
    report_merged_rules(workspace_.dialogs, changes.conflicts);
    return changes;
}

void Saving::save_rules(const SharedProject& project, const Then& then) {
    if (project->modified() && !project->can_save()) {
        browse_for_project_folder(project, then);
        return;
    }
    if (project->modified()) {
        if (std::vector<std::string> conflicts = project->sync_with_disk().conflicts; !conflicts.empty()) {
            workspace_.dialogs.ask(
                {"config.json changed on disk",
                 "These values were changed on both sides. Saving overwrites them with yours:",
                 std::move(conflicts),
                 {{"Save mine", [this, project, then] { save_rules(project, then); },
                   Choice::Kind::Destructive},
                  {"Not now"}},
                 Tone::Warning});
            return;
        }
        const std::string what = project->has_unsaved_content() ? "the project" : "config.json";
        const auto saved = write_project(*project);
        if (!saved) {
            workspace_.dialogs.show_error("Could not save " + what, saved.error());
            return;
        }
        announce(what);
        writer_.show_warnings(*saved);
    }
    if (then) then();
}

void Saving::browse_for_project_folder(const SharedProject& project, const Then& then) {
    const SharedTab tab = workspace_.tab_using(*project);
    const Path folder = tab ? tab->folder() : Path();
    workspace_.dialogs.browse(
        {.kind = BrowseRequest::Kind::Folder,
         .title = project->has_unsaved_content() ? "Save the content in a project"
                                                 : "Save the tuning in a project",
         .verb = "Save here",
         .hint =
             "This level uses the built-in rules, which are read-only. Choose a folder to be its project. "
             "The rules and any new pictures and sounds go there, and the level will refer to that folder.",
         .folder = folder.filename() == "levels" ? folder.parent_path() : folder},
        [this, project, then](const Path& picked) { make_project(project, picked, then); });
}

void Saving::make_project(const SharedProject& project, const Path& folder, const Then& then) {
    if (const auto saved = project->save_in(folder, environment_.folders.state); !saved) {
        workspace_.dialogs.show_error("Could not save the tuning", saved.error());
        return;
    }
    // The level's file is what names the project.
    for (const SharedTab& tab : workspace_.tabs()) {
        if (&tab->project() == project.get()) tab->document.mark_unsaved();
    }
    if (const SharedTab tab = workspace_.tab_using(*project)) {
        save(tab, then);
    } else if (then) {
        then();
    }
}

void Saving::announce(const std::string& what, const std::string& notice) {
    if (workspace_.dialogs.toast().value_or(Toast()).text != news_.text) news_ = {};
    if (std::ranges::count(news_.saved, what) == 0) news_.saved.push_back(what);
    if (!notice.empty()) news_.notices += ". " + notice;
    news_.text = "Saved " + news_.saved.front();
    for (std::size_t i = 1; i < news_.saved.size(); ++i)
        news_.text += (i + 1 < news_.saved.size() ? ", " : " and ") + news_.saved[i];
    if (!news_.notices.empty()) news_.text += news_.notices + ".";
    workspace_.dialogs.notify(news_.text, Tone::Good);
}

void Saving::save_front() {
    const SharedProject project = workspace_.shared_project();
    const SharedTab tab = workspace_.shared_tab();
    news_ = {};
    if (!project->modified()) {
        tab ? save(tab) : workspace_.dialogs.notify("There are no changes to save.");
    } else if (tab && (tab->document.modified() || (tab->file.empty() && project->can_save()))) {
        save(tab, [this, project] { save_rules(project); });
    } else if (tab && !tab->file.empty() && !tab->is_sample && !tab->import && !tab->disk.differs()) {
        // Whoever saves a level expects to read its name.
        save_rules(project, [this, name = tab->file.filename().string()] {
            if (!news_.saved.empty()) announce(news_.saved.back(), name + " was already saved");
        });
    } else {
        save_rules(project);
    }
}

void Saving::add_actions(ActionTable& table) {
    table.add(
        "file.save", "Save", icons::kSave, {"Ctrl+S"}, [this] { return workspace_.project() != nullptr; },
        [this] { save_front(); });
    table.add("file.save_as", "Save as .earshot…", "", {"Ctrl+Shift+S"}, workspace_.if_tab(),
              [this] { save_as(workspace_.shared_tab()); });
}

}  // namespace earshot
