#include "editor/ui/prefab_parts.h"

#include "editor/document/tools/name_edits.h"
#include "editor/ui/dialogs.h"

namespace earshot {

void draw_name_fields(Ui& ui) {
    const Document& document = ui.tab().document;
    if (const Entity* thing = thing_to_name(document)) {
        std::string name = thing->name;
        field_label(ui, "Name");
        if (thing->kind() == EntityKind::Room) offer_keyboard(ui);
        if (text_field(ui, "##thing name", name, "Optional"))
            ui.post_field([name](Editor& editor) { editor.editing.name_selected_thing(name); });
    }
    if (const int room = room_to_name(document); room != kNoRoom) {
        std::string name = name_of_room(document, room);
        field_label(ui, "Room");
        if (text_field(ui, "##room name", name, "Name this room"))
            ui.post_field([name](Editor& editor) { editor.editing.name_selected_room(name); });
    }
}

void draw_prefab_fields(Ui& ui) {
    const auto summary = ui.editor.prefabs.summary();
    if (!summary) return;
    paragraph(summary->title, colours::of(EntityKind::Instance));
    if (!summary->detail.empty()) paragraph(summary->detail);
    bool is_local = ui.tab().prefabs.edits_are_local;
    if (checkbox(ui, ui.action("prefab.local_edits").label, is_local)) ui.perform("prefab.local_edits");
    if (summary->is_outdated) action_button(ui, "prefab.update", true);
    for (const char* id : {"prefab.apply", "prefab.revert", "prefab.unlink"}) {
        if (ui.action(id).enabled()) action_button(ui, id, true);
    }
    ImGui::Separator();
}

bool draw_prefab_dialog(Ui& ui) {
    return draw_naming_dialog(
        ui, "Make a prefab",
        "It is kept in the project, for every level. An edit inside one instance changes all of them.",
        "Make",
        [](Editor& editor, const std::string& name) { return editor.prefabs.make_from_selection(name); });
}

bool draw_name_dialog(Ui& ui) {
    const Document& document = ui.tab().document;
    const Entity* thing = thing_to_name(document);
    if (ImGui::IsWindowAppearing())
        ui.fields.text = thing ? thing->name : name_of_room(document, room_to_name(document));
    dialog_title(thing ? "Name the " + one_short_line(label_of(*thing, ui.tab().rules())) : "Name the room");
    field_label(ui, "Name");
    keep_focus_here(ui);
    text_field(ui, "##name", ui.fields.text);
    const auto chosen = dialog_buttons(ui, {"OK", "Cancel"});
    if (chosen == 0) {
        ui.post([name = ui.fields.text, is_room = thing == nullptr](Editor& editor) {
            is_room ? editor.editing.name_selected_room(name) : editor.editing.name_selected_thing(name);
            editor.editing.end_field();
        });
    }
    return !chosen;
}

}  // namespace earshot
