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
    std::vector<std::string> merge;
    std::vector<std::string> replays;

    // For an arena.
    std::optional<int> players;
    std::optional<int> frags;
    std::string mode;
};

/// Nothing if none is asked for.
Result<std::optional<Skill>> chosen_skill(const PlaytestArguments& arguments);
/// Before the runs, so that a slip does not cost them.
Result<> check_report_place(const Path& file);
void print_figures(std::span<const ReportFigure> figures);

Result<int> playtest_arena(const PlaytestArguments& arguments, const CommonOptions& common,
                           const OpenedLevel& opened);

}  // namespace earshot::cli
