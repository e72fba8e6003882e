#include "editor/playtest/suggest/run_tally.h"

#include <algorithm>
#include <span>
#include <utility>

#include "runtime/core/maths.h"
#include "runtime/replay/run_track.h"

namespace earshot {
namespace {

/// A run counts 1/e as much for each step of this much health that it kept.
constexpr double kHealthPerWeightStep = 40;
/// Damage this long before the worst moment belongs to the worst fight.
constexpr int kWorstFightTicks = 20 * kTicksPerSecond;
/// A supply this long before it is likely to tell on it.
constexpr int kSupplyLastsTicks = 40 * kTicksPerSecond;
/// The weight of what happened at other times.
constexpr double kOtherTimeWeight = 0.25;
/// A player who lacks this much health has full use for a supply.
constexpr double kNeedyBelowFull = 25;
/// One who lacks none may come back for it.
constexpr double kMinNeed = 0.2;

void add_things(std::vector<ThingTally>& total, std::span<const ThingTally> more) {
    total.resize(more.size());
    for (std::size_t i = 0; i < more.size(); ++i) {
        total[i].health += more[i].health;
        total[i].danger += more[i].danger;
        total[i].runs += more[i].runs;
    }
}

}  // namespace

Estimate RunTally::death_rate(int first) const {
    const auto deaths = std::ranges::count_if(std::span(runs).subspan(first), &RunSummary::died);
    return estimate_rate(static_cast<int>(deaths), size() - first);
}

double RunTally::share(bool RunSummary::* flag) const {
    return static_cast<double>(std::ranges::count_if(runs, flag)) / std::max(size(), 1);
}

void RunTally::add(const RunTally& more) {
    runs.insert(runs.end(), more.runs.begin(), more.runs.end());
    for (const auto& [cell, totals] : more.places) {
        CellTally& place = places[cell];
        place.visits += totals.visits;
        place.danger += totals.danger;
        place.need += totals.need;
    }
    add_things(enemies, more.enemies);
    add_things(pickups, more.pickups);
}

RunWatcher::RunWatcher(const Level& level) {
    tally_.enemies.resize(level.enemies().size());
    tally_.pickups.resize(level.pickups().size());
}

void RunWatcher::note_event(const World& world, const Event& event) {
    if (event.kind == EventKind::PlayerHurt) {
        const double lost = std::max(std::min(event.amount, health_), 0.0);
        health_ -= lost;
        hurts_.push_back(
            {world.now(), cell_, lost, event.other.kind == ActorKind::Enemy ? event.other.index : -1});
    } else if (event.kind == EventKind::PickedUp && event.other.kind == ActorKind::Pickup &&
               std::cmp_less(event.other.index, tally_.pickups.size())) {
        const double missing = kFullHealth - health_;
        tally_.pickups[event.other.index] = {
            .health = std::min(world.rules().pickups[event.subject].health * world.setup->difficulty.supplies,
                               missing),
            .runs = 1};
        visits_.push_back({world.now(), cell_of(world.pickups[event.other.index].at), missing});
    }
}

void RunWatcher::observe(const World& world) {
    const Player& player = world.players[0];
    if (const Cell cell = cell_of(player.pose.at); cell.x != cell_.x || cell.y != cell_.y) {
        cell_ = cell;
        visits_.push_back({world.now(), cell, kFullHealth - player.health});
    }
    for (const Event& event : world.events) note_event(world, event);
    health_ = player.health;
    if (health_ < run_.lowest_health) {
        run_.lowest_health = std::max(health_, 0.0);
        worst_tick_ = world.now();
        dry_at_worst_ = rounds_carried(player.loadout) == 0;
    }
    loadout_ = player.loadout;
    run_.ticks = world.now();
    run_.died = world.progress->outcome == Outcome::Died;
    run_.enemies_left = world.setup->enemy_count - world.progress->kills;
}

RunTally RunWatcher::finish(bool gave_up) {
    const double weight = exponential(-run_.lowest_health / kHealthPerWeightStep);
    const auto weight_at = [&](int tick, int span) {
        return weight * (tick <= worst_tick_ && tick >= worst_tick_ - span ? 1 : kOtherTimeWeight);
    };
    for (const Moment& hurt : hurts_) {
        const double danger = hurt.amount * weight_at(hurt.tick, kWorstFightTicks);
        tally_.places[hurt.cell].danger += danger;
        if (hurt.enemy < 0) continue;
        ThingTally& enemy = tally_.enemies[hurt.enemy];
        enemy = {enemy.health + hurt.amount, enemy.danger + danger, 1};
    }
    for (const Moment& visit : visits_) {
        CellTally& place = tally_.places[visit.cell];
        place.visits = 1;
        place.need = std::max(place.need, weight_at(visit.tick, kSupplyLastsTicks) *
                                              std::clamp(visit.amount / kNeedyBelowFull, kMinNeed, 1.0));
    }
    run_.gave_up = gave_up;
    run_.ran_dry = dry_at_worst_ || rounds_carried(loadout_) == 0;
    tally_.runs = {run_};
    return std::move(tally_);
}

}  // namespace earshot
