#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/model/bytes.h"
#include "runtime/sim/world.h"

namespace earshot {

inline constexpr std::size_t kMaxTrackBytes = std::size_t{8} << 20U;

/// The player after one tick, and that tick's events. Places are to 1/256 of a cell, and amounts to 1/100.
struct TrackFrame {
    int tick = 0;
    Vec2 at;
    double health = 0;
    int rounds = 0;  ///< In every gun and reserve.
    std::vector<Event> events;
};

/// As they stood at the finish or the death, or else at the last tick.
struct TrackTotals {
    std::optional<int> decided_at;
    double damage = 0;
    int shots = 0;
    int hits = 0;
    int kills = 0;
    int secrets = 0;

    bool operator==(const TrackTotals&) const = default;
};

/// What happened in a run, in a form that needs no simulation to read. It has ten frames a second, and one
/// for each tick with an event or a step into another cell.
class RunTrack {
public:
    /// After each tick from the first. A track that misses a tick stays as it is, and one that outgrows
    /// kMaxTrackBytes is emptied.
    void add(const World& world);
    /// Drops what came after that tick.
    void truncate(int tick);

    int ticks() const { return ticks_; }
    const TrackTotals& totals() const { return totals_; }
    std::string_view frame_bytes() const { return frames_.bytes; }

    void write(ByteWriter& out) const;
    static RunTrack read(ByteReader& in, int ticks);

private:
    int ticks_ = 0;
    ByteWriter frames_;
    TrackFrame last_;  ///< Each frame is written as its difference from the last.
    TrackTotals totals_;
};

/// Goes through the frames of a track, which must outlive it.
class TrackReader {
public:
    explicit TrackReader(const RunTrack& track) : in_(track.frame_bytes()) {}

    /// Null at the end, or at damage. The frame lasts until the next call.
    const TrackFrame* next();
    const ByteReader& bytes() const { return in_; }

private:
    ByteReader in_;
    TrackFrame frame_;
};

struct TrackDifference {
    int tick = 0;      ///< A slow drift of the player's place is seen up to a tenth of a second late.
    Vec2 at;           ///< Where the player was in the recording.
    std::string what;  ///< "the player's health".
};

std::optional<TrackDifference> first_difference(const RunTrack& recorded, const RunTrack& played);

/// In every gun and reserve.
std::int64_t rounds_carried(const Loadout& loadout);

}  // namespace earshot
