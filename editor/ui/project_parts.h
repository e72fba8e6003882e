#pragma once

#include "editor/ui/widgets.h"

// The project page and the tuning charts. Each makes its own region.

namespace earshot {

/// Its name, its totals and its buttons.
void draw_project_header(Ui& ui, Box box);
/// The story pages and levels, as cards in the order of play.
void draw_project_sections(Ui& ui, Box box);
/// Above those cards.
void draw_campaign_difficulty(Ui& ui);
/// What is selected, and the problems of the project as a whole.
void draw_project_details(Ui& ui, Box box);
/// In the row of the levels' tabs.
void draw_project_tab(Ui& ui, double height);
bool draw_rename_dialog(Ui& ui);

/// "2 errors", "1 warning" or "No problems".
std::pair<std::string, Tone> describe_problem_counts(ProblemCounts counts);

/// Needs a tab.
void draw_tuning_charts(Ui& ui, Box box);

}  // namespace earshot
