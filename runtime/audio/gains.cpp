#include "runtime/audio/gains.h"

#include "runtime/core/maths.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

constexpr double kFullLoudnessWithin = 2;
constexpr double kSilentBeyond = 24;
constexpr double kThroughWall = 0.45;
constexpr double kMaxPan = 0.8;

}  // namespace

Stereo positional_gains(Pose listener, Vec2 source, bool muffled) {
    const double away = distance(listener.at, source);
    const double nearness =
        std::clamp((kSilentBeyond - away) / (kSilentBeyond - kFullLoudnessWithin), 0.0, 1.0);
    const double loudness = nearness * nearness * (muffled ? kThroughWall : 1);
    const double pan =
        away > 0 ? kMaxPan * dot(source - listener.at, right_of(heading(listener.theta))) / away : 0;
    return {static_cast<float>(loudness * std::min(1.0, 1 - pan)),
            static_cast<float>(loudness * std::min(1.0, 1 + pan))};
}

bool is_muffled(const Terrain& terrain, Vec2 listener, Vec2 source) {
    return !terrain.blocked(source) && !sees(terrain, listener, source);
}

}  // namespace earshot
