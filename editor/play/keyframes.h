#pragma once

#include <vector>

#include "editor/play/replay_runner.h"

namespace earshot {

inline constexpr std::size_t kKeyframeBytes = std::size_t{40} << 20U;

/// The state after one tick, as the words in which it differs from its WorldSource's start.
struct Keyframe {
    int tick = 0;
    std::size_t edits = 0;
    std::vector<std::uint64_t> words;
};

/// `world_source` must be that of the keyframe's edits, and `world` built from it.
void restore(World& world, const WorldSource& world_source, const Keyframe& keyframe);

/// Snapshots to seek from. When they outgrow their room every other one goes, and they come half as often.
class Keyframes {
public:
    explicit Keyframes(std::size_t room = kKeyframeBytes) : room_(room) {}

    /// After each tick, in order.
    void offer(const World& world, const WorldSource& world_source);
    /// The last at or before that tick; null if there is none.
    const Keyframe* before(int tick) const;
    void cut(int tick);
    std::size_t memory_bytes() const { return bytes_; }

private:
    void count_bytes();

    std::size_t room_;
    std::size_t bytes_ = 0;
    int interval_ = kTicksPerSecond / 2;
    std::size_t edits_seen_ = 0;
    std::vector<Keyframe> frames_;
};

}  // namespace earshot
