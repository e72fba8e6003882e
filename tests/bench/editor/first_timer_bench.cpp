#include <fmt/core.h>

#include <cstdlib>

#include "editor/playtest/runs/batch.h"
#include "editor/playtest/runs/statistics.h"
#include "editor/playtest/runs/tester_skill.h"
#include "editor/project/project_session.h"
#include "formats/project/level_file.h"
#include "runtime/player/storage/campaign_loadout.h"
#include "tests/bench/table/measure.h"
#include "tests/bench/table/subjects.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

constexpr std::array kSweptLevels{"level1", "depot", "level2", "radio_station",
                                  "level3", "mine",  "level4", "laboratory"};
constexpr std::array kSweptDifficulties{"easy", "normal", "hard"};

/// With the weapons of the levels before it.
PreparedLevel prepare_campaign_level(const Project& project, const std::string& name,
                                     PlaytestSettings settings) {
    const Path file = project.folder / "levels" / (name + ".json");
    settings.loadout =
        loadout_with(project.rules, campaign_loadout(project.rules, project.folder, file).weapons);
    return prepare_level(read_level(file).value().level, project.rules, project.pictures, settings).value();
}

std::optional<Project> swept_project(BenchTable& table, const std::string& work) {
    if (real_level(kSweptLevels.front()))
        return ProjectSession::open(game_assets_folder(), {}).value()->project();
    table.skip(work, kNoRealLevels);
    return std::nullopt;
}

double ticks_in(const PlaytestResults& results) {
    double ticks = 0;
    for (const RunRecord& run : results.runs) ticks += run.ticks;
    return ticks;
}

EARSHOT_BENCHMARK(first_timer_tick) {
    const std::string work = "A tick of a first-timer's run, on eight levels";
    const std::optional<Project> project = swept_project(table, work);
    if (!project) return;
    const auto tick_of = [&](BotStyle style) {
        double seconds = 0;
        double ticks = 0;
        for (const char* name : kSweptLevels) {
            const PreparedLevel prepared = prepare_campaign_level(*project, name, {style});
            seconds += processor_time([&] {
                           ticks += ticks_in(*play_batch(prepared, {.runs = 5, .jobs = 1}));
                       }).value;
        }
        return in_seconds(seconds / ticks);
    };
    const auto [ours, careful] =
        best_of(3, [&] { return tick_of(BotStyle::FirstTimer); }, [&] { return tick_of(BotStyle::Careful); });
    table.add({work, ours, "the careful bot's", careful, at_most_times(2)});
}

struct SweptLevel {
    std::array<std::array<int, kSweptDifficulties.size()>, 3> deaths{};  ///< By skill, then difficulty.
    std::array<int, 3> given_up{};                                       ///< By skill.
};

SweptLevel sweep_level(const Project& project, const char* name, int runs) {
    SweptLevel swept;
    for (std::size_t skill = 0; skill < swept.deaths.size(); ++skill) {
        for (std::size_t i = 0; i < kSweptDifficulties.size(); ++i) {
            const PlaytestSettings settings{.difficulty = kSweptDifficulties[i],
                                            .skill = skill_presets()[skill]};
            const PlaytestResults results =
                *play_batch(prepare_campaign_level(project, name, settings), {.runs = runs, .jobs = 1});
            swept.deaths[skill][i] = results.count(ReplayEnding::Died);
            swept.given_up[skill] +=
                results.count(ReplayEnding::Stuck) + results.count(ReplayEnding::Timeout);
        }
    }
    return swept;
}

void require_deaths_in_order(const SweptLevel& swept, const std::string& name, int runs) {
    const auto rises = [runs](int from, int to) {
        return rate_difference(estimate_rate(from, runs), estimate_rate(to, runs)).low > 0;
    };
    for (std::size_t i = 0; i < 3; ++i) {
        for (std::size_t step = 1; step < 3; ++step) {
            require_true(!rises(swept.deaths[step - 1][i], swept.deaths[step][i]),
                         "deaths rose with skill on " + name);
            require_true(!rises(swept.deaths[i][step], swept.deaths[i][step - 1]),
                         "deaths fell with difficulty on " + name);
        }
    }
}

// EARSHOT_SWEEP_RUNS=N sets the runs of each level, skill and difficulty, and prints their deaths.
EARSHOT_BENCHMARK(first_timer_sweep) {
    const char* asked = std::getenv("EARSHOT_SWEEP_RUNS");  // NOLINT(concurrency-mt-unsafe): one thread
    const int runs = asked ? std::stoi(asked) : 20;
    const std::string work = fmt::format("Eight levels, three skills and difficulties, {} runs each", runs);
    const std::optional<Project> project = swept_project(table, work);
    if (!project) return;
    int novice_deaths = 0;
    const Measure time = processor_time([&] {
        for (const char* name : kSweptLevels) {
            const SweptLevel swept = sweep_level(*project, name, runs);
            for (std::size_t skill = 0; asked != nullptr && skill < swept.deaths.size(); ++skill) {
                const auto [easy, normal, hard] = swept.deaths[skill];
                fmt::print(stderr, "{:<14}{:<8} died {:>4}{:>4}{:>4}   stuck or timed out {}\n", name,
                           skill_presets()[skill].name, easy, normal, hard, swept.given_up[skill]);
            }
            require_true(std::ranges::max(swept.given_up) * 50 < runs * std::ssize(kSweptDifficulties),
                         fmt::format("2% or more of the runs stuck or timed out on {}", name));
            require_deaths_in_order(swept, name, runs);
            novice_deaths += swept.deaths[0][1];
        }
    });
    require_true(novice_deaths > 0, "no novice died on Normal");
    table.add({work, time});
}

EARSHOT_BENCHMARK(fit_skill) {
    constexpr int kRunsALevel = 5;
    const std::string work = "Fit a skill to 40 replays of eight levels";
    const std::optional<Project> project = swept_project(table, work);
    if (!project) return;
    Measure slowest;
    for (const Skill& preset : skill_presets()) {
        std::vector<Replay> replays;
        for (const char* name : kSweptLevels) {
            const PreparedLevel prepared = prepare_campaign_level(*project, name, {.skill = preset});
            for (int i = 0; i < kRunsALevel; ++i) {
                const std::uint64_t seed = replays.size();
                play_run(prepared, seed, &replays.emplace_back());
            }
        }
        Skill fitted;
        const Measure time = processor_time([&] { fitted = fit_skill(replays, {.jobs = 1}).value().skill; });
        if (time.value > slowest.value) slowest = time;
        for (const SkillFigure& figure : kSkillFigures) {
            const double tolerance = figure.max == 1 ? 0.1 : 0.15 * preset.*figure.value;
            require_true(std::abs(fitted.*figure.value - preset.*figure.value) <= tolerance,
                         fmt::format("{} was fitted as: {}", preset.name, describe(fitted)));
        }
    }
    table.add({work, slowest});
}

}  // namespace
}  // namespace earshot
