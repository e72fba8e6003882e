#pragma once

#include "editor/ui/widgets.h"

namespace earshot {

/// The designer's view, and a second player's beside it. There must be a match on show.
void draw_match_views(Ui& ui, Box box);
/// The mode and limits, which live matches and bots' matches share.
void draw_match_rules(Ui& ui);
/// The Playtest panel of an arena.
void draw_arena_panel(Ui& ui);

}  // namespace earshot
