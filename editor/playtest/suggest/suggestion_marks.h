#pragma once

#include "editor/drawing/canvas/map_art.h"
#include "editor/drawing/canvas/map_view.h"
#include "editor/playtest/suggest/suggestion_state.h"

namespace earshot {

/// "A", "B".
std::string suggestion_letter(std::size_t index);
Colour suggestion_colour(std::size_t index);

/// What the present page shows on the map: each suggestion's edits as ghosts, or the first places of the
/// ranking. Nothing of another version of the level is drawn.
void draw_suggestion_marks(Canvas& canvas, const MapView& view, const SuggestionState& state,
                           const MapArt& art);

}  // namespace earshot
