#include "editor/analysis/queries/sight_sweep.h"

#include <utility>

#include "runtime/world/sight.h"

namespace earshot {
namespace {

/// Far above rounding error, and far below any gap that matters.
constexpr double kSlopeMargin = 1e-7;
constexpr double kOnGridLine = 1e-4;

/// Slopes, sideways over ahead, that nothing has yet been seen to block.
struct Beam {
    double low;
    double high;

    bool may_hold(double aside, double ahead) const { return aside >= low * ahead && aside <= high * ahead; }
    bool surely_holds(double aside, double ahead) const {
        return aside > (low + 2 * kSlopeMargin) * ahead && aside < (high - 2 * kSlopeMargin) * ahead;
    }
};

/// An unblocked cell that a beam touches, measured from the eye in the beam's quarter.
struct Touched {
    Cell cell;
    Cell forward;
    Cell sideways;
    Beam beam;
    double far;
    double aside;  ///< Of its low side.

    double centre_ahead() const { return far - 0.5; }
    double centre_aside() const { return aside + 0.5; }
};

/// Sweeps the quarter of the plane that lies round the direction `forward`, one line of cells at a time.
template <class Visit>
void sweep_quarter(const Terrain& terrain, Vec2 eye, Cell forward, int reach, Visit visit) {
    const Cell sideways = forward.x != 0 ? Cell{0, 1} : Cell{1, 0};
    const Cell home = cell_of(eye);
    const double first_far = 0.5 - dot(eye - centre_of(home), corner_of(forward));
    const double offset = dot(eye - corner_of(home), corner_of(sideways));
    std::vector<Beam> beams{{-1 - kSlopeMargin, 1 + kSlopeMargin}};
    std::vector<Beam> onward;
    // A beam of no width runs on between two blocked cells, and would outside the map too.
    reach = std::min(reach, std::max(terrain.size().x, terrain.size().y));
    for (int line = 0; line <= reach && !beams.empty(); ++line) {
        const double far = std::max(first_far + line, 1e-12);
        const double near = std::max(far - 1, 1e-12);
        // Through a corner at the eye itself, only the order of the game's steps decides.
        const bool casts_shadows = line > 0 || far > kOnGridLine;
        onward.clear();
        for (const Beam beam : beams) {
            const int first =
                static_cast<int>(std::floor(offset + std::min(beam.low * near, beam.low * far)));
            const int last =
                static_cast<int>(std::floor(offset + std::max(beam.high * near, beam.high * far)));
            double low = beam.low;
            for (int across = first; across <= last; ++across) {
                const Cell cell = home + forward * line + sideways * across;
                const double aside = across - offset;
                if (!terrain.blocked(cell)) {
                    if (std::abs(across) <= reach) visit(Touched{cell, forward, sideways, beam, far, aside});
                } else if (casts_shadows) {
                    const double shadow = std::min(aside / near, aside / far) + kSlopeMargin;
                    if (shadow > low && low < beam.high) onward.push_back({low, std::min(shadow, beam.high)});
                    low = std::max(low, std::max((aside + 1) / near, (aside + 1) / far) - kSlopeMargin);
                }
            }
            if (low < beam.high) onward.push_back({low, beam.high});
        }
        std::swap(beams, onward);
    }
}

/// From a grid line a ray can run along a wall's face, where shadows have no width.
bool is_on_grid_line(Vec2 eye) {
    const Vec2 inside = eye - centre_of(cell_of(eye));
    return std::max(std::abs(inside.x), std::abs(inside.y)) > 0.5 - kOnGridLine;
}

/// Sets those samples of the touched cell that its beam lights.
void light_samples(const Terrain& terrain, Vec2 eye, const Touched& touched, SightArea& area) {
    // A wall in the same line of cells has yet to cast its shadow.
    const bool doubtful = is_on_grid_line(eye) || terrain.blocked(touched.cell + touched.sideways) ||
                          terrain.blocked(touched.cell - touched.sideways);
    const Cell first = area.cells.begin * area.samples;
    const CellRect samples{touched.cell * area.samples, (touched.cell + Cell{1, 1}) * area.samples};
    // A beam is convex, so one that holds a cell's corners holds all of it.
    const auto holds_side = [&](double ahead) {
        return touched.beam.surely_holds(touched.aside, ahead) &&
               touched.beam.surely_holds(touched.aside + 1, ahead);
    };
    if (!doubtful && holds_side(touched.far) && holds_side(touched.far - 1)) {
        for (Cell line = samples.begin; line.y < samples.end.y; ++line.y)
            std::fill_n(&area.seen[line - first], area.samples, 1);
        return;
    }
    for_each_cell(samples, [&](Cell sample) {
        const Vec2 at = centre_of_sample(sample, area.samples);
        const double ahead = dot(at - eye, corner_of(touched.forward));
        const double aside = dot(at - eye, corner_of(touched.sideways));
        if (!touched.beam.may_hold(aside, ahead)) return;
        if ((!doubtful && touched.beam.surely_holds(aside, ahead)) || sees(terrain, eye, at))
            area.seen[sample - first] = 1;
    });
}

}  // namespace

void find_cells_in_sight(const Terrain& terrain, Vec2 eye, int reach, std::vector<Cell>& cells) {
    cells.clear();
    if (terrain.blocked(eye)) return;
    const Cell home = cell_of(eye);
    const bool doubtful = is_on_grid_line(eye);
    cells.push_back(home);
    for (const Cell forward : kSides) {
        sweep_quarter(terrain, eye, forward, reach, [&](const Touched& touched) {
            const double ahead = touched.centre_ahead();
            const double aside = touched.centre_aside();
            if (!doubtful && touched.beam.surely_holds(aside, ahead) && touched.cell != home) {
                cells.push_back(touched.cell);
                return;
            }
            if (ahead <= 0 || touched.cell == home || !touched.beam.may_hold(aside, ahead)) return;
            // A cell on a diagonal is met from two quarters, and belongs to one.
            const Vec2 to = centre_of(touched.cell) - eye;
            if ((std::abs(to.x) >= std::abs(to.y)) != (forward.x != 0)) return;
            if (sees(terrain, eye, centre_of(touched.cell))) cells.push_back(touched.cell);
        });
    }
}

int samples_for(CellRect cells) {
    constexpr double kMaxSamples = 100'000;
    const double area = std::max(1, cells.size().x * cells.size().y);
    return std::clamp(static_cast<int>(std::sqrt(kMaxSamples / area)), 1, 10);
}

SightArea find_sight_area(const Terrain& terrain, Vec2 eye, int reach, int samples) {
    SightArea area;
    if (terrain.blocked(eye)) return area;
    std::vector<Touched> touched_cells;
    for (const Cell forward : kSides) {
        sweep_quarter(terrain, eye, forward, reach, [&](const Touched& touched) {
            touched_cells.push_back(touched);
            area.cells = enclosing(area.cells, spanning(touched.cell, touched.cell));
        });
    }
    area.samples = samples > 0 ? samples : samples_for(area.cells);
    area.seen = Grid<std::uint8_t>(area.cells.size() * area.samples);
    for (const Touched& touched : touched_cells) light_samples(terrain, eye, touched, area);
    return area;
}

}  // namespace earshot
