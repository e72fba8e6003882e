#include "editor/app/files/recovery.h"

#include "editor/app/files/disk_sync.h"
#include "formats/project/project_folder.h"

namespace earshot {
namespace {

constexpr const char* kRecoverLabel = "Recover unsaved work";

}  // namespace

Recovery::Recovery(const Environment& environment, Workspace& workspace, Opening& opening, Editing& editing)
    : environment_(environment),
      workspace_(workspace),
      opening_(opening),
      editing_(editing),
      levels_(find_recoverable_levels(environment.recovery_folder(), damaged_)),
      rules_(find_recoverable_rules(environment.recovery_folder(), damaged_)) {
    // If it cannot be made, the first thing that is to go there says so.
    [[maybe_unused]] const Result<> made = make_private_folder(environment.folders.state);
}

Result<> Recovery::for_each_copy(
    const std::function<Result<>(RecoveryFile&, const std::optional<UnsavedWork>&)>& visit) {
    Result<> first_error;
    const auto note = [&](const Result<>& result) {
        if (first_error) first_error = result;
    };
    for (const SharedTab& tab : workspace_.tabs())
        note(visit(tab->recovery,
                   unsaved_level(tab->document, tab->file, tab->project().folder(), tab->disk.known())));
    for (const auto& project : workspace_.open_projects()) {
        const SharedTab tab = workspace_.tab_using(*project);
        note(visit(project->recovery, unsaved_rules(*project, tab ? tab->file : Path())));
    }
    return first_error;
}

bool Recovery::update() {
    const Result<> copied = for_each_copy(
        [this](RecoveryFile& copy, const auto& work) { return copy.update(work, environment_.now); });
    if (!copied)
        workspace_.dialogs.notify(
            "Could not write a recovery copy, so save often. " + describe(copied.error()), Tone::Warning);
    return !copied;
}

Result<> Recovery::flush() {
    return for_each_copy(&RecoveryFile::flush);
}

std::vector<std::string> Recovery::offered_names() const {
    std::vector<std::string> names;
    names.reserve(levels_.size() + rules_.size());
    for (const RecoverableLevel& work : levels_) names.push_back(display_name(work.level, work.file));
    for (const RecoverableRules& work : rules_) {
        const std::string level = work.level.empty() ? "a new level" : work.level.filename().string();
        names.push_back(work.project.empty() ? "the tuning of " + level : rules_path(work.project).string());
    }
    return names;
}

/// As an edit on top of its level's file, where that can be read.
Result<> Recovery::recover(RecoverableLevel& work) {
    const SharedTab open = workspace_.tab_of_file(work.file);
    if (!work.file.empty() && !(open && open->document.modified()) && opening_.open_level(work.file)) {
        editing_.edit(kRecoverLabel, [&](Transaction& edit) { edit.set_level(work.level); });
        if (work.file_has_changed) {
            workspace_.tab().disk.forget();
            workspace_.tab().disk_warning =
                "The file has changed since this work began. Undo shows it as it is on disk.";
        }
    } else {
        if (auto added = opening_.open_untitled(work.level, work.project); !added) return added;
        workspace_.tab().document.mark_unsaved();
    }
    workspace_.tab().prefabs.adopt_versions();
    workspace_.tab().recovery.discard();
    workspace_.tab().recovery = std::move(work.copy);
    return {};
}

/// Brings to the front a level or a page that uses those rules.
Result<> Recovery::open_user_of(const RecoverableRules& work) {
    constexpr Cell kBlankSize{16, 16};
    const auto opens_level = [&] { return is_present(work.level) && opening_.open_level(work.level); };
    if (!work.project.empty() && is_project(work.project)) {
        const auto is_in_front = [&] {
            return workspace_.has_tab() && workspace_.project()->folder() == work.project;
        };
        if (is_in_front() || (opens_level() && is_in_front())) return {};
        const ProjectPage* page = workspace_.project_page();
        return page == nullptr || page->folder() == work.project
                   ? opening_.open_project(work.project)
                   : opening_.open_untitled(blank_level(kBlankSize), work.project);
    }
    for (const SharedTab& tab : workspace_.tabs()) {
        if (tab->file != work.level || tab->project().folder() != work.project || tab->project().modified())
            continue;
        workspace_.show_tab(tab);
        return {};
    }
    return opens_level() ? Result<>() : opening_.open_untitled(blank_level(kBlankSize), {});
}

/// As an edit on top of what the project has now.
Result<> Recovery::recover(RecoverableRules& work) {
    if (auto opened = open_user_of(work); !opened) return opened;
    std::vector<std::string> conflicts;
    Result<> applied = editing_.try_project_edit(kRecoverLabel, [&](ProjectDraft& draft) {
        conflicts = apply_recovered(work, draft);
        return Result<>();
    });
    editing_.end_field();
    if (!applied) return applied;
    report_merged_rules(workspace_.dialogs, std::move(conflicts));
    const auto project = workspace_.shared_project();
    project->earlier_texts.add(work.texts);
    project->recovery.discard();
    project->recovery = std::move(work.copy);
    if (project->modified() && project->modified_part().starts_with("tuning"))
        workspace_.layout().show(kTuningPanel);
    return {};
}

Result<> Recovery::recover_all() {
    for (; !levels_.empty(); levels_.pop_back()) {
        if (auto recovered = recover(levels_.back()); !recovered) return recovered;
    }
    for (; !rules_.empty(); rules_.pop_back()) {
        if (auto recovered = recover(rules_.back()); !recovered) return recovered;
    }
    return {};
}

void Recovery::discard_offered() {
    const auto discard = [this] {
        for (RecoverableLevel& work : levels_) work.copy.discard();
        for (RecoverableRules& work : rules_) work.copy.discard();
        levels_.clear();
        rules_.clear();
    };
    workspace_.dialogs.ask({"Discard the unsaved work?",
                            "This cannot be undone.",
                            offered_names(),
                            {{"Discard", discard, Choice::Kind::Destructive}, {"Cancel"}},
                            Tone::Warning});
}

void Recovery::show_damaged() {
    const auto discard = [this] {
        for (DamagedCopy& damaged : damaged_) damaged.copy.discard();
        damaged_.clear();
    };
    Prompt prompt{
        "A recovery copy is damaged",
        "It holds work that was not saved. If you repair it in a text editor, the next start offers it.",
        {},
        {{"Delete it", discard, Choice::Kind::Destructive}, {"Keep it", [this] { damaged_.clear(); }}},
        Tone::Warning};
    for (const DamagedCopy& damaged : damaged_) prompt.details.push_back(describe(damaged.error));
    workspace_.dialogs.ask(std::move(prompt));
}

void Recovery::add_actions(ActionTable& table) {
    table.add(
        "file.recover", kRecoverLabel, icons::kRecover, {},
        [this] { return !levels_.empty() || !rules_.empty(); },
        [this] {
            const Result<> recovered = recover_all();
            recovered ? workspace_.dialogs.notify("Recovered. Save to keep it.", Tone::Good)
                      : workspace_.dialogs.show_error("Could not recover the work", recovered.error());
        });
}

}  // namespace earshot
