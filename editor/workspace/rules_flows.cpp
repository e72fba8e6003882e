#include "editor/workspace/rules_flows.h"

#include <fmt/core.h>

#include <tuple>
#include <utility>

#include "editor/workspace/file_flows.h"
#include "editor/workspace/file_writing.h"
#include "editor/workspace/project_flows.h"
#include "formats/config/config_text.h"
#include "formats/model/text.h"
#include "formats/project/project_folder.h"

namespace earshot {
namespace {

using AfterRules = std::function<void()>;

std::shared_ptr<const Kit> retuned_kit(const Kit& kit, const Rules& rules) {
    auto made = std::make_shared<Kit>(kit);
    made->project.rules = rules;
    made->catalogue = make_catalogue(rules, *kit.project.pictures);
    const Rules& old = kit.project.rules;
    const auto looks = [](const PickupRules& pickup) {
        return std::tie(pickup.name, pickup.texture, pickup.weapon);
    };
    if (!std::ranges::equal(rules.pickups, old.pickups, {}, looks, looks) ||
        !std::ranges::equal(rules.enemies, old.enemies, {}, &EnemyRules::name, &EnemyRules::name))
        made->art = MapArt(rules, *kit.project.pictures);
    return made;
}

/// `holder` is a tab or the project page. True if it got a new kit.
template <class Holder>
bool follow_draft(Holder& holder) {
    const RulesDraft& draft = holder.config->draft;
    if (std::exchange(holder.rules_followed, draft.revision()) == draft.revision() ||
        holder.kit->project.rules == draft.rules())
        return false;
    holder.kit = retuned_kit(*holder.kit, draft.rules());
    return true;
}

std::shared_ptr<Tab> tab_holding(const Workspace& workspace, const SharedRules& config) {
    const auto found = std::ranges::find(workspace.tabs, config, &Tab::config);
    return found == workspace.tabs.end() ? nullptr : *found;
}

void make_project_for(Workspace& workspace, const SharedRules& config, const Path& folder,
                      const AfterRules& then) {
    const auto saved = config->draft.save_in(folder, workspace.folders.state);
    const auto kit = saved ? kit_for(workspace, folder) : fail(saved);
    if (!kit) {
        show_error(workspace, "The tuning was not saved", kit.error());
        return;
    }
    config->copy->discard();
    if (workspace.project && workspace.project->config == config) workspace.project->kit = *kit;
    for (const auto& each : workspace.tabs) {
        if (each->config != config) continue;
        each->kit = *kit;
        ++each->kits_replaced;
        each->document.mark_unsaved();
    }
    // The level's file is what names the project.
    if (const auto tab = tab_holding(workspace, config)) {
        save(workspace, tab, then);
    } else if (then) {
        then();
    }
}

void browse_for_rules_home(Workspace& workspace, const SharedRules& config, const AfterRules& then) {
    const auto tab = tab_holding(workspace, config);
    Path folder = tab && !tab->is_sample ? tab->file.parent_path() : Path();
    if (folder.filename() == "levels") folder = folder.parent_path();
    workspace.browser = FileBrowser::for_folder(
        "Keep the tuning in a project",
        "This level uses the built-in rules, which are never written. Choose a folder to be its project: "
        "the tuned rules go into levels/config.json there, and the level will name that folder.",
        "Keep it here", folder, workspace.folders.home, [&workspace, config, then](const Path& picked) {
            make_project_for(workspace, config, picked, then);
        });
}

/// True if both changed a value, which the last prompt then tells of.
bool merge_config_from_disk(Workspace& workspace, RulesDraft& draft) {
    std::vector<std::string> clashes = draft.follow_disk();
    if (clashes.empty()) return false;
    workspace.prompts.push_back({.title = "config.json changed on disk",
                                 .text =
                                     "Its changes were taken in, and your unsaved ones kept. Both changed "
                                     "these, where yours stand and saving will write them:",
                                 .details = std::move(clashes),
                                 .tone = Tone::Warning});
    return true;
}

const RulesDraft::Step* next_rules_step(const Workspace& workspace, Travel way) {
    const SharedRules config = front_rules(workspace);
    if (!config) return nullptr;
    const RulesPart part = workspace.tab ? RulesPart::Tuning : RulesPart::Campaign;
    return way == Travel::Undo ? config->draft.next_undo(part) : config->draft.next_redo(part);
}

bool can_map_travel(const Workspace& workspace, Travel way) {
    return workspace.editing() &&
           (way == Travel::Undo ? workspace.tab->document.can_undo() : workspace.tab->document.can_redo());
}

Result<> open_home_of(Workspace& workspace, const LostRules& lost) {
    if (!lost.project.empty() && is_project(lost.project)) {
        if (workspace.tab && workspace.tab->kit->project.folder == lost.project) return {};
        if (is_present(lost.level) && open_path(workspace, lost.level) && workspace.tab &&
            workspace.tab->kit->project.folder == lost.project)
            return {};
        if (!workspace.project || workspace.project->folder() == lost.project)
            return open_path(workspace, lost.project);
        return open_untitled(workspace, blank_level({16, 16}), lost.project);
    }
    for (const auto& tab : workspace.tabs) {
        const RulesDraft& draft = tab->config->draft;
        if (tab->file != lost.level || draft.project() != lost.project || draft.modified()) continue;
        bring_to_front(workspace, tab);
        return {};
    }
    if (is_present(lost.level) && open_path(workspace, lost.level) && workspace.tab) return {};
    return open_untitled(workspace, blank_level({16, 16}), {});
}

}  // namespace

SharedRules front_rules(const Workspace& workspace) {
    if (workspace.tab) return workspace.tab->config;
    return shows_project(workspace) ? workspace.project->config : nullptr;
}

std::vector<SharedRules> all_open_rules(const Workspace& workspace) {
    std::vector<SharedRules> open;
    if (workspace.project) open.push_back(workspace.project->config);
    for (const auto& tab : workspace.tabs) {
        if (std::ranges::count(open, tab->config) == 0) open.push_back(tab->config);
    }
    return open;
}

SharedRules rules_for(const Workspace& workspace, const Project& project) {
    for (const SharedRules& config : all_open_rules(workspace)) {
        if (is_same_file(config->draft.project(), project.folder)) return config;
    }
    return std::make_shared<OpenRules>(project, workspace.folders.state / "recovery");
}

std::size_t holders_of(const Workspace& workspace, const SharedRules& config) {
    const bool page_holds = workspace.project && workspace.project->config == config;
    return static_cast<std::size_t>(std::ranges::count(workspace.tabs, config, &Tab::config)) +
           (page_holds ? 1 : 0);
}

void follow_rules(Workspace& workspace) {
    for (const auto& tab : workspace.tabs) {
        if (!follow_draft(*tab)) continue;
        ++tab->kits_replaced;
        tab->checks.invalidate();
    }
    if (workspace.project && follow_draft(*workspace.project)) workspace.project->survey.invalidate();
    if (shows_project(workspace)) workspace.project->refresh();
}

bool edit_rules(Workspace& workspace, RulesPart part, std::string_view label,
                const std::function<Result<>(Rules&)>& change) {
    const SharedRules config = front_rules(workspace);
    if (!config) return false;
    Rules rules = config->draft.rules();
    Result<> edited = change(rules);
    if (edited) edited = config->draft.edit(part, label, rules);
    if (!edited) {
        tell(workspace, as_title(describe(edited.error())), Tone::Warning);
        return false;
    }
    follow_rules(workspace);
    return true;
}

bool follow_rules_on_disk(Workspace& workspace) {
    bool changed = false;
    for (const SharedRules& config : all_open_rules(workspace)) {
        const std::uint64_t before = config->draft.revision();
        merge_config_from_disk(workspace, config->draft);
        changed = changed || config->draft.revision() != before;
    }
    return changed;
}

Result<> keep_rules_copies(Workspace& workspace, double now) {
    Result<> all;
    for (const SharedRules& config : all_open_rules(workspace)) {
        const auto tab = tab_holding(workspace, config);
        const auto copied = config->copy->update(config->draft, tab ? tab->file : Path(), now);
        if (all) all = copied;
    }
    return all;
}

bool can_travel(const Workspace& workspace, Travel way) {
    return can_map_travel(workspace, way) || next_rules_step(workspace, way) != nullptr;
}

void travel(Workspace& workspace, Travel way) {
    finish_gestures(workspace);
    const bool back = way == Travel::Undo;
    const RulesDraft::Step* step = next_rules_step(workspace, way);
    if (can_map_travel(workspace, way)) {
        Document& document = workspace.tab->document;
        if (step == nullptr ||
            document.edit_taken_at(document.edits_done() - (back ? 1 : 0)) > step->taken_at) {
            back ? document.undo() : document.redo();
            return;
        }
    }
    if (step == nullptr) return;
    // Unlike a stroke on the map, this may be out of sight.
    tell(workspace, fmt::format("{}: {}", back ? "Undone" : "Redone", step->label));
    RulesDraft& draft = front_rules(workspace)->draft;
    if (const auto subject = first_difference(draft.rules(), step->other); subject && workspace.tab)
        workspace.tuning.question.subject = *subject;
    const RulesPart part = workspace.tab ? RulesPart::Tuning : RulesPart::Campaign;
    back ? draft.undo(part) : draft.redo(part);
    follow_rules(workspace);
}

void write_config_quietly(Workspace& workspace, const SharedRules& config,
                          const std::function<bool()>& write) {
    std::vector<std::shared_ptr<const Kit>*> kits;
    for (const auto& tab : workspace.tabs) {
        if (tab->config == config) kits.push_back(&tab->kit);
    }
    if (workspace.project && workspace.project->config == config) kits.push_back(&workspace.project->kit);
    std::erase_if(kits, [](const auto* kit) { return (*kit)->project.watch.changed(); });
    if (!write()) return;
    for (std::shared_ptr<const Kit>* kit : kits) {
        auto fresh = std::make_shared<Kit>(**kit);
        fresh->project.watch = FileWatch(fresh->project.watch.files());
        *kit = std::move(fresh);
    }
}

void save_rules(Workspace& workspace, const SharedRules& config, const AfterRules& then) {
    finish_gestures(workspace);
    if (config->draft.modified() && !config->draft.has_home()) {
        browse_for_rules_home(workspace, config, then);
        return;
    }
    if (config->draft.modified()) {
        const bool clashed = merge_config_from_disk(workspace, config->draft);
        Result<WriteWarnings> saved;
        if (!clashed) {
            write_config_quietly(workspace, config, [&] {
                saved = config->draft.save(workspace.folders.state);
                return saved.has_value();
            });
        }
        follow_rules(workspace);
        if (!saved) show_error(workspace, "config.json was not saved", saved.error());
        if (clashed) {
            workspace.prompts.back().choices = {
                {"Save mine", [&workspace, config, then] { save_rules(workspace, config, then); },
                 Choice::Kind::Destructive},
                {"Not now"}};
        }
        if (clashed || !saved) return;
        config->copy->discard();
        tell(workspace, "Saved config.json", Tone::Good);
        show_write_warnings(workspace, *saved);
    }
    if (then) then();
}

void save_front(Workspace& workspace) {
    finish_gestures(workspace);
    const SharedRules config = front_rules(workspace);
    const std::shared_ptr<Tab> tab = workspace.tab;
    if (!config->draft.modified()) {
        tab ? save(workspace, tab) : tell(workspace, "There are no changes to save.");
    } else if (tab && tab->document.modified()) {
        save(workspace, tab, [&workspace, config] { save_rules(workspace, config); });
    } else {
        save_rules(workspace, config);
    }
}

void settle_rules(Workspace& workspace, const SharedRules& config, const AfterRules& then) {
    finish_gestures(workspace);
    const RulesDraft& draft = config->draft;
    // The tuning of a level with no project is settled along with that level.
    if (!draft.modified() || draft.project().empty()) {
        then();
        return;
    }
    const bool tuned = draft.modified(RulesPart::Tuning);
    const char* what = !draft.modified(RulesPart::Campaign) ? "tuning"
                       : tuned                              ? "tuning and the campaign"
                                                            : "campaign";
    workspace.prompts.push_back(
        {fmt::format("Save the {}?", what),
         rules_path(draft.project()).string() + " has changes that are not saved.",
         {},
         {{"Save", [&workspace, config, then] { save_rules(workspace, config, then); }},
          {"Don't save", then, Choice::Kind::Destructive},
          {"Cancel"}},
         Tone::Warning});
}

std::string describe_lost(const LostRules& lost) {
    if (!lost.project.empty()) return rules_path(lost.project).string();
    return "the tuning of " + (lost.level.empty() ? "a new level" : lost.level.filename().string());
}

Result<> recover_rules(Workspace& workspace, LostRules& lost) {
    if (auto opened = open_home_of(workspace, lost); !opened) return opened;
    const SharedRules config = front_rules(workspace);
    const Rules merged = merge_rules(lost.stored, lost.rules, config->draft.rules()).rules;
    for (const RulesPart part : {RulesPart::Tuning, RulesPart::Campaign}) {
        if (auto edited = config->draft.edit(part, "Recover unsaved work", merged); !edited) return edited;
    }
    config->draft.finish_edit();
    config->copy->discard();
    config->copy = std::move(lost.copy);
    workspace.tuning.open = workspace.tuning.open || config->draft.modified(RulesPart::Tuning);
    follow_rules(workspace);
    return {};
}

}  // namespace earshot
