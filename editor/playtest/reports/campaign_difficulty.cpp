#include "editor/playtest/reports/campaign_difficulty.h"

#include <fmt/core.h>

#include <limits>

#include "editor/analysis/solver/naming.h"
#include "editor/playtest/runs/batch.h"
#include "editor/playtest/runs/findings.h"
#include "formats/model/text.h"
#include "formats/project/level_file.h"
#include "formats/project/prefab_files.h"
#include "formats/project/project_folder.h"

namespace earshot {
namespace {

struct LevelDifficulty {
    std::string title;
    std::vector<PlaytestResults> by_skill;
};

Result<LevelDifficulty> measure_level(const CampaignInput& input, const Path& file, const Batch& batch,
                                      const std::stop_token& stop) {
    auto loaded = read_updated_level(file, {.project = input.project});
    if (!loaded) return fail(loaded);
    if (loaded->level.is_arena()) return fail(file.string(), "", "is an arena");
    LevelDifficulty level{display_name(loaded->level, file)};
    const PlaytestInput subject{std::move(loaded->level), input.rules, input.pictures, input.project, file};
    for (const Skill& skill : skill_presets()) {
        const auto prepared = prepare_for(subject, {.skill = skill, .difficulty = input.difficulty});
        if (!prepared) return fail(prepared);
        auto results = play_batch(*prepared, batch, stop);
        if (!results) return fail(results);
        level.by_skill.push_back(std::move(*results));
    }
    return level;
}

LinePlot difficulty_plot(std::span<const LevelDifficulty> levels, PlotAxis y,
                         double (*measure)(const PlaytestResults&)) {
    LinePlot plot{.y = std::move(y)};
    for (const LevelDifficulty& level : levels) plot.x.names.push_back(one_short_line(level.title));
    for (std::size_t skill = 0; skill < skill_presets().size(); ++skill) {
        PlotSeries& series = plot.series.emplace_back(as_title(skill_presets()[skill].name));
        for (const LevelDifficulty& level : levels)
            series.points.push_back({static_cast<double>(series.points.size()),
                                     level.by_skill.empty() ? std::numeric_limits<double>::quiet_NaN()
                                                            : measure(level.by_skill[skill])});
    }
    return plot;
}

double death_percent(const PlaytestResults& results) {
    return 100 * estimate_rate(results.count(ReplayEnding::Died), results.decided_runs()).value;
}

double mean_damage(const PlaytestResults& results) {
    return mean_of(damage_by_run(results));
}

/// A level that bots cannot get through would otherwise pass for an easy one.
std::string unfinished_warning(const LevelDifficulty& level) {
    std::size_t unfinished = 0;
    for (const PlaytestResults& results : level.by_skill)
        unfinished += results.count(ReplayEnding::Stuck) + results.count(ReplayEnding::Timeout);
    if (unfinished == 0) return {};
    return fmt::format("{}: {} stuck or out of time.", one_short_line(level.title),
                       counted(unfinished, "run"));
}

}  // namespace

CampaignDifficulty measure_campaign(const CampaignInput& input, JobProgress& progress,
                                    const std::stop_token& stop) {
    CampaignDifficulty campaign{
        .terms = fmt::format("{} of each level, as saved, by first-timers of each skill on {}.",
                             counted(input.runs, "run"), in_words(input.difficulty))};
    for (const std::string& name : input.rules.campaign.levels())
        campaign.files.push_back(listed_level_file(input.project, name));
    const std::size_t missing =
        std::erase_if(campaign.files, [](const Path& file) { return !is_present(file); });
    if (missing > 0)
        campaign.warnings.push_back(fmt::format("Left out: {}.", counted(missing, "missing level")));
    if (campaign.files.empty()) return campaign;
    progress.set_total(static_cast<int>(campaign.files.size()));
    std::vector<LevelDifficulty> levels;
    for (const Path& file : campaign.files) {
        auto level = measure_level(input, file, {.runs = input.runs}, stop);
        if (stop.stop_requested()) return {};
        std::string warning =
            level ? unfinished_warning(*level)
                  : fmt::format("{} was not played: {}.", file.filename().string(), level.error().cause);
        if (!warning.empty()) campaign.warnings.push_back(std::move(warning));
        levels.push_back(std::move(level).value_or(LevelDifficulty{file.stem().string()}));
        progress.advance();
    }
    campaign.plots = {{"Runs that died, in percent", difficulty_plot(levels, {.unit = "%"}, death_percent)},
                      {"Mean damage taken", difficulty_plot(levels, {}, mean_damage)}};
    return campaign;
}

}  // namespace earshot
