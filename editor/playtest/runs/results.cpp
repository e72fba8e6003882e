#include "editor/playtest/runs/results.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/model/text.h"

namespace earshot {
namespace {

void add_counts(std::vector<std::int64_t>& total, const std::vector<std::int64_t>& more) {
    total.resize(std::max(total.size(), more.size()));
    for (std::size_t i = 0; i < more.size(); ++i) total[i] += more[i];
}

template <class Totals>
void add_fields(Totals& total, const Totals& more) {
    for (const auto field : fields_of(total)) total.*field += more.*field;
}

template <class Totals>
void add_rows(std::vector<Totals>& total, const std::vector<Totals>& more) {
    total.resize(std::max(total.size(), more.size()));
    for (std::size_t i = 0; i < more.size(); ++i) add_fields(total[i], more[i]);
}

void add_pacing(PacingTotals& total, const PacingTotals& more) {
    total.runs += more.runs;
    add_rows(total.encounters, more.encounters);
    add_rows(total.enemies, more.enemies);
    for (const auto& [place, totals] : more.places) add_fields(total.places[place], totals);
}

/// How `theirs` differs; empty if it does not.
std::string other_terms(const BatchSettings& ours, const BatchSettings& theirs) {
    if (theirs.version != ours.version) return std::string(kOtherVersion);
    if (theirs.bot != ours.bot)
        return fmt::format("was played by the {} bot, not the {} one", theirs.bot, ours.bot);
    if (theirs.skill.name != ours.skill.name)
        return fmt::format("was played at the skill {}, not {}", theirs.skill.name, ours.skill.name);
    if (theirs.skill != ours.skill)
        return fmt::format("was played with other figures for the skill {}", ours.skill.name);
    if (theirs.difficulty != ours.difficulty)
        return fmt::format("was played on {}, not on {}", theirs.difficulty, ours.difficulty);
    if (theirs.weapons != ours.weapons)
        return fmt::format("began with {}, not with {}", fmt::join(theirs.weapons, ", "),
                           fmt::join(ours.weapons, ", "));
    if (theirs.max_ticks != ours.max_ticks)
        return fmt::format("had a time limit of {}, not of {}", time_at_tick(theirs.max_ticks),
                           time_at_tick(ours.max_ticks));
    return {};
}

}  // namespace

int PlaytestResults::count(ReplayEnding ending) const {
    return static_cast<int>(std::ranges::count(runs, ending, &RunRecord::ending));
}

int PlaytestResults::measured_runs() const {
    return static_cast<int>(std::ranges::count(runs, true, &RunRecord::measured));
}

int PlaytestResults::decided_runs() const {
    return static_cast<int>(std::ranges::count(runs, false, &RunRecord::undecided));
}

void add_results(PlaytestResults& total, const PlaytestResults& more) {
    total.runs.insert(total.runs.end(), more.runs.begin(), more.runs.end());
    for (const auto& [cell, heat] : more.heat) {
        CellHeat& sum = total.heat[cell];
        for (std::size_t kind = 0; kind < sum.size(); ++kind) sum[kind] += heat[kind];
    }
    total.course.resize(std::max(total.course.size(), more.course.size()));
    for (std::size_t i = 0; i < more.course.size(); ++i) {
        total.course[i].runs += more.course[i].runs;
        total.course[i].health += more.course[i].health;
        total.course[i].rounds += more.course[i].rounds;
    }
    add_counts(total.taken, more.taken);
    add_counts(total.entered, more.entered);
    add_pacing(total.pacing, more.pacing);
}

Result<> check_mergeable(const Provenance& ours, const Provenance& theirs, const std::string& difference,
                         const std::string& file) {
    if (ours.simulation != theirs.simulation) {
        return fail(
            file, "",
            fmt::format(
                "was made under other rules: by Earshot {}, and the runs that it would join by Earshot {}",
                one_line(theirs.release), one_line(ours.release)),
            "Open it on its own, or compare the two with --compare.");
    }
    if (!difference.empty())
        return fail(file, "", difference, "Merge only batches that differ in nothing but their seeds.");
    return {};
}

Error repeated_seed_error(std::uint64_t seed, const std::string& file) {
    return {file, "", fmt::format("has the run with seed {}, which is already counted", seed),
            "Split a batch with --shard, or give each a --seed that lies past the runs of the last."};
}

Result<> merge_results(PlaytestResults& total, const PlaytestResults& more, const std::string& file) {
    if (auto fit =
            check_mergeable(total.provenance, more.provenance, other_terms(total.terms, more.terms), file);
        !fit)
        return fit;
    for (const RunRecord& run : more.runs) {
        if (std::ranges::binary_search(total.runs, run.seed, {}, &RunRecord::seed))
            return std::unexpected(repeated_seed_error(run.seed, file));
    }
    add_results(total, more);
    std::ranges::sort(total.runs, {}, &RunRecord::seed);
    return {};
}

}  // namespace earshot
