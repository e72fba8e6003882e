#include "editor/analysis/queries/hearing.h"

#include <map>

#include "editor/analysis/queries/enemy_loop.h"
#include "editor/analysis/queries/walker.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

/// A noise that has yet to be made.
struct PendingNoise {
    Vec2 at;
    int range = 0;
    NoiseKind kind = NoiseKind::Shot;
    int by = -1;
    int wave = 0;
    std::vector<Vec2> walk;
    std::vector<int> open_doors;  ///< Shut in the scene, and still open behind the walker.
};

/// When and where a woken enemy first makes a noise, counted from its waking.
std::optional<std::pair<double, PendingNoise>> first_noise(const AnalysisScene& scene, PathSearch& search,
                                                           Walker& walker, int enemy, Vec2 player) {
    const std::vector<Waypoint> way =
        walker.walk(enemy, route_of_enemy(scene.world, search, enemy, player), player, Strides::Long).way;
    const HuntResult hunt = simulate_hunt(scene, enemy, way, player);
    if (!hunt.in_range || hunt.gives_up) return std::nullopt;

    const EnemyRules& type = scene.type_of(enemy);
    const double fires =
        hunt.in_range->seconds + seconds_of(scene.world.times_of(scene.world.enemies[enemy]).aim);
    const bool loud = type.weapon.noise_range >= type.ai.cry_range;
    PendingNoise noise{.range = loud ? type.weapon.noise_range : type.ai.cry_range,
                       .kind = loud ? NoiseKind::EnemyShot : NoiseKind::Cry,
                       .by = enemy};
    for (const Waypoint& point : way) {
        noise.at = point.at;
        noise.walk.push_back(point.at);
        const int door = scene.terrain().door_at(cell_of(point.at));
        if (door >= 0 && scene.terrain().blocked(point.at) &&
            fires - point.seconds < seconds_of(kDoorOpenTicks))
            noise.open_doors.push_back(door);
        // It goes on closing in while it takes aim, as far as its fighting band.
        const bool in_band = distance(point.at, player) <= type.ai.far;
        if (point.seconds >= fires || (point.seconds >= hunt.in_range->seconds && in_band)) break;
    }
    return std::pair{fires, std::move(noise)};
}

}  // namespace

Grid<int> count_woken(const AnalysisScene& scene, int range, const std::stop_token& stop,
                      JobProgress* progress) {
    Grid<int> woken(scene.terrain().size());
    NoiseFlood flood;
    for_each_enemy(scene.standing_enemies(), stop, progress, [&](int enemy) {
        if (scene.terrain().blocked(scene.enemy_at(enemy))) return;
        flood.spread(scene.terrain(), cell_of(scene.enemy_at(enemy)), range);
        for (const NoiseCell& reached : flood.cells()) ++woken[reached.cell];
    });
    return woken;
}

NoiseFlood hearing_of(const AnalysisScene& scene, int enemy, int range) {
    // Between unblocked cells a noise takes as many steps one way as the other.
    NoiseFlood flood;
    const Vec2 at = scene.enemy_at(enemy);
    flood.spread(scene.terrain(), cell_of(at), scene.terrain().blocked(at) ? 0 : range);
    return flood;
}

AlarmChain estimate_alarm(const AnalysisScene& scene, Vec2 shot, int range, const std::stop_token& stop) {
    AlarmChain chain{.wave_of = Grid<int>(scene.terrain().size(), -1)};
    Terrain terrain = scene.terrain();
    NoiseFlood flood;
    PathSearch search;
    Walker walker(scene);
    std::vector<bool> awake(scene.world.enemies.size());
    std::multimap<double, PendingNoise> pending{{0, {shot, range}}};
    while (!pending.empty() && !stop.stop_requested()) {
        const auto next = pending.extract(pending.begin());
        const PendingNoise& noise = next.mapped();
        for (const int door : noise.open_doors) terrain.force_door(door, true);
        flood.spread(terrain, cell_of(noise.at), noise.range);
        for (const int door : noise.open_doors) terrain.force_door(door, false);
        for (const NoiseCell& reached : flood.cells()) {
            int& wave = chain.wave_of[reached.cell];
            if (wave < 0 || noise.wave < wave) wave = noise.wave;
        }
        const std::size_t woken_before = chain.links.size();
        for (const int enemy : enemies_reached(scene.world, flood)) {
            if (awake[enemy] || !scene.world.enemies[enemy].standing()) continue;
            awake[enemy] = true;
            chain.links.push_back({enemy, noise.wave, noise.by, noise.kind, next.key(),
                                   flood.route_to(cell_of(scene.enemy_at(enemy)))});
            if (auto own = first_noise(scene, search, walker, enemy, shot)) {
                own->second.wave = noise.wave + 1;
                pending.emplace(next.key() + own->first, std::move(own->second));
            }
        }
        if (noise.by >= 0 && chain.links.size() > woken_before)
            chain.fights.push_back({noise.by, noise.walk});
    }
    return chain;
}

}  // namespace earshot
