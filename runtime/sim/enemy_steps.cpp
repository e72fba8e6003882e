#include <algorithm>

#include "runtime/core/maths.h"
#include "runtime/sim/queries.h"
#include "runtime/sim/systems.h"
#include "runtime/world/collision.h"

namespace earshot {
namespace {

constexpr double kLampMargin = 0.02;
/// Per second, of half the overlap.
constexpr double kSeparationRate = 4;
/// How often one of a horde plans. A soldier takes twice as long to cross a sub-cell.
constexpr int kHordePlanTicks = 20;
/// An enemy aims at the second step of its route.
constexpr int kStepsToAim = 2;

/// The direction in which to set off for `aim` without walking into a lamp.
Vec2 steer_round_lamps(World& world, const Enemy& enemy, Vec2 aim) {
    const Vec2 from = enemy.pose.at;
    const double keep = world.rules().lamp.radius + world.rules_of(enemy).radius + kLampMargin;
    const std::span<const int> lamps = world.scratch.lamps.near(from, distance(from, aim) + 2 * keep);
    for (const int index : lamps) {
        const Vec2 lamp = world.setup->lamps[index].at;
        if (distance(aim, lamp) < keep) aim = lamp + unit(aim - lamp) * keep;
    }
    // An aim just moved onto a lamp's circle must not count as inside it through rounding.
    constexpr double kRounding = 1e-9;
    std::optional<Vec2> nearest;
    for (const int index : lamps) {
        const Vec2 lamp = world.setup->lamps[index].at;
        const bool in_the_way =
            dot(lamp - from, aim - from) > 0 && distance_to_segment(lamp, from, aim) < keep - kRounding;
        if (in_the_way && (!nearest || distance(from, lamp) < distance(from, *nearest))) nearest = lamp;
    }
    if (!nearest) return unit(aim - from);
    const Vec2 towards = unit(*nearest - from);
    const double sine = keep / std::max(keep, distance(from, *nearest));
    const double side = dot(aim - from, right_of(towards)) < 0 ? -1 : 1;
    return towards * std::sqrt(1 - sine * sine) + right_of(towards) * (side * sine);
}

double step_length(const World& world, const Enemy& enemy, double pace) {
    return world.rules_of(enemy).speed * pace * kTickSeconds;
}

void take_step(World& world, Enemy& enemy, Vec2 step) {
    const double radius = world.rules_of(enemy).radius;
    const Vec2 from = enemy.pose.at;
    Vec2 to = push_out_of_lamps(world, from, from + step, radius);
    to = push_out_of_players(world, from, to, radius);
    enemy.pose.at = slide_along_walls(world.terrain, from, to, radius);
    enemy.walked += distance(from, enemy.pose.at);
}

}  // namespace

bool plan_route(World& world, Enemy& enemy, Vec2 goal) {
    const SubCell start = sub_cell_of(enemy.pose.at);
    std::optional<RouteHead> route;
    if (distance(enemy.pose.at, goal) >= kArrivalDistance && start != sub_cell_of(goal))
        route = world.scratch.planner.plan(world.paths, index_of(world, enemy), start, sub_cell_of(goal));
    enemy.goal = goal;
    enemy.route = route.value_or(RouteHead{{start}, 1});
    return route.has_value();
}

void step_along_route(World& world, Enemy& enemy, double pace) {
    const SubCell aim = enemy.route.steps[std::min(kStepsToAim, enemy.route.size) - 1];
    const Vec2 way = steer_round_lamps(world, enemy, centre_of_sub_cell(aim));
    enemy.pose.theta = bearing(way);
    take_step(world, enemy, way * step_length(world, enemy, pace));
}

bool follow_route(World& world, Enemy& enemy, Vec2 goal, double pace) {
    if (!plan_route(world, enemy, goal)) return false;
    step_along_route(world, enemy, pace);
    return true;
}

bool keep_to_route(World& world, Enemy& enemy) {
    if (!world.setup->plans_in_turns || enemy.state_ticks <= 1) return false;
    if ((world.now() + index_of(world, enemy)) % kHordePlanTicks == 0) return false;
    const SubCell here = sub_cell_of(enemy.pose.at);
    std::span<const SubCell> ahead = enemy.route.view();
    if (const auto passed = std::ranges::find(ahead, here); passed != ahead.end())
        ahead = {passed + 1, ahead.end()};
    if (count_of(ahead) < kStepsToAim || std::abs(ahead[0].x - here.x) > 1 ||
        std::abs(ahead[0].y - here.y) > 1)
        return false;
    RouteHead rest{.size = count_of(ahead)};
    std::ranges::copy(ahead, rest.steps.begin());
    enemy.route = rest;
    step_along_route(world, enemy, 1);
    return true;
}

void step_towards(World& world, Enemy& enemy, Vec2 spot, double pace) {
    const Vec2 gap = spot - enemy.pose.at;
    take_step(world, enemy, unit(gap) * std::min(step_length(world, enemy, pace), length(gap)));
}

void separate_from_others(World& world, Enemy& enemy) {
    const double radius = world.rules_of(enemy).radius;
    const Vec2 from = enemy.pose.at;
    Vec2 shift;
    for (const int index : world.scratch.enemies.near(from, radius + world.setup->largest_enemy_radius)) {
        const Enemy& other = world.enemies[index];
        if (&other == &enemy || !other.standing()) continue;
        const double overlap = radius + world.rules_of(other).radius - distance(from, other.pose.at);
        if (overlap > 0) shift = shift + unit(from - other.pose.at) * (overlap / 2);
    }
    if (shift != Vec2{})
        enemy.pose.at =
            slide_along_walls(world.terrain, from, from + shift * (kSeparationRate * kTickSeconds), radius);
}

}  // namespace earshot
