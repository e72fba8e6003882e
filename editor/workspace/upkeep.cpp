#include "editor/workspace/upkeep.h"

#include <utility>

#include "editor/workspace/file_flows.h"
#include "editor/workspace/matches.h"
#include "editor/workspace/playing.h"
#include "editor/workspace/playtesting.h"
#include "editor/workspace/project_flows.h"
#include "editor/workspace/rules_flows.h"
#include "editor/workspace/tuning_flows.h"
#include "editor/workspace/web_exporting.h"

namespace earshot {
namespace {

constexpr double kSecondsBetweenLooks = 0.75;

void follow_project_files(Workspace& workspace, Tab& tab) {
    auto kit = kit_for(workspace, tab.kit->project.folder);
    if (!kit) return;
    replace_kit(tab, std::move(*kit));
    workspace.speaker_project.reset();
    tell(workspace, "The project's rules and pictures were reloaded.");
}

bool look_at_disk(Workspace& workspace) {
    bool changed = workspace.stamps.refresh();
    changed = follow_rules_on_disk(workspace) || changed;
    changed = follow_project_page_files(workspace) || changed;
    for (const auto& tab : workspace.tabs) {
        if (tab->kit->project.watch.changed()) {
            follow_project_files(workspace, *tab);
            changed = true;
        }
        changed = sync_with_disk(workspace, tab) || changed;
    }
    follow_rules(workspace);
    return changed;
}

}  // namespace

void store_preferences(Workspace& workspace) {
    if (!workspace.stored_preferences || workspace.stored_preferences == workspace.preferences) return;
    const Preferences before = *std::exchange(workspace.stored_preferences, workspace.preferences);
    const auto written =
        write_preferences(before, workspace.preferences, workspace.folders.config / "preferences.json");
    if (!written) tell(workspace, "Preferences were not saved: " + describe(written.error()), Tone::Warning);
}

bool keep_up_checks(Workspace& workspace) {
    return workspace.tab &&
           workspace.tab->checks.update(workspace.tab->document, workspace.tab->check_input());
}

bool keep_up(Workspace& workspace, double now) {
    workspace.now = now;
    bool changed = false;
    if (workspace.toast && now >= workspace.toast->until) {
        workspace.toast.reset();
        changed = true;
    }
    for (const auto& tab : workspace.tabs) {
        const auto copied = tab->recovery->update(tab->document, tab->file, tab->kit->project.folder, now);
        if (copied) continue;
        warn_of_no_recovery_copy(workspace, copied.error());
        changed = true;
    }
    if (now >= workspace.next_look_at_disk) {
        workspace.next_look_at_disk = now + kSecondsBetweenLooks;
        const SharedRules config = front_rules(workspace);
        const bool busy = workspace.asking() || play_is_busy(workspace) ||
                          workspace.pointer.drag != MapDrag::None || workspace.field_edit ||
                          (config && config->draft.editing());
        if (!busy) changed = look_at_disk(workspace) || changed;
        if (!play_is_busy(workspace)) store_preferences(workspace);
    }
    changed = keep_up_playtests(workspace) || changed;
    if (const auto copied = keep_rules_copies(workspace, now); !copied) {
        warn_of_no_recovery_copy(workspace, copied.error());
        changed = true;
    }
    changed = keep_up_project(workspace) || changed;
    changed = animate_figure(workspace) || changed;
    changed = keep_up_web(workspace) || changed;
    changed = advance_play(workspace) || changed;
    changed = advance_matches(workspace) || changed;
    return keep_up_checks(workspace) || changed;
}

double seconds_until_upkeep(const Workspace& workspace) {
    if (play_is_busy(workspace) || match_on_show(workspace) != nullptr) return 0;
    if (workspace.match) return kTickSeconds;
    if (figure_is_playing(workspace)) return 2 * kTickSeconds;
    return std::max(0.0, workspace.next_look_at_disk - workspace.now);
}

}  // namespace earshot
