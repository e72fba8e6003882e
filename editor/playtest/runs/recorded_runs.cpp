#include "editor/playtest/runs/recorded_runs.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <set>

#include "editor/playtest/runs/run_log.h"
#include "formats/model/parallel_for.h"
#include "formats/model/text.h"
#include "runtime/replay/replay_file.h"

namespace earshot {
namespace {

/// Versions of a level keep its name or its map.
bool is_version_of(const Level& a, const Level& b) {
    const bool same_name =
        a.settings.name == b.settings.name && (!a.settings.name.empty() || a.tiles.size() == b.tiles.size());
    return same_name || a.tiles == b.tiles;
}

struct WatchedRun {
    PlaytestResults results;
    std::string difficulty;
    /// What tells it from other runs, as far as it goes.
    std::uint64_t level_hash = 0;
    CommandLog commands;

    RunRecord& record() { return results.runs.front(); }
};

bool used_cheats(const Replay& replay) {
    for (int i = 0; i < replay.ticks(); ++i) {
        if (const Command command = replay.commands[i]; command.cheats != Cheats{} || command.place)
            return true;
    }
    return replay.start.gold_key || replay.start.silver_key;
}

Result<PlaytestResults> measure_replay(const PreparedLevel& prepared, const Replay& replay,
                                       const World& start, const std::string& file) {
    RunRecord run{.seed = replay.start.seed, .ending = replay.ending, .hash = replay.hash};
    if (replay.provenance.under_other_rules() && !replay.has_track()) {
        run.ticks = replay.ticks();
        run.measured = false;
        return PlaytestResults{.runs = {run}};
    }
    RunLog log(prepared);
    log.observe(start);
    const auto observe = [&](const World& world, const Command&) { log.observe(world); };
    if (replay.provenance.under_other_rules()) {
        if (const auto followed = follow_track(replay, observe, file); !followed) return fail(followed);
    } else {
        const auto end = rerun(replay, observe, file);
        if (!end) return fail(end);
        if (!end->matches) return fail(file, "", "playback differs from the recording");
    }
    return log.finish(std::move(run));
}

Result<WatchedRun> watch_one_replay(const PreparedLevel& prepared, const Replay& replay, const Bundle& bundle,
                                    const Path& file) {
    const World start = start_replay(replay, bundle);
    auto results = measure_replay(prepared, replay, start, file.string());
    if (!results) return fail(results);
    WatchedRun watched{std::move(*results), start.setup->difficulty.name,
                       std::hash<std::string>()(*replay.bundle), replay.commands};
    std::vector<std::string_view> caveats;
    if (used_cheats(replay)) caveats.emplace_back("cheats");
    if (replay.start.start) caveats.emplace_back("another start");
    if (!replay.edits.empty() || !plays_the_same(bundle.level, prepared.level))
        caveats.emplace_back("another version");
    RunRecord& run = watched.results.runs.front();
    run.replay = file.string();
    run.player = player_of(replay);
    run.provenance = replay.provenance;
    run.notes = replay.notes;
    run.caveat = fmt::format("{}", fmt::join(caveats, ", "));
    return watched;
}

Result<std::vector<WatchedRun>> watch_replay_file(const PreparedLevel& prepared, const Path& file) {
    const auto replays = read_replays(file);
    if (!replays) return fail(replays);
    std::vector<WatchedRun> runs;
    std::string other_level;
    for (const Replay& replay : *replays) {
        const auto bundle = bundle_after(replay, 0, file.string());
        if (!bundle) return fail(bundle);
        if (!is_version_of(bundle->level, prepared.level)) {
            other_level = one_line(bundle->level.settings.name);
            continue;
        }
        auto watched = watch_one_replay(prepared, replay, *bundle, file);
        if (!watched) return fail(watched);
        // A run that was stopped before another began was given up.
        watched->record().undecided =
            replay.ticks() == 0 || (replay.ending == ReplayEnding::Stopped && &replay == &replays->back());
        runs.push_back(std::move(*watched));
    }
    if (runs.empty())
        return fail(file.string(), "", fmt::format("is a run of another level, \"{}\"", other_level));
    return runs;
}

/// Makes `kept` the later of two saves of one run. `later` is from the newer file.
void keep_later_save(WatchedRun& kept, WatchedRun later) {
    const auto progress = [](WatchedRun& run) {
        return std::pair(run.commands.size(), !run.record().undecided);
    };
    if (progress(later) >= progress(kept)) std::swap(kept, later);
    // Without names these may be two people's, so no note is dropped.
    if (kept.record().player != player_of({})) return;
    std::vector<ReplayNote>& notes = kept.record().notes;
    for (const ReplayNote& note : later.record().notes) {
        if (std::ranges::count(notes, note) == 0) notes.push_back(note);
    }
}

/// Each file that a tester saves holds all their earlier runs. Within one file, no two runs are the same.
std::vector<WatchedRun> each_run_once(std::vector<std::vector<WatchedRun>> files_by_age) {
    std::vector<WatchedRun> runs;
    std::map<std::tuple<std::string, std::uint64_t, std::string, std::uint64_t>, std::vector<std::size_t>>
        alike;
    for (std::vector<WatchedRun>& file : files_by_age) {
        std::set<std::size_t> in_this_file;
        for (WatchedRun& run : file) {
            auto& others = alike[{run.record().player, run.record().seed, run.difficulty, run.level_hash}];
            const auto same = std::ranges::find_if(others, [&](std::size_t other) {
                return !in_this_file.contains(other) && are_one_run(run.commands, runs[other].commands);
            });
            if (same != others.end()) {
                in_this_file.insert(*same);
                keep_later_save(runs[*same], std::move(run));
            } else {
                in_this_file.insert(others.emplace_back(runs.size()));
                runs.push_back(std::move(run));
            }
        }
    }
    return runs;
}

}  // namespace

bool are_one_run(const CommandLog& a, const CommandLog& b) {
    const bool a_is_longer = a.size() > b.size();
    CommandLog start = a_is_longer ? a : b;
    start.truncate(std::min(a.size(), b.size()));
    return start == (a_is_longer ? b : a);
}

Result<std::vector<Replay>> read_replays(const Path& file) {
    const auto bytes = read_file(file);
    if (!bytes) return fail(bytes);
    return decode_replays(*bytes, file.string());
}

Result<std::vector<Path>> find_replays(std::span<const Path> paths) {
    std::vector<Path> files;
    std::set<Path> known;
    for (const Path& path : paths) {
        std::set<Path> found;
        std::error_code error;
        if (!is_folder(path)) {
            if (!is_present(path)) return fail(path.string(), "", "there is no such file or folder");
            found.insert(path);
        } else {
            for (std::filesystem::recursive_directory_iterator entry(path, error), end;
                 !error && entry != end; entry.increment(error)) {
                if (lower_case(entry->path().extension().string()) == kReplayEnding)
                    found.insert(entry->path());
            }
        }
        if (error) return fail(path.string(), "", "cannot be searched: " + lower_case(error.message()));
        if (found.empty()) return fail(path.string(), "", fmt::format("holds no {} files", kReplayEnding));
        for (const Path& file : found) {
            if (known.insert(absolute_path(file)).second) files.push_back(file);
        }
    }
    return files;
}

LoadedRuns load_replays(const PreparedLevel& prepared, std::span<const Path> files, const Batch& batch,
                        const std::stop_token& stop) {
    LoadedRuns loaded{prepared.empty_results()};
    std::vector<std::pair<std::filesystem::file_time_type, Path>> by_age;
    by_age.reserve(files.size());
    for (std::error_code ignored; const Path& file : files)
        by_age.emplace_back(std::filesystem::last_write_time(file, ignored), file);
    std::ranges::sort(by_age);

    std::vector<std::vector<WatchedRun>> watched(files.size());
    std::mutex adding;
    parallel_for(static_cast<int>(files.size()), batch.jobs, [&](int index) {
        auto runs = watch_replay_file(prepared, by_age[index].second);
        const std::scoped_lock lock(adding);
        if (runs) {
            watched[index] = std::move(*runs);
        } else {
            loaded.skipped.push_back(runs.error());
        }
        if (batch.on_run) batch.on_run();
        return !stop.stop_requested();
    });
    std::set<std::string> difficulties;
    for (const WatchedRun& run : each_run_once(std::move(watched))) {
        add_results(loaded.results, run.results);
        difficulties.insert(run.difficulty);
    }
    std::ranges::stable_sort(loaded.results.runs, {}, &RunRecord::replay);
    std::ranges::sort(loaded.skipped, {}, &Error::file);
    loaded.results.terms = {.version = prepared.terms.version,
                            .difficulty = fmt::format("{}", fmt::join(difficulties, " and "))};
    return loaded;
}

Result<PlaytestResults> open_batch(const PreparedLevel& prepared, const PlaytestResults& kept,
                                   const std::string& file) {
    PlaytestResults total = prepared.empty_results();
    total.provenance = kept.provenance;
    // Another release may give the same level another digest, as that covers the built-in rules and pictures.
    if (kept.provenance.under_other_rules() && kept.level_name == prepared.level.settings.name &&
        kept.taken.size() == total.taken.size() && kept.entered.size() == total.entered.size() &&
        std::ranges::all_of(kept.heat,
                            [&](const auto& heat) { return prepared.level.tiles.contains(heat.first); }))
        total.terms.version = kept.terms.version;
    if (const auto merged = merge_results(total, kept, file); !merged) return fail(merged);
    return total;
}

Result<Replay> replay_of(const PreparedLevel& prepared, const PlaytestResults& results,
                         const RunRecord& run) {
    const bool under_other_rules = results.provenance.under_other_rules();
    if (under_other_rules && run.replay.empty()) {
        return fail("", "",
                    fmt::format("the run with seed {} was {}, and has no replay", run.seed,
                                other_rules_label(results.provenance)),
                    "Run the bots again to watch them play under today's rules.");
    }
    if (results.by_people() || under_other_rules) {
        auto replays = read_replays(run.replay);
        if (!replays) return fail(replays);
        const auto found = std::ranges::find(*replays, run.hash, &Replay::hash);
        if (found == replays->end()) return fail(run.replay, "", "no longer holds that run");
        return std::move(*found);
    }
    Replay replay;
    play_run(prepared, run.seed, &replay);
    if (replay.hash != run.hash)
        return fail(
            "", "",
            fmt::format("the run with seed {} was played by another Earshot, whose bot plays differently",
                        run.seed));
    return replay;
}

}  // namespace earshot
