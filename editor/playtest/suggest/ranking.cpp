#include "editor/playtest/suggest/ranking.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <tuple>

#include "editor/playtest/suggest/search_runner.h"
#include "formats/model/names.h"

namespace earshot {
namespace {

constexpr int kRankingRuns = 64;
/// Of the effort, for the level's own runs.
constexpr double kMaxShareOfLevel = 0.2;

struct Contender {
    RankedThing ranked;
    std::size_t index = 0;  ///< In its kind's list.
    bool is_played = true;
    RunTally without;
};

bool level_needs(const Entity& thing, const Rules& rules) {
    const EnemyRules* type = thing.kind() == EntityKind::Enemy ? rules.enemy(thing.type) : nullptr;
    return type != nullptr && (thing.target || std::ranges::any_of(type->drops, [&](const Drop& drop) {
                                   const PickupRules* pickup = rules.pickup(drop.pickup);
                                   return pickup != nullptr && pickup->key.has_value();
                               }));
}

bool ranks_higher(const RankedThing& a, const RankedThing& b) {
    const auto key = [](const RankedThing& one) {
        return std::tuple(one.clearly_matters() ? std::abs(one.without->lowest_health.value) : 0, one.health,
                          one.share);
    };
    return key(a) > key(b);
}

std::vector<Contender> contenders_of(const SearchInput& input, const RunTally& tally) {
    const Level& level = input.subject.level;
    const Rules& rules = input.subject.rules;
    const PlaceNames places(level);
    std::vector<Contender> contenders;
    for (const EntityKind kind : {EntityKind::Enemy, EntityKind::Pickup}) {
        const std::vector<ThingTally>& totals = kind == EntityKind::Enemy ? tally.enemies : tally.pickups;
        for (std::size_t i = 0; i < totals.size(); ++i) {
            const Entity& thing = level.entities.of(kind)[i];
            const PickupRules* pickup = rules.pickup(thing.type);
            if (!input.area.contains(thing) ||
                (kind == EntityKind::Pickup && !(pickup && is_supply(*pickup))))
                continue;
            contenders.push_back(
                {{thing, thing_name(thing, rules, Unnamed::Numbered) + places.suffix(thing.at),
                  totals[i].health / tally.size(), static_cast<double>(totals[i].runs) / tally.size()},
                 i,
                 !level_needs(thing, rules)});
        }
    }
    std::ranges::stable_sort(contenders, ranks_higher, &Contender::ranked);
    return contenders;
}

void play_without(Contender& contender, const SearchInput& input, SearchRunner& runner,
                  const RunTally& with) {
    // Play ignores a thing of no type. Taking it off its list would change what later enemies drop.
    Level level = input.subject.level;
    level.entities.of(contender.ranked.thing.kind())[contender.index].type = " ";
    RunTally& without = contender.without;
    const auto prepared = runner.prepare(std::move(level));
    if (!prepared || !runner.play_batch(*prepared, input.effort.first_seed + without.size(), without)) return;

    std::vector<double> changes;
    int deaths = 0;
    for (int i = 0; i < without.size(); ++i) {
        changes.push_back(without.runs[i].lowest_health - with.runs[i].lowest_health);
        deaths += with.runs[i].died ? 1 : 0;
    }
    // Against no spread, Welch's interval is that of paired runs.
    const Estimate change =
        mean_difference(std::vector<double>(changes.size()), changes).value_or(Estimate());
    contender.ranked.without = {without.size(), change,
                                rate_difference(estimate_rate(deaths, without.size()), without.death_rate())};
    // More runs would tell nothing about one that has changed none.
    contender.is_played = change.low != 0 || change.high != 0;
}

}  // namespace

Result<Ranking> rank_things(const SearchInput& input, const std::stop_token& stop) {
    SearchRunner runner(input, stop);
    const auto prepared = runner.prepare(input.subject.level);
    if (!prepared) return fail(prepared);
    RunTally tally;
    while (runner.play_batch(*prepared, input.effort.first_seed + tally.size(), tally)) {
        if (tally.size() >= kRankingRuns || runner.spent() >= kMaxShareOfLevel) break;
    }

    std::vector<Contender> contenders = contenders_of(input, tally);
    for (int played = 0; played < tally.size(); played += input.effort.batch_runs) {
        for (Contender& contender : contenders) {
            if (contender.is_played && runner.spent() < 1 && !runner.stopped())
                play_without(contender, input, runner, tally);
        }
    }
    Ranking ranking{prepared->terms, tally.death_rate(), tally.size(), {}, runner.runs(), runner.stopped()};
    for (Contender& contender : contenders) ranking.things.push_back(std::move(contender.ranked));
    std::ranges::stable_sort(ranking.things, ranks_higher);
    return ranking;
}

}  // namespace earshot
