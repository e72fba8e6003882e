#pragma once

#include <span>
#include <vector>

#include "runtime/net/protocol.h"

// All of a match that changes only now and then, as a list of whole numbers: scores, health, ammo, doors,
// secrets and pickups. A snapshot carries the entries that have changed since the last one that its receiver
// is known to have, so a lost snapshot needs no repair and a quiet map costs nothing, however large.

namespace earshot {

using RoundTrips = std::array<int, kMaxPlayers>;

/// The server's.
class ReplicatedState {
public:
    void record(const Match& match, const RoundTrips& round_trips);
    /// Leaves out other players' ammo and keys.
    std::vector<StateEntry> changes_since(int tick, int slot) const;

private:
    std::vector<int> values_;
    std::vector<int> changed_at_;
};

/// What everybody knows of a player.
struct PublicState {
    int health = 0;  ///< Rounded up.
    int held = -1;
    bool shielded = false;
    int spawned_at = 0;  ///< Tells one life from the next.
    int round_trip_ms = 0;
};

/// A client's. Whatever numbers a server has sent, it gives only values that are safe in the World.
class ReplicatedStateCopy {
public:
    ReplicatedStateCopy() = default;
    explicit ReplicatedStateCopy(const World& world);

    /// False if an entry is not in this level's replicated state.
    bool apply(const Update& update);

    Standings standings() const;
    PublicState public_state(int slot) const;
    /// The weapons, ammo and keys of the client's own player.
    void set_inventory(World& world, int slot) const;
    /// Doors, secrets and pickups, taking `world.now()` for the moment of the last update.
    void set_map_state(World& world) const;

private:
    std::vector<int> values_;
    int tick_ = 0;
    int weapon_count_ = 0;
};

}  // namespace earshot
