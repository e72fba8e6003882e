#include "editor/playtest/arena/arena_batch.h"

#include <fmt/core.h>

#include <algorithm>

namespace earshot {
namespace {

/// Empty if they do not differ.
std::string match_difference(const ArenaBatch& ours, const ArenaBatch& theirs) {
    if (theirs.version != ours.version || theirs.results.spawns.size() != ours.results.spawns.size() ||
        theirs.results.pickups.size() != ours.results.pickups.size())
        return std::string(kOtherVersion);
    if (theirs.settings == ours.settings) return {};
    if (describe(theirs.settings) == describe(ours.settings))
        return "was played with another frag limit, or other figures for its skill";
    return fmt::format("was played with other settings ({}) than the rest ({})", describe(theirs.settings),
                       describe(ours.settings));
}

using MatchMeasure = std::optional<double> (*)(const MatchRecord&);

std::vector<double> each_match(const ArenaBatch& batch, MatchMeasure measure) {
    std::vector<double> values;
    for (const MatchRecord& match : batch.results.matches) {
        if (const std::optional<double> value = measure(match)) values.push_back(*value);
    }
    return values;
}

std::optional<double> match_seconds(const MatchRecord& match) {
    return seconds_of(match.ticks);
}

std::optional<double> kills_per_minute(const MatchRecord& match) {
    return match.ticks > 0 ? std::optional(60 * match.kills / seconds_of(match.ticks)) : std::nullopt;
}

std::optional<double> contact_seconds(const MatchRecord& match) {
    return match.first_contact_seconds;
}

std::optional<double> early_death_percent(const MatchRecord& match) {
    return match.lives > 0 ? std::optional(100.0 * match.early_deaths / match.lives) : std::nullopt;
}

}  // namespace

Result<> merge_matches(ArenaBatch& total, const ArenaBatch& more, const std::string& file) {
    if (auto fit = check_mergeable(total.provenance, more.provenance, match_difference(total, more), file);
        !fit)
        return fit;
    for (const MatchRecord& match : more.results.matches) {
        if (std::ranges::binary_search(total.results.matches, match.seed, {}, &MatchRecord::seed))
            return std::unexpected(repeated_seed_error(match.seed, file));
    }
    add_results(total.results, more.results);
    std::ranges::sort(total.results.matches, {}, &MatchRecord::seed);
    return {};
}

BatchComparison compare_matches(std::string name, const ArenaBatch& before, const ArenaBatch& after) {
    const auto metric = [&](std::string_view key, std::string title, MatchMeasure measure,
                            std::string_view unit) {
        return compare_means(key, std::move(title), each_match(before, measure), each_match(after, measure),
                             unit);
    };
    const std::size_t earlier = before.results.matches.size();
    std::string caveat = chance_caveat(fmt::format("{} match{} before and {} now", earlier,
                                                   earlier == 1 ? "" : "es", after.results.matches.size()),
                                       before.provenance, after.provenance);
    if (before.settings != after.settings)
        caveat +=
            " The two differ in their bots or the rules of the match, so a change need not be the level's "
            "doing.";
    return {std::move(name),
            before.provenance,
            {metric("seconds", "Mean match length", match_seconds, " s"),
             metric("kills_per_minute", "Kills per minute", kills_per_minute, ""),
             metric("first_contact_seconds", "First contact", contact_seconds, " s"),
             metric("percent_died_within_5s", "Died within 5 s", early_death_percent, "%")},
            std::move(caveat)};
}

}  // namespace earshot
