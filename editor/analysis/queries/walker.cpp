#include "editor/analysis/queries/walker.h"

#include "runtime/core/maths.h"
#include "runtime/sim/still_world.h"
#include "runtime/sim/systems.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

constexpr double kWaypointSpacing = 0.5;
constexpr double kLongStride = 0.22;
/// A wide enemy can take several seconds to edge round a corner.
constexpr int kPatienceTicks = 15 * kTicksPerSecond;
/// Cutting a corner skips no more of a route than this.
constexpr std::size_t kRejoinSteps = 4;

}  // namespace

Walker::Walker(const AnalysisScene& scene) : world_(copy_world(scene.world)) {
    for (Player& player : world_.players) player.present = false;
}

/// In play it would search again at every tick; here only when it has strayed from the route.
bool Walker::rejoin(int enemy, SubCell here, SubCell goal) {
    for (std::size_t skipped = std::min(kRejoinSteps, ahead_.size()); skipped-- > 0;) {
        const SubCell step = ahead_[ahead_.size() - 1 - skipped];
        if (std::abs(step.x - here.x) + std::abs(step.y - here.y) != 1) continue;
        ahead_.resize(ahead_.size() - skipped);
        return true;
    }
    if (!search_.find(world_.paths, {here, goal, enemy}).found()) return false;
    const std::vector<SubCell> steps = search_.route();
    ahead_.assign(steps.rbegin(), steps.rend() - 1);
    return true;
}

void Walker::open_doors_near(Vec2 at, int now) {
    Terrain& terrain = world_.terrain;
    for_each_door_in_reach(terrain, at, [&](int door) {
        if (!terrain.blocked(terrain.doors()[door].cell)) return;
        auto began = std::ranges::find(opening_, door, &std::pair<int, int>::first);
        if (began == opening_.end()) began = opening_.insert(began, {door, now});
        if (now - began->second >= kDoorPassableTicks) terrain.force_door(door, true);
    });
}

Walk Walker::walk(int enemy, const Route& route, Vec2 to, Strides strides) {
    Enemy walker = world_.enemies[enemy];
    const double tick_length =
        std::max(world_.rules_of(walker).speed * kTickSeconds, kLongStride / kTicksPerSecond);
    const int stride =
        strides == Strides::Long ? std::max(1, static_cast<int>(kLongStride / tick_length)) : 1;
    Vec2& at = walker.pose.at;
    Walk walk{{{at, 0}}};
    if (!route.found()) return walk;
    ahead_.assign(route.steps.rbegin(), route.steps.rend() - 1);
    SubCell planned_at = sub_cell_of(at);
    std::size_t min_left = ahead_.size();
    int now = 0;
    for (int gained_at = 0; now - gained_at < kPatienceTicks; now += stride) {
        const SubCell here = sub_cell_of(at);
        walk.arrives = has_arrived(at, to);
        if (walk.arrives || (here != planned_at && !rejoin(enemy, here, sub_cell_of(to)))) break;
        planned_at = here;
        if (ahead_.size() < min_left) {
            min_left = ahead_.size();
            gained_at = now;
        }
        walker.route.size = std::min(count_of(ahead_), 2);
        std::copy_n(ahead_.rbegin(), walker.route.size, walker.route.steps.begin());
        if (distance(walk.way.back().at, at) >= kWaypointSpacing) walk.way.push_back({at, seconds_of(now)});
        open_doors_near(at, now);
        target_route(world_, walker);
        take_step(world_, walker, stride);
    }
    walk.way.push_back({at, seconds_of(now)});
    for (const auto& [door, began] : opening_) world_.terrain.force_door(door, false);
    opening_.clear();
    return walk;
}

HuntResult simulate_hunt(const AnalysisScene& scene, int enemy, std::span<const Waypoint> way, Vec2 player) {
    const EnemyRules& type = scene.type_of(enemy);
    HuntResult hunt;
    for (const Waypoint& point : way) {
        const double gap = distance(point.at, player);
        if (gap <= type.weapon.range && sees(scene.terrain(), point.at, player)) {
            hunt.in_range = point;
            break;
        }
        if (!hunt.gives_up && point.seconds > type.ai.alert_seconds && gap > type.ai.notice_range() &&
            !sees(scene.terrain(), point.at, player)) {
            hunt.gives_up = point;
        }
    }
    return hunt;
}

}  // namespace earshot
