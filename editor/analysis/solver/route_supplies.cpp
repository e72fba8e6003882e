#include <map>
#include <utility>

#include "editor/analysis/solver/solution.h"

namespace earshot {
namespace {

/// What is within this many steps of the route, with no door between, is met on it.
constexpr int kDetourSteps = 8;
constexpr double kNeverMet = -1;

/// For each spot, how far along the route the way to it branches off.
[[gnu::flatten]] std::vector<double> meeting_distances(const Solution& solution,
                                                       const std::vector<RouteSpot>& route_spots) {
    std::vector<double> met(solution.ground.spot_limit(), kNeverMet);
    std::vector<Spot> front;
    for (const RouteSpot& passed : route_spots) {
        if (met[passed.spot] != kNeverMet) continue;
        met[passed.spot] = passed.distance;
        front.push_back(passed.spot);
    }
    for (int step = 0; step < kDetourSteps; ++step) {
        for (const Spot spot : std::exchange(front, {})) {
            solution.ground.for_each_neighbour(spot, [&](Spot next, Cell cell) {
                if (met[next] != kNeverMet || solution.level.tiles[cell] != Tile::Floor ||
                    !solution.reached(next))
                    return;
                met[next] = met[spot];
                front.push_back(next);
            });
        }
    }
    return met;
}

std::multimap<double, const Entity*> meetings_on(const Solution& solution, const WinningRoute& route,
                                                 const std::vector<RouteSpot>& route_spots) {
    const std::vector<double> met = meeting_distances(solution, route_spots);
    std::map<EntityId, double> kills;
    for (const RouteStep& step : route.steps) {
        if (step.kind == StepKind::Kill) kills.emplace(*step.entity, step.distance);
    }
    std::multimap<double, const Entity*> meetings;
    for (const EntityKind kind : {EntityKind::Enemy, EntityKind::Pickup}) {
        for (const Entity& entity : solution.level.entities.of(kind)) {
            const auto kill = kills.find(entity.id);
            double first = kill == kills.end() ? kNeverMet : kill->second;
            solution.ground.for_each_spot(entity.cell(), [&](Spot spot) {
                if (met[spot] != kNeverMet && (first == kNeverMet || met[spot] < first)) first = met[spot];
            });
            if (first != kNeverMet) meetings.emplace(first, &entity);
        }
    }
    return meetings;
}

}  // namespace

std::vector<SupplyPoint> supplies_along(const Solution& solution, const WinningRoute& route,
                                        const std::vector<RouteSpot>& route_spots, WeaponSet carried) {
    const Rules& rules = solution.rules;
    const Difficulty* normal = rules.difficulty(kNormalDifficulty);
    const Difficulty difficulty = normal ? *normal : Difficulty{};
    Supplies supplies{carried | starting_weapons(rules)};
    std::vector<SupplyPoint> points{{.damage = total_damage(supplies, rules, difficulty)}};
    for (const auto& [walked, entity] : meetings_on(solution, route, route_spots)) {
        SupplyPoint point = points.back();
        point.distance = walked;
        if (entity->kind() == EntityKind::Enemy) {
            if (const EnemyRules* type = rules.enemy(entity->type))
                point.enemy_health += type->health * difficulty.enemy_health;
        } else if (const PickupRules* type = rules.pickup(entity->type)) {
            add_pickup(supplies, *type, rules);
            point.damage = total_damage(supplies, rules, difficulty);
            point.healing = supplies.health * difficulty.supplies;
        }
        points.push_back(point);
    }
    points.push_back(points.back());
    points.back().distance = route.length;
    return points;
}

}  // namespace earshot
