#include "runtime/player/campaign/tester_runs.h"

#include <map>

#include "runtime/replay/replay_file.h"

namespace earshot {

void TesterRuns::attach(Game& game) {
    game_ = &game;
    game.before_new_run = [this] { finish_run(); };
    game.after_new_run = [this] { begin_run(); };
    game.after_tick = [this](const Command& command) {
        Replay& replay = runs_.back().replay;
        if (replay.ticks() < kMaxReplayTicks) record_tick(replay, game_->session().world(), command);
        if (replay.ticks() == kMaxReplayTicks) finish_run();
    };
    begin_run();
}

void TesterRuns::begin_run() {
    runs_.push_back({game_->stage(), {.start = game_->start()}});
}

void TesterRuns::finish_run() {
    if (!game_) return;
    // Past the longest replay, the run stays as it was then.
    const World& world = game_->session().world();
    if (world.now() == runs_.back().replay.ticks()) end_replay(runs_.back().replay, world);
}

Result<> TesterRuns::add_note(std::string_view text) {
    Replay& replay = runs_.back().replay;
    if (text.size() > kMaxReplayTextBytes) return fail("", "", "the note is too long");
    if (replay.notes.size() == kMaxReplayNotes) return fail("", "", "this run has reached the note limit");
    replay.notes.push_back({replay.ticks(), game_->session().world().players[0].pose.at, std::string(text)});
    return {};
}

std::vector<const TesterRuns::Run*> TesterRuns::played() {
    finish_run();
    std::vector<const Run*> runs;
    for (const Run& run : runs_) {
        if (run.replay.ticks() > 0 || !run.replay.notes.empty()) runs.push_back(&run);
    }
    if (runs.empty()) runs.push_back(&runs_.back());
    return runs;
}

Result<std::string> TesterRuns::encode() {
    const Playlist& playlist = game_->playlist();
    std::map<std::size_t, SharedBundleBytes> bundles;
    std::vector<Replay> replays;
    for (const Run* run : played()) {
        SharedBundleBytes& bundle = bundles[run->stage];
        if (!bundle) {
            Result<std::string> bytes = encode_bundle(playlist.stages[run->stage].level, playlist.rules,
                                                      game_->start().pictures.get());
            if (!bytes) return bytes;
            bundle = std::make_shared<const std::string>(std::move(*bytes));
        }
        replays.emplace_back(run->replay).bundle = bundle;
    }
    return encode_replays(replays);
}

}  // namespace earshot
