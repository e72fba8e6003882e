#include "formats/model/alignment.h"

#include <functional>
#include <limits>

namespace earshot {
namespace {

/// A cell's tile in the low byte, and a hash of the things in it in the high one.
using CellCode = std::uint16_t;
using CellCodes = Grid<CellCode>;

constexpr int kTileCost = 4;
constexpr int kThingCost = 3;
/// A line that is inserted or deleted costs more than one that is repainted, so that a wall which was moved
/// is not taken for a column deleted here and one inserted there.
constexpr int kGapCostPerCell = 6;
constexpr int kGapCost = 40;
/// How many more lines may have been both inserted and deleted than the sizes show.
constexpr int kSpareLines = 8;
/// Those must explain nearly all that differs, as rooms that were moved line up in part too.
constexpr int kMinGainOfSpareLines = 4;
constexpr int kMaxRounds = 3;

CellCodes codes_of(const Level& level) {
    CellCodes codes(level.tiles.size());
    std::ranges::transform(level.tiles.values(), codes.values().begin(),
                           [](Tile tile) { return static_cast<CellCode>(tile); });
    level.entities.for_each([&](const Entity& entity) {
        const std::size_t hash =
            std::hash<std::string>()(entity.type) + static_cast<std::size_t>(entity.kind());
        if (codes.contains(entity.cell()))
            codes[entity.cell()] |= static_cast<CellCode>((hash % 255 + 1) << 8U);
    });
    return codes;
}

int mismatch(CellCode a, CellCode b) {
    const unsigned differing = a ^ b;
    return ((differing & 0xFFU) != 0 ? kTileCost : 0) + (differing > 0xFFU ? kThingCost : 0);
}

/// Among the shifts that a resize gives, and the one that the player start suggests.
Cell likely_shift(const CellCodes& before, const CellCodes& after, Cell player_step) {
    const Cell growth = after.size() - before.size();
    std::vector<Cell> shifts;
    for (const int y : {0, growth.y / 2, growth.y}) {
        for (const int x : {0, growth.x / 2, growth.x}) shifts.push_back({x, y});
    }
    shifts.erase(std::ranges::unique(shifts).begin(), shifts.end());
    shifts.push_back(player_step);
    std::vector<int> scores;
    scores.reserve(shifts.size());
    for (const Cell shift : shifts) {
        int score = 0;
        for_each_cell(intersection(before.bounds(), {shift * -1, after.size() - shift}),
                      [&](Cell cell) { score += kTileCost - mismatch(before[cell], after[cell + shift]); });
        scores.push_back(score);
    }
    return shifts[std::ranges::max_element(scores) - scores.begin()];
}

/// One axis's lines of both maps, as the rows of two grids. Only the cells that both have are in them.
struct ComparedLines {
    CellCodes before;
    CellCodes after;

    ComparedLines(const CellCodes& earlier, const CellCodes& later, Axis axis,
                  const std::vector<int>& across) {
        const auto turned = [axis](Cell cell) { return axis == Axis::X ? Cell{cell.y, cell.x} : cell; };
        const int shared = static_cast<int>(std::ssize(across) - std::ranges::count(across, kNoLine));
        before = CellCodes({shared, turned(earlier.size()).y});
        after = CellCodes({shared, turned(later.size()).y});
        for (int place = 0, line = 0; place < shared; ++line) {
            if (across[line] == kNoLine) continue;
            for (int y = 0; y < before.size().y; ++y) before[{place, y}] = earlier[turned({across[line], y})];
            for (int y = 0; y < after.size().y; ++y) after[{place, y}] = later[turned({line, y})];
            ++place;
        }
    }

    int cost(int earlier, int later) const {
        const std::size_t length = before.size().x;
        const CellCode* a = before.values().data() + earlier * length;
        const CellCode* b = after.values().data() + later * length;
        int sum = 0;
        for (std::size_t i = 0; i < length; ++i) sum += mismatch(a[i], b[i]);
        return sum;
    }
};

/// The cheapest edit of one list of lines into the other, as for LineMap. `shift` widens the search.
std::vector<int> cheapest_match(const ComparedLines& lines, int shift, bool has_spare_lines) {
    const int earlier = lines.before.size().y;
    const int later = lines.after.size().y;
    const int min_step = std::min({0, later - earlier, shift}) - kSpareLines;
    const int max_step = std::max({0, later - earlier, shift}) + kSpareLines;
    // A tie goes to the map's edge, where a resize puts its lines.
    const auto gap = [&](bool at_edge) {
        return kGapCost + kGapCostPerCell * lines.before.size().x - (at_edge ? 1 : 0);
    };

    struct Way {
        int cost = std::numeric_limits<int>::max() / 2;
        Cell step;  ///< From the entry before.
    };
    // Entry {i, j} is for the first i earlier lines and the first j later ones.
    Grid<Way> ways({earlier + 1, later + 1});
    ways[{0, 0}].cost = 0;
    for (int i = 0; i <= earlier; ++i) {
        for (int j = std::max(0, i + min_step); j <= std::min(later, i + max_step); ++j) {
            Way& best = ways[{i, j}];
            const auto offer = [&](Cell step, int cost) {
                const int total = ways[Cell{i, j} - step].cost + cost;
                if (total < best.cost) best = {total, step};
            };
            if (i > 0 && j > 0) offer({1, 1}, lines.cost(i - 1, j - 1));
            if (i > 0 && (has_spare_lines || earlier > later)) offer({1, 0}, gap(j == 0 || j == later));
            if (j > 0 && (has_spare_lines || later > earlier)) offer({0, 1}, gap(i == 0 || i == earlier));
        }
    }
    std::vector<int> origins(later, kNoLine);
    for (Cell at{earlier, later}; at != Cell{}; at = at - ways[at].step) {
        if (ways[at].step == Cell{1, 1}) origins[at.y - 1] = at.x - 1;
    }
    return origins;
}

std::vector<int> match_lines(const ComparedLines& lines, int shift) {
    const auto unexplained = [&](const std::vector<int>& origins) {
        int sum = 0;
        for (int later = 0; later < std::ssize(origins); ++later)
            sum += origins[later] == kNoLine ? 0 : lines.cost(origins[later], later);
        return sum;
    };
    std::vector<int> plain = cheapest_match(lines, shift, false);
    if (unexplained(plain) == 0) return plain;
    std::vector<int> spare = cheapest_match(lines, shift, true);
    return unexplained(spare) * kMinGainOfSpareLines <= unexplained(plain) ? spare : plain;
}

}  // namespace

LineMap::LineMap(std::vector<int> origins, int earlier_count)
    : origins_(std::move(origins)), successors_(earlier_count, kNoLine), steps_(earlier_count) {
    for (int later = 0; later < later_count(); ++later) {
        if (origins_[later] != kNoLine) successors_[origins_[later]] = later;
    }
    const auto is_kept = [](int later) { return later != kNoLine; };
    const auto first = std::ranges::find_if(successors_, is_kept);
    if (first == successors_.end()) return;
    const int last = std::ranges::max(successors_);
    // What lay in a deleted line goes to the next that was kept. Past either end it goes off the map.
    int step = *first - static_cast<int>(first - successors_.begin());
    for (int earlier = 0, previous = kNoLine; earlier < earlier_count; ++earlier) {
        if (is_kept(successors_[earlier])) {
            previous = successors_[earlier];
            step = previous - earlier;
        } else if (previous != kNoLine && previous != last) {
            step = previous + 1 - earlier;
        }
        steps_[earlier] = step;
    }
}

int LineMap::step_of(int earlier) const {
    return steps_.empty() ? 0 : steps_[std::clamp(earlier, 0, static_cast<int>(steps_.size()) - 1)];
}

bool LineMap::changes_lines() const {
    return std::ranges::count(origins_, kNoLine) + std::ranges::count(successors_, kNoLine) > 0;
}

std::vector<LineMap::Run> LineMap::insertions() const {
    std::vector<Run> runs;
    for (int later = 0, previous = kNoLine; later < later_count(); ++later) {
        if (origins_[later] == kNoLine) continue;
        if (previous != kNoLine && later > previous + 1) runs.push_back({previous + 1, later - previous - 1});
        previous = later;
    }
    return runs;
}

Alignment align_levels(const Level& before, const Level& after) {
    const CellCodes earlier = codes_of(before);
    const CellCodes later = codes_of(after);
    const Cell shift = likely_shift(earlier, later, after.player().cell() - before.player().cell());

    // Columns can be compared only once the rows are known, and the reverse, so each refines the other.
    std::vector<int> columns;
    std::vector<int> rows(later.size().y, kNoLine);
    for (int y = std::max(0, shift.y); y < std::min(later.size().y, earlier.size().y + shift.y); ++y)
        rows[y] = y - shift.y;
    for (int round = 0; round < kMaxRounds; ++round) {
        columns = match_lines({earlier, later, Axis::X, rows}, shift.x);
        std::vector<int> better = match_lines({earlier, later, Axis::Y, columns}, shift.y);
        if (better == rows) break;
        rows = std::move(better);
    }
    return {{std::move(columns), earlier.size().x}, {std::move(rows), earlier.size().y}};
}

Tile tile_between(Tile a, Tile b) {
    if (!is_wall(a) && !is_wall(b)) return Tile::Floor;
    return is_plain_wall(b) ? b : is_plain_wall(a) ? a : Tile::Concrete;
}

}  // namespace earshot
