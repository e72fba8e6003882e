#pragma once

#include "editor/drawing/overlays/heatmap.h"
#include "editor/playtest/arena/arena_findings.h"

namespace earshot {

/// "Kills".
std::string_view title_of(ArenaHeat kind);
Heatmap arena_heatmap(const ArenaResults& results, ArenaHeat kind, Cell map_size);

/// Each spawn point's number, in a ring that grows with its use; and a ring round each marked pickup.
void draw_arena_marks(Canvas& canvas, const MapView& view, const ArenaResults& results,
                      const ArenaFindings& findings);

}  // namespace earshot
