#include "editor/workspace/replays.h"

#include <fmt/core.h>

#include <utility>

#include "editor/bots/stuck_detector.h"
#include "editor/solver/naming.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/file_writing.h"
#include "editor/workspace/map_input.h"
#include "editor/workspace/playing.h"
#include "formats/model/text.h"
#include "runtime/replay/replay_file.h"

namespace earshot {
namespace {

/// A level of the same name may be a later version, on which the designer will want to rerun it.
std::shared_ptr<Tab> tab_for_replay(const Workspace& workspace, const Level& recorded) {
    std::shared_ptr<Tab> best;
    int best_score = 0;
    for (const auto& tab : workspace.tabs) {
        const std::string& name = tab->level().settings.name;
        const int likeness = plays_alike(tab->level(), recorded)               ? 4
                             : !name.empty() && name == recorded.settings.name ? 2
                                                                               : 0;
        const int score = likeness == 0 ? 0 : likeness + (tab == workspace.tab ? 1 : 0);
        if (score <= best_score) continue;
        best = tab;
        best_score = score;
    }
    return best;
}

void show_take(Workspace& workspace, Take take, int tick) {
    if (!open_take(workspace, std::move(take))) return;
    if (tick == 0) {
        workspace.play->watch();
    } else {
        seek_play(workspace, tick);
    }
}

/// After its edits. The level that it began on has to be readable too.
Result<Level> last_level_of(const Replay& replay, const Path& file) {
    auto bundle = bundle_after(replay, 0, file.string());
    if (bundle && !replay.edits.empty()) bundle = bundle_after(replay, replay.edits.size(), file.string());
    if (!bundle) return fail(bundle);
    return std::move(bundle->level);
}

/// False if it has no tab and cannot be given one.
bool bring_up_level(Workspace& workspace, const Level& recorded) {
    if (auto tab = tab_for_replay(workspace, recorded)) {
        bring_to_front(workspace, std::move(tab));
        return true;
    }
    const std::size_t tabs = workspace.tabs.size();
    open_new(workspace, recorded);
    return workspace.tabs.size() > tabs;
}

void watch_opened(Workspace& workspace, const OpenedReplay& opened) {
    Take take = adopt_replay(*opened.replay, last_level_of(*opened.replay, opened.file).value(),
                             workspace.tab->level());
    take.source = opened.name;
    show_take(workspace, std::move(take), 0);
}

/// Another take of the same level replaces the one in play, which is not kept, and the designer's way of
/// looking at it stays.
bool swap_take(Workspace& workspace, Take take) {
    const Playtest& old = *workspace.play;
    const auto kept = std::tuple(old.view, old.follow_player, old.asked, old.speed, old.cheats);
    std::deque<Take> takes = std::exchange(workspace.tab->takes, {});
    const bool opened = open_take(workspace, std::move(take));
    workspace.tab->takes = std::move(takes);
    if (!opened) return false;
    Playtest& play = *workspace.play;
    std::tie(play.view, play.follow_player, play.asked, play.speed, play.cheats) = kept;
    return true;
}

/// "stopped at 0:42", with a label if it was made under other rules.
std::string labelled_ending(const Replay& replay, std::optional<int> decided_at) {
    const std::string ending = describe_ending(replay, decided_at);
    return replay.provenance.under_other_rules()
               ? fmt::format("{} ({})", ending, other_rules_label(replay.provenance))
               : ending;
}

Entity level_note_of(const ReplayNote& note) {
    return {.id = {EntityKind::Note}, .at = note.at, .text = note.text};
}

void show_on_map(Workspace& workspace, Vec2 at) {
    const MapView& view = map_view(workspace);
    if (view.screen != Box() && !view.screen.contains(view.to_screen(at))) show_place(workspace, at);
}

}  // namespace

void watch_replay(Workspace& workspace, Replay replay, int tick) {
    const auto last = bundle_after(replay, replay.edits.size());
    if (!last) {
        show_error(workspace, "The replay cannot be opened", last.error());
        return;
    }
    show_take(workspace, adopt_replay(std::move(replay), last->level, workspace.tab->level()), tick);
}

bool has_proof_run(const Workspace& workspace) {
    return workspace.tab && workspace.tab->checks.verdict() && workspace.tab->checks.verdict()->run;
}

void watch_proof_run(Workspace& workspace) {
    const std::shared_ptr<const ProofRun> run = workspace.tab->checks.verdict()->run;
    const bool stuck = run->replay.ending == ReplayEnding::Stuck;
    // A stuck run opens where it last got anywhere.
    const int from = stuck ? std::max(0, run->replay.ticks() - kStuckTicks) : 0;
    watch_replay(workspace, run->replay, from);
    if (workspace.play && from > 0) pause_or_go_on(workspace);
}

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

Result<> open_replay(Workspace& workspace, const Path& path) {
    auto replays = read_replays(path);
    if (!replays) return fail(replays);
    std::vector<Level> levels;
    for (const Replay& replay : *replays) {
        auto level = last_level_of(replay, path);
        if (!level) return fail(level);
        levels.push_back(std::move(*level));
    }
    for (const auto& tab : workspace.tabs) {
        std::erase_if(tab->opened_replays,
                      [&](const OpenedReplay& opened) { return is_same_file(opened.file, path); });
    }

    std::shared_ptr<Tab> shown_tab;
    OpenedReplay shown;
    for (std::size_t i = 0; i < replays->size(); ++i) {
        if (!bring_up_level(workspace, levels[i])) return {};
        const std::string number = replays->size() == 1 ? "" : fmt::format(", run {}", i);
        const OpenedReplay& opened = workspace.tab->opened_replays.emplace_back(
            OpenedReplay{absolute_path(path), std::make_shared<const Replay>(std::move((*replays)[i])),
                         path.filename().string() + number});
        if (shown_tab && (!shown.replay->notes.empty() || opened.replay->notes.empty())) continue;
        shown_tab = workspace.tab;
        shown = opened;
    }
    bring_to_front(workspace, shown_tab);
    watch_opened(workspace, shown);
    if (replays->size() > 1) {
        tell(workspace,
             fmt::format("{} holds {} runs. Each level's tab lists its own under Earlier recordings.",
                         path.filename().string(), replays->size()));
    }
    return {};
}

std::vector<ListedRecording> list_recordings(const Tab& tab) {
    std::vector<ListedRecording> listed;
    for (std::size_t i = 0; i < tab.takes.size(); ++i) {
        const Take& take = tab.takes[i];
        if (take.borrowed && !take.source.empty()) continue;
        listed.push_back({describe_take(take), [i](Workspace& workspace) { review_take(workspace, i); }});
    }
    for (const OpenedReplay& opened : tab.opened_replays) {
        const Replay& replay = *opened.replay;
        listed.push_back({one_line(fmt::format("{}: {}, with {}", opened.name,
                                               labelled_ending(replay, replay.track.totals().decided_at),
                                               counted(replay.notes.size(), "note"))),
                          [opened](Workspace& workspace) { watch_opened(workspace, opened); }});
    }
    return listed;
}

bool has_recording(const Workspace& workspace) {
    return workspace.play || (workspace.tab && !workspace.tab->takes.empty());
}

void review_take(Workspace& workspace, std::size_t index) {
    std::deque<Take>& takes = workspace.tab->takes;
    Take take = std::move(takes[index]);
    takes.erase(takes.begin() + static_cast<std::ptrdiff_t>(index));
    const int end = take.replay.ticks();
    show_take(workspace, std::move(take), end);
}

std::string describe_take(const Take& take) {
    const std::string ending = labelled_ending(take.replay, take.decided_at);
    return one_line(fmt::format("{}{}, played by {}", take.source.empty() ? "" : take.source + ": ",
                                take.source.empty() ? as_title(ending) : ending, player_of(take.replay)));
}

void browse_to_save_replay(Workspace& workspace) {
    if (workspace.play) workspace.play->pause();
    const Tab& tab = *workspace.tab;
    const auto bytes =
        encode_replay(workspace.play ? workspace.play->take().replay : tab.takes.front().replay);
    if (!bytes) {
        show_error(workspace, "The replay cannot be saved", bytes.error());
        return;
    }
    const auto chosen = [&workspace, bytes = *bytes](const Path& file) {
        save_file_or_ask(workspace, file, bytes, "The replay was not saved");
    };
    const bool has_home = !tab.file.empty() && !tab.is_sample;
    const std::string name = tab.file.empty() ? "run" : tab.file.stem().string();
    workspace.browser.emplace(FileBrowser::Purpose::Replay,
                              has_home ? tab.file.parent_path() : workspace.folders.home,
                              name + std::string(kReplayEnding), workspace.folders.home, chosen);
}

void rerun_on_changed_level(Workspace& workspace) {
    finish_gestures(workspace);
    if (!workspace.play) review_take(workspace, 0);
    if (!workspace.play) return;
    Playtest& play = *workspace.play;
    play.pause();
    auto comparer = PlayComparer::begin(play.comparison ? play.comparison->original : play.take(),
                                        draft_of(*workspace.tab));
    if (comparer) play.comparer = std::move(*comparer);
    if (!comparer) show_error(workspace, "The recording cannot be rerun", comparer.error());
}

void advance_rerun(Workspace& workspace, const TimeSlice& slice) {
    const Result<bool> done = workspace.play->comparer->advance(slice);
    if (done && !*done) return;
    PlayComparer comparer = std::move(*std::exchange(workspace.play->comparer, std::nullopt));
    if (!done) {
        show_error(workspace, "The recording cannot be rerun", done.error());
        return;
    }
    const int tick = workspace.play->playhead();
    // The comparison holds the original from here on, and gives it back to the tab when play stops.
    if (!swap_take(workspace, std::move(comparer.changed))) return;
    const PlayComparison& comparison = workspace.play->comparison.emplace(std::move(comparer.comparison));
    if (comparison.first) {
        show_difference(workspace, *comparison.first);
    } else {
        seek_play(workspace, tick);
    }
}

void return_to_original(Workspace& workspace) {
    const int tick = workspace.play->playhead();
    if (!swap_take(workspace, workspace.play->comparison->original)) return;
    seek_play(workspace, tick);
}

void show_difference(Workspace& workspace, const PlayDifference& difference) {
    seek_play(workspace, difference.tick);
    if (difference.enemy) ask_about(workspace, difference.enemy);
    show_on_map(workspace, difference.at);
}

void ask_about(Workspace& workspace, std::optional<std::uint32_t> serial, bool select) {
    Playtest& play = *workspace.play;
    if (std::exchange(play.asked, serial) != serial) play.held_chain.reset();
    if (const int lane = serial ? play.recording.journal().lane_of(*serial) : -1; lane >= 0)
        play.timeline.bring_lane_into_view(lane);
    if (!select) return;
    Document& document = workspace.tab->document;
    const EntityId id{EntityKind::Enemy, serial.value_or(0)};
    const bool in_level = serial && document.level().entities.find(id) != nullptr;
    document.select(in_level ? Selection{.entities = {id}} : Selection());
    play.seen_selection = document.shared_selection();
}

const Enemy* asked_enemy(const Playtest& play) {
    if (!play.recording.faithful()) return nullptr;
    const int index = play.asked ? play.shown_cast().index_of_enemy(*play.asked) : -1;
    return index >= 0 && play.shown_world().enemies[index].known() ? &play.shown_world().enemies[index]
                                                                   : nullptr;
}

std::optional<WhyChain> chain_on_show(const Playtest& play) {
    if (play.held_chain || !play.asked) return play.held_chain;
    return ask_why(play.recording.journal(), *play.asked, play.now());
}

void follow_link(Workspace& workspace, WhyChain chain, std::size_t link) {
    seek_play(workspace, chain.links[link].tick);
    show_on_map(workspace, chain.links[link].at);
    workspace.play->held_chain = std::move(chain);
}

void pin_note(Workspace& workspace) {
    Playtest& play = *workspace.play;
    play.pause();
    std::vector<ReplayNote>& notes = play.take().replay.notes;
    if (notes.size() == kMostReplayNotes) {
        tell(workspace, "A recording holds at most 1,000 notes.", Tone::Warning);
        return;
    }
    const auto later =
        std::ranges::find_if(notes, [&](const ReplayNote& note) { return note.tick > play.now(); });
    play.note_to_type = later - notes.begin();
    notes.insert(later, {play.now(), play.session.world().players[0].pose.at});
    play.take().borrowed = false;
    show_panel(workspace, "notes");
    workspace.preferences.side_panel = "notes";
}

const Entity* note_in_level(const Level& level, const ReplayNote& note) {
    const auto found = std::ranges::find_if(level.notes(), [&](const Entity& entity) {
        return entity.at == note.at && entity.text == note.text;
    });
    return found == level.notes().end() ? nullptr : &*found;
}

void change_note(Workspace& workspace, std::size_t index, std::string text) {
    if (text.size() > kLongestReplayText) return;
    Take& take = workspace.play->take();
    take.borrowed = false;
    ReplayNote& note = take.replay.notes[index];
    const Entity* copy = note_in_level(workspace.tab->level(), note);
    const std::optional<EntityId> id = copy ? std::optional(copy->id) : std::nullopt;
    note.text = std::move(text);
    // Each keystroke starts again from the level as it was before the typing, which may lack the copy.
    edit_field(workspace, fmt::format("Write note {}", index + 1), [&](Transaction& edit) {
        if (const Entity* kept = id ? edit.level().entities.find(*id) : nullptr) {
            Entity changed = *kept;
            changed.text = note.text;
            edit.update({changed});
        } else if (!note.text.empty()) {
            edit.add({level_note_of(note)});
        }
    });
}

void remove_note(Workspace& workspace, std::size_t index) {
    Take& take = workspace.play->take();
    take.borrowed = false;
    std::vector<ReplayNote>& notes = take.replay.notes;
    edit_level(workspace, "Remove a note", [&](Transaction& edit) {
        if (const Entity* copy = note_in_level(edit.level(), notes[index])) edit.remove(std::array{copy->id});
    });
    notes.erase(notes.begin() + static_cast<std::ptrdiff_t>(index));
}

void copy_note_to_level(Workspace& workspace, std::size_t index) {
    const ReplayNote& note = workspace.play->recording.replay().notes[index];
    edit_level(workspace, "Add a tester's note", [&](Transaction& edit) {
        if (!note_in_level(edit.level(), note)) edit.add({level_note_of(note)});
    });
    tell(workspace, "The note is now part of the level.", Tone::Good);
}

}  // namespace earshot
