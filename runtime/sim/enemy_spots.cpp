#include <algorithm>

#include "runtime/core/game_sort.h"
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
constexpr int kMaxCoverDistance = 6;
constexpr int kCoverTries = 3;
constexpr int kPatrolTries = 12;
constexpr double kMinPatrolLeg = 1;

bool suits_a_short_step(const Terrain& terrain, Vec2 from, Vec2 spot, Vec2 player) {
    return is_clear(terrain, spot) && sees(terrain, from, spot) && sees(terrain, spot, player);
}

double bearing_from_player(World& world, const Enemy& enemy, Vec2 player) {
    CachedBearing& cached = world.scratch.cached_bearings[index_of(world, enemy)];
    if (const Vec2 offset = enemy.pose.at - player; offset != cached.offset)
        cached = {offset, bearing(offset)};
    return cached.angle;
}

}  // namespace

std::optional<Vec2> choose_approach_spot(World& world, const Enemy& enemy, Vec2 player) {
    std::vector<double>& taken = world.scratch.bearings;
    taken.clear();
    for (const Enemy& other : world.enemies) {
        if (&other != &enemy && other.engaged()) taken.push_back(bearing_from_player(world, other, player));
    }
    const EnemyAi& ai = world.rules_of(enemy).ai;
    const double radius = std::max(ai.near, kApproachShareOfFar * ai.far);
    const double own = bearing_from_player(world, enemy, player);
    std::array<double, kApproachTurns.size()> scores{};
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const double angle = wrap_angle(own + kApproachTurns[i]);
        double room = kPi;
        for (const double other : taken)
            room = std::min({room, std::abs(angle - other), kFullTurn - std::abs(angle - other)});
        scores[i] = room - kApproachTurnPenalty * std::abs(kApproachTurns[i]);
    }
    // Trying a spot costs far more than scoring it, so they are tried from the best down.
    for (std::size_t tries = 0; tries < scores.size(); ++tries) {
        const auto best = std::ranges::max_element(scores) - scores.begin();
        scores[best] = -HUGE_VAL;
        const Vec2 spot = player + heading(own + kApproachTurns[best]) * radius;
        if (is_clear(world.terrain, spot) && !is_door(world.terrain.tile(cell_of(spot))) &&
            sees(world.terrain, spot, player))
            return spot;
    }
    return std::nullopt;
}

std::optional<Vec2> choose_back_off_spot(const World& world, const Enemy& enemy, Vec2 player) {
    const Vec2 away = unit(enemy.pose.at - player);
    for (const double turn : kBackOffTurns) {
        const Vec2 spot = enemy.pose.at + rotated(away, turn) * kBackOffLength;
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
    constexpr std::size_t kMaxSpots = std::size_t{kCoverDirections} * kMaxCoverDistance;
    std::array<Vec2, kMaxSpots> spots;
    std::array<SortItem, kMaxSpots> order;
    int count = 0;
    const Vec2 from = enemy.pose.at;
    for (int direction = 0; direction < kCoverDirections; ++direction) {
        const Vec2 way = heading(kFullTurn * direction / kCoverDirections);
        for (int away = 1; away <= kMaxCoverDistance; ++away) {
            const Vec2 spot = from + way * away;
            if (!is_clear(world.terrain, spot) || distance(spot, player) <= distance(from, player)) continue;
            if (sees(world.terrain, player, spot)) continue;
            spots[count] = spot;
            order[count] = {distance(spot, from), count};
            ++count;
        }
    }
    // Rounding decides among the spots of one ring.
    game_sort(std::span(order).first(count));
    for (const SortItem& item : std::span(order).first(std::min(count, kCoverTries))) {
        if (plan_route(world, enemy, spots[item.index])) return spots[item.index];
    }
    return std::nullopt;
}

Vec2 choose_patrol_spot(const World& world, Enemy& enemy) {
    const Vec2 post = enemy.post.at;
    for (int attempt = 0; attempt < kPatrolTries; ++attempt) {
        const double angle = kFullTurn * xorshift32(enemy.random);
        const double away = enemy.patrol_radius * std::sqrt(xorshift32(enemy.random));
        const Vec2 spot = post + heading(angle) * away;
        if (distance(spot, enemy.pose.at) < kMinPatrolLeg) continue;
        if (is_clear(world.terrain, spot) && sees(world.terrain, post, spot)) return spot;
    }
    return post;
}

}  // namespace earshot
