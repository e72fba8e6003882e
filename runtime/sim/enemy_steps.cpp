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
/// Two enemies nearer than this part along the way that each faces.
constexpr double kSamePlace = 1e-6;
constexpr double kMinTangentLength = 0.5;
/// An enemy aims at the second step of its route.
constexpr int kStepsToAim = 2;

/// The point to step towards, to get to `aim` without walking into a lamp.
Vec2 steer_round_lamps(World& world, const Enemy& enemy, Vec2 aim) {
    const Vec2 from = enemy.pose.at;
    const double keep = world.rules().lamp.radius + world.rules_of(enemy).radius + kLampMargin;
    const Vec2 middle = between(from, aim, 0.5);
    const double half_way = distance(from, aim) / 2;
    const std::span<const int> lamps = world.scratch.lamps.near(middle, half_way + 2 * keep);
    const double touching = half_way + keep + kLampMargin;
    const auto may_touch = [&](int index) {
        return distance_squared(middle, world.setup->lamps[index].at) < touching * touching;
    };
    if (std::ranges::none_of(lamps, may_touch)) return aim;
    for (const int index : lamps) {
        const Vec2 lamp = world.setup->lamps[index].at;
        if (distance(aim, lamp) >= keep) continue;
        aim = lamp + (aim == lamp ? Vec2{keep, 0} : (aim - lamp) * (keep / precise_length(aim - lamp)));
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
    if (!nearest) return aim;
    const double gap = precise_length(*nearest - from);
    const Vec2 towards = (*nearest - from) / gap;
    const double side = dot(aim - from, right_of(towards)) < 0 ? -1 : 1;
    const Vec2 tangent = rotated(towards, side * arcsine(keep / std::max(keep, gap)));
    return from + tangent * std::max(std::sqrt(std::max(0.0, gap * gap - keep * keep)), kMinTangentLength);
}

}  // namespace

bool plan_route(World& world, Enemy& enemy, Vec2 goal) {
    const SubCell start = sub_cell_of(enemy.pose.at);
    const RouteHead* route = nullptr;
    if (!has_arrived(enemy.pose.at, goal))
        route = world.scratch.planner.plan(world.paths, index_of(world, enemy), start, sub_cell_of(goal));
    enemy.goal = goal;
    if (route) {
        enemy.route = *route;
    } else {
        enemy.route = {{start}, 1};
    }
    return route != nullptr;
}

void target_route(World& world, Enemy& enemy) {
    const SubCell aim = enemy.route.steps[std::min(kStepsToAim, enemy.route.size) - 1];
    enemy.step_target = steer_round_lamps(world, enemy, centre_of_sub_cell(aim));
    enemy.stepping = true;
}

void take_step(World& world, Enemy& enemy, double pace) {
    const EnemyRules& rules = world.rules_of(enemy);
    const Vec2 from = enemy.pose.at;
    if (enemy.step_target == from) return;
    Vec2 to = from + unit(enemy.step_target - from) * rules.speed * pace * kTickSeconds;
    for (int pass = 0; pass < kPushPasses; ++pass) {
        const Vec2 before = to;
        to = push_out_of_lamps(world, from, to, rules.radius);
        if (to == before) break;
    }
    to = push_out_of_players(world, from, to, rules.radius);
    enemy.pose.at = slide_along_walls(world.terrain, from, to, rules.radius);
}

void separate_from_others(World& world, Enemy& enemy) {
    const double radius = world.rules_of(enemy).radius;
    const Vec2 from = enemy.pose.at;
    Vec2 shift;
    for (const int index : world.scratch.enemies.near(from, radius + world.setup->largest_enemy_radius)) {
        const Enemy& other = world.enemies[index];
        if (&other == &enemy || !other.standing()) continue;
        const Vec2 offset = from - other.pose.at;
        const double reach = radius + world.rules_of(other).radius;
        if (dot(offset, offset) >= reach * reach) continue;
        const double gap = precise_length(offset);
        shift = shift + (gap > kSamePlace ? offset / gap : heading(enemy.pose.theta)) * ((reach - gap) / 2);
    }
    if (shift != Vec2{})
        enemy.pose.at =
            slide_along_walls(world.terrain, from, from + shift * (kSeparationRate * kTickSeconds), radius);
}

}  // namespace earshot
