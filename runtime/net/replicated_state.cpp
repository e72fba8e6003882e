#include "runtime/net/replicated_state.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/net/wire.h"
#include "runtime/sim/fighters.h"
#include "runtime/sim/systems.h"

// A timer is entered as the tick at which it began, which stays the same while it runs. Every entry starts as
// 0 on both sides.

namespace earshot {
namespace {

enum class MatchEntry : std::uint8_t { ClockBegan, ResultsBegan, Outcome, Count };
enum class PlayerEntry : std::uint8_t {
    Playing,
    Frags,
    Deaths,
    Step,
    RoundTrip,
    SpawnedAt,
    Held,
    Shielded,
    Health,
    // From here on, for the player's own client only.
    Wanted,
    Owned,
    Keys,
    Guns,  ///< Each weapon's magazine, then each one's reserve.
};

constexpr int kFirstPlayerEntry = static_cast<int>(MatchEntry::Count);
constexpr int kEntriesOfAPlayer = static_cast<int>(PlayerEntry::Guns) + 2 * kMaxWeapons;
constexpr int kFirstFixtureEntry = kFirstPlayerEntry + kMaxPlayers * kEntriesOfAPlayer;
constexpr int kDoorPhases = 4;
/// The Outcome entry is 0 during play, and this plus the winner's slot after it.
constexpr int kWonBySlotZero = 2;

constexpr int entry_of(MatchEntry entry) {
    return static_cast<int>(entry);
}
constexpr int entry_of(int slot, PlayerEntry entry) {
    return kFirstPlayerEntry + slot * kEntriesOfAPlayer + static_cast<int>(entry);
}

bool is_kept_from(int slot, int index) {
    if (index < kFirstPlayerEntry || index >= kFirstFixtureEntry) return false;
    const int owner = (index - kFirstPlayerEntry) / kEntriesOfAPlayer;
    return owner != slot && index >= entry_of(owner, PlayerEntry::Wanted);
}

std::size_t replicated_size(const World& world) {
    return kFirstFixtureEntry + world.doors.size() + world.secrets.size() + world.pickups.size();
}

int packed_flags(std::span<const bool> flags) {
    int packed = 0;
    for (unsigned i = 0; i < flags.size(); ++i) packed += wire::flag_at_bit(flags[i], i);
    return packed;
}

int door_entry(const DoorState& door, int now) {
    if (door.phase == DoorPhase::Closed) return 0;
    int elapsed = door.open_ticks;
    if (door.phase != DoorPhase::Open) {
        const double slid = door.phase == DoorPhase::Opening ? door.openness : 1 - door.openness;
        elapsed = static_cast<int>(std::lround(slid / kDoorStep));
    }
    return (now - elapsed) * kDoorPhases + static_cast<int>(door.phase);
}

DoorState door_of_entry(int entry, int now) {
    entry = std::max(entry, 0);
    const auto phase = static_cast<DoorPhase>(entry % kDoorPhases);
    const int elapsed = std::max(now - entry / kDoorPhases, 0);
    if (phase == DoorPhase::Closed) return {};
    if (phase == DoorPhase::Open) return {phase, elapsed, 1, 1};
    // Summed step by step, to round as the server's door does.
    double openness = phase == DoorPhase::Opening ? 0 : 1;
    for (int step = 0; step < std::min(elapsed, kTicksPerSecond); ++step)
        openness = std::clamp(openness + (phase == DoorPhase::Opening ? kDoorStep : -kDoorStep), 0.0, 1.0);
    return {phase, 0, openness, openness};
}

template <class Enter>
void enter_player(const Match& match, int slot, int round_trip_ms, Enter enter) {
    using enum PlayerEntry;
    const World& world = match.world();
    const Player& player = world.players[slot];
    const Score& score = match.standings().scores[slot];
    enter(entry_of(slot, Playing), score.playing ? 1 : 0);
    enter(entry_of(slot, Frags), score.frags);
    enter(entry_of(slot, Deaths), score.deaths);
    enter(entry_of(slot, Step), score.step);
    enter(entry_of(slot, RoundTrip), round_trip_ms);
    enter(entry_of(slot, SpawnedAt), std::max(world.match->fighters[slot].spawned_at, 0));
    enter(entry_of(slot, Held), player.loadout.held + 1);
    enter(entry_of(slot, Shielded), player.present && is_shielded(world, slot) ? 1 : 0);
    enter(entry_of(slot, Health), static_cast<int>(std::ceil(player.health)));
    enter(entry_of(slot, Wanted), player.loadout.wanted + 1);
    enter(entry_of(slot, Owned), packed_flags(player.loadout.owned));
    enter(entry_of(slot, Keys), packed_flags(player.keys));
    for (int weapon = 0; weapon < kMaxWeapons; ++weapon) {
        const Gun& gun = player.loadout.guns[weapon];
        enter(entry_of(slot, Guns) + weapon, std::min(gun.magazine, kMaxSequenceNumber));
        enter(entry_of(slot, Guns) + kMaxWeapons + weapon, std::min(gun.reserve, kMaxSequenceNumber));
    }
}

}  // namespace

void ReplicatedState::record(const Match& match, const RoundTrips& round_trips) {
    const World& world = match.world();
    const Standings& standings = match.standings();
    const int now = world.now();
    values_.resize(replicated_size(world));
    changed_at_.resize(values_.size());
    const auto enter = [&](int index, int value) {
        if (std::exchange(values_[index], value) != value) changed_at_[index] = now;
    };
    enter(entry_of(MatchEntry::ClockBegan), now - standings.ticks_played);
    enter(entry_of(MatchEntry::ResultsBegan), standings.over ? now - standings.results_ticks : 0);
    enter(entry_of(MatchEntry::Outcome), standings.over ? kWonBySlotZero + standings.winner : 0);
    for (int slot = 0; slot < kMaxPlayers; ++slot) enter_player(match, slot, round_trips[slot], enter);
    int index = kFirstFixtureEntry;
    for (const DoorState& door : world.doors) enter(index++, door_entry(door, now));
    for (const SecretState& secret : world.secrets) enter(index++, std::max(secret.pushed_at, 0));
    for (const Pickup& pickup : world.pickups) enter(index++, pickup.phase == PickupPhase::Lying ? 0 : 1);
}

std::vector<StateEntry> ReplicatedState::changes_since(int tick, int slot) const {
    std::vector<StateEntry> changes;
    for (int index = 0; index < count_of(values_); ++index) {
        if (changed_at_[index] > tick && !is_kept_from(slot, index))
            changes.push_back({index, values_[index]});
    }
    return changes;
}

ReplicatedStateCopy::ReplicatedStateCopy(const World& world)
    : values_(replicated_size(world)), weapon_count_(count_of(world.rules().weapons)) {}

bool ReplicatedStateCopy::apply(const Update& update) {
    if (!update.changes.empty() && update.changes.back().index >= count_of(values_)) return false;
    for (const StateEntry& change : update.changes) values_[change.index] = change.value;
    tick_ = update.tick;
    return true;
}

Standings ReplicatedStateCopy::standings() const {
    using enum PlayerEntry;
    const auto since = [&](MatchEntry entry) {
        return std::clamp(tick_ - values_[entry_of(entry)], 0, kMaxSequenceNumber);
    };
    Standings standings{.ticks_played = since(MatchEntry::ClockBegan)};
    if (const int outcome = values_[entry_of(MatchEntry::Outcome)]; outcome > 0) {
        standings.over = true;
        standings.results_ticks = since(MatchEntry::ResultsBegan);
        standings.winner = std::min(outcome - kWonBySlotZero, kMaxPlayers - 1);
    }
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        standings.scores[slot] = {values_[entry_of(slot, Playing)] != 0, values_[entry_of(slot, Frags)],
                                  values_[entry_of(slot, Deaths)],
                                  std::max(values_[entry_of(slot, Step)], 0)};
    }
    return standings;
}

PublicState ReplicatedStateCopy::public_state(int slot) const {
    using enum PlayerEntry;
    const auto entry = [&](PlayerEntry which, int max) {
        return std::clamp(values_[entry_of(slot, which)], 0, max);
    };
    return {.health = entry(Health, static_cast<int>(kFullHealth)),
            .held = entry(Held, weapon_count_) - 1,
            .shielded = entry(Shielded, 1) == 1,
            .spawned_at = entry(SpawnedAt, kMaxSequenceNumber),
            .round_trip_ms = entry(RoundTrip, kMaxRoundTripMs)};
}

void ReplicatedStateCopy::set_inventory(World& world, int slot) const {
    using enum PlayerEntry;
    const auto entry = [&](PlayerEntry which, int offset = 0) {
        return std::clamp(values_[entry_of(slot, which) + offset], 0, kMaxSequenceNumber);
    };
    Loadout loadout{.held = public_state(slot).held};
    if (loadout.held >= 0) loadout.wanted = std::clamp(entry(Wanted), 1, weapon_count_) - 1;
    for (int weapon = 0; weapon < weapon_count_; ++weapon) {
        loadout.guns[weapon] = {entry(Guns, weapon), entry(Guns, kMaxWeapons + weapon)};
        loadout.owned[weapon] =
            wire::bits_of(entry(Owned), weapon) == 1 || weapon == loadout.held || weapon == loadout.wanted;
    }
    world.players[slot].loadout = loadout;
    world.players[slot].keys = {wire::bits_of(entry(Keys), 0) == 1, wire::bits_of(entry(Keys), 1) == 1};
}

void ReplicatedStateCopy::set_map_state(World& world) const {
    int index = kFirstFixtureEntry;
    for (DoorState& door : world.doors) door = door_of_entry(values_[index++], tick_);
    for (SecretState& secret : world.secrets) {
        const int pushed_at = values_[index++];
        // Long ago is as good as longer, and keeps clear of kNever.
        secret.pushed_at =
            pushed_at > 0 ? world.now() - std::clamp(tick_ - pushed_at, 0, kDoorOpenTicks) : kNever;
    }
    for (Pickup& pickup : world.pickups) {
        const bool lying = values_[index++] == 0;
        if (pickup.type >= 0) pickup.phase = lying ? PickupPhase::Lying : PickupPhase::Taken;
    }
    sync_doors_and_secrets(world);
}

}  // namespace earshot
