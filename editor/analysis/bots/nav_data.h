#pragma once

#include <array>
#include <optional>
#include <vector>

#include "editor/analysis/solver/ground.h"
#include "formats/model/neighbours.h"
#include "formats/model/rooms.h"
#include "runtime/sim/world.h"

namespace earshot {

/// Where to aim at a figure, and how much of it there is to hit.
struct BodyShape {
    double chest_height = 0;
    double head_height = 0;
    double half_width = 0;
};

struct NavData {
    /// `level` is the World's, with its secrets unpushed.
    NavData(const World& world, const Level& level, LampPassing unsticking);

    /// For a map that is still being learnt: the ground, the lamps and the exit become those of `level`.
    void update(const Level& level, const Rules& rules);

    /// Visits the place of every lamp within `reach`, and of some beyond.
    template <class Visit>
    void for_each_lamp_near(Vec2 at, double reach, Visit visit) const {
        for_each_cell(intersection(cells_within(at, reach), first_lamp.bounds()), [&](Cell cell) {
            for (int i = first_lamp[cell]; i >= 0; i = lamps[i].next) visit(lamps[i].at);
        });
    }
    /// Whether a player there would be in a lamp.
    bool in_lamp(Vec2 at) const;

    struct Lamp {
        Vec2 at;
        int next = -1;  ///< In the same cell.
    };

    Ground ground;
    Rooms rooms;
    std::vector<int> risky;  ///< The secrets that may shut a way by being pushed, in rising order.
    std::optional<Cell> exit;
    std::array<bool, 2> locks{};  ///< By KeyColour: whether any door needs that key.
    std::vector<BodyShape> enemy_shapes;
    BodyShape player_shape;
    double body_radius;
    double lamp_reach;  ///< From a lamp's centre to a player's, when they touch.
    std::vector<Lamp> lamps;
    Grid<int> first_lamp;
    int revision = 0;  ///< Rises with each update.

private:
    void index_lamps(const Level& level);
};

/// The level with the enemies and pickups that are left, for that player, who starts where it stands. Locks
/// to which it holds the key are plain doors. Its secrets are unpushed: see SolveOptions::in_play.
Level level_as_it_stands(const World& world, int slot);

class Memory;

/// All that a part of a bot looks at.
struct BotContext {
    const World& world;
    const NavData& nav;
    int slot = 0;
    int now = 0;                     ///< The bot's own count of ticks, which never goes back.
    const Memory* memory = nullptr;  ///< A first-timer's, whose World and NavData those above are.

    const Player& self() const { return world.players[slot]; }
    Vec2 at() const { return self().pose.at; }
    const Terrain& terrain() const { return world.terrain; }
    const Rules& rules() const { return world.rules(); }
};

}  // namespace earshot
