#pragma once

#include <vector>

#include "formats/model/level.h"

// How the columns and rows of one version of a map lie in another, after resizes, shifts, insertions and
// deletions.

namespace earshot {

inline constexpr int kNoLine = -1;

/// The columns of two versions, or their rows.
class LineMap {
public:
    LineMap() = default;
    /// `origins` has, for each later line, the earlier one that it was, or kNoLine.
    LineMap(std::vector<int> origins, int earlier_count);

    int later_count() const { return static_cast<int>(origins_.size()); }
    int origin_of(int later) const { return origins_[later]; }
    /// kNoLine for one that was deleted.
    int successor_of(int earlier) const { return successors_[earlier]; }
    /// How far whatever lay in that line has moved. Any line may be asked about, on the map or off it.
    int step_of(int earlier) const;
    /// Whether any line is new or gone.
    bool changes_lines() const;
    LineMap reversed() const { return {successors_, later_count()}; }

    /// Neighbouring lines that are new, with old ones on both sides.
    struct Run {
        int first = 0;
        int count = 0;
    };
    std::vector<Run> insertions() const;

private:
    std::vector<int> origins_;
    std::vector<int> successors_;
    std::vector<int> steps_;
};

struct Alignment {
    LineMap columns;
    LineMap rows;

    Cell step_of(Cell earlier) const { return {columns.step_of(earlier.x), rows.step_of(earlier.y)}; }
    Cell carry(Cell earlier) const { return earlier + step_of(earlier); }
    Vec2 carry(Vec2 earlier) const { return earlier + corner_of(step_of(cell_of(earlier))); }
    bool changes_lines() const { return columns.changes_lines() || rows.changes_lines(); }
    Alignment reversed() const { return {columns.reversed(), rows.reversed()}; }
};

/// The one under which the most cells and things agree. A line that was inserted among equal lines could be
/// any of them, and is taken to be the first.
Alignment align_levels(const Level& before, const Level& after);

/// What an inserted line would hold between two cells that lay side by side.
Tile tile_between(Tile a, Tile b);

}  // namespace earshot
