// The status bar, the banners and the toast.

#include <fmt/format.h>

#include "editor/analysis/checks/closest_name.h"
#include "editor/drawing/canvas/strokes.h"
#include "editor/ui/panes.h"
#include "editor/ui/parts.h"
#include "editor/ui/project_parts.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

std::pair<std::string, Tone> problem_summary(const LiveChecks& checks) {
    const ProblemCounts counts = count_problems(checks.problems());
    if (const auto conflicts = std::ranges::count(checks.problems(), kMergeConflictRule, &Problem::rule);
        conflicts > 0)
        return {counted(conflicts, "merge conflict"), Tone::Error};
    if (std::ranges::any_of(checks.problems(), &Problem::blocks_export)) {
        return {fmt::format("The game cannot load this level: {}", counted(counts.errors, "error")),
                Tone::Error};
    }
    if (checks.stale() && counts.errors + counts.warnings == 0) return {"Checking…", Tone::Plain};
    auto [summary, tone] = describe_problem_counts(counts);
    if (checks.verdict()) summary += fmt::format(" · Finish: {}", name_of(checks.verdict()->finishable));
    return {summary, tone};
}

std::string player_hint(const Ui& ui, std::string_view tab_does) {
    const KeyLabels& keys = ui.editor.environment.key_labels;
    return fmt::format("{} move · mouse looks and fires · {} uses · {} reloads · Tab {} · Esc stops",
                       keys.movement(), keys.of(Key::E), keys.of(Key::R), tab_does);
}

std::string simulation_hint(const Ui& ui) {
    return fmt::format(
        "Drag the player · right click fires · {} uses · {} changes weapon · {} pauses · Esc stops",
        ui.shortcut("play.use"), ui.shortcut("play.next_weapon"), ui.shortcut("play.pause"));
}

std::string tool_hint(const Ui& ui) {
    const Toolbox& toolbox = ui.editor.editing.toolbox;
    if (!ui.editor.map.in_3d() || toolbox.tool() != ToolId::Brush) return std::string(toolbox.hint());
    return "Drag over walls to paint them, or over the floor to build. Right click carves. Alt+click picks.";
}

std::string controls_hint(const Ui& ui) {
    const Toolbox& toolbox = ui.editor.editing.toolbox;
    switch (ui.mode()) {
    case Mode::Welcome: return "Drop a level or a game's folder on this window to open it.";
    case Mode::Project:
        return "Double-click a level to open it. Drag a card to move it, and click a chapter's title to edit "
               "it.";
    case Mode::Edit:
    case Mode::MatchEdit: return tool_hint(ui);
    case Mode::Match: return player_hint(ui, "frees the mouse");
    case Mode::Play: return player_hint(ui, "pauses, to rewind or edit");
    case Mode::Paused:
        if (toolbox.tool() != ToolId::Select) return tool_hint(ui);
        break;
    case Mode::Watch:
        if (ui.play().mode() == PlayMode::Simulating) return simulation_hint(ui);
    }
    return "Drag the timeline to scrub, scroll to zoom · edit while paused · Tab takes control · Esc stops";
}

std::string status_hint(const Ui& ui) {
    // The 3D view says so too, but may not be on show.
    const bool runs = ui.mode() == Mode::Play || ui.mode() == Mode::Watch;
    const std::optional<int> percent = runs ? ui.play().session.slow_percent() : std::nullopt;
    if (!percent) return controls_hint(ui);
    return fmt::format("Too much to simulate: play runs at {}{}% speed · Esc stops",
                       *percent < 1 ? "under " : "", std::max(*percent, 1));
}

/// The newest error, while the Problems panel is hidden or behind another.
const Problem* error_out_of_view(const Ui& ui) {
    if (!can_edit_level(ui.mode()) || captures_input(ui.mode()) || ui.workspace.is_in_front("problems") ||
        ui.tab().problem_list.count(ProblemSection::Errors) == 0)
        return nullptr;
    return &ui.tab().checks.problems()[ui.tab().problem_list.groups().front().problems.front()];
}

/// Takes its room from the right of `box`.
void draw_progress(Ui& ui, Box& box, const std::string& activity, const JobProgress& progress,
                   EditorCommand cancel) {
    if (cancel) {
        const Box place = cut(box, Side::Right, ui.px(68));
        ImGui::SetCursorScreenPos(to_imgui(place.min));
        if (flat_button(ui, "Cancel", "Cancel", place.size(), false, colours::kSelection))
            ui.post(std::move(cancel));
    }
    if (progress.total() > 0) {
        const Box place = cut(box, Side::Right, ui.px(170)).grown(-ui.px(4));
        ImGui::SetCursorScreenPos(to_imgui(place.min));
        push_font(Font::Small);
        progress_bar(progress.done(), progress.total(), place.size());
        ImGui::PopFont();
    }
    const std::string text = activity + "…";
    draw_cut_text(ui, cut(box, Side::Right, ImGui::CalcTextSize(text.c_str()).x + ui.px(10)), text,
                  colours::kAccent);
}

/// Takes its room from the right of `box`.
void draw_background_work(Ui& ui, Box& box) {
    if (const Tasks::Task* task = ui.editor.tasks.current()) {
        EditorCommand cancel;
        if (task->kind == Tasks::Kind::Cancellable)
            cancel = [](Editor& editor) { editor.tasks.cancel_current(); };
        draw_progress(ui, box, task->activity, *task->progress, std::move(cancel));
    } else if (ui.mode() == Mode::Welcome && ui.editor.welcome.busy()) {
        draw_progress(ui, box, "Loading levels", ui.editor.welcome.progress(),
                      [](Editor& editor) { editor.welcome.cancel(); });
    } else if (const auto slow = ui.workspace.has_tab() ? ui.tab().overlays.slow_overlay() : std::nullopt) {
        const ModeInfo& mode = info_of(slow->mode);
        draw_progress(ui, box, fmt::format("Computing {}", mode.label), slow->progress,
                      [overlay = mode.overlay](Editor& editor) {
                          if (editor.workspace.has_tab())
                              editor.workspace.tab().overlays.set_on(overlay, false);
                      });
    }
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
    draw_row_text(ui, item_box(), text);
    tooltip(text);
    ImGui::SameLine();
}

}  // namespace

void draw_status_bar(Ui& ui, Box box) {
    const Workspace& workspace = ui.workspace;
    begin_region("status", box, {});
    ui.widgets.set_scope("status");
    draw_background_work(ui, box);
    ImGui::SetCursorScreenPos(to_imgui(box.min));
    ImGui::Dummy({0, 0});
    ImGui::SameLine(0, 0);
    Box hint = box.grown(-ui.px(10));
    if (workspace.has_tab()) {
        const auto [summary, tone] = problem_summary(ui.tab().checks);
        if (flat_button(ui, "problems", fmt::format("{} {}", icon_of(tone), summary), {0, box.size().y},
                        false, colour_of(tone))) {
            ui.post([](Editor& editor) { editor.workspace.toggle_front("problems"); });
        }
        hint.min.x = item_box().max.x + ui.px(12);
        hint.max.x -= ui.px(200);
        draw_cut_text(ui, {{hint.max.x + ui.px(12), box.min.y}, box.max}, ui.editor.editing.pointer_text());
    }
    const Problem* error = error_out_of_view(ui);
    draw_cut_text(ui, hint, error ? as_title(error->message) : status_hint(ui),
                  error ? colours::kError : colours::kDimInk);
    ui.widgets.set_scope("");
    ImGui::End();
}

void draw_banners(Ui& ui, Box& box) {
    const Workspace& workspace = ui.workspace;
    const Recovery& recovery = ui.editor.recovery;
    if (const std::vector<std::string> names = recovery.offered_names(); !names.empty()) {
        begin_banner(ui, box,
                     fmt::format("Earshot closed with unsaved changes in: {}", fmt::join(names, ", ")),
                     Tone::Plain, ui.px(184));
        if (primary_button(ui, "Recover", ui.px(86))) ui.perform("file.recover");
        ImGui::SameLine();
        if (button(ui, "Discard…", {ui.px(86), 0}))
            ui.post([](Editor& editor) { editor.recovery.discard_offered(); });
        ImGui::End();
    }
    if (!recovery.damaged().empty()) {
        begin_banner(ui, box, "A recovery copy is damaged: " + describe(recovery.damaged().front().error),
                     Tone::Warning, ui.px(92));
        if (button(ui, "Details…", {ui.px(86), 0}))
            ui.post([](Editor& editor) { editor.recovery.show_damaged(); });
        ImGui::End();
    }
    if (!workspace.project()) return;
    if (ui.editor.importing.has_import()) {
        begin_banner(
            ui, box,
            fmt::format("Imported from {}. Saving creates an .earshot file. The original is not changed.",
                        ui.tab().file.filename().string()),
            Tone::Plain, ui.px(92));
        if (button(ui, "Details…", {ui.px(86), 0})) ui.perform("file.import_report");
        ImGui::End();
    }
    for (const std::string& warning :
         workspace.has_tab() ? ui.tab().warnings() : workspace.project()->warnings()) {
        begin_banner(ui, box, warning, Tone::Warning, 0);
        ImGui::End();
    }
}

void draw_toast(Ui& ui, Box over) {
    const Dialogs& dialogs = ui.workspace.dialogs;
    if (!dialogs.toast() || dialogs.is_open()) return;
    const Toast& toast = *dialogs.toast();
    WindowCanvas canvas(ui.textures, ImGui::GetForegroundDrawList());
    const std::vector<std::string> lines = wrap_text(canvas, toast.text, over.size().x - ui.px(100));
    const double line_height = ImGui::GetTextLineHeight();
    Vec2 size{0, line_height * static_cast<double>(lines.size())};
    for (const std::string& line : lines) size.x = std::max(size.x, canvas.text_size(line).x + ui.px(24));

    // The map's ruler lies in that margin.
    const Vec2 corner{over.centre().x - size.x / 2, over.min.y + ui.px(MapView::kFitMargin + 14)};
    const Box plate = Box{corner, corner + size}.grown(ui.px(9));
    canvas.fill_rounded(plate.grown(1), ui.px(7), with_alpha(colour_of(toast.tone), 140));
    canvas.fill_rounded(plate, ui.px(6), colours::kPopup);
    canvas.text(corner, icon_of(toast.tone), colour_of(toast.tone));
    for (std::size_t i = 0; i < lines.size(); ++i)
        canvas.text(corner + Vec2{ui.px(24), line_height * static_cast<double>(i)}, lines[i], colours::kInk);
}

}  // namespace earshot
