#pragma once

#include "editor/drawing/canvas/markers.h"
#include "editor/play/comparison.h"
#include "editor/play/why.h"

// What a recording adds to the map.

namespace earshot {

/// The way that the player came over the last half minute, fading with age.
void draw_trail(Canvas& canvas, const MapView& view, std::span<const TrailPoint> trail, int tick,
                Colour colour);
/// Where the player was at this tick before the level changed, and a ring round a difference at its tick.
void draw_comparison(Canvas& canvas, const MapView& view, const PlayComparison& comparison, int tick);
/// The ghosts of the things that are no longer where the level puts them, which is where the tools find them.
/// `world` must have been started on `level`.
void draw_placements(Canvas& canvas, const MapView& view, const Level& level, const World& world,
                     const MapArt& art);
/// A ring round it, its route, and its line of sight to the player.
void draw_asked_enemy(Canvas& canvas, const MapView& view, const World& world, const Enemy& enemy,
                      double alpha);
/// Each link's number at its place, and the way that each noise came.
void draw_why_chain(Canvas& canvas, const MapView& view, const WhyChain& chain);
/// A note shows its text near its moment, and under the pointer.
void draw_replay_notes(Canvas& canvas, const MapView& view, std::span<const ReplayNote> notes, int tick,
                       std::optional<Vec2> pointer, const MapArt& art);

}  // namespace earshot
