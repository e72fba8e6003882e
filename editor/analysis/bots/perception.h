#pragma once

#include <span>
#include <vector>

#include "editor/analysis/bots/bot_profile.h"
#include "editor/analysis/bots/nav_data.h"

namespace earshot {

/// A foe this near need not be in front of a bot to be noticed.
inline constexpr double kSensedWithin = 2;
/// A foe that comes back into sight this soon is no surprise.
inline constexpr int kRememberedTicks = 2 * kTicksPerSecond;

/// Whether a thing at that offset is within the view, with a glance to each side.
inline bool is_in_front(Vec2 offset, Vec2 ahead) {
    constexpr double kViewCosine = 0.7;
    return dot(offset, ahead) >= length(offset) * kViewCosine;
}

/// An enemy or another player, as a bot sees it.
struct Foe {
    Actor who;
    Vec2 at;
    Vec2 velocity;  ///< Cells a second.
    double health = 0;
    double radius = 0;
    BodyShape build;
    const EnemyRules* rules = nullptr;  ///< Null for a player.
    bool hostile = true;                ///< False while it has not noticed anything.
    double attack_cycle = 0;            ///< An enemy's seconds from one attack to the next.
};

/// The health a second that the foe would take from a player whom it sees at that distance. It fades in over
/// the ground that the foe is about to cover.
double threat_of(const Foe& foe, double gap, const Difficulty& difficulty);

/// Which foes a bot is aware of. It notices one in sight that is in front of it, very near, or making a
/// noise, and acts on that after its reaction time.
class Perception {
public:
    void look(const BotContext& now, const BotProfile& profile);
    std::span<const Foe> foes() const { return foes_; }

private:
    struct Sighting {
        int since = kNever;
        int last = kNever;
    };

    void perceive(const BotContext& now, const BotProfile& profile, const Foe& foe, bool loud,
                  Sighting& sighting);

    std::vector<Sighting> sightings_;  ///< Players, then enemies.
    std::vector<Foe> foes_;
};

}  // namespace earshot
