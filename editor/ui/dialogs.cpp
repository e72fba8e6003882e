#include "editor/ui/dialogs.h"

#include <fmt/core.h>

#include "editor/ui/parts.h"
#include "editor/ui/project_parts.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

struct DialogKind {
    const char* id;
    double points;  ///< Its width.
    bool (*draw)(Ui&);
};

bool draw_prompt(Ui& ui) {
    constexpr std::size_t kMaxDetailsUnscrolled = 6;
    const Prompt& prompt = ui.workspace.dialogs.prompts().front();
    label(icon_of(prompt.tone), colour_of(prompt.tone));
    ImGui::SameLine();
    push_font(Font::Bold);
    paragraph(prompt.title, colours::kInk);
    ImGui::PopFont();
    paragraph(prompt.text, colours::kInk);
    const bool scrolls = prompt.details.size() > kMaxDetailsUnscrolled;
    if (scrolls) ImGui::BeginChild("details", {0, list_height(ui, 240, 200)});
    for (const std::string& detail : prompt.details) paragraph(detail);
    if (scrolls) ImGui::EndChild();

    std::vector<std::string> labels;
    std::ranges::transform(prompt.choices, std::back_inserter(labels), &Choice::label);
    const auto chosen = dialog_buttons(ui, labels, prompt.default_choice());
    if (chosen) ui.post([choice = *chosen](Editor& editor) { editor.workspace.dialogs.answer(choice); });
    return true;  // Answering removes it, and leaves any dialog behind it open.
}

/// In the order of Dialog.
constexpr auto kDialogs = std::to_array<DialogKind>({
    {"", 0, nullptr},
    {"commands", 520, draw_command_palette},
    {"help", 980, draw_help_dialog},
    {"content", 980, draw_content_dialog},
    {"preferences", 560, draw_preferences_dialog},
    {"new level", 480, draw_new_level_dialog},
    {"resize", 360, draw_resize_dialog},
    {"stamp", 380, draw_stamp_dialog},
    {"prefab", 420, draw_prefab_dialog},
    {"name", 380, draw_name_dialog},
    {"rename", 440, draw_rename_dialog},
    {"import", 900, draw_import_dialog},
    {"play options", 620, draw_play_options_dialog},
    {"project settings", 820, draw_settings_dialog},
    {"earlier versions", 1280, draw_versions_dialog},
});

DialogKind wanted_dialog(const Dialogs& dialogs) {
    if (!dialogs.prompts().empty()) return {"prompt", 520, draw_prompt};
    if (dialogs.browser()) return {"browser", 760, draw_browser_dialog};
    return kDialogs[static_cast<std::size_t>(dialogs.dialog())];
}

}  // namespace

std::size_t dialog_count() {
    return kDialogs.size();
}

void dialog_title(std::string_view title) {
    push_font(Font::Title);
    label(title);
    ImGui::PopFont();
    ImGui::Spacing();
}

std::optional<std::size_t> dialog_buttons(Ui& ui, const std::vector<std::string>& labels,
                                          std::size_t default_button) {
    const auto width_of = [&](const std::string& text) {
        return std::max(ui.px(88), ImGui::CalcTextSize(text.c_str()).x + ui.px(28));
    };
    float total = -ImGui::GetStyle().ItemSpacing.x;
    for (const std::string& text : labels) total += width_of(text) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::Spacing();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - total);

    std::optional<std::size_t> chosen;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        const bool clicked = i == default_button ? primary_button(ui, labels[i], width_of(labels[i]))
                                                 : button(ui, labels[i], {width_of(labels[i]), 0});
        if (clicked) chosen = i;
    }
    // A key that is still held from the last dialog answers nothing.
    if (ui.key && ui.key->kind == InputEvent::Kind::KeyRepeat) return chosen;
    if (ui.pressed(Key::Enter)) return default_button;
    return ui.pressed(Key::Escape) ? labels.size() - 1 : chosen;
}

void post_dialog_command(Ui& ui, std::function<Result<>(Editor&)> command) {
    ui.post([&error = ui.fields.error, command = std::move(command)](Editor& editor) {
        if (const Result<> done = command(editor); done) {
            editor.workspace.dialogs.close();
        } else {
            error = as_title(describe(done.error()));
        }
    });
}

bool draw_naming_dialog(Ui& ui, std::string_view title, std::string_view help, const std::string& verb,
                        Result<> (*command)(Editor&, const std::string& name)) {
    dialog_title(title);
    field_label(ui, "Name");
    keep_focus_here(ui);
    text_field(ui, "##name", ui.fields.text);
    if (!help.empty()) paragraph(help);
    if (!ui.fields.error.empty()) paragraph(ui.fields.error, colours::kError);
    const auto chosen = dialog_buttons(ui, {verb, "Cancel"});
    if (chosen == 0)
        post_dialog_command(
            ui, [command, name = ui.fields.text](Editor& editor) { return command(editor, name); });
    return chosen != 1;
}

void keep_focus_here(Ui& ui) {
    if (ui.key || ImGui::IsAnyMouseDown()) ui.fields.tabbing = ui.pressed(Key::Tab);
    if (!ui.fields.tabbing && !ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown())
        give_next_field_keyboard();
}

float list_height(const Ui& ui, double wanted_points, double other_points) {
    return std::max(ui.px(60),
                    std::min(ui.px(wanted_points), ImGui::GetIO().DisplaySize.y - ui.px(other_points)));
}

void draw_dialogs(Ui& ui) {
    const DialogKind wanted = wanted_dialog(ui.workspace.dialogs);
    if (wanted.draw) ui.on_drop = nullptr;
    if (ui.open_dialog != wanted.id) {
        if (ImGui::BeginPopupModal("##dialog", nullptr, ImGuiWindowFlags_NoDecoration)) {
            ImGui::CloseCurrentPopup();
            ImGui::EndPopup();
        }
        ui.open_dialog = wanted.id;
        ui.fields = {};
        return;
    }
    if (!wanted.draw) return;

    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    if (!ImGui::IsPopupOpen("##dialog")) ImGui::OpenPopup("##dialog");
    ImGui::SetNextWindowPos({screen.x / 2, screen.y * 0.47F}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(ui.px(wanted.points), screen.x), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(ui.px(18), ui.px(16)));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, ui.px(8));
    const bool open = ImGui::BeginPopupModal(
        "##dialog", nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar(2);
    if (!open) return;
    ImGui::PushID(wanted.id);
    std::vector<EditorCommand>& steps = ui.posted.steps;
    const auto earlier_steps = std::ssize(steps);
    ui.widgets.set_scope("dialog");
    const bool stays = wanted.draw(ui);
    ui.widgets.set_scope("");
    ImGui::PopID();
    ImGui::EndPopup();
    // It closes before its own commands run, as they may open another.
    if (!stays)
        steps.insert(steps.begin() + earlier_steps,
                     [](Editor& editor) { editor.workspace.dialogs.close_front(); });
}

}  // namespace earshot
