#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "editor/analysis/queries/scene.h"
#include "editor/analysis/solver/naming.h"
#include "editor/document/tools/line_seams.h"
#include "editor/versions/change_finders.h"
#include "formats/model/flood_fill.h"

namespace earshot {
namespace {

/// What became of a cell. Touching cells that changed alike are reported together.
struct CellChange {
    std::optional<Tile> was;  ///< Empty for a cell that a resize added.
    Tile now = Tile::Floor;

    bool operator==(const CellChange&) const = default;
};

bool is_fitting(std::optional<Tile> tile) {
    return tile && (is_door(*tile) || tile == Tile::Exit);
}

std::optional<CellChange> cell_change_of(std::optional<Tile> was, Tile now) {
    if (was == now || (!was && is_plain_wall(now))) return std::nullopt;
    // Carving a room is one change, whatever its walls were made of.
    if (was && now == Tile::Floor && !is_fitting(was)) was = Tile::Concrete;
    return CellChange{was, now};
}

LevelChange fitting_change(CellChange cell_change, Cell cell, const GameDefinition& game) {
    const Tile fitting = is_fitting(cell_change.now) ? cell_change.now : *cell_change.was;
    LevelChange change{.subject = is_door(fitting) ? "door" : "exit", .at = centre_of(cell), .cells = {cell}};
    if (is_fitting(cell_change.was) && is_fitting(cell_change.now)) {
        change.message = fmt::format("{} at {} changed to {}", name_of(*cell_change.was, game),
                                     cell_text(cell), name_of(cell_change.now, game));
        return change;
    }
    change.kind = is_fitting(cell_change.now) ? ChangeKind::Added : ChangeKind::Removed;
    change.message = fmt::format("{} {} at {}", name_of(fitting), name_of(change.kind), cell_text(cell));
    if (change.kind == ChangeKind::Removed)
        change.message += fmt::format(", leaving {}", name_of(cell_change.now, game));
    return change;
}

/// "at 3,4", "from 3,4 to 8,4 (6 cells)".
std::string extent_text(const std::vector<Cell>& cells) {
    if (cells.size() == 1) return "at " + cell_text(cells.front());
    CellRect bounds;
    for (const Cell cell : cells) bounds = enclosing(bounds, spanning(cell, cell));
    const bool solid = std::ssize(cells) == bounds.size().x * bounds.size().y;
    return fmt::format("{} {} to {} ({})", solid ? "from" : "within", cell_text(bounds.begin),
                       cell_text(bounds.end - Cell{1, 1}), counted(cells.size(), "cell"));
}

LevelChange run_change(CellChange cell_change, std::vector<Cell> cells, const GameDefinition& game) {
    LevelChange change{.kind = ChangeKind::Added, .subject = "wall", .at = centre_of(cells.front())};
    const std::string extent = extent_text(cells);
    if (!cell_change.was || cell_change.was == Tile::Floor) {
        if (!cell_change.was) change.subject = "floor";
        change.message = fmt::format("{} added {}", name_of(cell_change.now, game), extent);
    } else if (cell_change.now == Tile::Floor) {
        change.kind = ChangeKind::Removed;
        change.message = "wall removed " + extent;
    } else {
        change.kind = ChangeKind::Changed;
        change.message = fmt::format("{} changed to {} {}", name_of(*cell_change.was, game),
                                     name_of(cell_change.now, game), extent);
    }
    change.cells = std::move(cells);
    return change;
}

/// Takes from `changed_cells` the cells that changed alike and touch `first`, also by a corner, as a slanting
/// line does.
std::vector<Cell> extract_run(Grid<std::optional<CellChange>>& changed_cells, Cell first) {
    static constexpr std::array<Cell, 8> kInReadingOrder{
        {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
    const auto enter = [&, cell_change = *changed_cells[first]](Cell cell) {
        if (!changed_cells.contains(cell) || changed_cells[cell] != cell_change) return false;
        changed_cells[cell].reset();
        return true;
    };
    return flood_fill(first, enter, kInReadingOrder);
}

/// A level has one exit, so one gone and one new is a move.
void join_exit_move(LevelChanges& changes, const Alignment& alignment) {
    const auto exit_that_was = [&](ChangeKind kind) {
        return std::ranges::find_if(changes, [kind](const LevelChange& change) {
            return change.subject == "exit" && change.kind == kind;
        });
    };
    const auto gone = exit_that_was(ChangeKind::Removed);
    const auto come = exit_that_was(ChangeKind::Added);
    if (gone == changes.end() || come == changes.end()) return;
    come->kind = ChangeKind::Moved;
    come->from = alignment.reversed().carry(*gone->at);
    come->message = fmt::format("exit moved from {} to {}", cell_text(cell_of(*come->from)),
                                cell_text(come->cells.front()));
    come->cells.push_back(gone->cells.front());
    changes.erase(gone);
}

/// Adds those that are not at an edge. Returns by how many lines they make the map longer.
int add_line_changes(const LineMap& lines, std::string_view noun, LevelChanges& changes) {
    int growth = 0;
    for (const ChangeKind kind : {ChangeKind::Added, ChangeKind::Removed}) {
        const bool added = kind == ChangeKind::Added;
        for (const auto [first, count] : (added ? lines : lines.reversed()).insertions()) {
            growth += added ? count : -count;
            changes.push_back(
                {kind, std::string(noun),
                 fmt::format("{} {} at {}", counted(count, noun), added ? "inserted" : "deleted", first)});
        }
    }
    return growth;
}

void add_size_changes(Cell before, Cell after, const Alignment& alignment, LevelChanges& changes) {
    const Cell inserted{add_line_changes(alignment.columns, "column", changes),
                        add_line_changes(alignment.rows, "row", changes)};
    const Cell shift = alignment.step_of({});
    if (before + inserted == after) {
        if (shift != Cell{})
            changes.push_back({.subject = "map", .message = "map shifted by " + cell_text(shift)});
        return;
    }
    changes.push_back(
        {.subject = "map",
         .message = fmt::format("map resized from {}x{} to {}x{}{}", before.x, before.y, after.x, after.y,
                                shift == Cell{} ? "" : ", which moved everything by " + cell_text(shift))});
}

/// The cells of inserted lines that only continue what lies beside them.
void forget_stretched_cells(const Tiles& after, const LineMap& lines, Axis axis,
                            Grid<std::optional<CellChange>>& changed_cells) {
    for (const auto [first, count] : lines.insertions()) {
        for (int along = 0; along < transposed_for(axis, after.size()).y; ++along) {
            const Tile a = after[transposed_for(axis, {first - 1, along})];
            const Tile b = after[transposed_for(axis, {first + count, along})];
            for (int line = first; line < first + count; ++line) {
                const Cell cell = transposed_for(axis, {line, along});
                if (after[cell] == Tile::Floor && (!is_wall(a) || !is_wall(b))) changed_cells[cell].reset();
            }
        }
    }
}

}  // namespace

void add_tile_changes(const Tiles& before, const Tiles& after, const Alignment& alignment,
                      const GameDefinition& game, LevelChanges& changes) {
    add_size_changes(before.size(), after.size(), alignment, changes);

    Grid<std::optional<CellChange>> changed_cells(after.size());
    for_each_cell(after.bounds(), [&](Cell cell) {
        const Cell old{alignment.columns.origin_of(cell.x), alignment.rows.origin_of(cell.y)};
        changed_cells[cell] =
            cell_change_of(before.contains(old) ? std::optional(before[old]) : std::nullopt, after[cell]);
    });
    forget_stretched_cells(after, alignment.columns, Axis::X, changed_cells);
    forget_stretched_cells(after, alignment.rows, Axis::Y, changed_cells);
    for_each_cell(after.bounds(), [&](Cell cell) {
        if (!changed_cells[cell]) return;
        const CellChange cell_change = *changed_cells[cell];
        changes.push_back(is_fitting(cell_change.was) || is_fitting(cell_change.now)
                              ? fitting_change(cell_change, cell, game)
                              : run_change(cell_change, extract_run(changed_cells, cell), game));
    });
    join_exit_move(changes, alignment);
}

}  // namespace earshot
