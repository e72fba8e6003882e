#include "editor/playtest/runs/run_log.h"

#include <cmath>
#include <utility>

namespace earshot {

void RunLog::add_heat(HeatKind kind, std::int64_t amount) {
    if (here_) (*here_)[static_cast<std::size_t>(kind)] += amount;
}

void RunLog::note_pickup(const World& world, const Event& event) {
    if (event.other.kind != ActorKind::Pickup) return;
    const std::vector<Entity>& placed = prepared_.level.pickups();
    for (std::size_t i = 0; i < placed.size(); ++i) {
        if (results_.taken[i] > 0 || placed[i].at != world.pickups[event.other.index].at ||
            placed[i].type != world.rules().pickups[event.subject].name)
            continue;
        results_.taken[i] = 1;
        return;
    }
}

void RunLog::note_event(const World& world, const Event& event) {
    switch (event.kind) {
    case EventKind::PlayerHurt: add_heat(HeatKind::Damage, health_total(event.amount)); break;
    case EventKind::PlayerDied:
        add_heat(HeatKind::Deaths, 1);
        last_.cause = event.other.kind == ActorKind::Enemy
                          ? world.rules_of(world.enemies[event.other.index]).name
                          : "own blast";
        break;
    case EventKind::EnemyChanged:
        alerted_.resize(world.enemies.size());
        if (event.to != EnemyState::Walk || alerted_[event.who.index]) break;
        alerted_[event.who.index] = true;
        add_heat(HeatKind::Alerts, 1);
        break;
    case EventKind::PickedUp: note_pickup(world, event); break;
    default: break;
    }
}

void RunLog::observe(const World& world) {
    // A person's replay goes on through the fall or the fade.
    if (std::exchange(over_, world.progress->outcome != Outcome::Playing)) return;
    const Player& player = world.players[0];
    if (const Cell cell = cell_of(player.pose.at); here_ == nullptr || cell != cell_) {
        cell_ = cell;
        here_ = prepared_.level.tiles.contains(cell) ? &results_.heat[cell] : nullptr;
        if (const int room = prepared_.rooms.at(cell); room != kNoRoom) results_.entered[room] = 1;
    }
    if (world.now() > 0) add_heat(HeatKind::Movement, 1);
    for (const Event& event : world.events) note_event(world, event);
    fights_.observe(world, way_.keys());
    if (const std::optional<HeatKind> retraced = way_.observe(world, fights_.fighting()))
        add_heat(*retraced, 1);
    if (std::cmp_greater_equal(world.now() / kTimeSampleTicks, results_.course.size()))
        results_.course.push_back({1, std::llround(player.health), rounds_carried(player.loadout)});
    last_.ticks = world.now();
    last_.ended_at = player.pose.at;
    last_.damage = player.damage_taken;
    last_.shots = player.shots;
    last_.hits = player.hits;
    last_.kills = world.progress->kills;
    last_.secrets = world.progress->secrets_found;
}

PlaytestResults RunLog::finish(RunRecord run) {
    last_.seed = run.seed;
    last_.ending = run.ending;
    last_.hash = run.hash;
    if (!run.cause.empty()) last_.cause = std::move(run.cause);
    last_.killer = fights_.killer();
    last_.wayfinding = way_.result();
    results_.pacing = fights_.finish(run.ending == ReplayEnding::Finished);
    results_.runs.push_back(std::move(last_));
    return std::move(results_);
}

}  // namespace earshot
