#include "editor/ui/property_fields.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "editor/ui/widgets.h"
#include "formats/model/text.h"
#include "formats/rules_json/property_value.h"

namespace earshot {
namespace {

/// The label on the left of a row, cut to fit. The next item leaves room for that many buttons after it.
void begin_property_row(Ui& ui, std::string_view title, bool is_set, int buttons,
                        std::string_view help = {}) {
    const float height = ImGui::GetFrameHeight();
    ImGui::Dummy({ui.px(70), height});
    draw_cut_text(ui, item_box(), title, is_set ? colours::kInk : colours::kDimInk);
    tooltip(title, "", help);
    ImGui::SameLine(0, ui.px(6));
    ImGui::SetNextItemWidth(-FLT_MIN - static_cast<float>(buttons) * (height + ui.px(2)));
}

bool row_button(Ui& ui, const std::string& id, const char* icon, std::string_view tip, bool chosen = false) {
    ImGui::SameLine(0, ui.px(2));
    const double side = ImGui::GetFrameHeight();
    const bool clicked = flat_button(ui, id.c_str(), icon, {side, side}, chosen, colours::kDimInk);
    tooltip(tip);
    return clicked;
}

bool number_value_field(Ui& ui, const char* id, const PropertyDefinition& property, Json& value, bool mixed) {
    constexpr double kLargest = std::numeric_limits<float>::max();
    const double range = property.min && property.max ? *property.max - *property.min : 20;
    const double step = std::pow(10, std::floor(std::log10(std::clamp(range, 1e-3, 1e6)))) / 100;
    double number = value.number;
    if (!number_field(ui, id, number, step, property.min.value_or(-kLargest), property.max.value_or(kLargest),
                      mixed ? "%.10g (mixed)" : "%.10g"))
        return false;
    // A drag leaves digits that nobody meant.
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1))
        number = std::clamp(std::round(number / step) / std::round(1e6 / step) * 1e6,
                            property.min.value_or(-kLargest), property.max.value_or(kLargest));
    value = number_json(number);
    return std::isfinite(number);
}

bool point_field(Ui& ui, const std::string& id, Json& value, bool mixed) {
    const std::optional<Vec2> point = mixed ? std::nullopt : point_from_json(value);
    std::string text = point ? fmt::format("{}, {}", point->x, point->y) : "";
    if (!typed_field(ui, id.c_str(), text, mixed ? "(mixed)" : "x, y")) return false;
    const auto typed = parse_json("[" + text + "]", "");
    if (!typed || typed->root.items.size() != 2) return false;
    const auto read =
        point_from_json(Json::object().set("x", typed->root.items[0]).set("y", typed->root.items[1]));
    if (read) value = point_json(*read);
    return read.has_value();
}

void draw_reference_field(Ui& ui, PropertyOwner owner, const PropertyRow& row, const std::string& id) {
    const Tab& tab = ui.tab();
    const std::string shown =
        row.mixed ? "(mixed)" : describe_reference(tab.document, tab.rules(), row.value);
    if (!ImGui::BeginCombo(id.c_str(), shown.c_str(), ImGuiComboFlags_HeightLarge)) {
        name_item(ui, id);
        return;
    }
    std::vector<const Entity*> targets;
    tab.level().entities.for_each([&](const Entity& entity) {
        if (can_refer_to(tab.document.game().properties[row.index], entity)) targets.push_back(&entity);
    });
    if (targets.empty()) label("Nothing to refer to", colours::kDimInk);
    long_list(ui, targets.size(), 22, [&](std::size_t i) {
        const std::string name = describe_target(*targets[i], tab.rules());
        const bool clicked = list_row(ui, name, name == shown, 0, 22);
        draw_cut_text(ui, item_box().grown(-ui.px(3)), name);
        if (!clicked) return;
        ImGui::CloseCurrentPopup();
        ui.post_field([owner, index = row.index, target = targets[i]->id](Editor& editor) {
            editor.properties.set_reference(owner, index, target);
        });
    });
    ImGui::EndCombo();
}

void draw_property_row(Ui& ui, PropertyOwner owner, PropertyRow row) {
    const PropertyDefinition& property = ui.tab().document.game().properties[row.index];
    const bool on_map = property.type == PropertyType::Point || property.type == PropertyType::Reference;
    const std::size_t index = row.index;
    const auto post_value = [&](std::optional<Json> value) {
        ui.post_field([owner, index, value = std::move(value)](Editor& editor) {
            editor.properties.set_value(owner, index, value);
        });
    };
    const std::optional<std::string> fault = value_fault(property, row.value);
    const std::string typed = fault ? print_json_line(row.value) : "";
    const std::string id = "##" + property.name;
    ImGui::PushID(static_cast<int>(index));
    begin_property_row(ui, as_title(in_words(property.name)), row.is_set, on_map ? 2 : 1, property.help);
    if (property.type == PropertyType::Reference) {
        draw_reference_field(ui, owner, row, id);
    } else if (on_map ? point_field(ui, id, row.value, row.mixed)
                      : plain_value_field(ui, property, row.value, row.mixed)) {
        post_value(row.value);
    }
    if (on_map && row_button(ui, "pick " + property.name, icons::kTarget, "Pick on the map",
                             ui.editor.properties.is_picking(owner, index)))
        ui.post([owner, index](Editor& editor) { editor.properties.start_picking(owner, index); });
    if (row.is_set && row_button(ui, "reset " + property.name, icons::kUndo, "Reset to the default"))
        post_value(std::nullopt);
    if (fault) paragraph(fmt::format("{:.60} is wrong: it {}.", typed, *fault), colours::kError);
    ImGui::PopID();
}

void post_key(Ui& ui, PropertyOwner owner, std::string key, std::optional<Json> value) {
    ui.post_field([owner, key = std::move(key), value = std::move(value)](Editor& editor) {
        editor.properties.set_key(owner, key, value);
    });
}

void draw_other_key(Ui& ui, PropertyOwner owner, const Json& member) {
    std::string text = print_json_line(member);
    begin_property_row(ui, member.key, true, 1, "No property declares this key. Its value is JSON.");
    const bool edited = typed_field(ui, "##value", text);
    name_item(ui, "key " + member.key);
    const Result<Json> typed = ImGui::IsItemActive() || edited ? parse_key_value(text) : Json();
    if (edited && typed) post_key(ui, owner, member.key, *typed);
    if (row_button(ui, "remove", icons::kDelete, "Remove this key"))
        post_key(ui, owner, member.key, std::nullopt);
    if (!typed) paragraph(as_title(describe(typed.error())), colours::kWarning);
}

void draw_new_key(Ui& ui, PropertyOwner owner) {
    if (flat_button(ui, "add key", fmt::format("{} Add a key", icons::kAdd), {0, ImGui::GetFrameHeight()},
                    false, colours::kDimInk)) {
        ui.new_key.clear();
        ImGui::OpenPopup("new key");
    }
    tooltip("Add a key", "",
            "For your game's own code. Project settings can declare it as a typed property.");
    ImGui::SetNextWindowSize({ui.px(220), 0});
    if (!ImGui::BeginPopup("new key")) return;
    if (!ImGui::IsAnyItemActive()) give_next_field_keyboard();
    ImGui::SetNextItemWidth(-FLT_MIN);
    text_field(ui, "##new key", ui.new_key, "Its name, then Enter");
    const std::string key(trimmed(ui.new_key));
    const auto fault = key.empty() ? std::nullopt : new_key_fault(ui.tab().document, owner, key);
    if (fault) paragraph(*fault, colours::kWarning);
    if (ui.pressed(Key::Enter) && !key.empty() && !fault) {
        post_key(ui, owner, key, Json::string(""));
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace

bool typed_field(Ui& ui, const char* id, std::string& text, const char* hint) {
    bool edited = false;
    const auto note_edit = [](ImGuiInputTextCallbackData* data) {
        *static_cast<bool*>(data->UserData) = true;
        return 0;
    };
    ImGui::InputTextWithHint(id, hint, &text,
                             ImGuiInputTextFlags_CallbackEdit | ImGuiInputTextFlags_AutoSelectAll, note_edit,
                             &edited);
    name_item(ui, id);
    return edited;
}

bool colour_field(Ui& ui, const char* id, Colour& colour) {
    const float width = ImGui::CalcItemWidth();
    ImVec4 parts = ImGui::ColorConvertU32ToFloat4(colour);
    ImGui::PushID(id);
    bool changed = ImGui::ColorEdit4("##swatch", &parts.x,
                                     ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoTooltip |
                                         ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_AlphaBar);
    ImGui::PopID();
    if (changed) colour = ImGui::ColorConvertFloat4ToU32(parts);
    ImGui::SameLine(0, ui.px(2));
    ImGui::SetNextItemWidth(width - ImGui::GetFrameHeight() - ui.px(2));
    std::string text = colour_text(colour);
    if (const auto typed = typed_field(ui, id, text) ? colour_from_text(trimmed(text)) : std::nullopt) {
        colour = *typed;
        changed = true;
    }
    return changed;
}

bool plain_value_field(Ui& ui, const PropertyDefinition& property, Json& value, bool mixed) {
    const std::string id = "##" + property.name;
    std::string text = value.kind == Json::Kind::String && !mixed ? value.text : "";
    bool changed = false;
    switch (property.type) {
    case PropertyType::Bool: {
        bool flag = value.number != 0;
        changed = checkbox(ui, (mixed ? "(mixed)#" : "#") + id, flag);
        value = Json::boolean(flag);
        return changed;
    }
    case PropertyType::Number: return number_value_field(ui, id.c_str(), property, value, mixed);
    case PropertyType::Text: changed = typed_field(ui, id.c_str(), text, mixed ? "(mixed)" : ""); break;
    case PropertyType::Enum:
        changed = dropdown(ui, id.c_str(), property.values, text, mixed ? "(mixed)" : nullptr);
        break;
    case PropertyType::Rgb: {
        Colour colour = colour_from_text(value.text).value_or(colours::kInk);
        changed = colour_field(ui, id.c_str(), colour);
        text = colour_text(colour);
        break;
    }
    case PropertyType::Point:
    case PropertyType::Reference: break;
    }
    if (changed) value = Json::string(text);
    return changed;
}

void draw_properties(Ui& ui, PropertyOwner owner) {
    const Document& document = ui.tab().document;
    std::vector<PropertyRow> rows = property_rows(document, owner);
    if (!rows.empty()) section("Properties");
    for (PropertyRow& row : rows) draw_property_row(ui, owner, std::move(row));

    const std::optional<Json> others = undeclared_keys(document, owner);
    if (!others) return;
    if (!others->items.empty()) section("Other keys");
    ImGui::PushID("other keys");
    for (const Json& member : others->items) {
        // Of repeated keys, the last is the one that an edit changes.
        if (others->find(member.key) != &member) continue;
        ImGui::PushID(member.key.c_str());
        draw_other_key(ui, owner, member);
        ImGui::PopID();
    }
    draw_new_key(ui, owner);
    ImGui::PopID();
}

}  // namespace earshot
