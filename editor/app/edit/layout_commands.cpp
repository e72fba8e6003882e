#include <fmt/core.h>

#include <utility>

#include "editor/analysis/solver/naming.h"
#include "editor/app/edit/editing.h"
#include "editor/document/tools/line_seams.h"
#include "editor/document/tools/map_lines.h"
#include "editor/document/tools/room_moves.h"
#include "editor/document/tools/selection_edits.h"

namespace earshot {

/// As many lines as the selection spans, or else the one that the pointer was last over. A room gets one
/// line.
void Editing::change_lines(std::string label, Axis axis, bool inserts) {
    Tab& tab = workspace_.tab();
    const Selection& selection = tab.document.selection();
    const bool has_selected = !selection.empty() && !selection.room;
    Cell pointed = tab.pointed_cell.value_or(Cell{-1, -1});
    if (selection.room && !selection.cells.contains(pointed)) {
        const CellRect room = selection.cells.bounds();
        pointed = room.begin + Cell{room.size().x / 2, room.size().y / 2};
    }
    const CellRect cells =
        intersection(has_selected ? bounds_of(tab.level(), selection) : spanning(pointed, pointed),
                     tab.level().tiles.bounds());
    if (cells.empty()) {
        workspace_.dialogs.notify("Select some cells or point at one first.");
        return;
    }
    edit(std::move(label), [&](Transaction& transaction) {
        const int index = line_index(cells.begin, axis);
        const LineChange change =
            (inserts ? insert_lines : delete_lines)(transaction, axis, index, line_index(cells.size(), axis));
        if (!change.refusal.empty()) workspace_.dialogs.notify(change.refusal, Tone::Warning);
        if (change.count == 0) return;
        // The same place stays chosen, so that the command can be repeated or reversed.
        const Cell aside = transposed_for(axis, {change.first - index, 0});
        if (has_selected) transaction.select({Region(CellRect{cells.begin + aside, cells.end + aside})});
        if (!has_selected) tab.pointed_cell = pointed + aside;
        if (aside != Cell())
            workspace_.dialogs.notify(fmt::format("Inserted at {} {}, to keep a secret or a door whole.",
                                                  line_name(axis), change.first));
    });
}

void Editing::select_pointed_room() {
    Tab& tab = workspace_.tab();
    const Rooms& rooms = tab.document.rooms();
    const Cell cell = tab.pointed_cell.value_or(Cell{-2, -2});
    int room = room_holding(tab.level(), rooms, cell);
    if (room == kNoRoom) room = rooms.at_or_beside(cell);
    if (room == kNoRoom) {
        workspace_.dialogs.notify("Point at a room first.");
        return;
    }
    select_room(tab.document, room);
}

const HeldRoom* Editing::loose_room() const {
    if (workspace_.mode() != Mode::Edit) return nullptr;
    const Tab& tab = std::as_const(workspace_).tab();
    const HeldRoom* room = held_room(tab.level(), tab.document.selection());
    return room != nullptr && room->loose_doorways > 0 ? room : nullptr;
}

void Editing::reconnect() {
    edit("Reconnect doors", [&](Transaction& transaction) {
        if (const int left = reconnect_room(transaction); left > 0) {
            workspace_.dialogs.notify(
                fmt::format("Found no way for {}. Move the room, or use the corridor tool.",
                            counted(left, "door")),
                Tone::Warning);
        }
    });
}

void Editing::add_layout_actions(ActionTable& table) {
    const Action::Test if_editable = workspace_.if_mode(can_edit_level);
    for (const bool inserts : {true, false}) {
        for (const Axis axis : {Axis::X, Axis::Y}) {
            const std::string label = fmt::format("{} {}", inserts ? "Insert" : "Delete", line_name(axis));
            table.add(fmt::format("map.{}_{}", inserts ? "insert" : "delete", line_name(axis)), label,
                      inserts ? icons::kAdd : icons::kLine, {}, if_editable,
                      [this, label, axis, inserts] { change_lines(label, axis, inserts); });
        }
    }
    table.start_group();
    table.add("map.select_room", "Select the room", icons::kArrange, {"Shift+A"}, if_editable,
              [this] { select_pointed_room(); });
    table.add(
        "map.reconnect", "Reconnect the room's doors", icons::kCorridor, {"Enter"},
        [this] { return loose_room() != nullptr; }, [this] { reconnect(); });
}

}  // namespace earshot
