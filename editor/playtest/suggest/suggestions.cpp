#include "editor/playtest/suggest/suggestions.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <utility>

#include "editor/playtest/suggest/edit_proposer.h"
#include "runtime/core/maths.h"

namespace earshot {
namespace {

/// Every version first plays the same seeds, at most this many. One that still looks right gets fresh ones.
constexpr int kPairedRuns = 48;
/// The level itself plays this many if some of its runs die and some do not.
constexpr int kRunsBefore = 96;
constexpr int kMinFreshRuns = 96;
/// For the nearest version, when none is known to be right.
constexpr int kLastFreshRuns = 192;
/// Each version has this many fresh seeds to itself, which is more than it can need.
constexpr std::uint64_t kSeedsPerVersion = 1000;

/// A version is dropped when it is this many standard errors, and a point, from the target.
constexpr double kErrorsToDrop = 1.4;
constexpr double kSlack = 0.01;
/// It is confirmed when it is this many inside the tolerance: the first suggestion, and any other.
constexpr double kErrorsToConfirmFirst = 3;
constexpr double kErrorsToConfirmOthers = 2;
/// It is spoiled when this share more of its runs stick or time out than the level's own.
constexpr double kMaxMoreGivenUp = 0.12;

/// The shares of the effort that the level's own runs, and the last confirmation, may take.
constexpr double kMaxShareBefore = 0.15;
constexpr double kMaxShareLast = 0.35;
constexpr int kMaxAttempts = 6;
/// An attempt ends after this many versions in a row that come no nearer, or this many in all.
constexpr int kMaxSetbacks = 7;
constexpr int kMaxVersionsPerAttempt = 40;

/// A run that kept this much health counts as 1/e of a death, where deaths are too few to go by.
constexpr double kNearDeathHealth = 10;
/// What a unit of pressure is taken to add to the log-odds of death, until steps have been measured.
constexpr double kFirstSlope = 0.06;
constexpr double kMinSlope = 0.004;
constexpr double kMaxSlope = 0.3;
/// That guess counts as one well measured step of this much pressure.
constexpr double kFirstSlopePressure = 10;

double log_odds(double rate) {
    return std::log(rate / (1 - rate));
}

/// The log-odds of death. With no deaths it goes by how near runs came, and with no survivors by how many
/// enemies were left, so that it still tells one version from another.
double danger_of(const RunTally& tally) {
    double near_deaths = 0;
    double enemies_left = 0;
    for (const RunSummary& run : tally.runs) {
        near_deaths += exponential(-run.lowest_health / kNearDeathHealth) / tally.size();
        enemies_left += static_cast<double>(run.enemies_left) / tally.size();
    }
    constexpr double kWeightOfNearDeaths = 3;  // In runs.
    constexpr double kScaleWithNoDeaths = 0.2;
    constexpr double kUnseenSurvivors = 0.03;
    const double rate = tally.share(&RunSummary::died);
    if (rate == 0) return log_odds(kScaleWithNoDeaths * near_deaths);
    if (rate == 1) return log_odds(1 - kUnseenSurvivors / (1 + enemies_left));
    return log_odds((rate * tally.size() + near_deaths * kWeightOfNearDeaths) /
                    (tally.size() + kWeightOfNearDeaths));
}

/// Of `danger_of`.
double danger_variance(const RunTally& tally) {
    const double rate = tally.share(&RunSummary::died);
    return 1 / std::max(tally.size() * rate * (1 - rate), 1.0);
}

/// One version of the level, and its runs: the paired ones, and then any fresh ones.
struct Version {
    ThingEdits edits;
    const Version* parent = nullptr;
    double step = 0;  ///< The pressure that it was meant to add to its parent.
    std::uint64_t fresh_seed = 0;
    RunTally tally;
    int paired = 0;

    int fresh() const { return tally.size() - paired; }
};

class SuggestionSearch {
public:
    SuggestionSearch(const SearchInput& input, double target, const std::stop_token& stop)
        : input_(input), target_(target), runner_(input, stop), limits_(input) {}

    Result<Suggestions> run(int count) {
        const auto prepared = runner_.prepare(input_.subject.level);
        if (!prepared) return fail(prepared);
        result_ = {.target = target_, .terms = prepared->terms};
        const bool is_there = measure_level(*prepared);
        EditStyle style;
        for (int attempt = 0; attempt < kMaxAttempts && !is_there && can_go_on(); ++attempt) {
            const Version* last = attempt_with(style);
            const bool reached = last != nullptr && is_confirmed(*last);
            if (reached) offer(*last);
            if (std::cmp_greater_equal(result_.found.size(), count)) break;
            vary(style, last, reached);
        }
        if (is_there) {
            result_.outcome = SearchOutcome::AlreadyThere;
        } else if (result_.found.empty()) {
            result_.out_of_effort = !can_go_on();
            settle_for_nearest();
        } else {
            result_.outcome = SearchOutcome::Reached;
        }
        return finish();
    }

private:
    const Version& level() const { return versions_.front(); }
    double miss_of(const Version& version) const {
        return std::abs(version.tally.share(&RunSummary::died) - target_);
    }
    double error_of(const Version& version) const {
        const double rate = std::clamp(target_, 0.1, 0.9);
        return std::sqrt(rate * (1 - rate) / version.tally.size());
    }
    bool is_spoiled(const Version& version) const {
        return version.tally.share(&RunSummary::gave_up) >
               level().tally.share(&RunSummary::gave_up) + kMaxMoreGivenUp + 1.0 / version.tally.size();
    }
    bool may_be_right(const Version& version) const {
        return miss_of(version) <= kSlack + kErrorsToDrop * error_of(version) && !is_spoiled(version);
    }
    bool is_on_target(const Estimate& rate) const {
        return std::abs(rate.value - target_) <= kDeathRateTolerance;
    }
    bool is_confirmed(const Version& version) const {
        const double errors = result_.found.empty() ? kErrorsToConfirmFirst : kErrorsToConfirmOthers;
        if (version.fresh() < kMinFreshRuns) return false;
        const Estimate rate = version.tally.death_rate(version.paired);
        // The looser test of the others would pass an edit that changes nothing in a level near the target.
        if (!result_.found.empty() && std::abs(rate.value - target_) > miss_of(level()) / 2) return false;
        return is_on_target(rate) && miss_of(version) + errors * error_of(version) <= kDeathRateTolerance &&
               !is_spoiled(version);
    }
    /// In log-odds, and above 0 if the version is too easy.
    double gap_of(const Version& version) const {
        return log_odds(std::clamp(target_, 0.02, 0.98)) - danger_of(version.tally);
    }
    /// Whether a new version can be afforded, with enough left to confirm one.
    bool can_go_on() const {
        return !runner_.stopped() &&
               runner_.spent() + std::min(runner_.cost_of(kLastFreshRuns), kMaxShareLast) < 1;
    }

    Version& add_version(ThingEdits edits, const Version* parent, double step) {
        const std::uint64_t seed = input_.effort.first_seed + kSeedsPerVersion * (versions_.size() + 1);
        return versions_.emplace_back(Version{std::move(edits), parent, step, seed});
    }

    bool play(Version& version, const PreparedLevel& prepared, bool fresh) {
        const std::uint64_t seed =
            fresh ? version.fresh_seed + version.fresh() : input_.effort.first_seed + version.paired;
        if (!runner_.play_batch(prepared, seed, version.tally)) return false;
        if (!fresh) version.paired = version.tally.size();
        return true;
    }

    /// Until it is confirmed, or unlikely to be right.
    void measure(Version& version, const PreparedLevel& prepared) {
        while (version.tally.size() == 0 || (may_be_right(version) && !is_confirmed(version))) {
            const bool fresh = version.paired >= kPairedRuns;
            if (version.tally.size() > 0 && (fresh ? runner_.spent() >= 1 : !can_go_on())) return;
            if (!play(version, prepared, fresh)) return;
        }
    }

    /// True if it needs no edit.
    bool measure_level(const PreparedLevel& prepared) {
        Version& version = add_version({}, nullptr, 0);
        while (play(version, prepared, false) && runner_.spent() < kMaxShareBefore) {
            const double rate = version.tally.share(&RunSummary::died);
            if (version.paired >= (rate > 0 && rate < 1 ? kRunsBefore : kPairedRuns)) break;
        }
        measure(version, prepared);
        return is_confirmed(version);
    }

    /// What a unit of pressure has added to the log-odds, by least squares over the steps so far.
    double slope(std::size_t first_version) const {
        constexpr double kVarianceOfGuess = 0.2;
        double squares = kFirstSlopePressure * kFirstSlopePressure;
        double products = squares * kFirstSlope;
        for (std::size_t i = first_version; i < versions_.size(); ++i) {
            const Version& version = versions_[i];
            const RunTally& before = version.parent->tally;
            const double weight =
                1 / (kVarianceOfGuess + danger_variance(version.tally) + danger_variance(before));
            squares += weight * version.step * version.step;
            products += weight * version.step * (danger_of(version.tally) - danger_of(before));
        }
        return std::clamp(products / squares, kMinSlope, kMaxSlope);
    }

    /// Newton's method: each step goes from the nearest version so far, by the pressure that should close its
    /// gap. Gives the version that it ends on, or null if that is the level itself.
    const Version* attempt_with(EditStyle style) {
        const std::size_t first = versions_.size();
        const Version* nearest = &level();
        int setbacks = 0;
        while (can_go_on() && versions_.size() < first + kMaxVersionsPerAttempt) {
            const Version* next =
                setbacks < kMaxSetbacks ? step_from(*nearest, slope(first), setbacks, style) : nullptr;
            if (next == nullptr) {
                // Warnings and many supplies are accepted only where it would otherwise find nothing.
                if (std::exchange(style.allow_warnings, true) || !result_.found.empty()) break;
                style.allow_many_supplies = true;
                setbacks = 0;
            } else if (is_confirmed(*next)) {
                return next;
            } else if (!is_spoiled(*next) && std::abs(gap_of(*next)) < std::abs(gap_of(*nearest))) {
                nearest = next;
                setbacks = 0;
            } else {
                ++setbacks;
            }
        }
        return nearest == &level() ? nullptr : nearest;
    }

    /// Plays the next version. Null if there is none.
    const Version* step_from(const Version& from, double per_pressure, int setbacks, const EditStyle& style) {
        const PlaytestInput& subject = input_.subject;
        const DangerMap danger(with_edits(subject.level, from.edits), subject.rules, from.tally);
        // The edits at most double with each step, so that few are tried before many.
        const WantedStep wanted{gap_of(from) / per_pressure, gap_of(level()) > 0,
                                std::max(static_cast<int>(from.edits.size()), 1) + setbacks};
        std::optional<ProposedStep> step = proposer_.propose(from.edits, danger, wanted, style);
        if (!step) return nullptr;
        const auto prepared = runner_.prepare(with_edits(subject.level, step->edits));
        if (!prepared) return nullptr;
        Version& version = add_version(std::move(step->edits), &from, step->pressure);
        measure(version, *prepared);
        if (version.tally.size() > 0) return &version;
        versions_.pop_back();
        return nullptr;
    }

    /// After a success it tries other types, and after that, or after a failure, another place.
    void vary(EditStyle& style, const Version* last, bool reached) const {
        const bool by_types = reached && style.barred_types.empty();
        style.barred_types.clear();
        if (last == nullptr) return;
        // Only a few enemies make a level too hard. With all of those spared, supplies alone would be left.
        const bool spares_all = gap_of(level()) > 0;
        bool has_spared = false;
        for (const ThingEdit& edit : last->edits) {
            if (edit.before && (!std::exchange(has_spared, true) || spares_all))
                style.spared.insert(edit.before->id);
            if (edit.after && by_types) style.barred_types.insert(edit.after->type);
            if (edit.after && !by_types) style.keep_away_from.push_back(*edit.after);
        }
    }

    void settle_for_nearest() {
        Version* nearest = nullptr;
        const auto likely_miss = [this](const Version& version) {
            return miss_of(version) + error_of(version);
        };
        for (Version& version : versions_) {
            if (version.tally.size() > 0 && !is_spoiled(version) &&
                (nearest == nullptr || likely_miss(version) < likely_miss(*nearest)))
                nearest = &version;
        }
        if (nearest == nullptr || runner_.stopped()) return;
        if (!nearest->edits.empty()) confirm_last(*nearest);
        if (result_.found.empty() && is_on_target(level().tally.death_rate()))
            result_.outcome = SearchOutcome::AlreadyThere;
    }

    void confirm_last(Version& version) {
        const auto prepared = runner_.prepare(with_edits(input_.subject.level, version.edits));
        while (prepared && version.fresh() < kLastFreshRuns &&
               (version.fresh() == 0 || runner_.spent() < 1)) {
            if (!play(version, *prepared, true)) return;
        }
        if (!prepared || is_spoiled(version)) return;
        const Estimate rate = version.tally.death_rate(version.paired);
        const bool is_nearer = std::abs(rate.value - target_) < miss_of(level());
        const bool has_changed = rate_difference(level().tally.death_rate(), rate).excludes_zero();
        if (!is_nearer || !(has_changed || is_on_target(rate))) return;
        offer(version);
        result_.outcome = is_on_target(rate) ? SearchOutcome::Reached : SearchOutcome::Nearer;
    }

    void offer(const Version& version) {
        const Estimate rate = version.tally.death_rate(version.paired);
        Suggestion suggestion{.edits = version.edits,
                              .first_seed = version.fresh_seed,
                              .runs = version.fresh(),
                              .death_rate = rate,
                              .change = rate_difference(level().tally.death_rate(), rate)};
        const PlaceNames places(input_.subject.level);
        for (const ThingEdit& edit : version.edits)
            suggestion.messages.push_back(describe(edit, input_.subject.rules, places));
        for (const Problem& problem : limits_.new_problems(version.edits, runner_))
            suggestion.warnings.push_back(problem.message);
        result_.found.push_back(std::move(suggestion));
    }

    Suggestions finish() {
        std::ranges::stable_partition(result_.found,
                                      [](const Suggestion& one) { return one.warnings.empty(); });
        result_.before = level().tally.death_rate();
        result_.runs_before = level().tally.size();
        result_.gave_up_before = level().tally.share(&RunSummary::gave_up);
        result_.versions = static_cast<int>(versions_.size());
        result_.runs = runner_.runs();
        result_.cancelled = runner_.stopped();
        return std::move(result_);
    }

    const SearchInput& input_;
    double target_;
    SearchRunner runner_;
    EditLimits limits_;
    EditProposer proposer_{input_, limits_, runner_};
    std::deque<Version> versions_;  ///< The level itself comes first.
    Suggestions result_;
};

}  // namespace

Result<Suggestions> find_suggestions(const SearchInput& input, double target, int count,
                                     const std::stop_token& stop) {
    return SuggestionSearch(input, target, stop).run(count);
}

}  // namespace earshot
