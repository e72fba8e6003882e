#pragma once

#include <deque>

#include "runtime/net/replicated_state.h"

namespace earshot {

/// A smaller shift of the predicted position is not a correction.
inline constexpr double kMinCorrection = 0.01;

/// Runs a client's own commands ahead of the server, through the tick that the server uses.
class Prediction {
public:
    /// Numbers the command, keeps it, and ticks the World with it.
    void run(World& world, int slot, const SentCommand& sent);
    /// Takes the player, doors, secrets and pickups from the snapshot, and runs the commands that the server
    /// had yet to apply over them again. Gives how far that moved a player who lived through it.
    double reconcile(World& world, int slot, const Update& update, const ReplicatedStateCopy& replicated);

    /// The last few commands. At least one must have been run.
    Input input(int round, int seen) const;

private:
    std::deque<SentCommand> commands_;
    int newest_ = 0;
    int life_ = 0;  ///< The `spawned_at` of the last snapshot.
};

}  // namespace earshot
