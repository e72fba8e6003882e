#pragma once

#include "editor/playtest/arena/arena_results.h"

namespace earshot {

using SlotNames = std::array<std::string, kMaxPlayers>;

/// Watches matches in one version of a level, people's or bots', and makes results of them.
class MatchLog {
public:
    explicit MatchLog(const Level& level)
        : results_(empty_arena_results(level)), pickups_(level.pickups().size()) {}

    /// After each tick. `seed` goes into the record, if this tick ended the match.
    void observe(const Match& match, const SlotNames& names, std::uint64_t seed = 0);
    const ArenaResults& results() const { return results_; }

private:
    struct Life {
        int spawn = -1;
        int began_at = 0;
        bool met = true;
    };
    struct PickupInMatch {
        int lying_since = 0;
        CountsBy<std::string> taken_by;
    };

    void note(const World& world, const Event& event, const SlotNames& names);
    void note_death(const World& world, const Event& death, const SlotNames& names);
    void note_contact(int slot, int now);
    void close_match(const Match& match, const SlotNames& names, std::uint64_t seed);

    ArenaResults results_;
    std::array<Life, kMaxPlayers> lives_;
    std::vector<PickupInMatch> pickups_;
};

}  // namespace earshot
