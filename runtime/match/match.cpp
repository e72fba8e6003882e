#include "runtime/match/match.h"

#include <algorithm>
#include <utility>

#include "runtime/sim/fighters.h"
#include "runtime/sim/loadout.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

constexpr auto kDefaultLadder = std::to_array<std::string_view>(
    {"pistol", "mp5", "shotgun", "super_shotgun", "plasma_rifle", "rocket_launcher", "chainsaw"});

std::pair<int, int> rank_score(const Score& score) {
    return {score.step, score.frags};
}

/// -1 when the best are level.
int sole_leader(const Standings& standings) {
    int leader = -1;
    bool shared = false;
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        const Score& score = standings.scores[slot];
        if (!score.playing || (leader >= 0 && rank_score(score) < rank_score(standings.scores[leader])))
            continue;
        shared = leader >= 0 && rank_score(score) == rank_score(standings.scores[leader]);
        leader = slot;
    }
    return shared ? -1 : leader;
}

void remove_weapons(World& world) {
    for (Pickup& pickup : world.pickups) {
        if (pickup.type < 0) continue;
        const PickupRules& item = world.rules().pickups[pickup.type];
        if (!item.weapon.empty() || item.ammo_boxes > 0) pickup.phase = PickupPhase::Absent;
    }
}

}  // namespace

std::string_view name_of(MatchMode mode) {
    return mode == MatchMode::GunRace ? "Gun race" : "Deathmatch";
}

std::vector<int> ranking(const Standings& standings) {
    std::vector<int> slots;
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        if (standings.scores[slot].playing) slots.push_back(slot);
    }
    std::ranges::stable_sort(slots, std::greater{},
                             [&](int slot) { return rank_score(standings.scores[slot]); });
    return slots;
}

std::vector<int> gun_race_ladder(const Rules& rules) {
    std::vector<int> ladder;
    const auto add = [&](std::string_view name) {
        if (const int weapon = index_named(rules.weapons, name); weapon >= 0) ladder.push_back(weapon);
    };
    std::ranges::for_each(rules.gun_race, add);
    if (ladder.empty()) std::ranges::for_each(kDefaultLadder, add);
    if (ladder.empty()) std::ranges::for_each(rules.weapons, add, &WeaponRules::name);
    return ladder;
}

Match::Match(const Level& level, const Rules& rules, MatchSettings settings,
             std::shared_ptr<const AssetPack> pictures)
    : settings_(settings) {
    change_level(level, rules, std::move(pictures));
}

void Match::change_level(const Level& level, const Rules& rules, std::shared_ptr<const AssetPack> pictures) {
    world_ = start_world(level, rules, {.pictures = std::move(pictures), .match = MatchRole::Server});
    world_.match->truce = standings_.over ? 1 : 0;
    if (settings_.mode == MatchMode::GunRace) {
        ladder_ = gun_race_ladder(rules);
        remove_weapons(world_);
    }
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        if (standings_.scores[slot].playing) join_match(world_, slot);
    }
}

void Match::join(int slot) {
    standings_.scores[slot] = {.playing = true};
    join_match(world_, slot);
}

void Match::leave(int slot) {
    standings_.scores[slot] = {};
    leave_match(world_, slot);
}

bool Match::empty() const {
    return std::ranges::none_of(standings_.scores, &Score::playing);
}

void Match::tick(std::span<const Command> commands) {
    earshot::tick(world_, commands);
    for (const Event& event : world_.events) {
        if (event.kind == EventKind::PlayerDied) count_death(event);
    }
    for (int slot = 0; slot < kMaxPlayers && !ladder_.empty(); ++slot) hand_out_ladder_weapon(slot);
    if (standings_.over) {
        ++standings_.results_ticks;
    } else if (!empty()) {
        ++standings_.ticks_played;
        judge();
    }
}

void Match::count_death(const Event& death) {
    ++standings_.scores[death.who.index].deaths;
    if (death.other.kind != ActorKind::Player) return;
    Score& killer = standings_.scores[death.other.index];
    killer.frags += frags_for(death);
    if (death.other != death.who && killer.step < count_of(ladder_)) ++killer.step;
}

void Match::hand_out_ladder_weapon(int slot) {
    Player& player = world_.players[slot];
    if (!player.alive()) return;
    const int weapon = ladder_[std::min(standings_.scores[slot].step, count_of(ladder_) - 1)];
    Loadout due;
    give_weapon(due, world_.rules(), weapon);
    if (player.loadout.owned != due.owned) {
        player.loadout = due;
        player.weapon_phase = WeaponPhase::Raising;
        player.weapon_ticks = 0;
    }
    const WeaponRules& rules = world_.rules().weapons[weapon];
    player.loadout.guns[weapon].reserve = std::max(rules.reserve.max, rules.magazine);
}

void Match::judge() {
    const auto has_won = [this](const Score& score) {
        return ladder_.empty() ? score.frags >= settings_.frag_limit : score.step >= count_of(ladder_);
    };
    const bool time_is_up = standings_.ticks_played / kTicksPerSecond >= settings_.seconds;
    if (!time_is_up && std::ranges::none_of(standings_.scores, has_won)) return;
    standings_.over = true;
    standings_.winner = sole_leader(standings_);
    world_.match->truce = 1;
}

}  // namespace earshot
