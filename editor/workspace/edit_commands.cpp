#include "editor/workspace/edit_commands.h"

#include <fmt/core.h>

#include "editor/tools/map_edits.h"
#include "editor/tools/selection_edits.h"
#include "editor/workspace/map_input.h"
#include "formats/model/limits.h"
#include "formats/model/text.h"
#include "formats/native/fragment_text.h"

namespace earshot {
namespace {

Result<Fragment> selected_fragment(const Tab& tab) {
    Fragment fragment = copy_selection(tab.level(), tab.document.selection());
    if (tab.document.selection().cells.empty() && fragment.entities.size() == 0) {
        return fail("", "", "there is nothing to copy: a level has one player start, which stays with it");
    }
    return fragment;
}

}  // namespace

void edit_level(Workspace& workspace, std::string label, const std::function<void(Transaction&)>& change) {
    finish_gestures(workspace);
    Transaction edit(workspace.tab->document, std::move(label));
    change(edit);
    edit.commit();
}

void copy_to_clipboard(Workspace& workspace) {
    const auto fragment = selected_fragment(*workspace.tab);
    if (fragment) workspace.host.set_clipboard(print_fragment(*fragment));
    if (!fragment) tell(workspace, as_title(describe(fragment.error())));
}

void paste_from_clipboard(Workspace& workspace) {
    const std::string text = workspace.host.clipboard();
    auto fragment = parse_fragment(text, "the clipboard");
    if (fragment) {
        take_stamp(workspace, std::move(*fragment));
    } else if (text.contains("earshot_fragment")) {
        tell(workspace, as_title(describe(fragment.error())), Tone::Warning);
    } else {
        tell(workspace, "The clipboard holds no piece of a level.");
    }
}

void take_stamp(Workspace& workspace, Fragment fragment) {
    workspace.toolbox.choose(ToolId::Stamp);
    workspace.toolbox.settings.stamp = std::move(fragment);
}

void duplicate(Workspace& workspace) {
    finish_gestures(workspace);
    const Selection& selection = workspace.tab->document.selection();
    if (selection.cells.empty()) {
        edit_level(workspace, "Duplicate", duplicate_selection);
    } else {
        take_stamp(workspace, copy_selection(workspace.tab->level(), selection));
    }
}

Result<> save_selection_as_stamp(Workspace& workspace, std::string_view name) {
    const auto fragment = selected_fragment(*workspace.tab);
    if (!fragment) return fail(fragment);
    auto added = workspace.stamps.add(name, *fragment);
    if (added) tell(workspace, "The stamp is at the foot of the palette, in every level.", Tone::Good);
    return added;
}

void delete_stamp(Workspace& workspace, const std::string& name) {
    const auto remove = [&workspace, name] {
        if (const auto removed = workspace.stamps.remove(name); !removed)
            show_error(workspace, "The stamp was not deleted", removed.error());
    };
    workspace.prompts.push_back({fmt::format("Delete the stamp {}?", name),
                                 "Undo cannot bring it back.",
                                 {},
                                 {{"Delete", remove, Choice::Kind::Destructive}, {"Cancel"}},
                                 Tone::Warning});
}

void select_all(Workspace& workspace) {
    Tab& tab = *workspace.tab;
    workspace.toolbox.choose(ToolId::Select);
    Selection all = selection_in(tab.level(), Region(tab.level().tiles.bounds()), tab.visibility);
    if (!workspace.toolbox.settings.select_cells) all.cells = {};
    tab.document.select(std::move(all));
}

void select_entity(Workspace& workspace, EntityId id, bool adding) {
    finish_gestures(workspace);
    Document& document = workspace.tab->document;
    const Selection one{.entities = {id}};
    const Selection& old = document.selection();
    document.select(!adding ? one : old.contains(id) ? subtracted(old, one) : united(old, one));
    const Entity* entity = document.level().entities.find(id);
    const MapView& view = workspace.tab->view;
    if (entity && !view.screen.contains(view.to_screen(entity->at))) show_place(workspace, entity->at);
}

void turn_or_flip(Workspace& workspace, Isometry turn) {
    ToolSettings& settings = workspace.toolbox.settings;
    if (workspace.toolbox.tool() == ToolId::Stamp) {
        settings.stamp = transformed(settings.stamp, turn);
    } else if (workspace.toolbox.tool() == ToolId::Thing && has_facing(settings.thing.kind())) {
        settings.thing = turn(settings.thing);
    } else {
        const bool flips = turn.x_axis.y == 0;
        edit_level(workspace, flips ? "Flip" : "Rotate", [&](Transaction& edit) {
            if (!turn_selection(edit, turn))
                tell(workspace, "Turned, the selection would not fit on the map.");
        });
    }
}

void nudge(Workspace& workspace, Cell direction) {
    const Selection& selection = workspace.tab->document.selection();
    if (selection.empty()) {
        pan_map(workspace, corner_of(direction) * (-48 * workspace.tab->view.scale));
        return;
    }
    const Snap snap = moves_by_cells(selection) ? Snap::Cell : workspace.toolbox.settings.snap;
    const double step = snap == Snap::Cell ? 1 : snap == Snap::HalfCell ? 0.5 : 0.1;
    edit_level(workspace, "Nudge",
               [&](Transaction& edit) { move_selection(edit, corner_of(direction) * step); });
}

void reframe(Workspace& workspace, std::string label, CellRect frame) {
    Tab& tab = *workspace.tab;
    if (frame.empty() || std::max(frame.size().x, frame.size().y) > kMaxMapSide) {
        tell(workspace, fmt::format("A map is from 1 to {} cells on a side.", kMaxMapSide), Tone::Warning);
        return;
    }
    edit_level(workspace, std::move(label), [&](Transaction& edit) {
        const std::size_t lost = reframe_map(edit, frame, workspace.toolbox.settings.wall());
        if (lost > 0)
            tell(workspace,
                 fmt::format("Things left outside the map were removed: {}. Undo brings them back.", lost),
                 Tone::Warning);
    });
    tab.camera.pose.at = tab.camera.pose.at - corner_of(frame.begin);
    fit_map(workspace);
}

void change_selected(Workspace& workspace, std::string_view label, bool (*applies)(EntityKind),
                     const std::function<void(Entity&)>& change) {
    edit_field(workspace, label, [&](Transaction& edit) {
        std::vector<Entity> entities = selected_entities(edit.level(), edit.selection());
        std::erase_if(entities, [&](const Entity& entity) { return !applies(entity.kind()); });
        for (Entity& entity : entities) change(entity);
        edit.update(std::move(entities));
    });
}

void set_selected_number(Workspace& workspace, const EntityNumber& number, double value, bool together) {
    const Tiles& tiles = workspace.tab->level().tiles;
    std::optional<double> first;
    change_selected(workspace, fmt::format("Set {}", number.title), number.applies, [&](Entity& entity) {
        const Vec2 before = entity.at;
        if (!first) first = number.get(entity);
        number.set(entity, together ? std::round((value + number.get(entity) - *first) * 1e6) / 1e6 : value);
        if (entity.at == before || tiles.contains(entity.cell())) return;
        entity.at = {std::clamp(entity.at.x, 0.5, tiles.size().x - 0.5),
                     std::clamp(entity.at.y, 0.5, tiles.size().y - 0.5)};
    });
}

void change_settings(Workspace& workspace, std::string_view label,
                     const std::function<void(LevelSettings&)>& change) {
    edit_field(workspace, label, [&](Transaction& edit) {
        LevelSettings settings = edit.level().settings;
        change(settings);
        edit.set_settings(std::move(settings));
    });
}

void click_wall(Workspace& workspace, Cell wall) {
    Tab& tab = *workspace.tab;
    const Toolbox& toolbox = workspace.toolbox;
    const Tile tile = toolbox.tool() == ToolId::Door ? toolbox.settings.door : toolbox.settings.tile;
    if (!toolbox.holds(tile)) {
        finish_gestures(workspace);
        tab.document.select(selection_in(tab.level(), Region(spanning(wall, wall)), tab.visibility));
        return;
    }
    edit_level(workspace, fmt::format("Paint {}", name_of(tile)), [&](Transaction& edit) {
        paint(edit,
              is_door(tile) ? plan_door(edit.level().tiles, wall, tile) : std::vector<Paint>{{wall, tile}},
              toolbox.settings.symmetry);
    });
}

void go_to_problem(Workspace& workspace, const Problem& problem) {
    finish_gestures(workspace);
    Selection about;
    if (problem.entity) {
        about.entities = {*problem.entity};
    } else if (problem.at) {
        about.cells = Region(spanning(cell_of(*problem.at), cell_of(*problem.at)));
    }
    workspace.tab->document.select(std::move(about));
    const MapView& view = workspace.tab->view;
    const bool plain_to_see =
        problem.at && view.screen.contains(view.to_screen(*problem.at)) && view.zoom >= 12 * view.scale;
    if (problem.at && !plain_to_see) show_place(workspace, *problem.at);
}

}  // namespace earshot
