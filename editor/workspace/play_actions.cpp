#include "editor/workspace/action_rows.h"
#include "editor/workspace/matches.h"
#include "editor/workspace/playing.h"
#include "editor/workspace/playtesting.h"
#include "editor/workspace/replays.h"

namespace earshot::action_rows {
namespace {

void add_time_actions(Table& t) {
    t.group();
    t.add("play.pause", "Pause or go on", icons::kPause, {"F6"}, playing, pause_or_go_on);
    t.add(
        "play.resume", "Take control", icons::kControls, {"Tab"},
        [](const W& w) { return w.play && !play_holds_input(w) && !w.play->session.over(); },
        [](W& w) { take_control(w); });
    const auto moves = [&](const char* id, const char* label, const char* icon, const char* key,
                           std::function<void(W&)> run) {
        t.add(id, label, icon, {key}, playing, std::move(run)).repeats = true;
    };
    const auto steps = [](int ticks) { return [ticks](W& w) { step_play(w, ticks); }; };
    const auto jumps = [](bool forwards) {
        return [forwards](W& w) {
            seek_play(w, next_event(w.play->recording, w.play->playhead(), forwards, w.play->asked));
        };
    };
    moves("play.step", "One tick on", icons::kStep, ".", steps(1));
    moves("play.step_back", "One tick back", icons::kStepBack, ",", steps(-1));
    moves("play.next_event", "Next event", icons::kForward, "PageDown", jumps(true));
    moves("play.previous_event", "Previous event", icons::kBackward, "PageUp", jumps(false));
    t.add("play.slower", "Slower", "", {"F7"}, playing, [](W& w) { change_play_speed(w, -1); });
    t.add("play.faster", "Faster", "", {"F8"}, playing, [](W& w) { change_play_speed(w, 1); });

    const std::string_view menu = std::exchange(t.menu, "");
    moves("play.second_on", "One second on", "", "Shift+.", steps(kTicksPerSecond));
    moves("play.second_back", "One second back", "", "Shift+,", steps(-kTicksPerSecond));
    moves("play.to_start", "To the start of the recording", icons::kToStart, "Ctrl+Home",
          [](W& w) { seek_play(w, 0); });
    moves("play.to_end", "To the end of the recording", icons::kToEnd, "Ctrl+End",
          [](W& w) { seek_play(w, kMostReplayTicks); });
    const auto simulating = [](const W& w) { return w.play && w.play->mode() == PlayMode::Simulating; };
    t.add("play.use", "Use, towards the pointer", "", {"E"}, simulating, [](W& w) {
        if (const auto pointer = pointer_on_map(w)) w.play->marker.use_towards(pointer->at);
    });
    t.add("play.next_weapon", "Next weapon", "", {"W"}, simulating,
          [](W& w) { w.play->marker.next_weapon(); });
    t.menu = menu;
}

void add_recording_actions(Table& t) {
    t.group();
    const auto cheat = [&](const char* id, const char* label, const char* icon, const char* key,
                           bool Cheats::* which) {
        t.add(
            id, label, icon, {key}, has_tab,
            [which](W& w) { cheats_in_force(w).*which = !(cheats_in_force(w).*which); },
            [which](const W& w) { return cheats_in_force(w).*which; });
    };
    cheat("play.god", "God mode", icons::kShield, "F2", &Cheats::god);
    cheat("play.no_clip", "No-clip", icons::kGhost, "F3", &Cheats::no_clip);
    cheat("play.unseen", "Unseen by enemies", icons::kHidden, "F4", &Cheats::unseen);
    t.group();
    t.add(
        "play.review", "Review the last play", icons::kFilm, {"Shift+F6"},
        [](const W& w) { return !w.play && has_recording(w); }, [](W& w) { review_take(w, 0); });
    t.add("play.rerun", "Rerun on the changed level", icons::kRerun, {"F9"}, has_recording,
          rerun_on_changed_level);
    t.add("play.note", "Pin a note to this moment", icons::kNote, {"F10"}, playing, pin_note);
    t.add("play.save_replay", "Save the replay…", icons::kSave, {}, has_recording, browse_to_save_replay);
}

void add_playtest_actions(Table& t) {
    const auto has_runs = [](const W& w) { return can_run_bots(w) && !judged_as_arena(w); };
    t.group();
    t.add("play.proof", "Watch the proof", icons::kFilm, {}, has_proof_run, watch_proof_run);
    t.add("playtest.run", "Playtest with bots", icons::kBots, {"Ctrl+Shift+B"}, can_run_bots, run_bots);
    t.add("playtest.load", "Load runs into the playtest…", "", {}, has_runs, browse_to_load_runs);
    t.add(
        "playtest.compare", "Compare the playtest with a file…", "", {},
        [has_runs](const W& w) {
            return has_runs(w) && has_playtest_results(w) && !w.tab->playtests.shown()->results.by_people();
        },
        browse_to_compare);
    t.add("playtest.report", "Save the playtest report…", "", {}, has_playtest_results,
          browse_to_save_report);
}

}  // namespace

void add_play_actions(Table& t) {
    t.menu = "Play";
    t.add("play.start", "Play", icons::kPlay, {"F5"}, has_tab, [](W& w) { start_play(w); });
    t.add("play.here", "Play from the pointer", "", {"Shift+F5"}, has_tab, play_from_pointer);
    t.add("play.simulate", "Simulate on the map", icons::kSimulate, {"Ctrl+F5"}, has_tab, simulate,
          [](const W& w) { return w.play && w.play->mode() == PlayMode::Simulating; });
    t.add("play.options", "Play options…", icons::kOptions, {"Ctrl+Shift+F5"}, has_tab,
          shows(Dialog::PlayOptions));
    t.add("play.restart", "Restart", icons::kRestart, {"Enter"}, playing, restart_play);
    t.add("play.stop", "Stop", icons::kStop, {}, playing, stop_play);
    add_time_actions(t);
    add_recording_actions(t);
    add_playtest_actions(t);
}

void add_match_actions(Table& t) {
    const auto in_match = [](const W& w) { return match_on_show(w) != nullptr; };
    t.menu = "Match";
    t.add(
        "match.start", "Play as Match", icons::kMatch, {"Ctrl+M"},
        [](const W& w) { return w.tab && !w.match; }, start_match);
    t.add(
        "match.host", "Host for colleagues", "", {}, [](const W& w) { return w.tab || w.match; },
        toggle_hosting, [](const W& w) { return w.match && w.match->live.hosting(); });
    t.group();
    t.add("match.controls", "Take the controls", icons::kControls, {"Tab"}, in_match, take_match_controls);
    t.add(
        "match.push", "Push the changes to everybody", icons::kUp, {"Ctrl+Enter"},
        [in_match](const W& w) { return in_match(w) && match_is_behind(w); }, push_to_match);
    t.add("match.restart", "Restart the match", icons::kRestart, {}, in_match, restart_match);
    t.add(
        "match.stop", "End the match", icons::kStop, {}, [](const W& w) { return w.match != nullptr; },
        ask_to_stop_match);
}

}  // namespace earshot::action_rows
