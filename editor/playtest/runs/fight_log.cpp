#include "editor/playtest/runs/fight_log.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace earshot {
namespace {

/// Shots that come this soon after a fight still belong to it.
constexpr int kOverkillTicks = kTicksPerSecond;

}  // namespace

std::int64_t health_total(double health) {
    return std::llround(std::clamp(health, 0.0, kFullHealth) * kHeatPerHealth);
}

FightLog::FightLog(const PreparedLevel& prepared)
    : prepared_(prepared),
      totals_(prepared.empty_results().pacing),
      woken_(totals_.enemies.size()),
      counted_at_(totals_.encounters.size(), kNever) {}

/// An edit in a replay makes a new World, which may number its enemies anew.
void FightLog::match_enemies(const World& world) {
    matched_setup_ = world.setup;
    foes_.clear();
    const std::vector<Entity>& enemies = prepared_.level.enemies();
    std::map<Cell, int> by_post;
    placed_.assign(world.enemies.size(), -1);
    for (int i = 0; i < std::ssize(world.enemies); ++i) {
        const Cell post = cell_of(world.enemies[i].post.at);
        if (i < std::ssize(enemies) && enemies[i].cell() == post) {
            placed_[i] = i;
            continue;
        }
        if (by_post.empty()) {
            for (int other = 0; other < std::ssize(enemies); ++other)
                by_post.emplace(enemies[other].cell(), other);
        }
        if (const auto found = by_post.find(post); found != by_post.end()) placed_[i] = found->second;
    }
}

int FightLog::encounter_of(int enemy) const {
    return placed_[enemy] < 0 ? kNoEncounter : prepared_.encounters.of_enemy[placed_[enemy]];
}

int FightLog::current_encounter(int now) const {
    return fighting() || now <= latest_.until + kOverkillTicks ? latest_.encounter : kNoEncounter;
}

void FightLog::note_contact(const World& world, int enemy, int until) {
    latest_ = {enemy, encounter_of(enemy), until};
    std::erase_if(foes_, [enemy](const Foe& foe) { return foe.enemy == enemy; });
    foes_.push_back(latest_);
    const int opening_rounds = std::exchange(opening_rounds_, 0);
    if (latest_.encounter == kNoEncounter) return;
    EncounterTotals& encounter = totals_.encounters[latest_.encounter];
    if (std::exchange(encounter.reached, 1) == 0) encounter.health = health_total(health_);
    if (world.now() - fired_at_ <= kFightLingerTicks) encounter.rounds += opening_rounds;
}

void FightLog::note_enemy_event(const World& world, const Event& event) {
    const int enemy = event.who.index;
    const bool wakes = event.kind == EventKind::EnemyChanged && is_calm(event.from) && !is_calm(event.to);
    const bool hurt = event.kind == EventKind::EnemyHurt;
    const bool attacks = event.kind == EventKind::EnemyFired;
    if (event.kind == EventKind::EnemyKilled) note_contact(world, enemy, world.now());
    if (hurt || attacks || (wakes && event.cause == Cause::Saw))
        note_contact(world, enemy, world.now() + kFightLingerTicks);

    const int placed = placed_[enemy];
    if (placed < 0) return;
    EnemyTotals& totals = totals_.enemies[placed];
    if (attacks) totals.attacked = 1;
    if (woken_[placed] || (!wakes && !hurt)) return;
    woken_[placed] = true;
    if (wakes && event.cause == Cause::Heard) totals.woken_by_noise = 1;
    if (wakes && event.cause == Cause::Saw) totals.woken_by_sight = 1;
}

void FightLog::note_player_event(const World& world, const Event& event) {
    const bool by_enemy = event.other.kind == ActorKind::Enemy;
    const int encounter = by_enemy ? encounter_of(event.other.index) : current_encounter(world.now());
    EncounterTotals of_none;
    EncounterTotals& totals = encounter == kNoEncounter ? of_none : totals_.encounters[encounter];
    if (event.kind == EventKind::PlayerHurt) {
        totals.damage += health_total(event.amount);
        if (here_) here_->damage += health_total(event.amount);
    } else if (event.kind == EventKind::PlayerDied) {
        ++totals.deaths;
        if (by_enemy) killer_ = placed_[event.other.index];
    } else if (event.kind == EventKind::Fired && event.subject >= 0 &&
               !world.rules().weapons[event.subject].is_melee()) {
        ++totals.rounds;
        if (world.now() - std::exchange(fired_at_, world.now()) > kFightLingerTicks) opening_rounds_ = 0;
        if (encounter == kNoEncounter) ++opening_rounds_;
    }
}

void FightLog::count_tick(int now) {
    for (const Foe& foe : foes_) {
        if (foe.encounter != kNoEncounter && std::exchange(counted_at_[foe.encounter], now) != now)
            ++totals_.encounters[foe.encounter].ticks;
    }
    if (here_ == nullptr) return;
    ++here_->ticks;
    if (fighting()) ++here_->fight_ticks;
    here_->enemy_ticks += std::ssize(foes_);
}

void FightLog::observe(const World& world, KeySet keys) {
    if (world.setup != matched_setup_) match_enemies(world);
    const Player& player = world.players[0];
    if (const CellWithKeys place{cell_of(player.pose.at), keys}; here_ == nullptr || place != place_) {
        place_ = place;
        here_ = prepared_.level.tiles.contains(place.cell) ? &totals_.places[place] : nullptr;
        if (here_) here_->runs = 1;
    }
    const int now = world.now();
    std::erase_if(foes_, [now](const Foe& foe) { return foe.until < now; });
    // A shot is reported before its hit, which tells whose fight it is.
    for (const Event& event : world.events) {
        if (event.who.kind == ActorKind::Enemy) note_enemy_event(world, event);
    }
    for (const Event& event : world.events) {
        if (event.who.kind == ActorKind::Player) note_player_event(world, event);
    }
    if (now > 0) count_tick(now);
    health_ = player.health;
}

PacingTotals FightLog::finish(bool finished_level) {
    totals_.runs = 1;
    for (EncounterTotals& encounter : totals_.encounters) {
        if (finished_level && encounter.reached == 0) encounter.skipped = 1;
    }
    return std::move(totals_);
}

}  // namespace earshot
