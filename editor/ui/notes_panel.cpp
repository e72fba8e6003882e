#include <fmt/core.h>

#include "editor/ui/panels.h"

namespace earshot {
namespace {

void draw_replay_note(Ui& ui, std::size_t index) {
    const PlayState& play = ui.play();
    const ReplayNote& note = play.playback.replay().notes[index];
    const double side = ImGui::GetFrameHeight();
    if (flat_button(ui, "time", fmt::format("{} {}", icons::kNote, time_at_tick(note.tick, true)), {0, side},
                    play.now() == note.tick, colours::kSelection))
        ui.post([tick = note.tick](Editor& editor) { editor.play.seek(tick); });
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                         static_cast<float>(2 * side));
    const bool in_level = note_in_level(ui.tab().level(), note) != nullptr;
    if (flat_button(ui, "copy", icons::kLevel, {side, side}, false,
                    in_level ? colours::kGood : colours::kDimInk))
        ui.post([index](Editor& editor) { editor.replays.copy_note_to_level(index); });
    tooltip(in_level ? "This note is part of the level, and is saved with it" : "Copy into the level");
    ImGui::SameLine(0, 0);
    if (flat_button(ui, "remove", icons::kDelete, {side, side}, false, colours::kDimInk))
        ui.post([index](Editor& editor) { editor.replays.remove_note(index); });
    tooltip(in_level ? "Remove from the recording and the level" : "Remove from the recording");
    if (play.note_to_type == index) {
        ui.post_field([](Editor& editor) { editor.play.state()->note_to_type.reset(); });
        ImGui::SetScrollHereY();
        give_next_field_keyboard();
    }
    if (std::string text = note.text; wrapped_field(ui, "##text", text, 3))
        ui.post_field([index, text](Editor& editor) { editor.replays.change_note(index, text); });
}

}  // namespace

void draw_notes_panel(Ui& ui) {
    const std::size_t count = ui.play().playback.replay().notes.size();
    if (count == 0) {
        paragraph(
            fmt::format("Testers' notes are listed here. Press {} to add your own at this moment. It is also "
                        "added to the level.",
                        ui.shortcut("play.note")));
    }
    for (std::size_t index = 0; index < count; ++index) {
        ImGui::PushID(static_cast<int>(index));
        draw_replay_note(ui, index);
        ImGui::PopID();
    }
}

}  // namespace earshot
