#pragma once

#include "editor/analysis/bots/bot.h"
#include "runtime/core/random.h"

namespace earshot {

/// A bot's own random numbers.
class BotRandom {
public:
    explicit BotRandom(std::uint64_t seed) : state_(seed) {}

    std::uint64_t bits() { return splitmix64(state_); }
    double between(double low, double high) { return low + (high - low) * unit_draw(bits()); }
    int below(std::size_t count) { return static_cast<int>(bits() % count); }
    /// Close to a normal draw of deviation 1, and never beyond 3.
    double bell() {
        double sum = 0;
        for (int i = 0; i < 3; ++i) sum += between(-1, 1);
        return sum;
    }

private:
    std::uint64_t state_;
};

/// How one bot plays: its style's figures, varied by its seed. Distances are cells of walking.
struct BotProfile {
    int reaction_ticks = 0;    ///< From noticing a foe to turning on it.
    double aim_error = 0;      ///< The deviation of its aim, in radians.
    double turn_speed = 0;     ///< At most, in radians a tick.
    double impatience = 0;     ///< The health that it would give to end a fight a second sooner.
    double heals_below = 0;    ///< Above this health it takes only what it walks over.
    double detour = 0;         ///< How far it goes for supplies that it could do without.
    double goal_variance = 0;  ///< How much farther than the nearest its next goal may be.
    double movement = 1;       ///< This and the next are as in Skill.
    double thrift = 1;
    double crack_chance = 0;  ///< That a first-timer notices a crack which it passes.
    bool knows_map = true;
    bool stands_to_fight = false;
    bool thorough = false;        ///< It leaves only when it has been everywhere and done everything.
    std::uint64_t bias_seed = 0;  ///< Settles its choice among ways and goals that are much alike.
};

BotProfile random_profile(BotStyle style, const Skill& skill, BotRandom& rng);

/// From 0 to 1, and always the same for one bot and one thing.
inline double bias_for(const BotProfile& profile, std::uint64_t thing) {
    std::uint64_t state = profile.bias_seed ^ (thing * kSplitMixFactor);
    return unit_draw(splitmix64(state));
}

/// What a bot does only some of the time.
enum class Habit : std::uint8_t { Footwork = 1, Reload, Crack };

/// From 0 to 1, and always the same for one bot, habit and occasion. It draws none of the bot's own numbers.
inline double chance_for(const BotProfile& profile, Habit habit, int occasion) {
    return bias_for(profile, static_cast<std::uint64_t>(habit) << 32U | static_cast<std::uint32_t>(occasion));
}

}  // namespace earshot
