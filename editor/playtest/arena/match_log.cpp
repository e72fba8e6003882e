#include "editor/playtest/arena/match_log.h"

#include <algorithm>
#include <utility>

#include "editor/analysis/queries/spawns.h"
#include "runtime/world/wall_ray.h"

namespace earshot {
namespace {

bool has_company(const World& world, const Player& player) {
    return std::ranges::any_of(world.players, [&](const Player& other) {
        return &other != &player && other.alive() &&
               distance(other.pose.at, player.pose.at) <= kViewDistance &&
               either_sees(world.terrain, player.pose.at, other.pose.at);
    });
}

}  // namespace

void MatchLog::note_contact(int slot, int now) {
    Life& life = lives_[slot];
    if (!std::exchange(life.met, true)) ++results_.spawns[life.spawn].first_contacts[now - life.began_at];
}

void MatchLog::note_death(const World& world, const Event& death, const SlotNames& names) {
    Life& life = lives_[death.who.index];
    if (life.spawn >= 0 && world.now() - life.began_at <= kEarlyDeathTicks)
        ++results_.spawns[life.spawn].early_deaths;
    life = {};
    ++results_.heat_of(ArenaHeat::Deaths)[cell_of(death.at)];
    ++results_.players[names[death.who.index]].deaths;
    results_.players[names[death.other.index]].frags += frags_for(death);
    if (death.other == death.who) return;
    ++results_.heat_of(ArenaHeat::Kills)[cell_of(world.players[death.other.index].pose.at)];
    ++results_.kills_by_weapon[death.subject];
}

void MatchLog::note(const World& world, const Event& event, const SlotNames& names) {
    switch (event.kind) {
    case EventKind::PlayerSpawned:
        lives_[event.who.index] = {event.subject, world.now(), event.subject < 0};
        results_.players.try_emplace(names[event.who.index]);
        if (event.subject >= 0) ++results_.spawns[event.subject].chosen;
        break;
    case EventKind::PlayerHurt:
        if (event.other == event.who) break;
        note_contact(event.who.index, world.now());
        note_contact(event.other.index, world.now());
        break;
    case EventKind::PlayerDied: note_death(world, event, names); break;
    case EventKind::PickedUp:
        ++results_.pickups[event.other.index].taken_by[names[event.who.index]];
        ++pickups_[event.other.index].taken_by[names[event.who.index]];
        results_.pickups[event.other.index].ticks_waited +=
            world.now() - pickups_[event.other.index].lying_since;
        break;
    case EventKind::PickupReturned: pickups_[event.who.index].lying_since = world.now(); break;
    default: break;
    }
}

void MatchLog::close_match(const Match& match, const SlotNames& names, std::uint64_t seed) {
    const Standings& standings = match.standings();
    const std::string winner = standings.winner < 0 ? "" : names[standings.winner];
    results_.matches.push_back({seed, standings.ticks_played, state_hash(match.world()),
                                standings.ticks_played >= match.settings().seconds * kTicksPerSecond,
                                winner});
    if (standings.winner >= 0) ++results_.players[winner].wins;
    for (std::size_t i = 0; i < pickups_.size(); ++i) {
        const std::string* holder = unique_max(pickups_[i].taken_by);
        if (holder == nullptr) continue;
        ++results_.pickups[i].matches_held;
        if (*holder == winner) ++results_.pickups[i].holder_wins;
    }
}

void MatchLog::observe(const Match& match, const SlotNames& names, std::uint64_t seed) {
    if (match.standings().results_ticks > 0) return;
    const World& world = match.world();
    if (world.now() == 1) std::ranges::fill(pickups_, PickupInMatch{});
    ++results_.ticks;
    for (const Event& event : world.events) note(world, event, names);
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        const Player& player = world.players[slot];
        if (!player.alive()) continue;
        ++results_.heat_of(ArenaHeat::Movement)[cell_of(player.pose.at)];
        if (!lives_[slot].met && has_company(world, player)) note_contact(slot, world.now());
    }
    if (match.standings().over) close_match(match, names, seed);
}

}  // namespace earshot
