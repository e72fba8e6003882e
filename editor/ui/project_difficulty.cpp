#include <fmt/core.h>

#include "editor/playtest/runs/batch.h"
#include "editor/ui/playtest_parts.h"
#include "editor/ui/project_parts.h"

namespace earshot {
namespace {

/// Two plots stand side by side if each gets this many points for each level, and for its axis.
constexpr double kPlotPointsPerLevel = 128;

void draw_campaign_plots(Ui& ui, const CampaignDifficulty& campaign) {
    const float gap = ui.px(24);
    const double room = ImGui::GetContentRegionAvail().x;
    const bool abreast =
        (room - gap) / 2 >= ui.px(kPlotPointsPerLevel) * static_cast<double>(campaign.files.size() + 1);
    for (const TitledPlot& plot : campaign.plots) {
        if (abreast && &plot != campaign.plots.data()) ImGui::SameLine(0, gap);
        ImGui::BeginGroup();
        if (const std::optional<double> level = draw_plot_item(ui, plot, abreast ? (room - gap) / 2 : room))
            ui.post([file = campaign.files[static_cast<std::size_t>(*level)]](Editor& editor) {
                editor.workspace.project_page()->select_file(file);
            });
        ImGui::EndGroup();
    }
}

}  // namespace

void draw_campaign_difficulty(Ui& ui) {
    const ProjectPage& page = ui.page();
    if (page.rules().campaign.levels().empty()) return;
    ImGui::AlignTextToFramePadding();
    push_font(Font::Bold);
    label("Difficulty across the campaign");
    ImGui::PopFont();
    same_line_if_fits(ui.px(120), ui.px(12));
    ImGui::BeginDisabled(!ui.action("playtest.campaign").enabled());
    if (button(ui, fmt::format("{}  Run bots", icons::kBots))) ui.perform("playtest.campaign");
    ImGui::EndDisabled();
    tooltip("First-timers of each skill play every level of the campaign");
    same_line_if_fits(ui.px(100), ui.px(16));
    label("Runs", colours::kDimInk);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ui.px(52));
    whole_field(
        ui, "##campaign runs",
        *Bound(ui, [](auto& editor) -> auto& { return editor.workspace.project_page()->playtest_runs; }), 1,
        kMaxRuns);
    same_line_if_fits(ui.px(260), ui.px(16));
    draw_difficulty_field(ui, page.rules());
    if (const CampaignPlaytest* playtest = page.playtest()) {
        if (playtest->stale)
            paragraph(fmt::format("{} The campaign has changed since these results.", icons::kWarning),
                      colours::kWarning);
        draw_campaign_plots(ui, playtest->difficulty);
        for (const std::string& warning : playtest->difficulty.warnings)
            paragraph(warning, colours::kWarning);
        section(fmt::format("{} {}", playtest->difficulty.terms, kPresetsCaveat));
    }
    ImGui::Dummy({0, ui.px(2)});
}

}  // namespace earshot
