#include "editor/workspace/matches.h"

#include <fmt/core.h>

#include <utility>

#include "editor/live_match/match_overlay.h"
#include "editor/solver/naming.h"
#include "editor/workspace/playing.h"
#include "editor/workspace/playtesting.h"

namespace earshot {
namespace {

constexpr double kSecondsBetweenResults = 1;
constexpr std::string_view kEveryAddress = "0.0.0.0";

std::optional<HostedArena> arena_of_tab(Workspace& workspace) {
    finish_gestures(workspace);
    const Tab& tab = *workspace.tab;
    Result<HostedArena> arena = prepare_arena(tab.level(), tab.rules(), tab.kit->project.pictures);
    if (arena) return std::move(*arena);
    show_error(workspace, "The level cannot be played", arena.error());
    return std::nullopt;
}

void note_pushed(TabMatch& match, const Tab& tab) {
    match.pushed = std::make_shared<const Bundle>(match.live.server().arena());
    match.pushed_revision = tab.revision();
}

/// A match in which nothing has happened yet does not replace earlier results.
void keep_match_results(const TabMatch& match) {
    const std::shared_ptr<Tab> tab = match.tab.lock();
    if (!tab || match.live.results().heat_of(ArenaHeat::Deaths).empty()) return;
    tab->arena.show({match.pushed, match.pushed_revision,
                     fmt::format("Played live. {}.", describe(match.live.server().match().settings())),
                     match.live.results()});
}

bool shows_arena_results(const Workspace& workspace) {
    return playtests_in_front(workspace) && judged_as_arena(workspace) && has_playtest_results(workspace);
}

void free_mouse(TabMatch& match) {
    match.holds_input = false;
    match.live.session().release_controls();
}

}  // namespace

void start_match(Workspace& workspace) {
    std::optional<HostedArena> arena = arena_of_tab(workspace);
    if (!arena) return;
    stop_play(workspace);
    stop_match(workspace);
    workspace.match =
        std::make_unique<TabMatch>(std::move(*arena), workspace.match_options, open_mixer(workspace));
    TabMatch& match = *workspace.match;
    match.tab = workspace.tab;
    match.advanced_at = workspace.now;
    match.live.session().settings = play_settings(workspace.preferences);
    match.live.on_guest = [&workspace](const Presence& presence) { tell(workspace, describe(presence)); };
    note_pushed(match, *workspace.tab);
    workspace.pointer = {};
    show_playtests(workspace);
    workspace.preferences.side_panel = "match";
    show_panel(workspace, "match");
    if (!workspace.tab->level().is_arena())
        tell(workspace, "This level has no spawn points, so everybody begins at the player start.",
             Tone::Warning);
}

void stop_match(Workspace& workspace) {
    if (workspace.match) keep_match_results(*workspace.match);
    workspace.match.reset();
}

void confirm_disconnect(Workspace& workspace, const std::function<void()>& then) {
    const int guests = workspace.match ? workspace.match->live.guests() : 0;
    if (guests == 0) {
        then();
        return;
    }
    free_mouse(*workspace.match);
    workspace.prompts.push_back({"Disconnect your guests?",
                                 fmt::format("This disconnects {}.", counted(guests, "player")),
                                 {},
                                 {{"Disconnect", then, Choice::Kind::Destructive}, {"Keep playing"}},
                                 Tone::Warning});
}

void ask_to_stop_match(Workspace& workspace) {
    confirm_disconnect(workspace, [&workspace] { stop_match(workspace); });
}

TabMatch* match_on_show(const Workspace& workspace) {
    TabMatch* match = workspace.match.get();
    return match != nullptr && workspace.tab && !workspace.play && match->tab.lock() == workspace.tab
               ? match
               : nullptr;
}

bool match_holds_input(const Workspace& workspace) {
    return match_on_show(workspace) != nullptr && workspace.match->holds_input;
}

bool advance_matches(Workspace& workspace) {
    const bool batch_ended = workspace.tab && workspace.tab->arena.update();
    if (!workspace.match) return batch_ended;
    TabMatch& match = *workspace.match;
    const bool on_show = match_on_show(workspace) != nullptr;
    if (std::ranges::count(workspace.tabs, match.tab.lock()) == 0 || (!on_show && !match.live.hosting())) {
        stop_match(workspace);
        return true;
    }
    if (match.holds_input && (!on_show || workspace.asking())) free_mouse(match);
    match.live.advance(workspace.now - std::exchange(match.advanced_at, workspace.now),
                       workspace.match_options);
    if (workspace.now >= match.next_results_at) {
        match.next_results_at = workspace.now + kSecondsBetweenResults;
        keep_match_results(match);
    }
    return on_show || batch_ended;
}

void handle_match_input(Workspace& workspace, const InputEvent& event) {
    const bool pressed = event.kind == InputEvent::Kind::KeyDown;
    if (pressed && event.key == Key::Escape) {
        ask_to_stop_match(workspace);
    } else if ((pressed && event.key == Key::Tab) || event.kind == InputEvent::Kind::FocusLost) {
        free_mouse(*workspace.match);
    } else {
        workspace.match->live.session().handle(event);
    }
}

void take_match_controls(Workspace& workspace) {
    finish_gestures(workspace);
    workspace.match->holds_input = true;
    workspace.pointer = {};
}

bool match_is_behind(const Workspace& workspace) {
    return workspace.match->pushed_revision != workspace.tab->revision();
}

void push_to_match(Workspace& workspace) {
    std::optional<HostedArena> arena = arena_of_tab(workspace);
    if (!arena) return;
    keep_match_results(*workspace.match);
    workspace.match->live.push(std::move(*arena));
    note_pushed(*workspace.match, *workspace.tab);
    tell(workspace, "Everybody now plays the level as it is.", Tone::Good);
}

void restart_match(Workspace& workspace) {
    if (match_is_behind(workspace)) push_to_match(workspace);
    workspace.match->live.restart(workspace.match_options.settings);
}

void toggle_hosting(Workspace& workspace) {
    if (!workspace.match) start_match(workspace);
    if (!workspace.match) return;
    TabMatch& match = *workspace.match;
    free_mouse(match);
    if (match.live.hosting()) {
        confirm_disconnect(workspace, [&workspace] {
            if (workspace.match) workspace.match->live.stop_hosting();
        });
    } else if (const Result<> hosted = match.live.host(workspace.invitation); !hosted) {
        show_error(workspace, "The match cannot be hosted", hosted.error());
    }
}

std::string join_command(const TabMatch& match) {
    const Invitation& invitation = *match.live.hosting();
    return fmt::format("earshot-play --connect {}:{}{}",
                       invitation.address == kEveryAddress ? "THIS-MACHINE" : invitation.address,
                       invitation.port, invitation.code.empty() ? "" : " --code " + invitation.code);
}

int second_view_slot(const TabMatch& match) {
    const auto can_show = [&](int slot) {
        return slot != match.live.session().client().slot() && !match.live.server().name_in(slot).empty();
    };
    if (!match.shows_second_view) return -1;
    if (match.second_slot >= 0 && can_show(match.second_slot)) return match.second_slot;
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        if (can_show(slot)) return slot;
    }
    return -1;
}

void run_bot_matches(Workspace& workspace) {
    std::optional<HostedArena> arena = arena_of_tab(workspace);
    if (!arena) return;
    workspace.tab->arena.run_bots(
        {std::make_shared<const Bundle>(std::move(arena->content)), workspace.tab->revision()},
        workspace.match_options.settings, workspace.host.wake);
}

bool arena_results_are_stale(const Tab& tab) {
    return tab.arena.study()->revision != tab.revision();
}

void draw_arena_heat(Workspace& workspace, Canvas& canvas) {
    if (!shows_arena_results(workspace)) return;
    if (const Heatmap* heatmap = workspace.tab->arena.heatmap())
        draw_heatmap(canvas, workspace.tab->view, *heatmap);
}

void draw_match_marks(Workspace& workspace, Canvas& canvas) {
    const Tab& tab = *workspace.tab;
    if (shows_arena_results(workspace))
        draw_arena_marks(canvas, tab.view, tab.arena.study()->results, tab.arena.findings());
    if (const TabMatch* match = match_on_show(workspace))
        draw_live_match(canvas, tab.view, match->live, match->shows_network);
}

}  // namespace earshot
