#include <fmt/core.h>

#include "editor/ui/panes.h"
#include "editor/ui/play_parts.h"
#include "runtime/replay/replay_file.h"

namespace earshot {
namespace {

// Below these widths in points, buttons lose their words, and then the bar takes two rows.
constexpr double kWordyBarPoints = 856;
constexpr double kOneRowBarPoints = 668;

void leave_gap(const Ui& ui, double points = 1) {
    ImGui::SameLine(0, ui.px(points));
}

/// An action's button under a shorter name than its menu gives it.
void short_button(Ui& ui, std::string_view id, std::string_view word, std::string_view detail = {},
                  Colour colour = colours::kInk) {
    const Action& shown = ui.action(id);
    ImGui::BeginDisabled(!shown.enabled());
    if (flat_button(ui, shown.id.c_str(), word.empty() ? shown.icon : fmt::format("{} {}", shown.icon, word),
                    {word.empty() ? ui.px(26) : 0, ui.px(30)}, shown.checked && shown.checked(), colour))
        ui.perform(shown);
    ImGui::EndDisabled();
    tooltip(shown.label, ui.shortcut(shown), detail);
    leave_gap(ui);
}

void draw_time_buttons(Ui& ui, const PlayState& play) {
    for (const std::string_view id : {"play.to_start", "play.previous_event", "play.step_back"})
        short_button(ui, id, "");
    const Action& pause = ui.action("play.pause");
    const bool paused = play.mode() == PlayMode::Paused;
    if (flat_button(ui, "pause", paused ? icons::kPlay : icons::kPause, {ui.px(38), ui.px(30)}, true))
        ui.perform(pause);
    tooltip(!paused ? "Pause" : play.resumes_live() ? "Resume" : "Play the recording", ui.shortcut(pause));
    leave_gap(ui);
    for (const std::string_view id : {"play.step", "play.next_event", "play.to_end"})
        short_button(ui, id, "");
}

void draw_clock(Ui& ui, const PlayState& play) {
    leave_gap(ui, 8);
    ImGui::Dummy({ui.px(124), ui.px(30)});
    const Box box = item_box();
    if (ImGui::IsItemHovered()) {
        tooltip(fmt::format("Tick {} of {}", play.now(), play.playback.ticks()), "",
                "State hash " + hash_digits(state_hash(play.session.world())));
    }
    if (play.live())
        WindowCanvas(ui.textures).disc({box.min.x + ui.px(4), box.centre().y}, ui.px(4), colours::kError);
    push_font(Font::Bold);
    draw_cut_text(ui, {box.min + Vec2{ui.px(13), 0}, box.max}, time_at_tick(play.now(), true));
    ImGui::PopFont();
    draw_cut_text(ui, {box.min + Vec2{ui.px(76), 0}, box.max + Vec2{ui.px(8), 0}},
                  "/ " + time_at_tick(play.playback.ticks()), colours::kDimInk);
    leave_gap(ui);
}

void draw_speed(Ui& ui, const PlayState& play) {
    if (flat_button(ui, "speed", fmt::format("{:g}×", play.speed), {ui.px(44), ui.px(30)}, play.speed != 1))
        ImGui::OpenPopup("speeds");
    tooltip("Speed", fmt::format("{}, {}", ui.shortcut("play.slower"), ui.shortcut("play.faster")));
    if (ImGui::BeginPopup("speeds")) {
        for (const double speed : kPlaySpeeds) {
            if (ImGui::MenuItem(fmt::format("{:g}×", speed).c_str(), "", play.speed == speed))
                *Bound(ui, EARSHOT_SETTING(play.state()->speed)) = speed;
        }
        ImGui::EndPopup();
    }
    leave_gap(ui);
}

void draw_earlier_recordings(Ui& ui) {
    ImGui::BeginDisabled(ui.tab().recordings.empty() && ui.tab().opened_replays.empty());
    if (flat_button(ui, "earlier", icons::kEarlier, {ui.px(26), ui.px(30)})) ImGui::OpenPopup("recordings");
    ImGui::EndDisabled();
    tooltip("Earlier recordings", "",
            "Your earlier runs, the parts that you rewound over, and opened replays. They are kept until the "
            "level is closed.");
    if (!ImGui::BeginPopup("recordings")) return;
    const std::vector<Replays::Listed> listed = ui.editor.replays.list();
    std::vector<std::string> names;
    names.reserve(listed.size());
    for (const Replays::Listed& row : listed)
        names.push_back(fmt::format("{}.  {}", names.size() + 1, row.label));
    if (std::string chosen; dropdown_items(ui, names, chosen)) {
        const auto index = static_cast<std::size_t>(std::ranges::find(names, chosen) - names.begin());
        ui.post([row = listed[index]](Editor& editor) { editor.replays.show(row); });
    }
    ImGui::EndPopup();
}

void draw_edits_switch(Ui& ui, const PlayState& play, bool wordy) {
    if (!play.has_edits() || play.mode() != PlayMode::Paused) return;
    leave_gap(ui);
    if (flat_button(ui, "edits",
                    fmt::format("{}{}", play.shows_edits() ? icons::kSight : icons::kHidden,
                                wordy ? " My edits" : ""),
                    {0, ui.px(30)}, play.shows_edits(), kEditColour))
        ui.post([shown = !play.shows_edits()](Editor& editor) {
            editor.play.state()->show_edits(shown, editor.play.edited());
        });
    tooltip("Show this moment with your edits, or as it was recorded", "",
            "Edits become part of the recording when you take control.");
}

void draw_difference(Ui& ui, std::string_view lead, const PlayDifference& difference) {
    if (list_row(ui, lead, ui.play().now() == difference.tick, 0, kTallRowPoints))
        ui.post([difference](Editor& editor) { editor.replays.show_difference(difference); });
    const Box box = item_box().grown(-ui.px(6));
    tooltip(difference.text, "", fmt::format("Tick {}. Click to go there.", difference.tick));
    draw_cut_text(ui, box, fmt::format("{} {}", lead, time_at_tick(difference.tick, true)),
                  kDifferenceColour);
    draw_row_text(ui, {box.min + Vec2{ui.px(236), 0}, box.max}, difference.text);
}

void draw_strip_line(Ui& ui, std::string_view text, Colour colour, double reserved = 0) {
    ImGui::Dummy(to_imgui({ImGui::GetContentRegionAvail().x - reserved, ui.px(kTallRowPoints)}));
    draw_row_text(ui, item_box().grown(-ui.px(6)), text, colour);
}

/// Takes that many lines from the bottom of `box`. End it with `end_strip`.
void begin_strip(Ui& ui, const char* id, Box& box, std::size_t lines, Colour tint) {
    begin_region(id, cut(box, Side::Bottom, static_cast<double>(lines) * ui.px(kTallRowPoints)),
                 {ui.px(6), 0}, blend(colours::kPanel, with_alpha(tint, 26)));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
}

void end_strip() {
    ImGui::PopStyleVar();
    ImGui::End();
}

}  // namespace

void draw_transport_bar(Ui& ui, Box& box) {
    const PlayState& play = ui.play();
    const bool wordy = box.size().x >= ui.px(kWordyBarPoints);
    const auto word = [&](std::string_view text) { return wordy ? text : std::string_view(); };
    const bool two_rows = box.size().x < ui.px(kOneRowBarPoints);
    begin_region("transport", cut(box, Side::Top, ui.px(two_rows ? 72 : 36)), {ui.px(8), ui.px(3)});
    draw_time_buttons(ui, play);
    draw_clock(ui, play);
    draw_speed(ui, play);
    if (two_rows) ImGui::NewLine();
    short_button(ui, "play.resume", "Take control", "Continue playing from here, with your edits.",
                 colours::kGood);
    short_button(ui, "play.note", word("Note"));
    short_button(ui, "play.rerun", word("Rerun"), "Finds the first tick that plays differently.",
                 play.has_edits() ? kDifferenceColour : colours::kInk);
    short_button(ui, "play.save_replay", word("Save replay"));
    short_button(ui, "play.restart", "");
    draw_earlier_recordings(ui);
    draw_edits_switch(ui, play, wordy);
    ImGui::End();
}

void draw_playback_warning(Ui& ui, Box& box) {
    const PlayState& play = ui.play();
    const auto [warning, detail] =
        play.comparison ? rerun_warning(*play.comparison) : playback_warning(play.playback);
    if (warning.empty()) return;
    begin_strip(ui, "playback", box, 2, colours::kWarning);
    draw_strip_line(ui, warning, colours::kWarning);
    draw_strip_line(ui, detail, colours::kInk);
    end_strip();
}

void draw_rerun_strip(Ui& ui, Box& box) {
    const PlayState& play = ui.play();
    if (play.comparer) {
        begin_strip(ui, "rerun", box, 1, kDifferenceColour);
        draw_strip_line(
            ui, fmt::format("Rerunning on the changed level… {:.0f}%", 100 * play.comparer->progress()),
            kDifferenceColour);
        end_strip();
        return;
    }
    if (!play.comparison) return;
    const auto headlines = play.comparison->headlines();
    const bool spared = !play.comparison->first_for_player;
    begin_strip(ui, "rerun", box, headlines.size() + 1, kDifferenceColour);
    for (const auto& [lead, difference] : headlines) {
        ImGui::PushID(std::string(lead).c_str());
        draw_difference(ui, lead, difference);
        ImGui::PopID();
    }
    const std::string back = fmt::format("{} Back to the original", icons::kUndo);
    const double back_width = ImGui::CalcTextSize(back.c_str()).x + ui.px(16);
    const char* same = headlines.empty() ? "No differences. " : "No differences for the player. ";
    draw_strip_line(
        ui,
        fmt::format("{}Before: {}. Now: {}.", spared ? same : "", describe_ending(play.comparison->original),
                    describe_ending(play.playback.runner.recording)),
        spared ? colours::kGood : colours::kInk, back_width);
    ImGui::SameLine();
    if (flat_button(ui, "back", back, {back_width, ui.px(kTallRowPoints)}))
        ui.post([](Editor& editor) { editor.replays.return_to_original(); });
    end_strip();
}

}  // namespace earshot
