#pragma once

#include <deque>

#include "runtime/net/replicated_state.h"

namespace earshot {

/// How far behind the newest snapshot the others are shown.
inline constexpr int kInterpolationTicks = 6;

/// Places the other players between the snapshots that a client has had.
class Interpolation {
public:
    /// Updates must come in the order of their ticks.
    void add(const Update& update, const ReplicatedStateCopy& replicated);
    /// Moves on by one of the client's ticks, and sets every player in the World but its own.
    void advance(World& world, int own_slot);

    /// The server's tick that is on show.
    int shown() const;

private:
    struct Sighting {
        std::optional<Pose> pose;
        PublicState state;
    };
    struct Sample {
        int tick = 0;
        std::array<Sighting, kMaxPlayers> players;
    };

    void keep_time();
    Sighting sighting_of(int slot) const;

    std::deque<Sample> samples_;
    std::array<int, kMaxPlayers> lives_{};  ///< The `spawned_at` of each figure on show.
    int clock_ = 0;
    int due_ = 0;    ///< What the clock should read, going by the newest snapshot alone.
    int drift_ = 0;  ///< For how many ticks on end it has been behind that, or minus how many ahead.
};

/// Health and the fall of a player whom the server has told of.
void set_health(World& world, int slot, const PublicState& state);

}  // namespace earshot
