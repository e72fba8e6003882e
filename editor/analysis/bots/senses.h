#pragma once

#include <vector>

#include "editor/analysis/bots/bot_profile.h"
#include "editor/analysis/bots/memory.h"

namespace earshot {

/// The one part of a first-timer that reads the real World. It copies into a Memory what the player sees,
/// hears or feels, in an order that nothing unseen has a say in.
class Senses {
public:
    Senses(const World& world, int slot, const BotProfile& profile);

    /// Once a tick. A bot that is `searching` misses no crack near it.
    void update(const World& world, bool searching, Memory& memory);

private:
    class View;
    /// An enemy of the real World.
    struct EnemyLink {
        int index = -1;  ///< In the Memory.
        int sensed_at = kNever;
    };

    void sense_enemies(const World& world, View& view, Memory& memory);
    void sense_players(const World& world, View& view, Memory& memory) const;
    void see_cell(const Terrain& terrain, Cell cell, Memory& memory) const;
    void look_towards(View& view, Vec2 point, Memory& memory) const;
    void look_at_ground(View& view, Memory& memory) const;
    void look_at_secrets(View& view, bool searching, Memory& memory) const;
    void look_at_pickups(const World& world, View& view, Memory& memory);
    void look_at_bodies(const World& world, View& view, Memory& memory) const;

    int slot_;
    BotProfile profile_;
    int ticks_ = 0;
    int glance_at_ = 0;
    std::vector<Vec2> lamps_;         ///< Sorted by cell.
    std::vector<Cell> secret_cells_;  ///< Those that a secret lies on or slides over, sorted.
    std::vector<EnemyLink> enemies_;
    std::vector<int> pickups_;  ///< For each of the real World's, its index in the Memory, or -1.
    std::vector<int> noticed_;  ///< Working room.
};

}  // namespace earshot
