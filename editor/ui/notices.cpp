// The status bar, the banners and the toast.

#include <fmt/core.h>

#include "editor/canvas/strokes.h"
#include "editor/checks/wording.h"
#include "editor/ui/parts.h"
#include "editor/ui/project_parts.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/matches.h"
#include "editor/workspace/playing.h"
#include "editor/workspace/project_flows.h"
#include "editor/workspace/rules_flows.h"
#include "editor/workspace/tiled_flows.h"

namespace earshot {
namespace {

std::pair<std::string, Tone> problem_summary(const LiveChecks& checks) {
    const ProblemCounts counts = count_problems(checks.problems());
    if (std::ranges::any_of(checks.problems(), &Problem::blocks_export)) {
        return {fmt::format("The game would refuse this level: {}", counted(counts.errors, "error")),
                Tone::Error};
    }
    if (checks.stale() && counts.errors + counts.warnings == 0) return {"Checking…", Tone::Plain};
    auto [summary, tone] = problem_tally(counts);
    if (checks.verdict()) summary += fmt::format(" · Finish: {}", name_of(checks.verdict()->finishable));
    return {summary, tone};
}

std::string status_hint(const Workspace& workspace) {
    // The 3D view says so too, but may not be on show.
    if (workspace.play && workspace.play->mode() != PlayMode::Paused) {
        if (const std::optional<int> percent = workspace.play->session.slow_percent()) {
            return fmt::format("Too much to simulate: play runs at {}{}% speed · Esc stops",
                               *percent < 1 ? "under " : "", std::max(*percent, 1));
        }
    }
    if (shows_project(workspace))
        return "Double-click a level to open it. Drag a card to move it, and click a chapter's title to edit "
               "it.";
    if (!workspace.tab) return "Drop a level, or a game's folder, on this window to open it.";
    if (match_holds_input(workspace))
        return "W A S D move · mouse looks and fires · E uses · R reloads · Tab frees the mouse, to edit or "
               "set the link · Esc stops";
    if (play_holds_input(workspace))
        return "W A S D move · mouse looks and fires · E uses · R reloads · Tab pauses, to rewind or edit · "
               "Esc stops";
    if (!workspace.play || (workspace.editing() && workspace.toolbox.tool() != ToolId::Select))
        return std::string(workspace.toolbox.hint());
    if (workspace.play->mode() == PlayMode::Simulating)
        return "Drag the player · the right button fires · E uses · W changes weapon · F6 pauses · Esc stops";
    return "Drag along the timeline, or zoom it with the wheel · edit while paused · Tab takes control · Esc "
           "stops";
}

/// Leaves its region open for buttons, which `reserved` leaves room for.
void begin_banner(Ui& ui, Box& box, const std::string& text, Tone tone, double reserved) {
    const Box strip{box.min, {box.max.x, box.min.y + ui.px(34)}};
    box.min.y = strip.max.y + ui.px(3);
    begin_region(fmt::format("banner {}", strip.min.y).c_str(), strip, {ui.px(12), ui.px(5)},
                 blend(colours::kPanel, with_alpha(colour_of(tone), 44)));
    ImGui::AlignTextToFramePadding();
    label(icon_of(tone), colour_of(tone));
    ImGui::SameLine();
    ImGui::Dummy(to_imgui({ImGui::GetContentRegionAvail().x - reserved, ImGui::GetFrameHeight()}));
    draw_cut_text(ui, item_box(), text);
    tooltip(text);
    ImGui::SameLine();
}

}  // namespace

void draw_status_bar(Ui& ui, Box box) {
    Workspace& workspace = ui.workspace;
    begin_region("status", box, {});
    Box hint = box.grown(-ui.px(10));
    if (workspace.tab) {
        const auto [summary, tone] = problem_summary(ui.tab().checks);
        if (flat_button(ui, "problems", fmt::format("{} {}", icon_of(tone), summary), {0, box.size().y},
                        false, colour_of(tone))) {
            ui.perform_later(action("view.problems_panel"));
        }
        hint.min.x = item_box().max.x + ui.px(12);
        hint.max.x -= ui.px(200);
        draw_cut_text(ui, {{hint.max.x + ui.px(12), box.min.y}, box.max}, describe_pointer(workspace));
    }
    draw_cut_text(ui, hint, status_hint(workspace), colours::kDimInk);
    ImGui::End();
}

void draw_banners(Ui& ui, Box& box) {
    Workspace& workspace = ui.workspace;
    if (!workspace.lost_work.empty() || !workspace.lost_rules.empty()) {
        std::string names;
        for (const LostWork& work : workspace.lost_work)
            names += (names.empty() ? "" : ", ") + display_name(work.level, work.file);
        for (const LostRules& lost : workspace.lost_rules)
            names += (names.empty() ? "" : ", ") + describe_lost(lost);
        begin_banner(ui, box, "Earshot was stopped with unsaved work: " + names, Tone::Plain, ui.px(184));
        if (primary_button("Recover", ui.px(86))) ui.perform_later(action("file.recover"));
        ImGui::SameLine();
        if (ImGui::Button("Discard…", {ui.px(86), 0})) discard_lost_work(workspace);
        ImGui::End();
    }
    if (!workspace.damaged_copies.empty()) {
        begin_banner(ui, box,
                     "A recovery copy is damaged: " + describe(workspace.damaged_copies.front().error),
                     Tone::Warning, ui.px(92));
        if (ImGui::Button("Details…", {ui.px(86), 0}))
            ui.later([&workspace] { show_damaged_copies(workspace); });
        ImGui::End();
    }
    if (!front_rules(workspace)) return;
    if (has_import(workspace)) {
        begin_banner(
            ui, box,
            fmt::format("Imported from {}. Saving makes an .earshot file, and leaves that one as it is.",
                        ui.tab().file.filename().string()),
            Tone::Plain, ui.px(92));
        if (ImGui::Button("Details…", {ui.px(86), 0})) ui.perform_later(action("file.import_report"));
        ImGui::End();
    }
    for (const std::string& warning :
         workspace.tab ? standing_warnings(ui.tab()) : workspace.project->kit->project.warnings) {
        begin_banner(ui, box, warning, Tone::Warning, 0);
        ImGui::End();
    }
}

void draw_toast(Ui& ui, Box over) {
    if (!ui.workspace.toast || ui.workspace.asking()) return;
    const Toast& toast = *ui.workspace.toast;
    WindowCanvas canvas(ui.textures, ImGui::GetForegroundDrawList());
    const std::vector<std::string> lines = wrap_text(canvas, toast.text, over.size().x - ui.px(100));
    const double line_height = ImGui::GetTextLineHeight();
    Vec2 size{0, line_height * static_cast<double>(lines.size())};
    for (const std::string& line : lines) size.x = std::max(size.x, canvas.text_size(line).x + ui.px(24));

    const Vec2 corner{over.centre().x - size.x / 2, over.min.y + ui.px(20)};
    const Box plate = Box{corner, corner + size}.grown(ui.px(9));
    canvas.fill_rounded(plate.grown(1), ui.px(7), with_alpha(colour_of(toast.tone), 140));
    canvas.fill_rounded(plate, ui.px(6), colours::kPopup);
    canvas.text(corner, icon_of(toast.tone), colour_of(toast.tone));
    for (std::size_t i = 0; i < lines.size(); ++i)
        canvas.text(corner + Vec2{ui.px(24), line_height * static_cast<double>(i)}, lines[i], colours::kInk);
}

}  // namespace earshot
