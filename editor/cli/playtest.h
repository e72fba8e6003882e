#pragma once

#include "editor/cli/command.h"
#include "editor/playtest/runs/batch.h"
#include "editor/playtest/runs/findings.h"

// What the playtests of a campaign level and of an arena share.

namespace earshot::cli {

/// What is not given comes from the first merged batch, if there is one.
struct PlaytestArguments {
    std::string level;
    std::optional<int> runs;
    std::uint64_t seed = Batch().first_seed;
    int jobs = 0;
    std::string difficulty;
    std::string bot;
    std::string skill;  ///< A preset or a file.
    std::string weapons;
    double minutes = 0;
    std::string record;
    std::string report;
    std::string compare;
    std::optional<Shard> shard;
    std::vector<std::string> merge;
    std::vector<std::string> replays;

    // For an arena.
    std::optional<int> players;
    std::optional<int> frags;
    std::string mode;
};

/// `--jobs`, and the options that say who plays. It gives the latter.
std::vector<CLI::Option*> declare_bot_options(CLI::App& command, PlaytestArguments& arguments);
/// `merged` may be null.
Result<PlaytestSettings> playtest_settings(const PlaytestArguments& arguments, const OpenedLevel& opened,
                                           const BatchSettings* merged);
/// Nothing if none is asked for.
Result<std::optional<Skill>> chosen_skill(const PlaytestArguments& arguments);
/// Before the runs, so that a slip does not cost them.
Result<> check_report_place(const Path& file);
/// The seeds to play: none for a bare `--merge`, and only its own for a shard.
Batch batch_to_play(const PlaytestArguments& arguments, int default_runs);
/// Refuses to play a seed that is among the `merged` ones, which rise.
Result<> check_new_seeds(const Batch& batch, std::span<const std::uint64_t> merged);
/// Of the merged files.
void warn_of_missing_shards(std::span<const std::optional<Shard>> shards);
/// Another version of a level. One outside any project, as an old copy often is, gets `rules` and `pictures`.
Result<Bundle> open_other_version(const Path& file, const Rules& rules,
                                  std::shared_ptr<const AssetPack> pictures, const CommonOptions& common);

void print_figures(std::span<const ReportFigure> figures);
void print_table(const ResultTable& table);
void print_comparison(const BatchComparison& comparison);
/// With what the command line adds to the results.
void print_batch_json(Json document, const PlaytestArguments& arguments,
                      const std::optional<BatchComparison>& comparison);

Result<int> playtest_arena(const PlaytestArguments& arguments, const CommonOptions& common,
                           const OpenedLevel& opened);

}  // namespace earshot::cli
