#pragma once

#include <array>
#include <span>
#include <vector>

#include "runtime/sim/world.h"

namespace earshot {

inline constexpr int kMaxFrags = 255;
inline constexpr int kMaxMatchMinutes = 999;
inline constexpr int kResultsTicks = 10 * kTicksPerSecond;

enum class MatchMode : std::uint8_t { Deathmatch, GunRace };

struct MatchSettings {
    MatchMode mode = MatchMode::Deathmatch;
    int frag_limit = 20;  ///< A gun race ends with its ladder instead.
    int seconds = 10 * 60;

    bool operator==(const MatchSettings&) const = default;
};

struct Score {
    bool playing = false;
    int frags = 0;
    int deaths = 0;
    int step = 0;  ///< On a gun race's ladder.

    bool operator==(const Score&) const = default;
};

struct Standings {
    std::array<Score, kMaxPlayers> scores{};  ///< By slot.
    int ticks_played = 0;
    bool over = false;
    int results_ticks = 0;  ///< Since it ended.
    int winner = -1;        ///< Once it is over; -1 is a draw.

    bool operator==(const Standings&) const = default;
};

/// "Deathmatch", "Gun race".
std::string_view name_of(MatchMode mode);
/// What a PlayerDied event adds to the killer's frags.
constexpr int frags_for(const Event& death) {
    return death.other == death.who ? -1 : 1;
}
/// The slots in play, best first; equals go by slot.
std::vector<int> ranking(const Standings& standings);
/// Indexes in the rules' weapons, from first to last.
std::vector<int> gun_race_ladder(const Rules& rules);

/// Scores, the clock and the ladder over a World, with no network. What a tick did is in `world().events`:
/// PlayerSpawned names the spawn point, PlayerDied the killer and weapon, and PickedUp the pickup.
class Match {
public:
    /// `pictures` decide how tall a target a player is, and may be null.
    Match(const Level& level, const Rules& rules, MatchSettings settings = {},
          std::shared_ptr<const AssetPack> pictures = nullptr);

    /// With a score of nothing. The player spawns in the next tick.
    void join(int slot);
    void leave(int slot);
    /// Commands go by slot. Allocates nothing.
    void tick(std::span<const Command> commands);
    /// Goes on with the same scores and clock in a new World, where everybody spawns afresh.
    void change_level(const Level& level, const Rules& rules, std::shared_ptr<const AssetPack> pictures);

    const World& world() const { return world_; }
    const MatchSettings& settings() const { return settings_; }
    const Standings& standings() const { return standings_; }
    bool empty() const;
    /// Whether it is over and the results have had their time.
    bool finished() const { return standings_.results_ticks >= kResultsTicks; }

private:
    void count_death(const Event& death);
    void hand_out_ladder_weapon(int slot);
    void judge();

    MatchSettings settings_;
    World world_;
    std::vector<int> ladder_;  ///< Empty in a deathmatch.
    Standings standings_;
};

}  // namespace earshot
