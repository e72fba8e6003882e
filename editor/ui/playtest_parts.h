#pragma once

#include "editor/drawing/overlays/heatmap.h"
#include "editor/playtest/runs/findings.h"
#include "editor/ui/widgets.h"

// The parts in which playtests are shown: of a level, an arena and a campaign.

namespace earshot {

/// Gives whether Cancel was pressed.
bool draw_batch_progress(Ui& ui, int done, int total);
void draw_playtest_figure(Ui& ui, const ReportFigure& figure, bool stale);
void draw_heat_key(Ui& ui, const Heatmap& heatmap);
void draw_difficulty_field(Ui& ui, const Rules& rules);
/// With its title, as wide as the room left unless `width` is given. Gives the x at which a line plot was
/// clicked.
std::optional<double> draw_plot_item(Ui& ui, const TitledPlot& plot, double width = 0);
/// Over rows of `draw_column_row`.
void draw_column_headings(Ui& ui, std::string_view title, std::span<const std::string> headings);
/// A name, and a few short figures in columns at the right. Gives whether it was clicked.
bool draw_column_row(Ui& ui, std::string_view id, std::string_view name, std::span<const std::string> figures,
                     bool selected, Colour colour = colours::kInk);
/// Each row's name begins with `prefix`. A click on a row with a place calls `go_to`. If `columns` names some
/// of the headings, rows show only those figures, and the selected row has all of them below it.
void draw_result_table(Ui& ui, const ResultTable& table, std::string_view prefix,
                       std::optional<Vec2> selected, const std::function<void(Vec2)>& go_to,
                       std::span<const std::string> columns = {});

/// Of a campaign level, which must have some.
void draw_playtest_results(Ui& ui, const PlaytestState& board);

}  // namespace earshot
