#include "editor/analysis/bots/movement.h"

#include <algorithm>
#include <queue>
#include <set>
#include <tuple>

#include "runtime/core/maths.h"
#include "runtime/world/collision.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

/// A straight walk ends with this much room to spare, though it may start against a wall.
constexpr double kWalkMargin = 0.08;

// A squeeze goes from mark to mark of a lattice, whose outer lines in each cell all but touch its walls: only
// a body that scrapes the wall gets past a lamp in a passage.
constexpr int kMarksACell = 5;
constexpr double kScrape = 0.001;
constexpr double kOnTheMark = 0.004;
constexpr double kMinUnstickGain = 0.1;
constexpr double kMinCreep = 1e-4;
constexpr int kMaxLeg = 150;
constexpr std::size_t kMaxUnstickNodes = 1500;

double mark_line(int mark, double radius) {
    const int cell = (mark + kMarksACell) / kMarksACell - 1;
    const double edge = std::min(radius + kScrape, 0.5);
    return cell + between(edge, 1 - edge, static_cast<double>(mark - cell * kMarksACell) / (kMarksACell - 1));
}

struct UnstickNode {
    Vec2 at;
    Cell mark;
    int from = -1;
    TimedMove leg;
    int ticks = 0;
};

/// Walks at the mark until level with it. Nothing if that fails, or ends wide of it.
std::optional<UnstickNode> walk_at_mark(const BotContext& now, Vec2 from, Cell mark, std::int64_t& work) {
    const Vec2 goal{mark_line(mark.x, now.nav.body_radius), mark_line(mark.y, now.nav.body_radius)};
    if (now.terrain().blocked(goal)) return std::nullopt;
    const double stride = now.rules().player.speed * kTickSeconds;
    UnstickNode stop{.at = from, .mark = mark, .leg = {bearing(goal - from)}};
    const Vec2 way = heading(stop.leg.theta);
    while (dot(goal - stop.at, way) > stride / 2) {
        ++work;
        const Vec2 next = after_step(now, stop.at, way * stride);
        if (dot(next - stop.at, way) < kMinCreep || ++stop.leg.ticks > kMaxLeg) return std::nullopt;
        stop.at = next;
    }
    if (distance(stop.at, goal) > 3 * stride) return std::nullopt;
    return stop;
}

/// Stops on a mark's very lines can go where those a hair off cannot, so they are kept apart.
std::tuple<Cell, bool, bool> identity_of(const UnstickNode& stop, double radius) {
    return {stop.mark, std::abs(stop.at.x - mark_line(stop.mark.x, radius)) < kOnTheMark,
            std::abs(stop.at.y - mark_line(stop.mark.y, radius)) < kOnTheMark};
}

}  // namespace

bool is_straight_walk(const BotContext& now, Vec2 from, Vec2 to) {
    const double radius = now.nav.body_radius;
    // The two corners of the square body that are outermost as it goes that way.
    const Vec2 corner{to.y >= from.y ? -1.0 : 1.0, to.x >= from.x ? 1.0 : -1.0};
    for (const double side : {-1.0, 1.0}) {
        if (!sees(now.terrain(), from + corner * (side * radius * 0.98),
                  to + corner * (side * (radius + kWalkMargin))))
            return false;
    }
    bool clear = true;
    const double reach = now.nav.lamp_reach;
    now.nav.for_each_lamp_near(between(from, to, 0.5), distance(from, to) / 2 + reach, [&](Vec2 lamp) {
        clear = clear && (dot(lamp - from, to - from) <= 0 || distance_to_segment(lamp, from, to) >= reach);
    });
    return clear;
}

Vec2 after_step(const BotContext& now, Vec2 from, Vec2 step) {
    Vec2 to = from + step;
    const double reach = now.nav.lamp_reach;
    const auto push = [&](Vec2 lamp) { to = push_out_of_circle(from, to, lamp, reach); };
    now.nav.for_each_lamp_near(to, reach, push);
    if (to != from + step) now.nav.for_each_lamp_near(to, reach, push);
    return slide_along_walls(now.terrain(), from, to, now.nav.body_radius);
}

std::vector<TimedMove> plan_unstick(const BotContext& now, Vec2 goal, double reach, std::int64_t& work) {
    const double stride = now.rules().player.speed * kTickSeconds;
    if (stride <= 0) return {};
    std::vector<UnstickNode> stops{{.at = now.at(), .mark = cell_of(now.at() * kMarksACell)}};
    std::set<std::tuple<Cell, bool, bool>> known;
    using Entry = std::pair<double, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    open.emplace(0, 0);
    int best = 0;
    const auto left = [&](int stop) { return distance(stops[stop].at, goal); };
    while (!open.empty() && stops.size() < kMaxUnstickNodes && left(best) > reach) {
        const int from = open.top().second;
        open.pop();
        if (left(from) < left(best)) best = from;
        const UnstickNode here = stops[from];
        for_each_cell({here.mark - Cell{1, 1}, here.mark + Cell{2, 2}}, [&](Cell mark) {
            std::optional<UnstickNode> stop = walk_at_mark(now, here.at, mark, work);
            if (!stop || stop->leg.ticks == 0 ||
                !known.insert(identity_of(*stop, now.nav.body_radius)).second)
                return;
            stop->from = from;
            stop->ticks = here.ticks + stop->leg.ticks;
            open.emplace(stop->ticks * stride + 2 * distance(stop->at, goal), static_cast<int>(stops.size()));
            stops.push_back(*stop);
        });
    }
    std::vector<TimedMove> legs;
    if (left(best) > std::max(reach, left(0) - kMinUnstickGain)) return legs;
    for (int stop = best; stop > 0; stop = stops[stop].from) legs.push_back(stops[stop].leg);
    return legs;
}

}  // namespace earshot
