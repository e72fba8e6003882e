#include <fmt/format.h>
#include <imgui_stdlib.h>

#include "editor/app/base/chord.h"
#include "editor/app/base/keymap.h"
#include "editor/drawing/canvas/strokes.h"
#include "editor/project/content/sprite_sheet.h"
#include "editor/ui/dialogs.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr double kContentRowPoints = 36;
constexpr auto kContentShortcuts = std::to_array<std::string_view>({"edit.undo", "edit.redo", "file.save"});
constexpr auto kTints = std::to_array<std::pair<const char*, Colour>>({{"No tint", kOwnColours},
                                                                       {"Red", rgba(235, 60, 50)},
                                                                       {"Orange", rgba(245, 140, 40)},
                                                                       {"Gold", rgba(240, 205, 60)},
                                                                       {"Green", rgba(80, 200, 80)},
                                                                       {"Teal", rgba(50, 200, 200)},
                                                                       {"Blue", rgba(70, 120, 245)},
                                                                       {"Purple", rgba(175, 85, 235)},
                                                                       {"Grey", rgba(160, 160, 160)}});

void post_content(Ui& ui, void (ContentEditing::*command)()) {
    ui.post([command](Editor& editor) { (editor.content.*command)(); });
}

bool content_button(Ui& ui, const char* icon, const char* text, bool enabled, std::string_view help) {
    if (!enabled) return false;
    const std::string shown = fmt::format("{} {}", icon, text);
    same_line_if_fits(shown);
    const bool clicked = ImGui::Button(shown.c_str());
    name_item(ui, text);
    tooltip(text, "", help);
    return clicked;
}

/// On the last item. Gives the room that is left for its text.
Box draw_row_picture(Ui& ui, const SharedPicture& picture, const char* icon) {
    const Box row = item_box().grown(-ui.px(3));
    const Box square{row.min + Vec2{ui.px(2), 0}, row.min + Vec2{row.size().y + ui.px(2), row.size().y}};
    WindowCanvas canvas(ui.textures);
    if (picture) {
        draw_fitted(canvas, picture, square);
    } else {
        canvas.text(square.centre() - canvas.text_size(icon) / 2, icon, colours::kDimInk);
    }
    return {{square.max.x + ui.px(8), row.min.y}, row.max};
}

SharedPicture first_frame(const MediaSlot& slot, const ProjectSession& project) {
    const Clip frames = frames_of(slot, *project.pictures());
    return frames.empty() ? nullptr : frames.front();
}

SharedPicture content_picture(const ContentItem& item, const ProjectSession& project) {
    if (item.kind == ContentKind::Weapon) return project.art().weapon(item.name);
    const std::optional<TypeId> type = item.type();
    if (const auto kind = type ? entity_kind_of(type->kind) : std::nullopt)
        return project.art().thing(*kind, item.name);
    const std::vector<MediaSlot> slots = slots_of(item, project.project());
    return slots.empty() ? nullptr : first_frame(slots.front(), project);
}

void draw_add_row(Ui& ui, ContentKind kind) {
    const char* text = kind == ContentKind::Wall    ? "New wall…"
                       : kind == ContentKind::Sound ? "New sound…"
                                                    : "New track…";
    if (list_row(ui, text, false, 0, kContentRowPoints))
        ui.post([kind](Editor& editor) { editor.content.browse_to_add(kind); });
    tooltip(text, "", "Browse for a file, or drop one here.");
    accept_drop(ui, item_box(),
                [kind](Editor& editor, auto files) { editor.content.add_from_files(kind, files); });
    draw_cut_text(ui, draw_row_picture(ui, nullptr, icons::kAdd), text, colours::kAccent);
}

void draw_content_items(Ui& ui) {
    const ContentEditing& content = ui.editor.content;
    const ProjectSession& project = *ui.workspace.project();
    const ContentKind kind = content.kind();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    if (kind == ContentKind::Wall || kind == ContentKind::Sound || kind == ContentKind::Track)
        draw_add_row(ui, kind);
    for (int index = 0; const ContentItem& item : content.items()) {
        const std::string title = title_of(item, project.rules());
        const bool selected = item == *content.item();
        ImGui::PushID(index++);
        if (list_row(ui, title, selected, 0, kContentRowPoints))
            ui.post([item](Editor& editor) { editor.content.select(item); });
        ImGui::PopID();
        if (selected && std::exchange(ui.fields.text, title) != title && !ImGui::IsItemVisible())
            ImGui::SetScrollHereY();
        if (!ImGui::IsItemVisible()) continue;
        accept_drop(ui, item_box(),
                    [item](Editor& editor, auto files) { editor.content.import_for(item, files); });
        const char* icon = kind == ContentKind::Difficulty                            ? icons::kTuning
                           : kind == ContentKind::Sound || kind == ContentKind::Track ? icons::kNoise
                                                                                      : icons::kWarning;
        draw_row_text(ui, draw_row_picture(ui, content_picture(item, project), icon), title);
    }
    ImGui::PopStyleVar();
}

void draw_content_slot(Ui& ui, const MediaSlot& slot, std::size_t index) {
    const ProjectSession& project = *ui.workspace.project();
    const auto select = [index](Editor& editor) { editor.content.select_slot(index); };
    const float button_width = ui.px(78);
    ImGui::PushID(static_cast<int>(index));
    if (list_row(ui, slot.label, &slot == ui.editor.content.slot(), button_width + ui.px(4),
                 kContentRowPoints))
        ui.post(select);
    const Box row = item_box();
    accept_drop(ui, {row.min, row.max + Vec2{button_width, 0}}, [select](Editor& editor, auto files) {
        select(editor);
        editor.content.import_files(files);
    });
    const Box text =
        draw_row_picture(ui, first_frame(slot, project), slot.is_audio() ? icons::kNoise : icons::kFilm);
    const double middle = text.min.x + ui.px(92);
    draw_cut_text(ui, {text.min, {middle, text.max.y}}, slot.label);
    push_font(Font::Small);
    draw_cut_text(ui, {{middle, text.min.y}, text.max}, describe(slot, project.project()), colours::kDimInk);
    ImGui::PopFont();
    ImGui::SameLine(0, ui.px(4));
    if (flat_button(ui, ("Browse " + slot.label).c_str(), "Browse…", {button_width, row.size().y}, false,
                    colours::kAccent)) {
        ui.post(select);
        post_content(ui, &ContentEditing::browse_to_import);
    }
    ImGui::PopID();
}

void draw_still_preview(Ui& ui, Box box) {
    constexpr int kMaskAlpha = 110;
    const ContentEditing::SlotPreview& preview = ui.editor.content.preview();
    WindowCanvas canvas(ui.textures);
    if (!preview.picture) return;
    const double zoom = std::min(box.size().x / preview.shape.x, box.size().y / preview.shape.y);
    const Box board = box_around(box.centre(), preview.shape * zoom);
    canvas.fill(board, colours::kButton);
    canvas.picture(preview.picture, board, kUntinted);
    if (preview.mask && ui.editor.content.figure.zones)
        canvas.picture(preview.mask, board, with_alpha(kUntinted, kMaskAlpha));
}

/// The rest of the current child, less `reserved` at its bottom.
void draw_picture_preview(Ui& ui, double reserved) {
    const ContentEditing& content = ui.editor.content;
    const Vec2 room = from_imgui(ImGui::GetContentRegionAvail());
    ImGui::InvisibleButton("preview", to_imgui({std::max(1.0, room.x), std::max(1.0, room.y - reserved)}));
    name_item(ui, "preview");
    WindowCanvas canvas(ui.textures);
    canvas.fill_rounded(item_box(), ui.px(5), colours::kField);
    const Box box = item_box().grown(-ui.px(10));
    const EnemyRules* enemy = content.viewed_enemy();
    if (!enemy) {
        draw_still_preview(ui, box);
        return;
    }
    drag_to_turn(ui, *Bound(ui, EARSHOT_SETTING(content.figure.turn)));
    push_font(Font::Small);
    ui.content_painter.draw(canvas, {box, ui.scale}, *enemy, ui.workspace.project()->pictures(),
                            content.figure);
    ImGui::PopFont();
}

void draw_sheet_fields(Ui& ui, Cell before) {
    Cell grid = before;
    for (const auto& [name, count] : {std::pair{"Columns", &grid.x}, {"Rows", &grid.y}}) {
        ImGui::AlignTextToFramePadding();
        label(name, colours::kDimInk);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(ui.px(48));
        whole_field(ui, (std::string("##") + name).c_str(), *count, 1, kMaxSheetSide);
        tooltip("How the sprite sheet is cut", "", "For an enemy, eight rows are its eight views.");
        if (count == &grid.x) ImGui::SameLine();
    }
    if (grid != before && std::min(grid.x, grid.y) > 0)
        ui.post_field([grid](Editor& editor) { editor.content.set_sheet_grid(grid); });
}

void draw_sound_preview(Ui& ui, const MediaSlot& slot) {
    if (button(ui, fmt::format("{} Listen", icons::kPlay)))
        ui.post(
            [slot](Editor& editor) { editor.audio.preview(slot.name, slot.kind == MediaSlot::Kind::Track); });
    if (slot.kind == MediaSlot::Kind::Track) {
        paragraph("Drop an MP3, WAV, Ogg or FLAC file here. It is kept as an MP3.");
        return;
    }
    paragraph("Drop a WAV, MP3, Ogg or FLAC file here. It is kept as a WAV.");
    if (const auto users = users_of_sound(ui.workspace.project()->rules(), slot.name); users.size() > 1)
        paragraph(fmt::format("A new file changes it for all that play it: {}.", fmt::join(users, ", ")),
                  colours::kInk);
}

void draw_slot_preview(Ui& ui, const MediaSlot& slot) {
    const ContentEditing& content = ui.editor.content;
    if (slot.is_audio()) {
        draw_sound_preview(ui, slot);
        return;
    }
    draw_picture_preview(ui, ui.px(96));
    const bool is_clip = slot.kind == MediaSlot::Kind::Frames;
    const bool has_mask = content.viewed_enemy() != nullptr || content.preview().mask;
    if (has_mask) {
        checkbox(ui, "Hit mask", *Bound(ui, EARSHOT_SETTING(content.figure.zones)));
        tooltip("The pixels that are solid", "",
                "Shots stop at an enemy's, and pass through pickups and lamps.");
    }
    if (has_mask && is_clip) ImGui::SameLine();
    if (is_clip) checkbox(ui, "Animate", *Bound(ui, EARSHOT_SETTING(content.figure.playing)));
    if (const std::optional<Cell> grid = content.sheet_grid()) {
        draw_sheet_fields(ui, *grid);
    } else {
        paragraph(is_clip ? "Drop a sprite sheet, frames or a folder of frames here."
                          : "Drop a picture here.");
    }
}

void draw_item_buttons(Ui& ui) {
    const ContentEditing& content = ui.editor.content;
    if (content_button(ui, icons::kBrush, "Place", content.can_place(),
                       "Selects it in the palette, and goes back to the map."))
        post_content(ui, &ContentEditing::place);
    if (content_button(ui, icons::kTuning, "Tune", content.can_tune(),
                       "Opens it in the Tuning panel, and selects it in the palette."))
        post_content(ui, &ContentEditing::tune);
    if (content_button(ui, icons::kDuplicate, "Duplicate", content.can_duplicate(),
                       "Makes a variant, which you can change on its own."))
        ui.post([](Editor& editor) { editor.content.ask_for_name(true); });
    if (content_button(ui, icons::kRename, "Rename", content.can_rename(),
                       "Every level of the project follows."))
        ui.post([](Editor& editor) { editor.content.ask_for_name(false); });
    if (content_button(ui, icons::kDelete, "Delete", content.can_delete(), "Says first where it is used."))
        post_content(ui, &ContentEditing::ask_to_delete);
}

void draw_item_details(Ui& ui, const ContentItem& item) {
    const ContentEditing& content = ui.editor.content;
    const Rules& rules = ui.workspace.project()->rules();
    ImGui::Dummy({ui.px(210), ImGui::GetFrameHeight()});
    push_font(Font::Bold);
    draw_cut_text(ui, item_box(), title_of(item, rules));
    ImGui::PopFont();
    draw_item_buttons(ui);
    if (item.kind == ContentKind::Difficulty) paragraph(rules.difficulty(item.name)->description);
    if (content.is_required()) paragraph("The game needs this one, so it cannot be renamed or deleted.");
    if (!content.slot()) return;
    ImGui::BeginChild("slots", {ImGui::GetContentRegionAvail().x * 0.56F, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    for (std::size_t i = 0; i < content.slots().size(); ++i) draw_content_slot(ui, content.slots()[i], i);
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::SameLine(0, ui.px(12));
    ImGui::BeginChild("preview");
    draw_slot_preview(ui, *content.slot());
    ImGui::EndChild();
}

void draw_tint_swatches(Ui& ui, Colour chosen) {
    field_label(ui, "Tint");
    WindowCanvas canvas(ui.textures);
    for (const auto& [name, tint] : kTints) {
        if (tint != kOwnColours) ImGui::SameLine(0, ui.px(2));
        if (flat_button(ui, name, tint == kOwnColours ? icons::kClose : "", {ui.px(30), ui.px(30)},
                        tint == chosen, colours::kDimInk))
            *Bound(ui, EARSHOT_SETTING(content.form->tint)) = tint;
        tooltip(name);
        if (tint != kOwnColours) canvas.disc(item_box().centre(), ui.px(9), tint);
        if (tint == chosen) canvas.ring(item_box().centre(), ui.px(12), ui.px(2), colours::kInk);
    }
}

void draw_name_form(Ui& ui, const ContentItem& item, const ContentEditing::Form& form) {
    ImGui::BeginChild("form", {ImGui::GetContentRegionAvail().x * 0.56F, 0});
    push_font(Font::Bold);
    paragraph(fmt::format("{} {}", form.duplicates ? "Duplicate" : "Rename",
                          lower_case(title_of(item, ui.workspace.project()->rules()))),
              colours::kInk);
    ImGui::PopFont();
    field_label(ui, "Name");
    keep_focus_here(ui);
    ImGui::InputText("##name", &*Bound(ui, EARSHOT_SETTING(content.form->name)),
                     ImGuiInputTextFlags_AutoSelectAll);
    name_item(ui, "name");
    if (form.duplicates && item.kind != ContentKind::Difficulty) draw_tint_swatches(ui, form.tint);
    if (const std::optional<TypeId> type = item.type()) {
        if (const auto name = type_name_from(type->kind, form.name))
            paragraph(fmt::format("The game's files call it {}.", *name));
        if (!form.duplicates) paragraph("Every level and prefab of the project follows.");
    }
    if (!form.error.empty()) paragraph(form.error, colours::kError);
    const auto chosen = dialog_buttons(ui, {form.duplicates ? "Create" : "Rename", "Cancel"});
    if (chosen == 0) post_content(ui, &ContentEditing::submit_form);
    if (chosen == 1) ui.post([item](Editor& editor) { editor.content.select(item); });
    ImGui::EndChild();
    ImGui::SameLine(0, ui.px(12));
    ImGui::BeginChild("preview");
    if (ui.editor.content.preview().picture) draw_picture_preview(ui, 0);
    ImGui::EndChild();
}

/// False once it is closed. A dialog hides the toast and takes the keys, so this one shows and handles its
/// own.
bool draw_content_footer(Ui& ui, bool has_form) {
    for (const std::string_view id : kContentShortcuts) {
        ImGui::BeginDisabled(has_form);
        action_button(ui, id);
        ImGui::EndDisabled();
        ImGui::SameLine();
        if (!has_form && ui.key && !ImGui::IsAnyItemActive() &&
            is_bound(ui.workspace.preferences, ui.action(id), chord_of(*ui.key)))
            ui.perform(id);
    }
    const float close_width = ui.px(88);
    ImGui::Dummy(
        {ImGui::GetContentRegionAvail().x - close_width - ImGui::GetStyle().ItemSpacing.x, ui.px(30)});
    if (const std::optional<Toast>& toast = ui.workspace.dialogs.toast())
        draw_row_text(ui, item_box(), toast->text, colour_of(toast->tone));
    ImGui::SameLine();
    const bool escapes = !has_form && ui.pressed(Key::Escape) && ui.key->kind == InputEvent::Kind::KeyDown;
    return !button(ui, "Close", {close_width, ui.px(30)}) && !escapes;
}

}  // namespace

bool draw_content_dialog(Ui& ui) {
    const ContentEditing& content = ui.editor.content;
    dialog_title("Content");
    if (ContentKind kind = content.kind(); segmented(ui, "kind", kContentHeadings, kind))
        ui.post([kind](Editor& editor) { editor.content.select({kind}); });
    // Some desktops do not say where a file is dropped.
    if (!content.form) ui.on_drop = [](Editor& editor, auto files) { editor.content.import_files(files); };

    const float height = list_height(ui, 420, 230);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colours::kField);
    ImGui::BeginChild(kContentHeadings[static_cast<std::size_t>(content.kind())], {ui.px(210), height});
    draw_content_items(ui);
    ImGui::EndChild();
    ImGui::PopStyleColor();
    ImGui::SameLine(0, ui.px(14));
    ImGui::BeginChild("details", {0, height});
    if (!content.item()) {
        paragraph("The project has none.");
    } else if (content.form) {
        draw_name_form(ui, *content.item(), *content.form);
    } else {
        draw_item_details(ui, *content.item());
    }
    ImGui::EndChild();
    return draw_content_footer(ui, content.form.has_value());
}

}  // namespace earshot
