#include <algorithm>

#include "runtime/core/maths.h"
#include "runtime/core/random.h"
#include "runtime/sim/systems.h"
#include "runtime/world/collision.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

constexpr double kApproachShareOfFar = 0.75;
/// Largest first, since it wins a tie.
constexpr std::array kApproachTurns{1.35, 0.9, 0.45, 0.0, -0.45, -0.9, -1.35};
constexpr double kApproachTurnPenalty = 0.3;
constexpr double kBackOffLength = 0.75;
constexpr std::array kBackOffTurns{0.0, 0.6, -0.6, 1.2, -1.2};
constexpr double kSidestepFlipChance = 0.75;
/// Shares of the type's length; a negative one is to the other side.
constexpr std::array kSidestepTries{1.0, 0.5, -1.0, -0.5};
constexpr int kCoverDirections = 16;
constexpr int kFarthestCover = 6;
constexpr int kCoverTries = 3;
constexpr int kPatrolTries = 12;
constexpr double kShortestPatrolLeg = 1;

bool suits_a_short_step(const Terrain& terrain, Vec2 from, Vec2 spot, Vec2 player) {
    return is_clear(terrain, spot) && sees(terrain, from, spot) && sees(terrain, spot, player);
}

}  // namespace

std::optional<Vec2> choose_approach_spot(World& world, const Enemy& enemy, Vec2 player) {
    std::vector<double>& taken = world.scratch.bearings;
    taken.clear();
    for (const Enemy& other : world.enemies) {
        if (&other != &enemy && other.engaged()) taken.push_back(bearing(other.pose.at - player));
    }
    const EnemyAi& ai = world.rules_of(enemy).ai;
    const double radius = std::max(ai.near, kApproachShareOfFar * ai.far);
    const double own = bearing(enemy.pose.at - player);
    std::optional<Vec2> best;
    double best_score = 0;
    for (const double turn : kApproachTurns) {
        const double angle = wrap_angle(own + turn);
        double room = kPi;
        for (const double other : taken)
            room = std::min({room, std::abs(angle - other), kFullTurn - std::abs(angle - other)});
        const double score = room - kApproachTurnPenalty * std::abs(turn);
        if (best && score <= best_score) continue;
        const Vec2 spot = player + heading(angle) * radius;
        if (!is_clear(world.terrain, spot) || is_door(world.terrain.tile(cell_of(spot)))) continue;
        if (!sees(world.terrain, spot, player)) continue;
        best = spot;
        best_score = score;
    }
    return best;
}

std::optional<Vec2> choose_back_off_spot(const World& world, const Enemy& enemy, Vec2 player) {
    const double away = bearing(enemy.pose.at - player);
    for (const double turn : kBackOffTurns) {
        const Vec2 spot = enemy.pose.at + heading(away + turn) * kBackOffLength;
        if (suits_a_short_step(world.terrain, enemy.pose.at, spot, player)) return spot;
    }
    return std::nullopt;
}

std::optional<Vec2> choose_sidestep_spot(const World& world, Enemy& enemy, Vec2 player) {
    const double full = world.rules_of(enemy).ai.sidestep;
    if (full <= 0) return std::nullopt;
    if (xorshift32(enemy.random) < kSidestepFlipChance) enemy.sidestep_side = -enemy.sidestep_side;
    const Vec2 side = right_of(unit(player - enemy.pose.at)) * enemy.sidestep_side;
    for (const double share : kSidestepTries) {
        const Vec2 spot = enemy.pose.at + side * (share * full);
        if (!suits_a_short_step(world.terrain, enemy.pose.at, spot, player)) continue;
        if (share < 0) enemy.sidestep_side = -enemy.sidestep_side;
        return spot;
    }
    return std::nullopt;
}

std::optional<Vec2> choose_cover(World& world, Enemy& enemy, Vec2 player) {
    int tries = 0;
    for (int away = 1; away <= kFarthestCover; ++away) {
        for (int direction = 0; direction < kCoverDirections; ++direction) {
            const Vec2 spot = enemy.pose.at + heading(kFullTurn * direction / kCoverDirections) * away;
            if (!is_clear(world.terrain, spot) || distance(spot, player) <= distance(enemy.pose.at, player))
                continue;
            if (sees(world.terrain, player, spot)) continue;
            if (plan_route(world, enemy, spot)) return spot;
            if (++tries == kCoverTries) return std::nullopt;
        }
    }
    return std::nullopt;
}

Vec2 choose_patrol_spot(const World& world, Enemy& enemy) {
    const Vec2 post = enemy.post.at;
    for (int attempt = 0; attempt < kPatrolTries; ++attempt) {
        const double angle = kFullTurn * xorshift32(enemy.random);
        const double away = enemy.patrol_radius * std::sqrt(xorshift32(enemy.random));
        const Vec2 spot = post + heading(angle) * away;
        if (distance(spot, enemy.pose.at) < kShortestPatrolLeg) continue;
        if (is_clear(world.terrain, spot) && sees(world.terrain, post, spot)) return spot;
    }
    return post;
}

}  // namespace earshot
