#pragma once

#include <memory>
#include <stop_token>

#include "editor/analysis/bots/bot.h"
#include "runtime/replay/replay.h"
#include "runtime/sim/loadout.h"

// Shows that a level can be finished by having a bot finish it, in the real simulation.

namespace earshot {

/// All the help that the player of a proof has.
inline constexpr Cheats kProofCheats{.god = true, .endless_ammo = true};
/// The bot that a proof's replay names.
inline constexpr std::string_view kProofBot = "proof";

struct ProofOptions {
    WeaponSet carried;  ///< Weapons brought from earlier levels, besides the starting ones.
    std::shared_ptr<const AssetPack> pictures;  ///< For hit masks. Without it every figure is solid.
};

/// A run at normal difficulty that finished the level, or else the one that got furthest.
struct ProofRun {
    /// Its ending is Finished, Stuck, or Timeout if the effort allowed ran out.
    Replay replay;
    Vec2 ended_at;
    BotGoal purpose = BotGoal::Waiting;  ///< What the bot was last trying to do there.

    bool finished() const { return replay.ending == ReplayEnding::Finished; }
};

/// Its effort is bounded by counting work, so it gives the same run on any machine unless it is stopped.
/// Fails only if the level cannot be put in a replay.
Result<ProofRun> find_proof(const Level& level, const Rules& rules, const ProofOptions& options = {},
                            const std::stop_token& stop = {});

}  // namespace earshot
