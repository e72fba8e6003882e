#include <fmt/core.h>

#include <utility>

#include "editor/drawing/canvas/strokes.h"
#include "editor/ui/panels.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr double kProblemRowPoints = 24;
constexpr double kProblemIndentPoints = 22;

/// A line of the list. Its text wraps, and buttons may follow it.
struct ProblemRow {
    std::string_view name;
    int depth = 0;
    const char* icon = "";
    Colour icon_colour = colours::kDimInk;
    std::string lead;  ///< A place or a count, in a column before the text.
    std::string text;
    Colour colour = colours::kInk;
    double reserved = 0;  ///< For the buttons.
};

/// The scroll bar's room is always kept, so that the list wraps the same with it and without.
double problem_list_width() {
    return ImGui::GetWindowWidth() - 2 * ImGui::GetCursorStartPos().x - ImGui::GetStyle().ScrollbarSize;
}

/// True if it was clicked.
bool draw_problem_row(Ui& ui, const ProblemRow& row) {
    WindowCanvas canvas(ui.textures);
    const double icon_left = ui.px(4 + row.depth * kProblemIndentPoints);
    const double place_left = icon_left + (*row.icon == 0 ? 0 : ui.px(kProblemIndentPoints));
    const double place_width = ui.px(ui.tab().level().tiles.size().x > 99 ? 72 : 52);
    const double text_left = place_left + (row.lead.empty() ? 0 : place_width);
    const double width = std::max(1.0, problem_list_width() - row.reserved);
    const std::vector<std::string> lines =
        wrap_text(canvas, one_line(row.text), width - text_left - ui.px(6));
    const double line_height = ImGui::GetTextLineHeight();
    const bool clicked =
        flat_button(ui, std::string(row.name).c_str(), "",
                    {width, ui.px(kProblemRowPoints) + line_height * static_cast<double>(lines.size() - 1)});
    if (!ImGui::IsItemVisible()) return clicked;

    Vec2 corner = item_box().min + Vec2{0, (ui.px(kProblemRowPoints) - line_height) / 2};
    canvas.text(corner + Vec2{icon_left, 0}, row.icon, row.icon_colour);
    canvas.text(corner + Vec2{place_left, 0}, row.lead, colours::kDimInk);
    for (const std::string& line : lines) {
        draw_cut_text(ui, {corner + Vec2{text_left, 0}, corner + Vec2{width, line_height}}, line, row.colour);
        corner.y += line_height;
    }
    return clicked;
}

/// A button at the end of a row, which in a narrow panel is only its icon.
class RowButton {
public:
    RowButton(const Ui& ui, const char* icon, std::string_view words)
        : words_(words),
          text_(problem_list_width() < ui.px(480) ? icon : fmt::format("{} {}", icon, words)),
          width_(words.empty() ? 0 : ImGui::CalcTextSize(text_.c_str()).x + ui.px(12)) {}

    double width() const { return width_; }
    /// Draws nothing if it has no words.
    bool draw(Ui& ui, const char* id) const {
        if (words_.empty()) return false;
        ImGui::SameLine();
        const bool clicked =
            flat_button(ui, id, text_, {width_, ui.px(kProblemRowPoints)}, false, colours::kSelection);
        if (!text_.ends_with(words_)) tooltip(words_);
        return clicked;
    }

private:
    std::string_view words_;
    std::string text_;
    double width_;
};

ProblemRow problem_row_for(const Ui& ui, const ProblemGroup& group, int depth) {
    ProblemRow row{.name = group.rule, .depth = depth, .icon = icons::kWarning};
    switch (group.section) {
    case ProblemSection::Errors: return {group.rule, depth, icons::kError, colours::kError};
    case ProblemSection::Warnings: row.icon_colour = colours::kWarning; break;
    case ProblemSection::StyleHints: row.icon = icons::kInfo; break;
    case ProblemSection::Muted: row.colour = colours::kDimInk; break;
    }
    row.reserved = ui.px(kProblemRowPoints);
    return row;
}

void draw_mute_button(Ui& ui, const ProblemGroup& group) {
    if (group.section == ProblemSection::Errors) return;
    const bool muted = group.section == ProblemSection::Muted;
    const double side = ui.px(kProblemRowPoints);
    ImGui::SameLine();
    if (flat_button(ui, "mute", muted ? icons::kBell : icons::kMuted, {side, side}, false,
                    colours::kDimInk)) {
        ui.post([rule = group.rule, muted](Editor& editor) {
            set_muted(editor.workspace.tab().document, rule, !muted);
        });
    }
    tooltip(muted ? "Unmute this warning" : "Mute this kind of warning in this level", group.rule);
}

void draw_problem(Ui& ui, ProblemRow row, const ProblemGroup& group, std::size_t index) {
    const Problem& problem = ui.tab().checks.problems()[index];
    const RowButton fix(ui, icons::kFix,
                        problem.fix && !problem.muted ? std::string_view(problem.fix->label) : "");
    if (problem.at) row.lead = fmt::format("{}, {}", cell_of(*problem.at).x, cell_of(*problem.at).y);
    row.text = as_title(problem.message);
    row.reserved += fix.width();
    ImGui::PushID(static_cast<int>(index));
    if (draw_problem_row(ui, row))
        ui.post([problem](Editor& editor) { editor.editing.go_to_problem(problem); });
    tooltip(group.summary, problem.rule);
    if (fix.draw(ui, "fix"))
        ui.post([chosen = *problem.fix](Editor& editor) { editor.editing.apply_fix_or_ask(chosen); });
    ImGui::PopID();
}

/// For the last row, which is the newest error. The panel takes a few frames to grow to its new size.
void reveal_new_error(Ui& ui) {
    const std::pair latest(&ui.tab(), ui.tab().problem_list.error_revision());
    if (std::exchange(ui.revealed_error, latest) != latest) ui.frames_revealing_error = 3;
    if (ui.frames_revealing_error == 0) return;
    --ui.frames_revealing_error;
    ImGui::SetScrollY(std::max(0.0F, ImGui::GetCursorPosY() + ui.px(3) - ImGui::GetWindowHeight()));
    ui.request_frame();
}

const char* caret_for(bool open) {
    return open ? icons::kExpanded : icons::kCollapsed;
}

/// A lone problem stands for its group, but a style hint's heading says why it matters.
void draw_problem_group(Ui& ui, const ProblemGroup& group, int depth) {
    const ProblemList& list = ui.tab().problem_list;
    const bool headed = group.problems.size() > 1 || group.section == ProblemSection::StyleHints;
    const bool open = !headed || list.is_open(group);
    ProblemRow row = problem_row_for(ui, group, depth);
    if (headed) {
        row.lead = fmt::format("{} {}", caret_for(open), group.problems.size());
        row.text = group.summary;
        if (draw_problem_row(ui, row))
            ui.post([group, open](Editor& editor) {
                editor.workspace.tab().problem_list.set_open(group, !open);
            });
        draw_mute_button(ui, group);
        if (group.section == ProblemSection::StyleHints)
            draw_problem_row(ui, {.name = "why",
                                  .depth = depth + 1,
                                  .text = std::string(group.why),
                                  .colour = colours::kDimInk});
        row = {.name = "problem", .depth = depth + 1, .colour = row.colour};
    }
    if (!open) return;
    for (const std::size_t& index : group.problems) {
        draw_problem(ui, row, group, index);
        if (!headed) draw_mute_button(ui, group);
        if (group.section == ProblemSection::Errors && &index == list.groups().front().problems.data())
            reveal_new_error(ui);
    }
}

void draw_problem_section(Ui& ui, ProblemSection section, int depth) {
    ImGui::PushID(static_cast<int>(section));
    for (const ProblemGroup& group : ui.tab().problem_list.groups()) {
        if (group.section != section) continue;
        ImGui::PushID(group.rule.c_str());
        draw_problem_group(ui, group, depth);
        ImGui::PopID();
    }
    ImGui::PopID();
}

void draw_folded_section(Ui& ui, ProblemSection section, std::string_view title, bool& open) {
    const std::size_t count = ui.tab().problem_list.count(section);
    if (count == 0) return;
    if (draw_problem_row(ui, {.name = title,
                              .icon = caret_for(open),
                              .text = fmt::format("{} ({})", title, counted(count, "warning")),
                              .colour = colours::kDimInk}))
        open = !open;
    if (open) draw_problem_section(ui, section, 1);
}

/// The level's verdict, and whether the list is empty or out of date.
void draw_verdict_row(Ui& ui, const LiveChecks& checks) {
    const std::optional<FinishVerdict>& verdict = checks.verdict();
    const ProblemCounts counts = count_problems(checks.problems());
    const bool clean = counts.errors + counts.warnings == 0;
    const bool proved = verdict && verdict->finishable == Finishable::Proved;
    ProblemRow row{.name = "verdict", .colour = colours::kDimInk};
    if (checks.stale()) {
        row.text = clean ? "Checking…" : "Checking… This list is from before the last edit.";
    } else if (!verdict && !ui.tab().level().is_arena()) {
        row.text = "Checking that the level can be finished…";
    } else if (verdict || clean) {
        const Tone tone = proved || !verdict                              ? Tone::Good
                          : verdict->finishable == Finishable::Impossible ? Tone::Error
                                                                          : Tone::Warning;
        row.icon = icon_of(tone);
        row.colour = row.icon_colour = colour_of(tone);
        row.text =
            fmt::format("{}{}", clean ? "No problems. " : "", verdict ? as_title(describe(*verdict)) : "");
    } else {
        return;
    }
    const RowButton watch(ui, icons::kFilm,
                          !verdict || !verdict->run ? ""
                          : proved                  ? "Watch the proof"
                                                    : "Watch the best run");
    row.reserved = watch.width();
    draw_problem_row(ui, row);
    if (verdict)
        tooltip(
            "A proof is a run of the real simulation. Its player takes no damage and never runs out of "
            "ammunition.");
    if (watch.draw(ui, "proof")) ui.perform("play.proof");
    if (verdict && !proved) draw_loadout_warning(unread_levels_warning(checks.loadout()));
}

}  // namespace

void draw_problems_panel(Ui& ui) {
    const float padding = ImGui::GetCursorPosY();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    draw_verdict_row(ui, ui.tab().checks);
    draw_problem_section(ui, ProblemSection::Errors, 0);
    draw_problem_section(ui, ProblemSection::Warnings, 0);
    draw_folded_section(ui, ProblemSection::StyleHints, "Style hints",
                        *Bound(ui, EARSHOT_SETTING(workspace.tab().problem_list.shows_style_hints)));
    draw_folded_section(ui, ProblemSection::Muted, "Muted",
                        *Bound(ui, EARSHOT_SETTING(workspace.tab().problem_list.shows_muted)));
    ImGui::PopStyleVar();
    const double height = std::round(ImGui::GetCursorPosY() + padding);
    if (std::exchange(ui.problems_height, height) != height) ui.request_frame();
}

}  // namespace earshot
