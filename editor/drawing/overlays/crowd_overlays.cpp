#include <fmt/core.h>

#include "editor/analysis/queries/enemy_loop.h"
#include "editor/analysis/queries/sight_sweep.h"
#include "editor/analysis/queries/walker.h"
#include "editor/drawing/overlays/overlay_query.h"
#include "runtime/world/collision.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

constexpr std::size_t kMaxGroupSize = kMostDesignedEnemies;
constexpr Colour kPatrolTint = with_alpha(palette::kSkyBlue, 66);
constexpr Colour kCrowdedTint = with_alpha(palette::kPurple, 70);

/// Where the enemies that are on their way in play are going.
std::vector<GroupRoute> live_routes(const OverlayQuery& query) {
    std::vector<GroupRoute> routes;
    PathSearch search;
    for (const int index : query.nearest_enemies(query.probe(), kMaxGroupSize)) {
        const Enemy& enemy = query.scene.world.enemies[index];
        if (!enemy.engaged() || query.stop.stop_requested()) continue;
        routes.push_back({index, enemy.goal, route_of_enemy(query.scene.world, search, index, enemy.goal)});
    }
    return routes;
}

void add_crowd_tint(OverlayResult& result, std::span<const GroupRoute> routes) {
    std::vector<Cell> crowded;
    CellRect cells;
    for (const GroupRoute& member : routes) {
        const std::vector<SubCell>& steps = member.route.steps;
        for (std::size_t i = 1; i < steps.size() && i <= kCrowdedSteps; ++i) {
            crowded.push_back({steps[i].x, steps[i].y});
            const Cell cell{steps[i].x / 2, steps[i].y / 2};
            cells = enclosing(cells, spanning(cell, cell));
        }
    }
    Picture picture(cells.size() * 2);
    for (const Cell sub : crowded) picture[sub - cells.begin * 2] = kCrowdedTint;
    result.tints.push_back({std::make_shared<const Picture>(std::move(picture)), cells});
    result.keys.push_back({MarkShape::Swatch, kCrowdedTint, "other enemies go round"});
}

bool patrols_at(const AnalysisScene& scene, const Enemy& enemy, Vec2 at) {
    return distance(at, enemy.post.at) <= enemy.patrol_radius && is_clear(scene.terrain(), at) &&
           sees(scene.terrain(), enemy.post.at, at);
}

}  // namespace

OverlayResult group_overlay(const OverlayQuery& query) {
    const AnalysisScene& scene = query.scene;
    const std::vector<int> chosen = query.chosen_enemies();
    if (chosen.empty()) return no_enemies_result();
    const Vec2 goal = query.probe();
    OverlayResult result;
    std::vector<int> able = enemies_with_route(scene, walking_flood(scene.terrain(), goal));
    std::erase_if(able, [&](int enemy) { return !std::ranges::binary_search(chosen, enemy); });
    if (able.size() < chosen.size())
        result.notes.push_back(sentence(enemies_text(chosen.size() - able.size()) + " cannot get there"));
    if (able.size() > kMaxGroupSize)
        result.notes.push_back(fmt::format("Only the nearest {} are shown.", kMaxGroupSize));
    able.resize(std::min(able.size(), kMaxGroupSize));

    const std::vector<GroupRoute> routes =
        scene.live ? live_routes(query) : plan_group(scene, able, goal, query.stop);
    std::vector<std::pair<double, const GroupRoute*>> arrivals;
    Walker walker(scene);
    for (const GroupRoute& member : routes) {
        const Walk walk = walker.walk(member.enemy, member.route, member.goal, Strides::Long);
        if (walk.arrives) {
            arrivals.emplace_back(walk.seconds(), &member);
        } else if (member.route.found()) {
            result.trails.push_back({line_of(member.route.steps), palette::kGrey, 1.5, TrailStyle::Dashed});
            result.tags.push_back(
                {walk.way.back().at, query.name(member.enemy) + " gets stuck", palette::kVermilion});
        }
    }
    std::ranges::sort(arrivals);
    for (const auto& [seconds, member] : arrivals) {
        const Colour colour = palette::series(member->enemy);
        // Shifted a little each, so that routes that share a corridor lie side by side.
        Trail trail{line_of(member->route.steps), colour, 1.75, TrailStyle::Arrow};
        for (Vec2& point : trail.points) point = point + Vec2{1, 1} * ((member->enemy % 6 - 2.5) * 0.07);
        result.trails.push_back(std::move(trail));
        result.marks.push_back({MarkShape::Halo, scene.enemy_at(member->enemy), colour});
        result.tags.push_back({scene.enemy_at(member->enemy), fmt::format("{:.0f} s", seconds), colour});
    }
    result.finding = arrivals.empty()
                         ? "No enemy is coming."
                         : sentence(fmt::format(
                               "{} on the way: the first arrives in about {:.0f} s, the last in {:.0f} s",
                               enemies_text(arrivals.size()), arrivals.front().first, arrivals.back().first));
    if (!scene.live)
        result.notes.emplace_back(
            "Assumes that all wake at once. An enemy that sees the spot moves to a firing position.");
    result.keys.push_back({MarkShape::Line, palette::kSkyBlue, "one route per enemy"});
    add_crowd_tint(result, routes);
    query.mark_probe(result, goal);
    result.readout = [routes](Vec2 at) {
        const auto passing = std::ranges::count_if(routes, [&](const GroupRoute& member) {
            return std::ranges::any_of(member.route.steps, [&](SubCell sub) {
                return cell_of(centre_of_sub_cell(sub)) == cell_of(at);
            });
        });
        return TextLines{fmt::format("Routes through this cell: {} of {}", passing, routes.size())};
    };
    return result;
}

OverlayResult patrols_overlay(const OverlayQuery& query) {
    const AnalysisScene& scene = query.scene;
    std::vector<int> patrols = query.chosen_enemies();
    const std::size_t chosen = patrols.size();
    if (chosen == 0) return no_enemies_result();
    std::erase_if(patrols, [&](int enemy) { return scene.world.enemies[enemy].patrol_radius <= 0; });

    OverlayResult result;
    const CellRect map{{}, scene.terrain().size()};
    const int samples = std::clamp(samples_for(map), 2, patrols.size() > 16 ? 3 : 10);
    Picture picture(map.size() * samples);
    for_each_enemy(patrols, query.stop, query.progress, [&](int index) {
        const Enemy& enemy = scene.world.enemies[index];
        const SightArea area =
            find_sight_area(scene.terrain(), enemy.post.at, reach_of(enemy.patrol_radius), samples);
        for_each_cell({area.cells.begin * samples, area.cells.end * samples}, [&](Cell sample) {
            const Vec2 at = centre_of_sample(sample, samples);
            if (!area.sees_sample(sample) || distance(at, enemy.post.at) > enemy.patrol_radius) return;
            if (picture[sample] == 0 && !is_clear(scene.terrain(), at)) return;
            picture[sample] = picture[sample] == 0 ? kPatrolTint : with_alpha(kPatrolTint, 125);
        });
        result.marks.push_back({MarkShape::Halo, enemy.post.at, palette::kSkyBlue});
        if (scene.live && enemy.state == EnemyState::Patrol)
            result.trails.push_back(
                {{enemy.pose.at, enemy.patrol_spot}, palette::kWhite, 1.5, TrailStyle::Arrow});
    });
    result.tints.push_back({std::make_shared<const Picture>(std::move(picture)), map});
    result.finding = sentence(fmt::format("{} on patrol, {} standing guard", enemies_text(patrols.size()),
                                          chosen - patrols.size()));
    result.notes.emplace_back(
        "A patrol wanders between spots within its radius that are clear of walls and in sight of its post.");
    result.keys = {{MarkShape::Swatch, kPatrolTint, "patrol area"},
                   {MarkShape::Swatch, with_alpha(kPatrolTint, 125), "several"},
                   {MarkShape::Halo, palette::kSkyBlue, "post"}};
    result.readout = [&scene, patrols](Vec2 at) {
        TextLines lines;
        for (const int enemy : patrols) {
            if (lines.size() < 4 && patrols_at(scene, scene.world.enemies[enemy], at))
                lines.push_back(fmt::format("Patrolled by {}", enemy_name(scene.level, enemy)));
        }
        return lines;
    };
    return result;
}

}  // namespace earshot
