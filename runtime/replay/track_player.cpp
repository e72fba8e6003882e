#include "runtime/replay/track_player.h"

#include <algorithm>

namespace earshot {
namespace {

bool exists_in(const World& world, Actor actor) {
    const auto within = [&](const auto& list) { return actor.index >= 0 && actor.index < std::ssize(list); };
    switch (actor.kind) {
    case ActorKind::Player: return actor.index == 0;
    case ActorKind::Enemy: return within(world.enemies) && world.enemies[actor.index].known();
    case ActorKind::Door: return within(world.doors);
    case ActorKind::Secret: return within(world.secrets);
    case ActorKind::Pickup: return within(world.pickups);
    case ActorKind::Intel: return within(world.intel);
    default: return false;
    }
}

/// A track comes from a file, and those who watch a World trust its events.
void add_if_valid(World& world, Event event) {
    using enum EventKind;
    for (Actor* actor : {&event.who, &event.other}) {
        if (!exists_in(world, *actor)) *actor = {};
    }
    const bool of_enemy = event.kind == EnemyAlerted || event.kind == EnemyChanged ||
                          event.kind == EnemyFired || event.kind == EnemyHurt || event.kind == EnemyKilled;
    if (of_enemy != (event.who.kind == ActorKind::Enemy)) return;
    const Rules& rules = world.rules();
    if (event.kind == PickedUp ? event.subject < 0 || event.subject >= std::ssize(rules.pickups)
                               : event.subject >= std::ssize(rules.weapons))
        return;
    if (event.kind == EnemyChanged) world.enemies[event.who.index].state = event.to;
    world.events.push_back(event);
}

}  // namespace

void TrackPlayer::advance(World& world) {
    Progress& progress = *world.progress;
    Player& player = world.players[0];
    const TrackTotals& totals = replay_.track.totals();
    if (++progress.tick == totals.decided_at) {
        progress.outcome = replay_.ending == ReplayEnding::Finished ? Outcome::Finished : Outcome::Died;
        progress.ended_at = progress.tick;
    }
    progress.kills = totals.kills;
    progress.secrets_found = totals.secrets;
    player.damage_taken = totals.damage;
    player.shots = totals.shots;
    player.hits = totals.hits;

    world.events.clear();
    if (frame_ == nullptr || frame_->tick != progress.tick) return;
    player.pose.at = frame_->at;
    player.health = std::clamp(frame_->health, 0.0, kFullHealth);
    player.loadout.guns = {Gun{.reserve = frame_->rounds}};
    for (const Event& event : frame_->events) add_if_valid(world, event);
    frame_ = reader_.next();
}

}  // namespace earshot
