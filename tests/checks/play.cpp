#include "tests/checks/play.h"

#include <map>
#include <queue>
#include <utility>

#include "editor/analysis/bots/bot_profile.h"
#include "editor/analysis/bots/proof.h"
#include "runtime/core/maths.h"

namespace earshot {
namespace {

constexpr int kHeadings = 48;
constexpr double kLattice = 0.03;
/// A position is tried again if it is this much farther on than the best in its square of the lattice.
constexpr double kProgress = 0.002;
constexpr int kPatienceTicks = 20 * kTicksPerSecond;

Vec2 position_in(const World& world) {
    return world.players[0].pose.at;
}

void walk_to(World& world, Vec2 point) {
    for (int i = 0; i < kPatienceTicks && distance(position_in(world), point) > 0.02; ++i) {
        const Vec2 ahead = position_in(world) + unit(point - position_in(world)) * 0.6;
        const bool door = is_door(world.terrain.tile(cell_of(ahead)));
        tick_facing(world, point,
                    {.forward = 1,
                     .use = door || (world.terrain.blocked(point) && cell_of(ahead) == cell_of(point))});
    }
}

/// Steps up to the cell until Use lands on it, and then back.
template <class Done>
void use_until(World& world, Vec2 target, Done done) {
    const Vec2 stood = position_in(world);
    for (int i = 0; i < kPatienceTicks && !done(); ++i)
        tick_facing(world, target, {.forward = 1, .use = true});
    for (int i = 0; i <= kTicksPerSecond; ++i) tick(world);
    walk_to(world, stood);
}

}  // namespace

void tick_facing(World& world, Vec2 target, Command command) {
    world.players[0].pose.theta = bearing(target - position_in(world));
    tick(world, command);
}

bool finishes_by_chance(const Level& level, const Rules& rules, std::uint64_t seed, int ticks) {
    World world = start_world(level, rules, {.seed = seed});
    BotRandom rng(seed);
    while (world.now() < ticks && world.progress->outcome == Outcome::Playing) {
        Command command{.forward = 1,
                        .strafe = rng.below(3) - 1,
                        .view = ViewAngles{rng.between(0, kFullTurn), 0},
                        .fire = true,
                        .use = rng.below(3) > 0,
                        .weapon = rng.below(4 * kMaxWeapons),
                        .cheats = kProofCheats};
        const Enemy* aimed_at = world.enemies.empty() || rng.below(3) > 0
                                    ? nullptr
                                    : &world.enemies[rng.below(world.enemies.size())];
        for (int left = 5 + rng.below(90); left > 0; --left) {
            if (aimed_at && aimed_at->standing())
                command.view->theta = bearing(aimed_at->pose.at - position_in(world));
            const Loadout& loadout = world.players[0].loadout;
            command.reload = loadout.held >= 0 && loadout.guns[loadout.held].magazine == 0;
            tick(world, command);
        }
    }
    return world.progress->outcome == Outcome::Finished;
}

bool can_get_past(const Level& level, const Rules& rules, double goal_x) {
    World world = start_world(level, rules);
    const Vec2 start = position_in(world);
    std::priority_queue<std::pair<double, double>> pending;
    std::map<Cell, double> farthest;
    for (pending.emplace(start.x, start.y); !pending.empty();) {
        const Vec2 from{pending.top().first, pending.top().second};
        pending.pop();
        if (from.x > goal_x) return true;
        if (from.x < farthest[cell_of(from / kLattice)]) continue;
        for (int i = 0; i < kHeadings; ++i) {
            world.players[0].pose = {from, kFullTurn * i / kHeadings};
            tick(world, Command{.forward = 1});
            const Vec2 to = position_in(world);
            double& best = farthest[cell_of(to / kLattice)];
            if (to.x < start.x || to.x < best + kProgress) continue;
            best = to.x;
            pending.emplace(to.x, to.y);
        }
    }
    return false;
}

bool finishes_by(const WinningRoute& route, const Level& level, const Rules& rules) {
    World world = start_world(level, rules);
    tick(world);
    const auto finished = [&] { return world.progress->outcome == Outcome::Finished; };
    auto step = route.steps.begin();
    double walked = 0;
    Vec2 last = route.points.front();
    for (const Vec2 point : route.points) {
        walk_to(world, point);
        walked += distance(std::exchange(last, point), point);
        for (; step != route.steps.end() && step->distance < walked + 1e-6; ++step) {
            const auto pushed = [&] { return world.terrain.hidden_secret_at(cell_of(step->at)) < 0; };
            if (step->kind == StepKind::Secret) use_until(world, step->at, pushed);
            if (step->kind == StepKind::Exit) use_until(world, step->at, finished);
        }
    }
    return finished();
}

}  // namespace earshot
