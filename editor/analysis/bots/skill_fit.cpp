#include "editor/analysis/bots/skill_fit.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>

#include "editor/analysis/bots/skill_meter.h"
#include "editor/analysis/bots/stuck_detector.h"
#include "formats/model/parallel_for.h"

namespace earshot {
namespace {

/// The share of each correction that is made. The later ones are smaller, so that chance averages out.
constexpr std::array kFitGains{1.0, 1.0, 1.0 / 2, 1.0 / 3, 1.0 / 4};
/// Far from the seeds of any batch that may have made the replays.
constexpr std::uint64_t kFirstFitSeed = std::uint64_t{1} << 60U;
constexpr int kMaxFitTicks = 10 * 60 * kTicksPerSecond;
/// A figure that is corrected in proportion could not rise from 0.
constexpr double kMinTriedFigure = 0.02;
/// Figures are given in hundredths.
constexpr double kFigureSteps = 100;

/// How the mean of a figure's samples follows the figure.
enum class Relation : std::uint8_t { Equal, Offset, Proportional };

/// How one of kSkillFigures shows in play.
struct FigureSign {
    std::vector<double> SkillSamples::* samples;
    double trimmed;  ///< The share of the samples that is left out at each end.
    Relation relation;
};

constexpr std::array<FigureSign, kSkillFigures.size()> kFigureSigns{
    {{&SkillSamples::reactions, 0.25, Relation::Offset},
     {&SkillSamples::aim_errors, 0.15, Relation::Proportional},
     {&SkillSamples::moving, 0, Relation::Offset},
     {&SkillSamples::reloading, 0, Relation::Equal}}};

/// The same in whatever order the runs ended.
std::optional<double> mean_sign(const SkillSamples& all, const FigureSign& sign, int min_samples) {
    std::vector<double> values = all.*sign.samples;
    if (std::ssize(values) < min_samples) return std::nullopt;
    std::ranges::sort(values);
    const auto cut = static_cast<std::size_t>(static_cast<double>(values.size()) * sign.trimmed);
    const std::span kept = std::span(values).subspan(cut, values.size() - 2 * cut);
    return std::accumulate(kept.begin(), kept.end(), 0.0) / static_cast<double>(kept.size());
}

Skill corrected(Skill skill, const SkillSamples& played, const SkillSamples& wanted, double gain) {
    for (std::size_t i = 0; i < kSkillFigures.size(); ++i) {
        const FigureSign& sign = kFigureSigns[i];
        const std::optional<double> goal = mean_sign(wanted, sign, kMinFitSamples);
        if (!goal) continue;
        double& figure = skill.*kSkillFigures[i].value;
        // Where the bot showed nothing, the figure itself is the best guess at what it would have shown.
        const double got =
            sign.relation == Relation::Equal ? figure : mean_sign(played, sign, 1).value_or(figure);
        const double scale = sign.relation == Relation::Proportional
                                 ? std::max(figure, kMinTriedFigure) / std::max(got, kMinTriedFigure)
                                 : 1;
        const double next = std::clamp(figure + (*goal - got) * scale * gain, 0.0, kSkillFigures[i].max);
        figure = std::round(next * kFigureSteps) / kFigureSteps;
    }
    return skill;
}

Result<> measure_recorded(const Replay& replay, SkillMeter& meter) {
    const auto end =
        rerun(replay, [&](const World& world, const Command& command) { meter.observe(world, command); });
    if (!end) return fail(end);
    return {};
}

/// On the replay's level, from its start.
Result<> measure_bot(const Replay& replay, const Skill& skill, std::uint64_t seed, SkillMeter& meter) {
    const auto bundle = bundle_after(replay, 0);
    if (!bundle) return fail(bundle);
    World world = start_replay(replay, *bundle);
    Bot bot(world, 0, BotStyle::FirstTimer, seed, {}, skill);
    StuckDetector detector(world);
    while (world.progress->outcome == Outcome::Playing && world.now() < kMaxFitTicks &&
           !detector.is_stuck(world, bot.discoveries())) {
        const Command command = bot.command(world);
        tick(world, command);
        meter.observe(world, command);
    }
    return {};
}

/// Pools the samples of `count` runs. `measure` takes a run's number and its meter.
template <class Measure>
Result<SkillSamples> pool_samples(int count, int total, const FitOptions& options,
                                  const std::stop_token& stop, Measure measure) {
    Result<SkillSamples> all;
    std::mutex adding;
    parallel_for(count, options.jobs, [&](int index) {
        SkillSamples samples;
        SkillMeter meter(samples);
        const Result<> measured =
            stop.stop_requested() ? fail("", "", "the fit was stopped") : measure(index, meter);
        const std::scoped_lock lock(adding);
        if (!measured) all = fail(measured);
        if (!all) return false;
        for (const FigureSign& sign : kFigureSigns)
            std::ranges::copy(samples.*sign.samples, std::back_inserter((*all).*sign.samples));
        if (options.on_run) options.on_run(total);
        return true;
    });
    return all;
}

}  // namespace

Result<SkillFit> fit_skill(std::span<const Replay> replays, const FitOptions& options,
                           const std::stop_token& stop) {
    SkillFit fit{.skill = typical_skill(), .runs = static_cast<int>(replays.size())};
    fit.skill.name.clear();
    const int total = fit.runs + options.bot_runs * static_cast<int>(kFitGains.size());
    const auto wanted = pool_samples(fit.runs, total, options, stop, [&](int index, SkillMeter& meter) {
        return measure_recorded(replays[index], meter);
    });
    if (!wanted) return fail(wanted);
    for (std::size_t i = 0; i < kFigureSigns.size(); ++i)
        fit.samples[i] = static_cast<int>(((*wanted).*kFigureSigns[i].samples).size());
    if (std::ranges::max(fit.samples) < kMinFitSamples)
        return fail("", "", "the replays show too little fighting to tell a skill",
                    "Add runs in which enemies are fought.");

    for (std::size_t step = 0; step < kFitGains.size(); ++step) {
        const auto played =
            pool_samples(options.bot_runs, total, options, stop, [&](int index, SkillMeter& meter) {
                const Replay& like =
                    replays[(index * replays.size() / options.bot_runs + step) % replays.size()];
                return measure_bot(like, fit.skill, kFirstFitSeed + step * options.bot_runs + index, meter);
            });
        if (!played) return fail(played);
        fit.skill = corrected(fit.skill, *played, *wanted, kFitGains[step]);
    }
    return fit;
}

}  // namespace earshot
