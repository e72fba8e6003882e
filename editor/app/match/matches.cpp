#include "editor/app/match/matches.h"

#include <fmt/core.h>

#include <utility>

#include "editor/analysis/solver/naming.h"
#include "formats/bundle/sounds.h"

namespace earshot {
namespace {

constexpr double kSecondsBetweenResults = 1;
constexpr std::string_view kEveryAddress = "0.0.0.0";

}  // namespace

int RunningMatch::second_view_slot() const {
    const auto can_show = [&](int slot) {
        return slot != live.session().client().slot() && !live.server().name_in(slot).empty();
    };
    if (!shows_second_view) return -1;
    if (second_slot >= 0 && can_show(second_slot)) return second_slot;
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        if (can_show(slot)) return slot;
    }
    return -1;
}

std::string RunningMatch::join_command() const {
    const HostSettings& hosted = *live.hosting();
    return fmt::format("earshot-play --connect {}:{}{}",
                       hosted.address == kEveryAddress ? "THIS-MACHINE" : hosted.address, hosted.port,
                       hosted.code.empty() ? "" : " --code " + hosted.code);
}

Matches::Matches(const Environment& environment, Workspace& workspace, Audio& audio)
    : environment_(environment), workspace_(workspace), audio_(audio) {
    workspace.mode_changed.connect([this](Mode left) {
        if (left == Mode::Match && state_) state_->live.session().release_controls();
    });
}

std::optional<HostedArena> Matches::prepare_front_level() {
    const Tab& tab = workspace_.tab();
    Result<HostedArena> arena = prepare_arena(tab.level(), tab.rules(), tab.project().pictures());
    if (arena) {
        PackSource source = tab.project().project().media();
        append_sounds(arena->bytes, tab.rules(), [&] { return load_sounds(source); });
        return std::move(*arena);
    }
    workspace_.dialogs.show_error("Could not play the level", arena.error());
    return std::nullopt;
}

void Matches::note_pushed() {
    state_->pushed = std::make_shared<const Bundle>(state_->live.server().arena());
    state_->pushed_revision = workspace_.tab().revision();
}

/// A match in which nothing has happened yet does not replace earlier results.
void Matches::keep_results() {
    const SharedTab tab = state_->tab.lock();
    const LiveMatch& live = state_->live;
    if (!tab || live.results().heat_of(ArenaHeat::Deaths).empty()) return;
    tab->arena.show({state_->pushed, state_->pushed_revision,
                     fmt::format("Played live. {}.", describe(live.server().match().settings())),
                     live.results()});
}

void Matches::start() {
    std::optional<HostedArena> arena = prepare_front_level();
    if (!arena) return;
    workspace_.set_mode(Mode::Match);
    state_ = std::make_unique<RunningMatch>(std::move(*arena), options, audio_.mixer());
    state_->tab = workspace_.shared_tab();
    state_->advanced_at = environment_.now;
    state_->live.session().settings = audio_.play_settings();
    state_->live.on_guest = [this](const Presence& presence) {
        workspace_.dialogs.notify(describe(presence));
    };
    note_pushed();
    workspace_.layout().show("match");
    if (!workspace_.tab().level().is_arena())
        workspace_.dialogs.notify("This level has no spawn points, so everybody begins at the player start.",
                                  Tone::Warning);
}

void Matches::stop() {
    if (state_) keep_results();
    state_.reset();
    if (is_match(workspace_.mode())) workspace_.set_mode(Mode::Edit);
}

void Matches::confirm_disconnect(const Then& then) {
    const int guests = state_ ? state_->live.guests() : 0;
    if (guests == 0) {
        then();
        return;
    }
    workspace_.dialogs.ask({"Disconnect your guests?",
                            fmt::format("This disconnects {}.", counted(guests, "player")),
                            {},
                            {{"Disconnect", then, Choice::Kind::Destructive}, {"Keep playing"}},
                            Tone::Warning});
}

void Matches::sync() {
    if (!state_) return;
    const SharedTab tab = state_->tab.lock();
    const bool is_back_in_front = workspace_.mode() == Mode::Edit && tab == workspace_.shared_tab();
    if (is_back_in_front || (workspace_.mode() == Mode::Match && workspace_.dialogs.is_open()))
        workspace_.set_mode(Mode::MatchEdit);
    if (std::ranges::count(workspace_.tabs(), tab) == 0 ||
        (!is_match(workspace_.mode()) && !state_->live.hosting()))
        stop();
}

bool Matches::advance() {
    sync();
    if (!state_) return false;
    const double now = environment_.now;
    state_->live.advance(now - std::exchange(state_->advanced_at, now), options);
    if (now >= state_->next_results_at) {
        state_->next_results_at = now + kSecondsBetweenResults;
        keep_results();
    }
    return is_match(workspace_.mode());
}

void Matches::push() {
    std::optional<HostedArena> arena = prepare_front_level();
    if (!arena) return;
    keep_results();
    state_->live.push(std::move(*arena));
    note_pushed();
    workspace_.dialogs.notify("The changes were sent to all players.", Tone::Good);
}

void Matches::toggle_hosting() {
    if (!state_) start();
    if (!state_) return;
    if (workspace_.mode() == Mode::Match) workspace_.set_mode(Mode::MatchEdit);
    if (state_->live.hosting()) {
        confirm_disconnect([this] {
            if (state_) state_->live.stop_hosting();
        });
    } else if (const Result<> hosted = state_->live.host(host_settings); !hosted) {
        workspace_.dialogs.show_error("Could not host the match", hosted.error());
    }
}

void Matches::add_actions(ActionTable& table) {
    const Action::Test if_shown = workspace_.if_mode(is_match);
    table.add(
        "match.start", "Play as Match", icons::kMatch, {"Ctrl+M"},
        [this] { return workspace_.has_tab() && !state_; }, [this] { start(); });
    table.add(
        "match.host", "Host for colleagues", "", {}, [this] { return workspace_.has_tab() || state_; },
        [this] { toggle_hosting(); }, [this] { return state_ && state_->live.hosting(); });
    table.start_group();
    table.add("match.controls", "Take control", icons::kControls, {"Tab"}, if_shown,
              [this] { workspace_.set_mode(Mode::Match); });
    table.add(
        "match.push", "Send the changes to all players", icons::kUp, {"Ctrl+Enter"},
        [this, if_shown] { return if_shown() && is_outdated(); }, [this] { push(); });
    table.add("match.restart", "Restart the match", icons::kRestart, {}, if_shown, [this] {
        if (is_outdated()) push();
        state_->live.restart(options.settings);
    });
    table.add(
        "match.stop", "End the match", icons::kStop, {}, [this] { return state_ != nullptr; },
        [this] { ask_to_stop(); });
}

}  // namespace earshot
