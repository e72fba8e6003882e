#include "editor/analysis/solver/lamp_barriers.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "formats/model/neighbours.h"
#include "runtime/core/clock.h"
#include "runtime/core/maths.h"
#include "runtime/world/terrain.h"

namespace earshot {
namespace {

/// In a heap of lamps only so many pairs are tried for each. A barrier left out favours the player.
constexpr std::size_t kMaxPairs = 48;
/// Rules with larger bodies than this are treated as if they had these.
constexpr double kMaxReach = 1;

/// From 0 to 1. C libraries disagree in the last bits of std::cbrt and std::pow, and bots walk by the result.
double cube_root(double value) {
    double root = 1;
    // Newton's steps fall towards the root until rounding stops them.
    double next = (2 + value) / 3;
    while (next < root && value > 0) {
        root = next;
        next = (2 * root + value / (root * root)) / 3;
    }
    return value > 0 ? root : 0;
}

/// Walking past a lamp's centre at a distance h, with a wall to keep it from being pushed aside, a body is
/// pushed back by at most reach (1 - (h / reach)^(2/3))^(3/2) a tick. This is the h at which a step outruns
/// that.
double passing_distance_for(double reach, double step) {
    const double root = cube_root(std::min(step / reach, 1.0));
    const double rest = 1 - root * root;
    return reach * rest * std::sqrt(rest);
}

struct Squeeze {
    double radius = 0;  ///< The player's.
    double reach = 0;   ///< From a lamp's centre to the player's, when they touch.
    double step = 0;
    double passing_distance = passing_distance_for(reach, step);

    /// A step away from a lamp is never pushed, and a wall turns it into a small step forward. That gets a
    /// body past any lamp at least this far from the wall.
    double scraping_gap() const { return radius - step / 2; }

    bool closes(Vec2 gap_to_wall, LampPassing lamp_passing) const {
        if (lamp_passing == LampPassing::Forcing)
            return std::max(gap_to_wall.x, gap_to_wall.y) < scraping_gap();
        const Vec2 free{std::max(0.0, gap_to_wall.x - radius), std::max(0.0, gap_to_wall.y - radius)};
        return length(free) < passing_distance;
    }
};

void add_wall_barriers(Vec2 lamp, const Squeeze& squeeze, LampPassing lamp_passing,
                       const std::function<bool(Cell)>& solid, std::vector<Barrier>& barriers) {
    for_each_cell(cells_within(lamp, squeeze.radius + squeeze.reach), [&](Cell cell) {
        if (cell == cell_of(lamp) || !solid(cell)) return;
        const Vec2 nearest{std::clamp<double>(lamp.x, cell.x, cell.x + 1),
                           std::clamp<double>(lamp.y, cell.y, cell.y + 1)};
        if (squeeze.closes({std::abs(nearest.x - lamp.x), std::abs(nearest.y - lamp.y)}, lamp_passing))
            barriers.push_back({lamp, nearest + (centre_of(cell) - nearest) * 0.01});
    });
}

/// Visits the index of each lamp nearer than `reach`. `lamps` are sorted by cell.
template <class Visit>
void for_each_lamp_near(const std::vector<Vec2>& lamps, Vec2 at, double reach, Visit visit) {
    for_each_cell(cells_within(at, reach), [&](Cell cell) {
        const auto first =
            static_cast<std::size_t>(std::ranges::lower_bound(lamps, cell, {}, cell_of) - lamps.begin());
        const std::size_t end = std::min(first + kMaxPairs, lamps.size());
        for (std::size_t i = first; i < end && cell_of(lamps[i]) == cell; ++i) {
            if (distance(at, lamps[i]) < reach) visit(i);
        }
    });
}

/// Whether a body scraping along a wall can get deep into the lamp, with no other lamp beside it to bar the
/// way. One step towards its centre then throws the body out on the far side, over other lamps too.
bool is_springboard(const std::vector<Vec2>& lamps, Vec2 lamp, const Squeeze& squeeze,
                    const std::function<bool(Cell)>& solid) {
    return std::ranges::any_of(kSides, [&](Cell side) {
        const Vec2 to_wall = corner_of(side);
        const double gap = 0.5 - dot(lamp - centre_of(cell_of(lamp)), to_wall);
        const double spare = gap - squeeze.scraping_gap();
        if (!solid(cell_of(lamp) + side) || spare < 0 || spare > squeeze.reach / 2) return false;
        bool barred = false;
        for_each_lamp_near(lamps, lamp, 2 * squeeze.reach, [&](std::size_t other) {
            const Vec2 offset = lamps[other] - lamp;
            barred = barred || (dot(offset, to_wall) > spare &&
                                std::abs(dot(offset, right_of(to_wall))) < squeeze.reach / 2);
        });
        return !barred;
    });
}

std::vector<Vec2> away_from_springboards(const std::vector<Vec2>& lamps, const Squeeze& squeeze,
                                         const std::function<bool(Cell)>& solid) {
    std::vector<bool> jumped(lamps.size());
    for (const Vec2 lamp : lamps) {
        if (is_springboard(lamps, lamp, squeeze, solid))
            for_each_lamp_near(lamps, lamp, 2 * squeeze.reach,
                               [&](std::size_t other) { jumped[other] = true; });
    }
    std::vector<Vec2> kept;
    for (std::size_t i = 0; i < lamps.size(); ++i) {
        if (!jumped[i]) kept.push_back(lamps[i]);
    }
    return kept;
}

/// How far the lamp stands past the line at which the walls beside the mouth stop a body. Nothing unless it
/// covers the whole mouth, and both walls end there in a corner.
std::optional<double> depth_in_mouth(Vec2 lamp, LampGate gate, const Squeeze& squeeze,
                                     const std::function<bool(Cell)>& solid) {
    constexpr double kMargin = 0.01;
    const Cell inward = gate.passage - gate.room;
    const Vec2 mouth = centre_of(gate.passage) - corner_of(inward) * (0.5 + squeeze.radius);
    for (const Cell side : {Cell{inward.y, inward.x}, Cell{-inward.y, -inward.x}}) {
        const Vec2 corner = mouth + corner_of(side) * (0.5 - squeeze.radius);
        // From within a step of the corner, a body can be in the passage before the lamp's push takes effect.
        const Vec2 before = corner - corner_of(inward) * squeeze.step;
        if (std::max(distance(lamp, corner), distance(lamp, before)) > squeeze.reach - kMargin ||
            !solid(gate.passage + side) || solid(gate.room + side))
            return std::nullopt;
    }
    if (solid(gate.room) || solid(gate.passage)) return std::nullopt;
    return dot(lamp - mouth, corner_of(inward));
}

std::set<Cell> cells_under_secrets(const Level& level) {
    std::set<Cell> cells;
    for (const Entity& secret : level.secrets()) {
        for (int along = 0; along <= kSecretTravel; ++along)
            cells.insert(secret.cell() + secret.direction * along);
    }
    return cells;
}

/// A body gets into a lamp only where a wall, or another lamp, keeps it from being pushed out. So a gate
/// holds against the utmost squeezing if the lamp is alone, past the mouth's line, and has only floor before
/// it.
std::vector<LampGate> find_gates(const Level& level, const std::vector<Vec2>& lamps, const Squeeze& squeeze,
                                 LampPassing lamp_passing, const std::function<bool(Cell)>& solid) {
    const std::set<Cell> under_secrets = cells_under_secrets(level);
    const auto holds = [&](Vec2 lamp, LampGate gate, double depth) {
        int near = 0;
        for_each_lamp_near(lamps, lamp, 2 * squeeze.reach, [&](std::size_t) { ++near; });
        const Cell side{gate.passage.y - gate.room.y, gate.passage.x - gate.room.x};
        const auto plain = [&](Cell cell) {
            return tile_at(level.tiles, cell) == Tile::Floor && !under_secrets.contains(cell);
        };
        return near == 1 && depth > squeeze.step && squeeze.reach + 2 * squeeze.radius < 1 &&
               distance(lamp, level.start().at) >= squeeze.reach &&
               std::ranges::all_of(std::array{gate.room - side, gate.room, gate.room + side}, plain);
    };
    std::vector<LampGate> gates;
    for (const Vec2 lamp : lamps) {
        for (const Cell inward : kSides) {
            for (const Cell passage : {cell_of(lamp), cell_of(lamp) + inward}) {
                const LampGate gate{passage - inward, passage};
                const std::optional<double> depth = depth_in_mouth(lamp, gate, squeeze, solid);
                if (depth && (lamp_passing == LampPassing::Walking || holds(lamp, gate, *depth)))
                    gates.push_back(gate);
            }
        }
    }
    std::ranges::sort(gates);
    return gates;
}

}  // namespace

LampBarriers lamp_barriers(const Level& level, const Rules& rules, LampPassing lamp_passing,
                           const std::function<bool(Cell)>& solid) {
    const double radius = rules.player.radius();
    const Squeeze squeeze{radius, std::min(radius + rules.lamp.radius, kMaxReach),
                          std::max(0.0, rules.player.speed * kTickSeconds)};
    LampBarriers barriers;
    if (squeeze.scraping_gap() < kMinGap || radius >= squeeze.reach) return barriers;

    std::vector<Vec2> lamps;
    for (const Entity& lamp : level.lamps()) {
        if (level.tiles.contains(lamp.cell())) lamps.push_back(lamp.at);
    }
    std::ranges::sort(lamps, {}, [](Vec2 at) { return std::tuple(cell_of(at), at.x, at.y); });
    lamps.erase(std::ranges::unique(lamps).begin(), lamps.end());

    barriers.gates = find_gates(level, lamps, squeeze, lamp_passing, solid);
    const bool forcing = lamp_passing == LampPassing::Forcing;
    if (forcing) lamps = away_from_springboards(lamps, squeeze, solid);

    // Two lamps push back at least as hard as one lamp and a wall.
    const double widest = 2 * (forcing ? squeeze.passing_distance : squeeze.reach);
    for (std::size_t i = 0; i < lamps.size(); ++i) {
        add_wall_barriers(lamps[i], squeeze, lamp_passing, solid, barriers.lines);
        for_each_lamp_near(lamps, lamps[i], widest, [&](std::size_t other) {
            if (other < i) barriers.lines.push_back({lamps[i], lamps[other]});
        });
    }
    return barriers;
}

}  // namespace earshot
