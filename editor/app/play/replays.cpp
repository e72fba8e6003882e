#include "editor/app/play/replays.h"

#include <fmt/core.h>

#include <utility>

#include "editor/analysis/bots/stuck_detector.h"
#include "editor/analysis/solver/naming.h"
#include "editor/play/event_text.h"
#include "editor/playtest/runs/recorded_runs.h"
#include "formats/model/text.h"
#include "runtime/replay/replay_file.h"

namespace earshot {
namespace {

/// A level of the same name may be a later version, on which the designer will want to rerun it.
SharedTab tab_for_replay(Workspace& workspace, const Level& recorded) {
    SharedTab best;
    int best_score = 0;
    for (const SharedTab& tab : workspace.tabs()) {
        const std::string& name = tab->level().settings.name;
        const int likeness = plays_the_same(tab->level(), recorded, SamePlay::Content) ? 4
                             : !name.empty() && name == recorded.settings.name         ? 2
                                                                                       : 0;
        const int score = likeness == 0 ? 0 : likeness + (tab == workspace.shared_tab() ? 1 : 0);
        if (score <= best_score) continue;
        best = tab;
        best_score = score;
    }
    return best;
}

/// After its edits. The level that it began on has to be readable too.
Result<Level> last_level_of(const Replay& replay, const Path& file) {
    auto bundle = bundle_after(replay, 0, file.string());
    if (bundle && !replay.edits.empty()) bundle = bundle_after(replay, replay.edits.size(), file.string());
    if (!bundle) return fail(bundle);
    return std::move(bundle->level);
}

/// "stopped at 0:42", with a label if it was made under other rules.
std::string labelled_ending(const Replay& replay, std::optional<int> decided_at) {
    const std::string ending = describe_ending(replay, decided_at);
    return replay.provenance.under_other_rules()
               ? fmt::format("{} ({})", ending, other_rules_label(replay.provenance))
               : ending;
}

}  // namespace

bool is_replay_file(const Path& path) {
    return lower_case(path.extension().string()) == kReplayEnding;
}

Result<Level> level_of_replay(const Path& path) {
    const auto replays = read_replays(path);
    if (!replays) return fail(replays);
    auto bundle = bundle_after(replays->front(), 0, path.string());
    if (!bundle) return fail(bundle);
    return std::move(bundle->level);
}

std::string describe_recording(const Recording& recording) {
    const std::string ending = labelled_ending(recording.replay, recording.decided_at);
    return one_line(fmt::format(
        "{}, played by {}", recording.source.empty() ? as_title(ending) : recording.source + ": " + ending,
        player_of(recording.replay)));
}

void Replays::watch(Replay replay, int tick) {
    const auto last = last_level_of(replay, {});
    if (!last) workspace_.dialogs.show_error("Could not open the replay", last.error());
    if (!last || !play_.open(adopt_replay(std::move(replay), *last, workspace_.tab().level()))) return;
    // An enemy that was picked in another run says nothing of this one.
    play_.ask_about(std::nullopt);
    play_.seek(tick);
    play_.pause_or_resume();
}

/// False if it has no tab and cannot be given one.
bool Replays::bring_up_level(const Level& recorded) {
    const SharedTab tab = tab_for_replay(workspace_, recorded);
    if (tab) workspace_.show_tab(tab);
    return tab || opening_.open_new(recorded);
}

void Replays::watch_opened(const OpenedReplay& opened) {
    Recording recording = adopt_replay(*opened.replay, last_level_of(*opened.replay, opened.file).value(),
                                       workspace_.tab().level());
    recording.source = opened.name;
    if (play_.open(std::move(recording))) play_.pause_or_resume();
}

Result<> Replays::open_file(const Path& path) {
    auto replays = read_replays(path);
    if (!replays) return fail(replays);
    std::vector<Level> levels;
    for (const Replay& replay : *replays) {
        auto level = last_level_of(replay, path);
        if (!level) return fail(level);
        levels.push_back(std::move(*level));
    }
    for (const SharedTab& tab : workspace_.tabs())
        std::erase_if(tab->opened_replays,
                      [&](const OpenedReplay& opened) { return is_same_file(opened.file, path); });

    SharedTab shown_tab;
    OpenedReplay shown;
    for (std::size_t i = 0; i < replays->size(); ++i) {
        if (!bring_up_level(levels[i])) return {};
        const std::string number = replays->size() == 1 ? "" : fmt::format(", run {}", i);
        const OpenedReplay& opened = workspace_.tab().opened_replays.emplace_back(
            OpenedReplay{absolute_path(path), std::make_shared<const Replay>(std::move((*replays)[i])),
                         path.filename().string() + number});
        if (shown_tab && (!shown.replay->notes.empty() || opened.replay->notes.empty())) continue;
        shown_tab = workspace_.shared_tab();
        shown = opened;
    }
    workspace_.show_tab(shown_tab);
    watch_opened(shown);
    if (replays->size() > 1) {
        workspace_.dialogs.notify(
            fmt::format("{} holds {} runs. Each level's tab lists its own under Earlier recordings.",
                        path.filename().string(), replays->size()));
    }
    return {};
}

std::vector<Replays::Listed> Replays::list() const {
    const Tab& tab = workspace_.tab();
    std::vector<Listed> listed;
    for (std::size_t i = 0; i < tab.recordings.size(); ++i) {
        const Recording& recording = tab.recordings[i];
        if (!recording.borrowed || recording.source.empty())
            listed.push_back({describe_recording(recording), false, i});
    }
    for (std::size_t i = 0; i < tab.opened_replays.size(); ++i) {
        const Replay& replay = *tab.opened_replays[i].replay;
        listed.push_back({one_line(fmt::format("{}: {}, with {}", tab.opened_replays[i].name,
                                               labelled_ending(replay, replay.track.totals().decided_at),
                                               counted(replay.notes.size(), "note"))),
                          true, i});
    }
    return listed;
}

void Replays::show(const Listed& listed) {
    listed.from_file ? watch_opened(workspace_.tab().opened_replays[listed.index]) : review(listed.index);
}

bool Replays::has_recording() const {
    return play_.state() != nullptr || (workspace_.has_tab() && !workspace_.tab().recordings.empty());
}

/// Opens one of the tab's recordings at its end.
void Replays::review(std::size_t index) {
    std::deque<Recording>& recordings = workspace_.tab().recordings;
    Recording recording = std::move(recordings[index]);
    recordings.erase(recordings.begin() + static_cast<std::ptrdiff_t>(index));
    const int end = recording.replay.ticks();
    if (play_.open(std::move(recording))) play_.seek(end);
}

void Replays::watch_proof() {
    const std::shared_ptr<const ProofRun> run = workspace_.tab().checks.verdict()->run;
    // A stuck run opens where it last got anywhere.
    watch(run->replay,
          run->replay.ending == ReplayEnding::Stuck ? std::max(0, run->replay.ticks() - kStuckTicks) : 0);
}

void Replays::browse_to_save() {
    if (play_.state()) play_.pause();
    const Tab& tab = workspace_.tab();
    const auto bytes =
        encode_replay(play_.state() ? play_.state()->recording().replay : tab.recordings.front().replay);
    workspace_.dialogs.browse(
        {.kind = BrowseRequest::Kind::Save,
         .title = "Save the replay",
         .verb = "Save",
         .hint = "The replay holds the level and its rules too, so it plays on any machine.",
         .folder = tab.folder(),
         .name = (tab.file.empty() ? "run" : tab.file.stem().string()) + std::string(kReplayEnding),
         .endings = {std::string(kReplayEnding)}},
        [this, bytes](const Path& file) { writer_.save_file(file, bytes, "the replay"); });
}

/// Runs the recording's input on the level as it is now. `advance` then shows that run at its first
/// difference.
void Replays::rerun() {
    if (!play_.state()) review(0);
    if (!play_.state()) return;
    play_.pause();
    PlayState& play = *play_.state();
    auto comparer =
        PlayComparer::begin(play.comparison ? play.comparison->original : play.recording(), play_.edited());
    if (comparer) play.comparer = std::move(*comparer);
    if (!comparer) workspace_.dialogs.show_error("Could not rerun the recording", comparer.error());
}

void Replays::advance() {
    if (!play_.state() || !play_.state()->comparer) return;
    const Result<bool> done = play_.state()->comparer->advance(TimeSlice(Play::kFrameSlice));
    if (done && !*done) return;
    PlayComparer comparer = std::move(*std::exchange(play_.state()->comparer, std::nullopt));
    if (!done) {
        workspace_.dialogs.show_error("Could not rerun the recording", done.error());
        return;
    }
    const int tick = play_.state()->playhead();
    // The comparison holds the original from here on, and gives it back to the tab when play stops.
    if (!play_.swap(std::move(comparer.changed))) return;
    const PlayComparison& comparison = play_.state()->comparison.emplace(std::move(comparer.comparison));
    comparison.first ? show_difference(*comparison.first) : play_.seek(tick);
}

void Replays::return_to_original() {
    const int tick = play_.state()->playhead();
    if (play_.swap(play_.state()->comparison->original)) play_.seek(tick);
}

void Replays::show_difference(const PlayDifference& difference) {
    play_.seek(difference.tick);
    if (difference.enemy) play_.ask_about(difference.enemy);
    map_.reveal(difference.at);
}

void Replays::follow_link(WhyChain chain, std::size_t link) {
    play_.seek(chain.links[link].tick);
    map_.reveal(chain.links[link].at);
    play_.state()->held_chain = std::move(chain);
}

void Replays::add_actions(ActionTable& table) {
    const auto if_recording = [this] { return has_recording(); };
    const auto has_proof_run = [this] {
        return workspace_.has_tab() && workspace_.tab().checks.verdict() &&
               workspace_.tab().checks.verdict()->run;
    };
    table.add(
        "play.review", "Review the last recording", icons::kFilm, {"Shift+F6"},
        [this] { return !play_.state() && has_recording(); }, [this] { review(0); });
    table.add("play.proof", "Watch the proof", icons::kFilm, {}, has_proof_run, [this] { watch_proof(); });
    table.add(
        "play.stealth", "Watch the unnoticed way", icons::kFilm, {},
        [this] { return workspace_.has_tab() && workspace_.tab().overlays.replay() != nullptr; },
        [this] { watch(*workspace_.tab().overlays.replay()); });
    table.add("play.rerun", "Rerun on the changed level", icons::kRerun, {"F9"}, if_recording,
              [this] { rerun(); });
    table.add("play.note", "Pin a note to this moment", icons::kNote, {"F10"}, workspace_.if_mode(is_play),
              [this] { pin_note(); });
    table.add("play.save_replay", "Save the replay…", icons::kSave, {}, if_recording,
              [this] { browse_to_save(); });
}

}  // namespace earshot
