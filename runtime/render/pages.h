#pragma once

#include <span>
#include <string_view>

#include "runtime/render/hud_style.h"
#include "runtime/render/text_drawing.h"
#include "runtime/sim/world.h"

// Cards of text laid over a view: story, briefing, results and menus. Each shrinks its letters to fit.

namespace earshot {

struct PageRow {
    std::string_view label;
    ShortText value;
    Colour value_colour = kHudBone;
};

/// Any part may be empty.
struct Page {
    std::string_view kicker;  ///< A small line above the title.
    std::string_view title;
    std::string_view text;
    std::span<const PageRow> rows;
    int selected = -1;  ///< The row that a menu highlights.
    std::string_view prompt;
    Colour accent = kHudAmber;
};

/// Darkens what is there and lays the page over it.
void paint_page(Picture& target, const Page& page);

struct PageSpot {
    int row = -1;
    int value_half = 0;  ///< -1 on the left half of the row's value, 1 on the right, and 0 on its label.
};
/// What is under a pixel of a view of that size.
PageSpot page_row_at(Cell view, const Page& page, Cell pixel);

void paint_briefing(Picture& target, const World& world, std::string_view kicker, std::string_view prompt);
/// Of a level that was finished, or in which the player died.
void paint_results(Picture& target, const World& world, std::string_view prompt);
/// Low on the view, while play goes on. `time_left` runs from 1 to 0.
void paint_intel_page(Picture& target, const Entity& intel, double time_left);
/// High on the view: that ticks cannot keep up, and play runs at that share of full speed.
void paint_slow_play(Picture& target, int percent);

}  // namespace earshot
