#pragma once

#include "runtime/replay/replay.h"

namespace earshot {

/// Stands in for `tick`, so that whatever watches a World can watch a track instead. It sets the clock, the
/// outcome, the events, each enemy's state, and the player's place, health, rounds and totals. Nothing else
/// moves, so such a World is not for drawing or for playing on.
class TrackPlayer {
public:
    /// The replay must have a track, and outlive this.
    explicit TrackPlayer(const Replay& replay)
        : replay_(replay), reader_(replay.track), frame_(reader_.next()) {}
    TrackPlayer(const TrackPlayer&) = delete;
    TrackPlayer& operator=(const TrackPlayer&) = delete;
    ~TrackPlayer() = default;

    /// The World must be of the replay's level at that tick, and have been moved by this alone.
    void advance(World& world);

private:
    const Replay& replay_;
    TrackReader reader_;
    const TrackFrame* frame_;  ///< The next that is due; null after the last.
};

}  // namespace earshot
