#include "editor/app/edit/prefabs.h"

#include <fmt/format.h>

#include "editor/analysis/solver/naming.h"
#include "editor/document/tools/prefab_edits.h"

namespace earshot {

void Prefabs::update() {
    if (!workspace_.has_tab()) return;
    Tab& tab = workspace_.tab();
    tab.document.preview_follow_up();
    std::vector<std::string> notices = tab.prefabs.release_notices();
    notices.erase(std::ranges::unique(notices).begin(), notices.end());
    if (!notices.empty()) workspace_.dialogs.notify(fmt::format("{}", fmt::join(notices, " ")));
}

bool Prefabs::check_disk() {
    bool changed = false;
    for (const SharedTab& tab : workspace_.tabs()) changed = tab->sync_prefabs() || changed;
    return changed;
}

std::vector<const Instance*> Prefabs::selected() const {
    if (!can_edit_level(workspace_.mode())) return {};
    return selected_instances(workspace_.tab().document, workspace_.tab().prefabs);
}

std::optional<Prefabs::Summary> Prefabs::summary() const {
    const std::vector<const Instance*> instances = selected();
    if (instances.empty()) return std::nullopt;
    if (instances.size() > 1) return Summary{counted(instances.size(), "prefab instance")};

    const Tab& tab = workspace_.tab();
    const Instance& instance = *instances.front();
    const std::string& name = instance.prefab_name();
    const auto count =
        static_cast<std::size_t>(std::ranges::count(tab.level().instances(), name, &Entity::type));
    Summary summary{(tab.document.selection().contains(instance.link->id) ? "Instance of " : "Part of ") +
                    one_short_line(name)};
    summary.is_outdated = tab.prefabs.is_outdated(instance);
    if (summary.is_outdated) {
        summary.detail = "It is out of date.";
    } else if (tab.prefabs.edits_are_local) {
        summary.detail = "Edits change only this instance.";
    } else {
        summary.detail = count > 1 ? fmt::format("Edits inside it change all {} instances.", count)
                                   : "Edits inside it change the prefab.";
    }
    if (const std::size_t local = local_changes(tab.level(), instance, tab.document.game()); local > 0)
        summary.detail += fmt::format(" It has {}.", counted(local, "local change"));
    return summary;
}

Result<> Prefabs::make_from_selection(std::string_view name) {
    workspace_.end_gestures();
    Tab& tab = workspace_.tab();
    tab.sync_prefabs();
    auto made = make_prefab_of_selection(tab.document, tab.prefabs, name);
    if (made) workspace_.dialogs.notify("Prefab made. Place more from the top of the palette.", Tone::Good);
    return made;
}

void Prefabs::hold(const std::string& name) {
    const PrefabLinks::Versions& latest = workspace_.tab().prefabs.latest();
    if (const auto found = latest.find(name); found != latest.end())
        editing_.hold_stamp(linked_fragment(name, *found->second));
}

void Prefabs::remove(const std::string& name) {
    const auto remove_file = [this, tab = workspace_.shared_tab(), name] {
        if (const auto removed = tab->prefabs.remove_prefab(name); !removed)
            workspace_.dialogs.show_error("Could not delete the prefab", removed.error());
    };
    workspace_.dialogs.ask(
        {fmt::format("Delete the prefab {}?", one_short_line(name)),
         "Its file is deleted, which cannot be undone. Levels keep the instances that they have.",
         {},
         {{"Delete", remove_file, Choice::Kind::Destructive}, {"Cancel"}},
         Tone::Warning});
}

std::string Prefabs::selected_title() const {
    const std::vector<const Instance*> instances = selected();
    return instances.size() == 1 ? prefab_title(instances.front()->prefab_name()) : "prefabs";
}

bool Prefabs::can_apply() const {
    const std::vector<const Instance*> instances = selected();
    if (instances.size() != 1) return false;
    const Tab& tab = workspace_.tab();
    const Instance& instance = *instances.front();
    return !tab.prefabs.is_outdated(instance) &&
           (local_changes(tab.level(), instance, tab.document.game()) > 0 ||
            shape_to_apply(tab.document, instance).bounds != instance.bounds());
}

void Prefabs::add_actions(ActionTable& table) {
    const Action::Test if_editable = workspace_.if_mode(can_edit_level);
    table.add(
        "prefab.make", "Make a prefab…", icons::kPrefab, {"Ctrl+G"},
        [this] {
            return can_edit_level(workspace_.mode()) && !workspace_.tab().document.selection().empty();
        },
        workspace_.opens(Dialog::MakePrefab));
    table.add(
        "prefab.unlink", "Unlink from the prefab", icons::kUnlink, {"Ctrl+Shift+G"},
        [this] { return !selected().empty(); },
        [this] {
            editing_.edit("Unlink from " + selected_title(),
                          [this](Transaction& edit) { unlink_instances(edit, selected()); });
        });
    table.add(
        "prefab.apply", "Apply to the prefab", icons::kUp, {}, [this] { return can_apply(); },
        [this] {
            Tab& tab = workspace_.tab();
            const Instance& instance = *selected().front();
            tab.prefabs.apply_to_prefab(instance, shape_to_apply(tab.document, instance));
        });
    table.add(
        "prefab.revert", "Revert to the prefab", icons::kUndo, {},
        [this] {
            return std::ranges::any_of(selected(), [this](const Instance* instance) {
                const Document& document = workspace_.tab().document;
                return local_changes(document.level(), *instance, document.game()) > 0;
            });
        },
        [this] {
            editing_.edit("Revert to " + selected_title(), [this](Transaction& edit) {
                revert_instances(edit, selected(), workspace_.tab().document.game());
            });
        });
    table.add(
        "prefab.update", "Update prefab instances", icons::kRestart, {},
        [this] { return can_edit_level(workspace_.mode()) && !workspace_.tab().level().instances().empty(); },
        [this] {
            Tab& tab = workspace_.tab();
            const Document::StateId before = tab.document.state();
            if (!tab.sync_prefabs()) tab.prefabs.update_instances();
            if (tab.document.state() == before) workspace_.dialogs.notify("Every instance is up to date.");
        });
    table.add(
        "prefab.local_edits", "Edit single instances", icons::kRename, {}, if_editable,
        [this] { workspace_.tab().prefabs.edits_are_local = !workspace_.tab().prefabs.edits_are_local; },
        [this] { return workspace_.has_tab() && workspace_.tab().prefabs.edits_are_local; });
}

}  // namespace earshot
