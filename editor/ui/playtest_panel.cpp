#include <fmt/core.h>

#include <cmath>

#include "editor/analysis/solver/naming.h"
#include "editor/ui/match_parts.h"
#include "editor/ui/panels.h"
#include "editor/ui/playtest_parts.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr double kMaxTypedSeed = 1e9;

void draw_bot_fields(Ui& ui, const PlaytestState& board) {
    field_label(ui, "Bot");
    std::vector<std::string> styles;
    styles.reserve(kBotStyles.size());
    for (const BotStyle style : kBotStyles) styles.push_back(as_title(name_of(style)));
    std::string style = as_title(name_of(board.style));
    const float room = ImGui::GetContentRegionAvail().x;
    const bool one_row = room >= ui.px(216);
    ImGui::SetNextItemWidth(one_row ? std::floor(room * 0.52F) : room);
    if (dropdown(ui, "##style", styles, style))
        *Bound(ui, EARSHOT_SETTING(workspace.tab().playtests.style)) =
            kBotStyles[std::ranges::find(styles, style) - styles.begin()];
    tooltip("The style of play", "", "A first-timer knows only what it has seen. The others know the map.");

    const std::vector<Skill> skills = board.skills();
    const auto title = [](const Skill& skill) {
        return as_title(one_short_line(skill.name)) + (skill_named(skill.name) == skill ? "" : " (file)");
    };
    std::vector<std::string> titles(skills.size());
    std::ranges::transform(skills, titles.begin(), title);
    titles.emplace_back("From a file…");
    titles.emplace_back("Fit to replays…");
    std::string chosen = title(board.skill());
    one_row ? ImGui::SameLine(0, ui.px(4)) : field_label(ui, "Skill");
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (dropdown(ui, "##skill", titles, chosen)) {
        if (const auto index = std::ranges::find(titles, chosen) - titles.begin();
            index < std::ssize(skills)) {
            ui.post([skill = skills[index]](Editor& editor) {
                editor.workspace.tab().playtests.choose_skill(skill);
            });
        } else {
            ui.perform(index == std::ssize(skills) ? "playtest.skill" : "playtest.fit_skill");
        }
    }
    tooltip("The skill whose results are shown in full", "", kPresetsCaveat);
}

void draw_batch_fields(Ui& ui, const PlaytestState& board) {
    auto seed = static_cast<double>(board.first_seed);
    field_label(ui, "Runs");
    ImGui::SetNextItemWidth(ui.px(52));
    whole_field(ui, "##runs", *Bound(ui, EARSHOT_SETTING(workspace.tab().playtests.runs)), 1, kMaxRuns);
    ImGui::SameLine(0, ui.px(12));
    label("Seed", colours::kDimInk);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (number_field(ui, "##seed", seed, 1, 0, kMaxTypedSeed, "%.0f"))
        *Bound(ui, EARSHOT_SETTING(workspace.tab().playtests.first_seed)) =
            static_cast<std::uint64_t>(std::llround(seed));

    draw_bot_fields(ui, board);
    field_label(ui, "Weapons");
    segmented(ui, "weapons", std::array{"Campaign", "Starting", "All"},
              *Bound(ui, EARSHOT_SETTING(workspace.tab().playtests.weapons)));
    tooltip("The bots' starting weapons", "", "Campaign adds the weapons that are placed in earlier levels.");
    draw_difficulty_field(ui, ui.tab().rules());
}

/// Beside results the settings fold to a line, as the panel has no room for both. Gives whether they show.
bool draw_settings_fold(Ui& ui, const PlaytestState& board) {
    if (!board.shown()) return true;
    std::string title = fmt::format("Settings: {}, {}, {}", counted(board.runs, "run"), name_of(board.style),
                                    in_words(ui.editor.play.difficulty));
    const float room = ImGui::GetContentRegionAvail().x - ImGui::GetTreeNodeToLabelSpacing() -
                       ImGui::GetStyle().FramePadding.x;
    if (ImGui::CalcTextSize(title.c_str()).x > room) title = "Settings";
    title += "###settings";
    const bool unfolded = ImGui::TreeNodeEx(
        title.c_str(), ImGuiTreeNodeFlags_SpanAvailWidth | ImGuiTreeNodeFlags_NoTreePushOnOpen);
    name_item(ui, "Settings");
    return unfolded;
}

void draw_batch_controls(Ui& ui, const PlaytestState& board) {
    if (board.busy()) {
        if (draw_batch_progress(ui, board.done(), board.total()))
            ui.post([](Editor& editor) { editor.workspace.tab().playtests.cancel(); });
        return;
    }
    if (primary_button(ui, fmt::format("{}  Run bots", icons::kBots), ui.px(108))) ui.perform("playtest.run");
    same_line_if_fits("Load runs…");
    if (button(ui, "Load runs…")) ui.perform("playtest.load");
    tooltip("Load testers' replays, or results from another computer");
    if (!board.shown()) return;
    same_line_if_fits("Report…");
    if (button(ui, "Report…")) ui.perform("playtest.report");
    tooltip("Save these results as one HTML page");
}

void draw_live_estimate(Ui& ui, const LiveEstimate& live) {
    checkbox(ui, "Live estimate", *Bound(ui, EARSHOT_SETTING(workspace.tab().playtests.live.on)));
    if (!live.on) {
        tooltip("Keep an estimate of the death rate while you edit", "",
                "It starts again at each edit, and its 95% interval narrows as runs come in.");
        return;
    }
    if (live.error()) {
        paragraph(as_title(live.error()->cause) + ".", colours::kWarning);
        return;
    }
    const Estimate rate = live.rate();
    ImGui::SameLine();
    if (live.count().runs == 0) {
        label("Starting…", colours::kDimInk);
    } else {
        label(percent_text(rate.value) + " die", colours::kAccent);
    }
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ui.px(6)});
    const Box bar = item_box();
    const auto x_of = [&](double share) { return bar.min.x + share * bar.size().x; };
    WindowCanvas canvas(ui.textures);
    canvas.fill_rounded(bar, ui.px(3), colours::kVoid);
    canvas.fill_rounded({{x_of(rate.low), bar.min.y}, {x_of(rate.high), bar.max.y}}, ui.px(3),
                        with_alpha(colours::kAccent, 110));
    if (live.count().runs > 0) canvas.disc({x_of(rate.value), bar.centre().y}, ui.px(4), colours::kAccent);
    section(fmt::format("{} to {}, from {}", percent_text(rate.low), percent_text(rate.high),
                        counted(live.count().runs, "run")));
    if (const int gave_up = live.count().gave_up; gave_up > 0) {
        paragraph(fmt::format("{} of them got stuck or ran out of time.", gave_up), colours::kWarning);
    }
    if (const auto& before = live.before_edit()) {
        section(fmt::format("Before editing: {} of {}",
                            percent_text(estimate_rate(before->deaths, before->runs).value),
                            counted(before->runs, "run")));
    }
}

}  // namespace

void draw_playtest_panel(Ui& ui) {
    if (ui.editor.playtests.is_about_matches()) {
        draw_arena_panel(ui);
        return;
    }
    const PlaytestState& board = ui.tab().playtests;
    if (draw_settings_fold(ui, board)) draw_batch_fields(ui, board);
    draw_batch_controls(ui, board);
    if (const std::size_t opened = ui.tab().opened_replays.size(); opened > 0 && !board.busy()) {
        if (button(ui, fmt::format("Show the {} opened here", counted(opened, "replay"))))
            ui.post([](Editor& editor) { editor.playtests.load_opened_replays(); });
    }
    draw_live_estimate(ui, board.live);
    if (board.shown()) {
        draw_playtest_results(ui, board);
        return;
    }
    paragraph(
        "Bots play the level from its start as a person would, to show how often it is finished, where "
        "players die or get lost, and how it is paced. First-timers play at each skill.");
    paragraph(kPresetsCaveat);
}

}  // namespace earshot
