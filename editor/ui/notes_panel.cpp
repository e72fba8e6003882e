#include <fmt/core.h>

#include "editor/ui/panels.h"
#include "editor/workspace/keymap.h"
#include "editor/workspace/playing.h"
#include "editor/workspace/replays.h"

namespace earshot {
namespace {

void draw_replay_note(Ui& ui, std::size_t index) {
    Playtest& play = *ui.workspace.play;
    const ReplayNote& note = play.recording.replay().notes[index];
    const double side = ImGui::GetFrameHeight();
    if (flat_button(ui, "time", fmt::format("{} {}", icons::kNote, time_at_tick(note.tick, true)), {0, side},
                    play.now() == note.tick, colours::kSelection))
        ui.later([&ui, tick = note.tick] { seek_play(ui.workspace, tick); });
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                         static_cast<float>(2 * side));
    const bool in_level = note_in_level(ui.tab().level(), note) != nullptr;
    if (flat_button(ui, "copy", icons::kLevel, {side, side}, false,
                    in_level ? colours::kGood : colours::kDimInk))
        ui.later([&ui, index] { copy_note_to_level(ui.workspace, index); });
    tooltip(in_level ? "This note is part of the level, and is saved with it" : "Copy into the level");
    ImGui::SameLine(0, 0);
    if (flat_button(ui, "remove", icons::kDelete, {side, side}, false, colours::kDimInk))
        ui.later([&ui, index] { remove_note(ui.workspace, index); });
    tooltip(in_level ? "Remove from the recording and the level" : "Remove from the recording");
    if (play.note_to_type == index) {
        play.note_to_type.reset();
        ImGui::SetScrollHereY();
        ImGui::SetKeyboardFocusHere();
    }
    if (std::string text = note.text; wrapped_field("##text", text, 3))
        change_note(ui.workspace, index, std::move(text));
}

}  // namespace

void draw_notes_panel(Ui& ui) {
    const std::size_t count = ui.workspace.play->recording.replay().notes.size();
    if (count == 0) {
        paragraph(
            fmt::format("Testers' notes are listed here. {} pins one of your own to this moment, and adds it "
                        "to the level.",
                        key_of(ui.workspace.preferences, action("play.note"))));
    }
    for (std::size_t index = 0; index < count; ++index) {
        ImGui::PushID(static_cast<int>(index));
        draw_replay_note(ui, index);
        ImGui::PopID();
    }
}

}  // namespace earshot
