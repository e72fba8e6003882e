#include "editor/playtest/suggest/suggestion_text.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "editor/analysis/solver/naming.h"
#include "editor/playtest/runs/findings.h"
#include "editor/playtest/runs/results_json.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

/// Above this share of runs that stick or time out, it is given as a reason.
constexpr double kOftenStuck = 0.25;

std::string change_text(const Estimate& change, double scale, std::string_view unit) {
    return fmt::format("{}{} ({} to {})", signed_text(change.value * scale), unit,
                       signed_text(change.low * scale), signed_text(change.high * scale));
}

std::string failure_reason(const Suggestions& suggestions) {
    if (suggestions.gave_up_before > kOftenStuck)
        return fmt::format("{} of the level's own runs stick or time out; a playtest shows where.",
                           percent_text(suggestions.gave_up_before));
    if (suggestions.out_of_effort) return "The time ran out, and a longer search may get there.";
    if (suggestions.versions == 1) return "No enemy or supply can be changed or placed where it would help.";
    return "Try another target or difficulty, or let it touch more of the level.";
}

Json terms_json(const BatchSettings& terms) {
    Json weapons = Json::array();
    for (const std::string& weapon : terms.weapons) weapons.items.push_back(Json::string(weapon));
    return Json::object()
        .set("bot", Json::string(terms.bot))
        .set("skill", Json::string(terms.skill.name))
        .set("difficulty", Json::string(terms.difficulty))
        .set("weapons", std::move(weapons));
}

Json edits_json(const Suggestion& suggestion) {
    Json edits = Json::array();
    for (std::size_t i = 0; i < suggestion.edits.size(); ++i) {
        const ThingEdit& edit = suggestion.edits[i];
        edits.items.push_back(
            Json::object()
                .set("message", Json::string(suggestion.messages[i]))
                .set("at", position_json(edit.thing().at))
                .set("edit", Json::string(name_of(edit.kind())))
                .set("type", Json::string(edit.thing().type))
                .set("from", edit.kind() == ThingEdit::Kind::Move ? position_json(edit.before->at) : Json()));
    }
    return edits;
}

Json suggestion_json(const Suggestion& suggestion) {
    Json warnings = Json::array();
    for (const std::string& warning : suggestion.warnings) warnings.items.push_back(Json::string(warning));
    return Json::object()
        .set("edits", edits_json(suggestion))
        .set("death_rate", estimate_json(suggestion.death_rate))
        .set("change", estimate_json(suggestion.change))
        .set("seed", Json::integer(static_cast<std::int64_t>(suggestion.first_seed)))
        .set("runs", Json::integer(suggestion.runs))
        .set("warnings", std::move(warnings));
}

}  // namespace

std::string signed_text(double change) {
    const long whole = std::lround(change);
    return whole == 0 ? "0" : fmt::format("{:+}", whole);
}

std::string rate_text(const Estimate& rate) {
    return fmt::format("{} ({} to {})", percent_text(rate.value), percent_text(rate.low),
                       percent_text(rate.high));
}

std::string points_text(const Estimate& change) {
    return change_text(change, 100, std::lround(std::abs(change.value) * 100) == 1 ? " point" : " points");
}

std::string baseline_text(const BatchSettings& terms, const Estimate& death_rate, int runs) {
    if (runs == 0) return "No runs were played.";
    return one_line(fmt::format("The {} bot ({}) on {} dies in {} of {}.", terms.bot, terms.skill.name,
                                in_words(terms.difficulty), rate_text(death_rate), counted(runs, "run")));
}

std::string outcome_text(const Suggestions& suggestions) {
    const std::string target = percent_text(suggestions.target);
    switch (suggestions.outcome) {
    case SearchOutcome::Reached:
        return fmt::format("Found {} to bring deaths near {}.{}", counted(suggestions.found.size(), "way"),
                           target,
                           std::abs(suggestions.before.value - suggestions.target) <= kDeathRateTolerance
                               ? " The level is close to that already, so the edits change little."
                               : "");
    case SearchOutcome::AlreadyThere:
        return fmt::format("Deaths are near {} already, so the level needs no edit.", target);
    case SearchOutcome::Nearer:
        return fmt::format("Found nothing that brings deaths near {}; this comes nearest. {}", target,
                           failure_reason(suggestions));
    case SearchOutcome::NothingFound: break;
    }
    if (suggestions.cancelled) return "Cancelled before anything was confirmed.";
    return fmt::format("Found nothing that brings deaths nearer to {}. {}", target,
                       failure_reason(suggestions));
}

std::string effect_text(const Suggestion& suggestion) {
    return fmt::format("{} of {} die: {}", rate_text(suggestion.death_rate),
                       counted(suggestion.runs, "fresh run"), points_text(suggestion.change));
}

std::string part_text(const RankedThing& ranked) {
    const bool is_enemy = ranked.thing.kind() == EntityKind::Enemy;
    if (ranked.share == 0) return is_enemy ? "never does damage" : "is never taken";
    if (is_enemy) return fmt::format("deals {:.1f} damage a run", ranked.health);
    if (ranked.health > 0) return fmt::format("gives {:.1f} health a run", ranked.health);
    return fmt::format("is taken in {} of runs", percent_text(ranked.share));
}

std::string removal_text(const RankedThing& ranked) {
    if (!ranked.without) return "the level was not played without it";
    const RemovalEffect& effect = *ranked.without;
    return fmt::format("without it, in {}: lowest health {}, deaths {}", counted(effect.runs, "run"),
                       change_text(effect.lowest_health, 1, ""), points_text(effect.death_rate));
}

Json suggestions_json(const Suggestions& suggestions) {
    constexpr std::array<std::string_view, 4> kOutcomes{"reached", "already-there", "nearer",
                                                        "nothing-found"};
    const Suggestion none{.death_rate = suggestions.before};
    const Suggestion& first = suggestions.found.empty() ? none : suggestions.found.front();
    Json all = Json::array();
    for (const Suggestion& suggestion : suggestions.found) all.items.push_back(suggestion_json(suggestion));
    return terms_json(suggestions.terms)
        .set("target", Json::real(suggestions.target))
        .set("outcome", Json::string(kOutcomes[static_cast<std::size_t>(suggestions.outcome)]))
        .set("message", Json::string(outcome_text(suggestions)))
        .set("before", Json::real(suggestions.before.value))
        .set("after", Json::real(first.death_rate.value))
        .set("edits", edits_json(first))
        .set("death_rate", estimate_json(suggestions.before))
        .set("suggestions", std::move(all))
        .set("versions_played", Json::integer(suggestions.versions))
        .set("runs_played", Json::integer(suggestions.runs));
}

Json ranking_json(const Ranking& ranking) {
    Json things = Json::array();
    for (const RankedThing& ranked : ranking.things) {
        Json without;
        if (ranked.without) {
            without = Json::object()
                          .set("runs", Json::integer(ranked.without->runs))
                          .set("lowest_health", estimate_json(ranked.without->lowest_health))
                          .set("death_rate", estimate_json(ranked.without->death_rate));
        }
        things.items.push_back(Json::object()
                                   .set("name", Json::string(ranked.name))
                                   .set("kind", Json::string(name_of(ranked.thing.kind())))
                                   .set("type", Json::string(ranked.thing.type))
                                   .set("at", position_json(ranked.thing.at))
                                   .set("health", Json::real(ranked.health))
                                   .set("share", Json::real(ranked.share))
                                   .set("without", std::move(without)));
    }
    return terms_json(ranking.terms)
        .set("death_rate", estimate_json(ranking.death_rate))
        .set("ranking", std::move(things))
        .set("runs_played", Json::integer(ranking.runs));
}

}  // namespace earshot
