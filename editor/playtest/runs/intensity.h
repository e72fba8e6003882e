#pragma once

#include <span>

#include "editor/playtest/runs/route_order.h"

// How hard a level presses the player along its route.

namespace earshot {

/// Intensity is 1 for each enemy in the fight, and 1 for this much health lost in a second.
inline constexpr double kHealthPerIntensity = 5;
/// A spike is this many times as intense as the whole curve is on average.
inline constexpr double kSpikeFactor = 3;
/// And at least so intense.
inline constexpr double kMinSpikeIntensity = 2.5;
inline constexpr double kLongStretchSeconds = 30;

/// Time is that which a run spends on average in all places up to there.
struct IntensitySample {
    double seconds = 0;  ///< At its middle.
    double intensity = 0;
    double fighting = 0;  ///< The share of its time.
    Vec2 at;
};

enum class StretchKind : std::uint8_t { Spike, NoRest, NoAction };
/// "no rest".
std::string_view name_of(StretchKind kind);

struct IntensityStretch {
    StretchKind kind = StretchKind::Spike;
    double from = 0;  ///< In seconds, as `to`.
    double to = 0;
    double peak = 0;
    Vec2 at;  ///< Of its peak, or with no action, of its middle.
};

struct IntensityCurve {
    std::vector<IntensitySample> samples;            ///< Evenly spaced.
    std::vector<IntensityStretch> stretches;         ///< By their beginning.
    std::vector<std::pair<KeyColour, double>> keys;  ///< With their seconds.
    std::vector<double> encounters;  ///< The seconds of each, in route order, as far as any run came.

    /// There must be a sample.
    const IntensitySample& sample_at(double seconds) const;
};

/// `encounters` are in route order.
IntensityCurve intensity_curve(const RouteOrder& order, const PlaytestResults& results,
                               std::span<const RoutePosition> encounters = {});

}  // namespace earshot
