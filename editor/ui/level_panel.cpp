#include <fmt/core.h>

#include "editor/checks/story_text.h"
#include "editor/ui/panels.h"
#include "editor/workspace/edit_commands.h"

namespace earshot {
namespace {

void draw_story_setting(Ui& ui, const char* title, std::string LevelSettings::* member, int lines) {
    std::string text = ui.tab().level().settings.*member;
    if (story_field(ui, title, text, lines)) {
        change_settings(ui.workspace, fmt::format("Edit {}", title),
                        [&](LevelSettings& settings) { settings.*member = text; });
    }
}

void draw_music(Ui& ui) {
    std::string music = ui.tab().level().settings.music;
    field_label(ui, "Music");
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - ui.px(2));
    bool changed = text_field("##music", music, "none");
    ImGui::SameLine(0, ui.px(2));
    if (ImGui::BeginCombo("##tracks", "", ImGuiComboFlags_NoPreview)) {
        changed = dropdown_items(music_choices(ui.tab().kit->project), music);
        ImGui::EndCombo();
    }
    if (changed)
        change_settings(ui.workspace, "Set music", [&](LevelSettings& settings) { settings.music = music; });
}

void draw_objectives(Ui& ui) {
    section("Objectives");
    std::vector<Objective> objectives = ui.tab().level().settings.objectives;
    bool changed = false;
    for (std::size_t i = 0; i < objectives.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        int type = objectives[i].type == kKillAll ? 0 : objectives[i].type == kKillTargets ? 1 : -1;
        if (segmented(ui, "type", std::array{"Kill all", "Kill the targets"}, type)) {
            objectives[i].type = type == 0 ? kKillAll : kKillTargets;
            changed = true;
        }
        ImGui::SameLine();
        const bool removed =
            flat_button(ui, "remove", icons::kDelete, {0, ImGui::GetFrameHeight()}, false, colours::kDimInk);
        tooltip("Remove this objective");
        changed = story_field(ui, "Shown as", objectives[i].text, 1) || changed || removed;
        if (removed) objectives.erase(objectives.begin() + static_cast<std::ptrdiff_t>(i));
        ImGui::PopID();
    }
    if (ImGui::Button(fmt::format("{} Add an objective", icons::kAdd).c_str())) {
        objectives.push_back({std::string(kKillAll), "Clear the level"});
        changed = true;
    }
    if (changed)
        change_settings(ui.workspace, "Edit objectives",
                        [&](LevelSettings& settings) { settings.objectives = objectives; });
}

}  // namespace

bool story_field(Ui& ui, const char* title, std::string& text, int lines, std::size_t byte_limit) {
    ImGui::PushID(title);
    const std::string bytes = byte_limit > 0 ? fmt::format("{} of {} bytes", text.size(), byte_limit)
                                             : fmt::format("{} bytes", text.size());
    bool changed = false;
    if (lines == 1) {
        field_label(ui, title);
        changed = text_field("##story", text);
        tooltip(bytes);
    } else {
        section(title);
        push_font(Font::Small);
        ImGui::SameLine(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                        ImGui::CalcTextSize(bytes.c_str()).x);
        label(bytes, byte_limit > 0 && text.size() > byte_limit ? colours::kError : colours::kDimInk);
        ImGui::PopFont();
        offer_keyboard(ui);
        changed = wrapped_field("##story", text, lines);
    }
    if (const std::string_view letter = first_missing_letter(text); !letter.empty()) {
        paragraph(fmt::format("The game cannot draw {}.", letter == "\n" ? "a line break" : letter),
                  colours::kWarning);
        if (const std::string plain = plain_form(text);
            plain != text && ImGui::Button("Use plain punctuation")) {
            text = plain;
            changed = true;
        }
    }
    ImGui::PopID();
    return changed;
}

void draw_level_panel(Ui& ui) {
    const Level& level = ui.tab().level();
    draw_story_setting(ui, "Name", &LevelSettings::name, 1);
    draw_music(ui);
    field_label(ui, "Map");
    if (ImGui::Button(fmt::format("{} × {} cells…", level.tiles.size().x, level.tiles.size().y).c_str()))
        ui.perform_later(action("map.resize"));
    draw_story_setting(ui, "Briefing", &LevelSettings::briefing, 5);
    draw_objectives(ui);
    draw_story_setting(ui, "Debrief", &LevelSettings::debrief, 4);

    paragraph(fmt::format("{}, with {}.", level.is_arena() ? "An arena" : "A campaign level",
                          describe_rules(ui.tab().kit->project.folder)));
}

}  // namespace earshot
