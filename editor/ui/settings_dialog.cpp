#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "editor/analysis/checks/rule.h"
#include "editor/app/base/chord.h"
#include "editor/app/base/keymap.h"
#include "editor/drawing/canvas/tile_painter.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/property_fields.h"
#include "formats/model/text.h"
#include "formats/rules_json/game_json.h"
#include "formats/rules_json/property_value.h"

// The project settings: one section for each list of earshot.json.

namespace earshot {
namespace {

const GameDefinition& shown_game(const Ui& ui) {
    return ui.workspace.project()->rules().game;
}

/// Calls one of GameSettings' functions after the frame, as part of the edit of a field.
template <class Method, class... Arguments>
void post_to_settings(Ui& ui, Method method, Arguments... arguments) {
    ui.post_field([method, ... values = std::move(arguments)](Editor& editor) {
        std::invoke(method, editor.game_settings, values...);
    });
}

void post_game_edit(Ui& ui, std::string step, GameSettings::Change change) {
    post_to_settings(ui, &GameSettings::edit, std::move(step), std::move(change));
}

template <class Item>
void post_removal(Ui& ui, std::string step, std::vector<Item> GameDefinition::* list, std::size_t index) {
    post_game_edit(ui, std::move(step), [list, index](GameDefinition& game) {
        (game.*list).erase((game.*list).begin() + static_cast<std::ptrdiff_t>(index));
    });
}

/// For a name that levels follow, which must not pass through each half-typed one.
bool finished_field(Ui& ui, const char* id, std::string& text) {
    // ImGui drops a field's text as soon as a click goes elsewhere.
    if (typed_field(ui, id, text)) ui.fields.text = text;
    if (!ImGui::IsItemDeactivatedAfterEdit()) return false;
    text = std::exchange(ui.fields.text, "");
    return !ui.pressed(Key::Escape);
}

bool removal_button(Ui& ui, std::string_view what) {
    const double side = ImGui::GetFrameHeight();
    ImGui::SameLine();
    const bool clicked = flat_button(ui, "remove", icons::kDelete, {side, side}, false, colours::kDimInk);
    tooltip(fmt::format("Remove this {}", what));
    return clicked;
}

bool adding_button(Ui& ui, std::string_view text) {
    const bool clicked = button(ui, fmt::format("{} {}", icons::kAdd, text));
    name_item(ui, text);
    return clicked;
}

/// Each title stands that many points from the left.
void draw_column_titles(const Ui& ui, std::initializer_list<std::pair<const char*, double>> titles) {
    for (const auto& [title, points] : titles) {
        if (&title != &titles.begin()->first) ImGui::SameLine();
        ImGui::SetCursorPosX(ui.px(points));
        section(title);
    }
}

void begin_column(const Ui& ui, double points, double width) {
    ImGui::SameLine(ui.px(points));
    ImGui::SetNextItemWidth(ui.px(width));
}

/// A file that is dropped anywhere on the page is added too.
void draw_add_from_file(Ui& ui, std::string_view text, ContentKind kind) {
    if (adding_button(ui, text)) ui.post([kind](Editor& editor) { editor.content.browse_to_add(kind); });
    tooltip("Browse for a file, or drop one here.");
    if (!ui.on_drop)
        ui.on_drop = [kind](Editor& editor, auto files) { editor.content.add_from_files(kind, files); };
}

void draw_wall_row(Ui& ui, Tile tile) {
    const WallDefinition* listed = shown_game(ui).wall(tile);
    WallDefinition wall = listed ? *listed : WallDefinition{tile};
    const float side = ImGui::GetFrameHeight();
    ImGui::Dummy({side, side});
    WindowCanvas canvas(ui.textures);
    const Vec2 corner = item_box().min;
    draw_tile(canvas, item_box(), tile, ui.workspace.project()->art());

    std::string letter(1, letter_of(tile));
    begin_column(ui, 36, 44);
    ImGui::BeginDisabled(!is_added_wall(tile));
    if (finished_field(ui, "##letter", letter))
        post_to_settings(ui, &GameSettings::set_wall_letter, tile, letter);
    ImGui::EndDisabled();
    begin_column(ui, 88, 190);
    if (typed_field(ui, "##name", wall.name, std::string(name_of(tile)).c_str()))
        post_to_settings(ui, &GameSettings::rename_wall, tile, wall.name);
    ImGui::SameLine(ui.px(286));
    const ContentItem item{ContentKind::Wall, "", tile};
    if (button(ui, "Choose…")) {
        ui.post([item](Editor& editor) {
            editor.content.select(item);
            editor.content.browse_to_import();
        });
    }
    ImGui::SameLine();
    ImGui::Dummy({ImGui::GetContentRegionAvail().x - side - ui.px(12), side});
    const bool is_stock = wall.picture.empty() && !is_added_wall(tile);
    draw_cut_text(ui, item_box(), is_stock ? "From textures.json" : wall.picture, colours::kDimInk);
    accept_drop(ui, {corner, item_box().max},
                [item](Editor& editor, auto files) { editor.content.import_for(item, files); });
    if (listed != nullptr && removal_button(ui, is_added_wall(tile) ? "wall" : "name and picture"))
        post_removal(ui, "Remove a wall", &GameDefinition::walls, listed - shown_game(ui).walls.data());
}

void draw_wall_settings(Ui& ui) {
    paragraph(
        "A wall's letter stands for it in maps. The stock game has only the first five, so its own code "
        "must learn each new one.");
    draw_column_titles(ui, {{"Letter", 36}, {"Name", 88}, {"Picture", 286}});
    for (int row = 0; const Tile wall : plain_walls(shown_game(ui))) {
        ImGui::PushID(row++);
        draw_wall_row(ui, wall);
        ImGui::PopID();
    }
    ImGui::BeginDisabled(!unused_wall(shown_game(ui)));
    draw_add_from_file(ui, "Add a wall…", ContentKind::Wall);
    ImGui::EndDisabled();
}

void draw_sound_settings(Ui& ui) {
    paragraph(
        "Weapons and enemies may use these sounds besides the stock ones. Each is the file sounds/NAME.wav.");
    for (std::size_t i = 0; i < shown_game(ui).sounds.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        std::string name = shown_game(ui).sounds[i];
        ImGui::AlignTextToFramePadding();
        label(name);
        ImGui::SameLine(ui.px(240));
        ImGui::Dummy({});
        if (removal_button(ui, "sound")) post_removal(ui, "Remove a sound", &GameDefinition::sounds, i);
        ImGui::PopID();
    }
    draw_add_from_file(ui, "Add a sound…", ContentKind::Sound);
}

void draw_marker_row(Ui& ui, std::size_t index) {
    MarkerDefinition marker = shown_game(ui).markers[index];
    ImGui::SetNextItemWidth(ui.px(190));
    if (finished_field(ui, "##name", marker.name))
        post_to_settings(ui, &GameSettings::rename_marker, index, marker.name);
    begin_column(ui, 198, 190);
    if (finished_field(ui, "##list", marker.list))
        post_to_settings(ui, &GameSettings::set_marker_list, index, marker.list);
    begin_column(ui, 396, 120);
    if (colour_field(ui, "##colour", marker.colour)) {
        post_game_edit(ui, "Change a marker's colour", [index, colour = marker.colour](GameDefinition& game) {
            game.markers.at(index).colour = colour;
        });
    }
    if (removal_button(ui, "kind of marker")) post_to_settings(ui, &GameSettings::remove_marker, index);
}

void draw_marker_settings(Ui& ui) {
    paragraph(
        "A marker is a place for your game's own code, such as a trigger or a camera. Each kind is in the "
        "palette, and Earshot's play ignores it.");
    if (!shown_game(ui).markers.empty())
        draw_column_titles(ui, {{"Name", 0}, {"Key of its list in a level", 198}, {"Colour", 396}});
    for (std::size_t i = 0; i < shown_game(ui).markers.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        draw_marker_row(ui, i);
        ImGui::PopID();
    }
    if (adding_button(ui, "Add a kind of marker")) post_to_settings(ui, &GameSettings::add_marker);
}

template <class Value>
void post_property_part(Ui& ui, std::size_t index, Value PropertyDefinition::* part, const Value& value) {
    post_game_edit(ui, "Change a property",
                   [index, part, value](GameDefinition& game) { game.properties.at(index).*part = value; });
}

void draw_owner_list(Ui& ui, std::size_t index, const char* title,
                     std::vector<std::string> PropertyDefinition::* list) {
    std::vector<std::string> words = shown_game(ui).properties[index].*list;
    std::vector<std::string> choices =
        owner_choices(ui.workspace.project()->rules(), list == &PropertyDefinition::to);
    for (const std::string& word : words) {
        if (std::ranges::count(choices, word) == 0) choices.push_back(word);
    }
    const std::string id = fmt::format("##{}", title);
    const std::string shown = words.empty() ? "Any thing" : fmt::format("{}", fmt::join(words, ", "));
    field_label(ui, title);
    if (!ImGui::BeginCombo(id.c_str(), shown.c_str(), ImGuiComboFlags_HeightLarge)) {
        name_item(ui, id);
        return;
    }
    for (const std::string& choice : choices) {
        bool chosen = std::ranges::count(words, choice) > 0;
        if (!checkbox(ui, choice, chosen)) continue;
        if (std::erase(words, choice) == 0) words.push_back(choice);
        post_property_part(ui, index, list, words);
    }
    ImGui::EndCombo();
}

void draw_range_fields(Ui& ui, std::size_t index) {
    field_label(ui, "Range");
    for (const auto& [id, bound] :
         {std::pair{"##min", &PropertyDefinition::min}, {"##max", &PropertyDefinition::max}}) {
        const std::optional<double>& value = shown_game(ui).properties[index].*bound;
        const bool is_max = bound == &PropertyDefinition::max;
        std::string text = value ? fmt::format("{}", *value) : "";
        if (is_max) ImGui::SameLine();
        ImGui::SetNextItemWidth(ui.px(110));
        if (typed_field(ui, id, text, is_max ? "No max" : "No min"))
            post_to_settings(ui, &GameSettings::set_bound, index, bound, text);
    }
}

void draw_property_form(Ui& ui, std::size_t index) {
    PropertyDefinition property = shown_game(ui).properties[index];
    Json value = default_of(property);
    field_label(ui, "Name");
    if (std::string name = property.name; finished_field(ui, "##property name", name))
        post_to_settings(ui, &GameSettings::rename_property, index, name);
    draw_owner_list(ui, index, "On", &PropertyDefinition::on);
    field_label(ui, "Type");
    if (segmented(ui, "type", std::array{"Bool", "Number", "Text", "Enum", "Colour", "Point", "Reference"},
                  property.type))
        post_to_settings(ui, &GameSettings::set_property_type, index, property.type);
    property.type = shown_game(ui).properties[index].type;
    if (property.type == PropertyType::Number) draw_range_fields(ui, index);
    if (property.type == PropertyType::Reference)
        draw_owner_list(ui, index, "Refers to", &PropertyDefinition::to);
    if (property.type == PropertyType::Enum) {
        std::string values = fmt::format("{}", fmt::join(property.values, ", "));
        field_label(ui, "Values");
        if (typed_field(ui, "##values", values, "With commas between them"))
            post_to_settings(ui, &GameSettings::set_enum_values, index, values);
    }
    if (property.type != PropertyType::Point && property.type != PropertyType::Reference) {
        field_label(ui, "Default");
        property.name = "default";
        if (plain_value_field(ui, property, value))
            post_property_part(ui, index, &PropertyDefinition::default_value, print_json_line(value));
    }
    field_label(ui, "Help");
    if (typed_field(ui, "##help", property.help, "Shown as a tooltip in the inspector"))
        post_property_part(ui, index, &PropertyDefinition::help, property.help);
}

void draw_property_settings(Ui& ui) {
    paragraph(
        "A property is a key of a thing or of the level, for your game's own code. It gets a field in the "
        "inspector or the Level panel, and its values are checked.");
    for (std::size_t i = 0; i < shown_game(ui).properties.size(); ++i) {
        const PropertyDefinition& property = shown_game(ui).properties[i];
        const bool open = ui.editor.game_settings.open_property == i;
        ImGui::PushID(static_cast<int>(i));
        if (list_row(ui, "property " + property.name, open, ImGui::GetFrameHeight() + ui.px(12)))
            *Bound(ui, EARSHOT_SETTING(game_settings.open_property)) = open ? std::nullopt : std::optional(i);
        const Box row = item_box().grown(-ui.px(4));
        draw_cut_text(ui, {row.min, {row.min.x + ui.px(180), row.max.y}},
                      fmt::format("{} {}", open ? icons::kExpanded : icons::kCollapsed, property.name));
        draw_cut_text(ui, {row.min + Vec2{ui.px(190), 0}, row.max},
                      fmt::format("{} on {}", name_of(property.type), fmt::join(property.on, ", ")),
                      colours::kDimInk);
        if (removal_button(ui, "property"))
            post_removal(ui, "Remove a property", &GameDefinition::properties, i);
        if (open) {
            ImGui::Indent(ui.px(24));
            draw_property_form(ui, i);
            ImGui::Unindent(ui.px(24));
            ImGui::Spacing();
        }
        ImGui::PopID();
    }
    if (adding_button(ui, "Add a property")) post_to_settings(ui, &GameSettings::add_property);
}

void draw_design_figure(Ui& ui, const DesignFigure& figure) {
    double value = shown_game(ui).design.*figure.value;
    const double stock = DesignFigures().*figure.value;
    ImGui::SetCursorPosX(ui.px(190));
    ImGui::SetNextItemWidth(ui.px(80));
    if (number_field(ui, fmt::format("##{}", figure.key).c_str(), value, figure.whole ? 0.3 : 0.02, 0,
                     kMaxDesignFigure, figure.whole ? "%.0f" : "%.2f")) {
        post_game_edit(ui, "Change a design figure", [&figure, value](GameDefinition& game) {
            game.design.*figure.value = figure.whole ? std::round(value) : value;
        });
    }
    ImGui::SameLine();
    label(value == stock ? std::string(figure.label) : fmt::format("{} (stock: {})", figure.label, stock),
          value == stock ? colours::kInk : colours::kAccent);
}

void draw_design_rule(Ui& ui, const CheckRule& rule) {
    const std::string name(rule.name);
    bool on = std::ranges::count(shown_game(ui).disabled_rules, name) == 0;
    if (checkbox(ui, name, on)) {
        post_game_edit(ui, on ? "Turn a rule on" : "Turn a rule off", [name](GameDefinition& game) {
            if (std::erase(game.disabled_rules, name) == 0) game.disabled_rules.push_back(name);
        });
    }
    ImGui::SameLine(ui.px(190));
    paragraph(rule.summary);
    for (const DesignFigure& figure : design_figures()) {
        if (on && figure.rule == rule.name) draw_design_figure(ui, figure);
    }
}

void draw_design_settings(Ui& ui) {
    paragraph(
        "A rule that is turned off is not checked in any level of the project. The descriptions give the "
        "stock game's figures.");
    search_field(ui, "##search", ui.fields.text, "Search rules");
    for (const auto& [title, severity] :
         {std::pair{"Warnings", Severity::Warning}, {"Errors", Severity::Error}}) {
        bool titled = false;
        for (const CheckRule& rule : check_rules()) {
            if (rule.severity != severity ||
                !matches_search(fmt::format("{} {}", rule.name, rule.summary), ui.fields.text))
                continue;
            if (!std::exchange(titled, true)) section(title);
            draw_design_rule(ui, rule);
        }
    }
}

struct SettingsPage {
    const char* title;
    void (*draw)(Ui&);
};
/// In the order of SettingsSection.
constexpr auto kSettingsPages = std::to_array<SettingsPage>({{"Walls", draw_wall_settings},
                                                             {"Sounds", draw_sound_settings},
                                                             {"Markers", draw_marker_settings},
                                                             {"Properties", draw_property_settings},
                                                             {"Design rules", draw_design_settings}});

void draw_settings_pages(Ui& ui) {
    const float height = list_height(ui, 430, 220);
    const auto shown = static_cast<std::size_t>(ui.editor.game_settings.section);
    ImGui::BeginChild("sections", {ui.px(130), height});
    for (std::size_t i = 0; i < kSettingsPages.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (list_row(ui, kSettingsPages[i].title, i == shown, 0, 28))
            *Bound(ui, EARSHOT_SETTING(game_settings.section)) = static_cast<SettingsSection>(i);
        draw_cut_text(ui, item_box().grown(-ui.px(8)), kSettingsPages[i].title,
                      i == shown ? colours::kAccent : colours::kInk);
        ImGui::PopID();
    }
    ImGui::EndChild();
    ImGui::SameLine(0, ui.px(16));
    ImGui::BeginChild(kSettingsPages[shown].title, {0, height});
    kSettingsPages[shown].draw(ui);
    ImGui::EndChild();
}

}  // namespace

bool draw_settings_dialog(Ui& ui) {
    if (!ui.workspace.project()) return false;
    // A dialog keeps the keys from the editor's shortcuts, and Enter here only ends the typing in a field.
    const bool typing = ImGui::GetIO().WantTextInput;
    dialog_title("Project settings");
    paragraph("How this game differs from the stock one. Saving the project writes it to earshot.json.");
    ImGui::Spacing();
    draw_settings_pages(ui);
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()});
    draw_cut_text(ui, item_box(), ui.editor.game_settings.error(), colours::kError);
    for (const char* id : {"edit.undo", "edit.redo", "file.save"}) {
        action_button(ui, id, true);
        ImGui::SameLine(0, ui.px(4));
        if (!typing && ui.key && is_bound(ui.workspace.preferences, ui.action(id), chord_of(*ui.key)))
            ui.perform(id);
    }
    if (typing && ui.pressed(Key::Enter)) ui.key.reset();
    return !dialog_buttons(ui, {"Close"});
}

}  // namespace earshot
