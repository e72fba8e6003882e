#include <fmt/core.h>

#include "editor/analysis/checks/apply_fixes.h"
#include "editor/analysis/solver/naming.h"
#include "editor/app/edit/editing.h"
#include "editor/document/tools/building.h"
#include "editor/document/tools/map_edits.h"
#include "editor/document/tools/prefab_edits.h"
#include "editor/document/tools/selection_edits.h"
#include "formats/model/limits.h"
#include "formats/model/text.h"
#include "formats/native/fragment_text.h"

namespace earshot {
namespace {

Result<Fragment> selected_fragment(const Document& document) {
    Fragment fragment = copy_selection(document.level(), document.selection(), document.game());
    if (document.selection().cells.empty() && fragment.entities.size() == 0)
        return fail("", "", "the player start cannot be copied, since a level has only one");
    return fragment;
}

/// Fixes are tried while the window waits.
CheckInput quick_check_input(const Tab& tab) {
    CheckInput input = tab.check_input();
    input.quick = true;
    return input;
}

}  // namespace

bool Editing::has_selection() const {
    return can_edit_level(workspace_.mode()) && !workspace_.tab().document.selection().empty();
}

void Editing::copy() {
    const auto fragment = selected_fragment(document());
    if (fragment) environment_.host.set_clipboard(print_fragment(*fragment));
    if (!fragment) workspace_.dialogs.notify(as_title(describe(fragment.error())));
}

void Editing::paste() {
    const std::string text = environment_.host.clipboard();
    auto fragment = parse_fragment(text, "the clipboard");
    if (fragment) {
        hold_stamp(std::move(*fragment));
    } else if (text.contains("earshot_fragment")) {
        workspace_.dialogs.notify(as_title(describe(fragment.error())), Tone::Warning);
    } else {
        other_text_pasted.emit(text);
    }
}

void Editing::hold_stamp(Fragment fragment) {
    toolbox.choose(ToolId::Stamp);
    toolbox.settings.stamp = std::move(fragment);
}

/// Things alone are copied at once. A copy of cells would bury its neighbours, and so follows the pointer.
void Editing::duplicate() {
    if (document().selection().cells.empty()) {
        edit("Duplicate", duplicate_selection);
    } else {
        hold_stamp(copy_selection(document().level(), document().selection(), document().game()));
    }
}

Result<> Editing::save_selection_as_stamp(std::string_view name) {
    const auto fragment = selected_fragment(document());
    if (!fragment) return fail(fragment);
    auto added = stamps.add(name, *fragment);
    if (added)
        workspace_.dialogs.notify("Stamp saved. It is at the bottom of the palette, in every level.",
                                  Tone::Good);
    return added;
}

void Editing::delete_stamp(const std::string& name) {
    const auto remove = [this, name] {
        if (const auto removed = stamps.remove(name); !removed)
            workspace_.dialogs.show_error("Could not delete the stamp", removed.error());
    };
    workspace_.dialogs.ask({fmt::format("Delete the stamp {}?", name),
                            "This cannot be undone.",
                            {},
                            {{"Delete", remove, Choice::Kind::Destructive}, {"Cancel"}},
                            Tone::Warning});
}

void Editing::select_all() {
    Tab& tab = workspace_.tab();
    toolbox.choose(ToolId::Select);
    Selection all = selection_in(tab.level(), Region(tab.level().tiles.bounds()), tab.visibility);
    if (!toolbox.settings.select_cells) all.cells = {};
    tab.document.select(std::move(all));
}

void Editing::select_entity(EntityId id, bool adding) {
    const Selection one = selection_for(document().level(), id, workspace_.tab().visibility);
    const Selection& old = document().selection();
    document().select(!adding ? one : old.contains(id) ? subtracted(old, one) : united(old, one));
    if (const Entity* entity = document().level().entities.find(id)) map_.reveal(entity->at);
}

/// Acts on the stamp or the thing that is about to be placed, and otherwise on the selection.
void Editing::rotate_or_flip(GridTransform turn) {
    ToolSettings& settings = toolbox.settings;
    if (toolbox.tool() == ToolId::Stamp) {
        settings.stamp = transformed(settings.stamp, turn, document().game());
    } else if (toolbox.tool() == ToolId::Thing && has_facing(settings.thing.kind())) {
        settings.thing = turn(settings.thing);
    } else {
        workspace_.end_gestures();
        edit(turn.x_axis.y == 0 ? "Flip" : "Rotate", [&](Transaction& transaction) {
            if (!turn_selection(transaction, turn))
                workspace_.dialogs.notify("The rotated selection would not fit on the map.");
        });
    }
}

/// By one step of the snap. With nothing selected it pans the map.
void Editing::nudge(Cell direction) {
    constexpr double kPanPoints = 48;
    const Selection& selection = document().selection();
    if (selection.empty()) {
        map_.pan(corner_of(direction) * (-kPanPoints * map_.scale()));
        return;
    }
    workspace_.end_gestures();
    const Snap snap = moves_by_cells(document().selection()) ? Snap::Cell : toolbox.settings.snap;
    const double step = snap == Snap::Cell ? 1 : snap == Snap::HalfCell ? 0.5 : 0.1;
    edit("Nudge",
         [&](Transaction& transaction) { move_selection(transaction, corner_of(direction) * step); });
}

void Editing::reframe(std::string label, CellRect frame) {
    if (frame.empty() || std::max(frame.size().x, frame.size().y) > kMaxMapSide) {
        workspace_.dialogs.notify(fmt::format("A map must be from 1 to {} cells on a side.", kMaxMapSide),
                                  Tone::Warning);
        return;
    }
    edit(std::move(label), [&](Transaction& transaction) {
        const std::size_t lost = reframe_map(transaction, frame, toolbox.settings.wall());
        if (lost == 0) return;
        workspace_.dialogs.notify(
            fmt::format("Removed {} outside the map. Undo brings everything back.", counted(lost, "thing")),
            Tone::Warning);
    });
    map_.fit();
}

void Editing::click_wall(Cell wall) {
    Tab& tab = workspace_.tab();
    const Tile tile = toolbox.tool() == ToolId::Door ? toolbox.settings.door : toolbox.settings.tile;
    if (!toolbox.holds(tile)) {
        tab.document.select(selection_in(tab.level(), Region(spanning(wall, wall)), tab.visibility));
        return;
    }
    edit(fmt::format("Paint {}", name_of(tile, document().game())), [&](Transaction& transaction) {
        paint(transaction,
              is_door(tile) ? plan_door(tab.level().tiles, wall, tile) : std::vector<Paint>{{wall, tile}},
              toolbox.settings.symmetry);
    });
}

void Editing::go_to_problem(const Problem& problem) {
    Selection about;
    if (problem.entity) {
        about.entities = {*problem.entity};
    } else if (problem.at) {
        about.cells = Region(spanning(cell_of(*problem.at), cell_of(*problem.at)));
    }
    document().select(std::move(about));
    if (!problem.at) return;
    map_.view().zoom < MapViewport::kMinReadableZoom* map_.scale() ? map_.centre_on(*problem.at)
                                                                   : map_.reveal(*problem.at);
}

void Editing::apply_fix_or_ask(const Fix& fix) {
    constexpr std::size_t kMaxErrorsShown = 5;
    const auto apply = [tab = workspace_.shared_tab(), fix] { apply_fix(tab->document, fix); };
    const std::vector<Problem> errors = errors_caused_by(fix, quick_check_input(workspace_.tab()));
    if (errors.empty()) {
        apply();
        return;
    }
    Prompt prompt{.title = "Apply this fix?",
                  .text = fmt::format("It would cause {}.", counted(errors.size(), "error")),
                  .choices = {{"Apply anyway", apply, Choice::Kind::Destructive}, {"Cancel"}},
                  .tone = Tone::Warning};
    for (const Problem& error : std::span(errors).first(std::min(errors.size(), kMaxErrorsShown)))
        prompt.details.push_back(as_title(error.message));
    workspace_.dialogs.ask(std::move(prompt));
}

void Editing::apply_all_fixes() {
    const FixReport report = fix_all(document(), quick_check_input(workspace_.tab()));
    std::string text = fmt::format("Problems fixed: {}", report.fixed.size());
    if (!report.skipped.empty())
        text += fmt::format(". Skipped {} whose fix would cause an error", report.skipped.size());
    workspace_.dialogs.notify(std::move(text), report.skipped.empty() ? Tone::Plain : Tone::Warning);
}

}  // namespace earshot
