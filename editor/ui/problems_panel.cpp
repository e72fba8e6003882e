#include <fmt/core.h>

#include "editor/ui/panels.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr double kProblemRowPoints = 24;

void draw_problem_row(Ui& ui, const Problem& problem) {
    const double height = ui.px(kProblemRowPoints);
    const std::string fix =
        problem.fix && !problem.muted ? fmt::format("{} {}", icons::kFix, problem.fix->label) : "";
    const double fix_width = fix.empty() ? 0 : ImGui::CalcTextSize(fix.c_str()).x + ui.px(16);
    if (list_row(ui, problem.rule, false, fix_width + height, kProblemRowPoints))
        ui.post([problem](Editor& editor) { editor.editing.go_to_problem(problem); });
    tooltip(as_title(problem.message), problem.rule);

    const Box box = item_box();
    const Tone tone = problem.severity == Severity::Error ? Tone::Error : Tone::Warning;
    const auto column = [&](double from) { return Box{{box.min.x + ui.px(from), box.min.y}, box.max}; };
    draw_cut_text(ui, column(4), icon_of(tone), problem.muted ? colours::kDimInk : colour_of(tone));
    if (problem.at)
        draw_cut_text(ui, column(28), fmt::format("{}, {}", cell_of(*problem.at).x, cell_of(*problem.at).y),
                      colours::kDimInk);
    draw_cut_text(ui,
                  column(!problem.at                            ? 28
                         : ui.tab().level().tiles.size().x > 99 ? 100
                                                                : 80),
                  as_title(problem.message), problem.muted ? colours::kDimInk : colours::kInk);

    if (!fix.empty()) {
        ImGui::SameLine();
        if (flat_button(ui, "fix", fix, {fix_width, height}, false, colours::kSelection)) {
            ui.post([chosen = *problem.fix](Editor& editor) { editor.editing.apply_fix_or_ask(chosen); });
        }
    }
    if (problem.severity == Severity::Error) return;
    ImGui::SameLine();
    if (flat_button(ui, "mute", problem.muted ? icons::kBell : icons::kMuted, {height, height}, false,
                    colours::kDimInk)) {
        ui.post([rule = problem.rule, mute = !problem.muted](Editor& editor) {
            set_muted(editor.workspace.tab().document, rule, mute);
        });
    }
    tooltip(problem.muted ? "Unmute this warning" : "Mute this kind of warning in this level", problem.rule);
}

void draw_verdict_row(Ui& ui, const LiveChecks& checks) {
    const std::optional<FinishVerdict>& verdict = checks.verdict();
    const bool proved = verdict && verdict->finishable == Finishable::Proved;
    const Tone tone = !verdict                                        ? Tone::Plain
                      : proved                                        ? Tone::Good
                      : verdict->finishable == Finishable::Impossible ? Tone::Error
                                                                      : Tone::Warning;
    const double height = ui.px(kProblemRowPoints);
    const std::string text =
        verdict ? as_title(describe(*verdict)) : "Checking that the level can be finished…";
    const std::string watch =
        verdict && verdict->run
            ? fmt::format("{} {}", icons::kFilm, proved ? "Watch the proof" : "Watch the best run")
            : "";
    const double watch_width = watch.empty() ? 0 : ImGui::CalcTextSize(watch.c_str()).x + ui.px(16);
    const double text_width = std::min<double>(ImGui::CalcTextSize(text.c_str()).x + ui.px(36),
                                               ImGui::GetContentRegionAvail().x - watch_width - ui.px(8));
    ImGui::Dummy(to_imgui({text_width, height}));
    const Box box = item_box();
    tooltip(text, "",
            "A proof is a run of the real simulation. Its player takes no damage and never runs out of "
            "ammunition.");
    if (verdict)
        draw_cut_text(ui, {{box.min.x + ui.px(4), box.min.y}, box.max}, icon_of(tone), colour_of(tone));
    draw_cut_text(ui, {{box.min.x + ui.px(28), box.min.y}, box.max}, text,
                  verdict ? colour_of(tone) : colours::kDimInk);
    if (!watch.empty()) {
        ImGui::SameLine();
        if (flat_button(ui, "proof", watch, {watch_width, height}, false, colours::kSelection))
            ui.perform("play.proof");
    }
    if (!proved) draw_loadout_warning(verdict ? unread_levels_warning(checks.loadout()) : "");
}

}  // namespace

void draw_problems_panel(Ui& ui) {
    const LiveChecks& checks = ui.tab().checks;
    std::vector<const Problem*> shown;
    for (const Problem& problem : checks.problems()) {
        if (ui.show_muted || !problem.muted) shown.push_back(&problem);
    }
    if (!ui.tab().level().is_arena()) draw_verdict_row(ui, checks);
    if (checks.stale()) label("Checking… This list is from before the last edit.", colours::kDimInk);
    if (shown.empty() && !checks.stale()) label(fmt::format("{} No problems.", icons::kGood), colours::kGood);
    long_list(ui, shown.size(), kProblemRowPoints, [&](std::size_t i) { draw_problem_row(ui, *shown[i]); });
    if (const int muted = count_problems(checks.problems()).muted; muted > 0) {
        checkbox(ui, fmt::format("Show {} muted###muted", muted), ui.show_muted);
    }
}

}  // namespace earshot
