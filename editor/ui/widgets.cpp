#include "editor/ui/widgets.h"

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <utility>

#include "editor/drawing/canvas/strokes.h"
#include "formats/model/text.h"
#include "runtime/core/maths.h"

namespace earshot {
namespace {

/// Turns spaces into line breaks and back, so that the text keeps its length and the caret its place.
bool rewrap(std::span<char> text, float width) {
    const std::string before(text.begin(), text.end());
    std::ranges::replace(text, '\n', ' ');
    char* line = text.data();
    char* last_space = nullptr;
    for (char* at = text.data(); at <= text.data() + text.size(); ++at) {
        if (at != text.data() + text.size() && *at != ' ') continue;
        if (last_space != nullptr && ImGui::CalcTextSize(line, at).x > width) {
            *last_space = '\n';
            line = last_space + 1;
        }
        last_space = at;
    }
    return !std::ranges::equal(text, before);
}

void wrapped_label(std::string_view text, Colour colour, float width) {
    TextureCache no_pictures(false);
    WindowCanvas ruler(no_pictures);
    // ImGui would break after any comma or full stop, so it is left only the words that are wider than a
    // line.
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + width);
    label(fmt::format("{}", fmt::join(wrap_text(ruler, text, width), "\n")), colour);
    ImGui::PopTextWrapPos();
}

void draw_tooltip(std::string_view title, std::string_view key, std::string_view detail) {
    // It looks the same whatever list it is drawn from.
    const float gap = ImGui::GetStyle().ItemInnerSpacing.y;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(gap, gap));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, ImGui::GetStyle().PopupRounding);
    ImGui::BeginTooltip();
    push_font(Font::Text);
    const float width = ImGui::GetFontSize() * 26;
    wrapped_label(title, colours::kInk, width);
    if (!key.empty()) {
        if (item_box().size().x + ImGui::CalcTextSize(std::string(key).c_str()).x < width)
            ImGui::SameLine(0, ImGui::GetFontSize());
        wrapped_label(key, colours::kAccent, width);
    }
    if (!detail.empty()) wrapped_label(detail, colours::kDimInk, width);
    ImGui::PopFont();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

/// Passes on what the last item returned.
bool named(Ui& ui, std::string_view name, bool result) {
    name_item(ui, name);
    return result;
}

bool draw_flat_button(Ui& ui, const char* id, std::string_view text, Vec2 size, bool chosen, Colour colour) {
    WindowCanvas canvas(ui.textures);
    const Vec2 text_size = canvas.text_size(text);
    if (size.x == 0) size.x = text_size.x + ui.px(16);
    const bool clicked = ImGui::InvisibleButton(id, to_imgui(size));
    const Box box = item_box();
    if (chosen) canvas.fill_rounded(box, ui.px(4), colours::kChosen);
    if (ImGui::IsItemHovered()) canvas.fill_rounded(box, ui.px(4), colours::kHover);
    const int alpha = ImGui::GetStyle().Alpha < 1 ? 80 : 255;
    canvas.text(box.centre() - text_size / 2, text, with_alpha(chosen ? colours::kAccent : colour, alpha));
    return clicked;
}

}  // namespace

void begin_region(const char* id, Box box, Vec2 padding, Colour background, bool scrolls) {
    ImGui::SetNextWindowPos(to_imgui(box.min));
    ImGui::SetNextWindowSize(to_imgui({std::max(1.0, box.size().x), std::max(1.0, box.size().y)}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, to_imgui(padding));
    ImGui::PushStyleColor(ImGuiCol_WindowBg, background);
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing |
                     (scrolls ? 0 : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse));
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
}

Box item_box() {
    return {from_imgui(ImGui::GetItemRectMin()), from_imgui(ImGui::GetItemRectMax())};
}

void name_item(Ui& ui, std::string_view name) {
    if (ImGui::IsItemVisible()) ui.widgets.add(name, item_box());
}

void accept_drop(Ui& ui, Box box, DropCommand command) {
    if (ImGui::IsWindowHovered() && box.contains(ui.pointer.at)) ui.on_drop = std::move(command);
}

Colour colour_of(Tone tone) {
    return std::array{colours::kSelection, colours::kGood, colours::kWarning,
                      colours::kError}[static_cast<std::size_t>(tone)];
}

const char* icon_of(Tone tone) {
    return std::array{icons::kInfo, icons::kGood, icons::kWarning,
                      icons::kError}[static_cast<std::size_t>(tone)];
}

void label(std::string_view text, Colour colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(std::string(text).c_str());
    ImGui::PopStyleColor();
}

void paragraph(std::string_view text, Colour colour) {
    wrapped_label(text, colour, std::max(1.0F, ImGui::GetContentRegionAvail().x));
}

void section(std::string_view title) {
    push_font(Font::Small);
    paragraph(title);
    ImGui::PopFont();
}

void draw_cut_text(Ui& ui, Box box, std::string_view text, Colour colour) {
    WindowCanvas canvas(ui.textures);
    std::string shown = one_line(text.substr(0, 600));
    if (canvas.text_size(shown).x > box.size().x + 1) {
        ui.cut_texts.push_back(shown);
        // Beside a row's own tooltip, it would say the same twice.
        if (box.contains(ui.pointer.at) && ImGui::IsWindowHovered() && !has_tooltip())
            draw_tooltip(shown, "", "");
        double width = canvas.text_size("…").x;
        std::size_t kept = 0;
        while (kept < shown.size()) {
            const std::string_view next = first_character(std::string_view(shown).substr(kept));
            width += canvas.text_size(next).x - 0.5;  // ImGui rounds each width up.
            if (width > box.size().x) break;
            kept += next.size();
        }
        shown = shown.substr(0, kept) + "…";
    }
    canvas.text({box.min.x, box.centre().y - ImGui::GetTextLineHeight() / 2}, shown, colour);
}

void draw_right_text(Ui& ui, Box box, const std::string& text, Colour colour) {
    draw_cut_text(ui, {{box.max.x - ImGui::CalcTextSize(text.c_str()).x, box.min.y}, box.max}, text, colour);
}

void draw_row_text(Ui& ui, Box box, std::string_view text, Colour colour) {
    WindowCanvas canvas(ui.textures);
    const std::string whole = one_line(text.substr(0, 600));
    const bool fits = canvas.text_size(whole).x <= box.size().x;
    push_font(fits ? Font::Text : Font::Small);
    const std::vector<std::string> lines = wrap_text(canvas, whole, box.size().x);
    if (lines.size() == 1) {
        draw_cut_text(ui, box, whole, colour);
    } else {
        const Vec2 half_line{0, ImGui::GetTextLineHeight() / 2};
        draw_cut_text(ui, {box.min - half_line, box.max - half_line}, lines.front(), colour);
        draw_cut_text(ui, {box.min + half_line, box.max + half_line},
                      fmt::format("{}", fmt::join(lines.begin() + 1, lines.end(), " ")), colour);
    }
    ImGui::PopFont();
}

void same_line_if_fits(double width, float gap) {
    const double right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    if (item_box().max.x + gap + width <= right) ImGui::SameLine(0, gap);
}

void same_line_if_fits(const std::string& text) {
    const ImGuiStyle& style = ImGui::GetStyle();
    same_line_if_fits(ImGui::CalcTextSize(text.c_str()).x + ImGui::GetFrameHeight() +
                      style.ItemInnerSpacing.x);
}

void tooltip(std::string_view title, std::string_view key, std::string_view detail) {
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsItemActive())
        draw_tooltip(title, key, detail);
}

void field_label(const Ui& ui, std::string_view text) {
    const float start = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    label(text, colours::kDimInk);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), start + ui.px(76)));
    ImGui::SetNextItemWidth(-FLT_MIN);
}

bool text_field(Ui& ui, const char* id, std::string& text, const char* hint) {
    return named(ui, id, ImGui::InputTextWithHint(id, hint, &text));
}

bool search_field(Ui& ui, const char* id, std::string& text, const char* hint) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    return text_field(ui, id, text, (std::string(icons::kSearch) + " " + hint).c_str());
}

bool wrapped_field(Ui& ui, const char* id, std::string& text, int lines) {
    const ImGuiStyle& style = ImGui::GetStyle();
    float width = ImGui::GetContentRegionAvail().x - 2 * style.FramePadding.x - style.ScrollbarSize;
    std::string shown = text;
    rewrap(shown, width);
    const auto keep_wrapped = [](ImGuiInputTextCallbackData* data) {
        data->BufDirty = rewrap({data->Buf, static_cast<std::size_t>(data->BufTextLen)},
                                *static_cast<float*>(data->UserData));
        return 0;
    };
    const ImVec2 size{-FLT_MIN,
                      static_cast<float>(lines) * ImGui::GetTextLineHeight() + 2 * style.FramePadding.y};
    if (!named(
            ui, id,
            ImGui::InputTextMultiline(
                id, &shown, size, ImGuiInputTextFlags_CallbackEdit | ImGuiInputTextFlags_CtrlEnterForNewLine,
                keep_wrapped, &width)))
        return false;
    std::ranges::replace(shown, '\n', ' ');
    text = std::move(shown);
    return true;
}

void offer_keyboard(Ui& ui) {
    if (!ui.workspace.dialogs.wants_text) return;
    give_next_field_keyboard();
    ui.post_field([](Editor& editor) { editor.workspace.dialogs.wants_text = false; });
}

bool number_field(Ui& ui, const char* id, double& value, double step, double min, double max,
                  const char* format) {
    return named(ui, id,
                 ImGui::DragScalar(id, ImGuiDataType_Double, &value, static_cast<float>(step), &min, &max,
                                   format, ImGuiSliderFlags_AlwaysClamp));
}

bool whole_field(Ui& ui, const char* id, int& value, int min, int max) {
    return named(ui, id, ImGui::DragInt(id, &value, 0.3F, min, max, "%d", ImGuiSliderFlags_AlwaysClamp));
}

bool segmented(Ui& ui, const char* id, std::span<const char* const> labels, int& chosen) {
    const int before = chosen;
    ImGui::PushID(id);
    ImGui::BeginGroup();
    for (int i = 0; std::cmp_less(i, labels.size()); ++i) {
        const double width = ImGui::CalcTextSize(labels[i]).x + ui.px(12);
        if (i > 0) same_line_if_fits(width, ui.px(2));
        if (flat_button(ui, labels[i], labels[i], {width, ImGui::GetFrameHeight()}, i == before)) chosen = i;
    }
    ImGui::EndGroup();
    ImGui::PopID();
    return chosen != before;
}

bool dropdown_items(Ui& ui, std::span<const std::string> items, std::string& chosen) {
    bool changed = false;
    for (const std::string& item : items) {
        ImGui::PushID(static_cast<int>(&item - items.data()));
        const bool clicked = ImGui::Selectable("", item == chosen);
        name_item(ui, item);
        ImGui::SameLine(0, 0);
        label(item);
        ImGui::PopID();
        if (clicked) chosen = item;
        changed = changed || clicked;
    }
    return changed;
}

bool dropdown(Ui& ui, const char* id, std::span<const std::string> items, std::string& chosen,
              const char* shown) {
    if (!ImGui::BeginCombo(id, shown ? shown : chosen.c_str(), ImGuiComboFlags_HeightLarge))
        return named(ui, id, false);
    const bool changed = dropdown_items(ui, items, chosen);
    ImGui::EndCombo();
    return changed;
}

bool button(Ui& ui, const std::string& text, ImVec2 size) {
    return named(ui, text, ImGui::Button(text.c_str(), size));
}

bool checkbox(Ui& ui, const std::string& text, bool& value) {
    return named(ui, text, ImGui::Checkbox(text.c_str(), &value));
}

bool flat_button(Ui& ui, const char* id, std::string_view text, Vec2 size, bool chosen, Colour colour) {
    return named(ui, id, draw_flat_button(ui, id, text, size, chosen, colour));
}

bool primary_button(Ui& ui, const std::string& text, float width, Colour colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colours::kGutter);
    ImGui::PushStyleColor(ImGuiCol_Button, colour);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, blend(colour, rgba(255, 255, 255, 50)));
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, blend(colour, rgba(0, 0, 0, 40)));
    push_font(Font::Bold);
    const bool clicked = button(ui, text, {width, 0});
    ImGui::PopFont();
    ImGui::PopStyleColor(4);
    return clicked;
}

void action_button(Ui& ui, std::string_view id, bool labelled) {
    action_button(ui, ui.action(id), labelled, 30);
}

void action_button(Ui& ui, const Action& shown, bool labelled, double icon_points) {
    ImGui::BeginDisabled(!shown.enabled());
    const std::string text = labelled ? std::string(shown.icon) + " " + shown.label : shown.icon;
    if (flat_button(ui, shown.id.c_str(), text, {labelled ? 0 : ui.px(icon_points), ui.px(30)},
                    shown.checked && shown.checked()))
        ui.perform(shown);
    ImGui::EndDisabled();
    tooltip(shown.label, ui.shortcut(shown));
}

bool list_row(Ui& ui, std::string_view name, bool selected, double reserved, double points) {
    const Vec2 size{std::max(1.0, ImGui::GetContentRegionAvail().x - reserved), ui.px(points)};
    return named(ui, name, draw_flat_button(ui, "row", "", size, selected, colours::kInk));
}

void draw_action_row(Ui& ui, const Action& shown, const std::string& keys) {
    const Box box = item_box().grown(-ui.px(6));
    draw_cut_text(ui, box, shown.menu, colours::kDimInk);
    draw_cut_text(ui, {box.min + Vec2{ui.px(68), 0}, box.max}, shown.label);
    draw_right_text(ui, box, keys, colours::kAccent);
}

void draw_swatch_plate(Ui& ui, bool chosen) {
    WindowCanvas canvas(ui.textures);
    if (chosen) canvas.fill_rounded(item_box(), ui.px(5), colours::kAccent);
    canvas.fill_rounded(item_box().grown(chosen ? -ui.px(2) : 0), ui.px(4),
                        ImGui::IsItemHovered() ? blend(colours::kButton, colours::kHover) : colours::kButton);
}

void drag_to_turn(const Ui& ui, double& turn) {
    constexpr double kPointsPerTurn = 240;
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (const double by = ImGui::GetIO().MouseDelta.x; ImGui::IsItemActive() && by != 0)
        turn = wrap_angle(turn - by * kFullTurn / ui.px(kPointsPerTurn));
}

void long_list(const Ui& ui, std::size_t count, double points, const std::function<void(std::size_t)>& row) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), ui.px(points));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            ImGui::PushID(i);
            row(i);
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
}

void progress_bar(int done, int total, Vec2 size) {
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, with_alpha(colours::kAccent, 130));
    ImGui::ProgressBar(static_cast<float>(done) / static_cast<float>(std::max(total, 1)), to_imgui(size),
                       fmt::format("{} of {}", done, total).c_str());
    ImGui::PopStyleColor();
}

void draw_loadout_warning(const std::string& warning) {
    if (!warning.empty()) paragraph(as_title(warning) + ".", colours::kWarning);
}

}  // namespace earshot
