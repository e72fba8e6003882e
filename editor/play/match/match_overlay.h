#pragma once

#include "editor/drawing/canvas/map_view.h"
#include "editor/drawing/canvas/plots.h"
#include "editor/play/match/live_match.h"

// What the network does to a match, on the map and in plots.

namespace earshot {

/// One player, as each end of the link has them.
struct PlayerPositions {
    Pose server;
    std::optional<Vec2> predicted;     ///< By their own client, if that is in this program.
    std::optional<Vec2> interpolated;  ///< Where the designer sees them.
};

/// Nothing for a slot with no living player.
std::optional<PlayerPositions> positions_of(const LiveMatch& match, int slot);

Colour colour_of_slot(int slot);

/// Players, projectiles, and which pickups are away. With `network`, each player's three positions, the last
/// shots with their rewound targets, and a key.
void draw_live_match(Canvas& canvas, const MapView& view, const LiveMatch& match, bool network);

/// Over the last half minute, with 0 for now.
LinePlot round_trip_plot(const Client& client);
LinePlot correction_plot(const Client& client);

}  // namespace earshot
