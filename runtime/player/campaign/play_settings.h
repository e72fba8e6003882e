#pragma once

#include <algorithm>
#include <cmath>

#include "formats/model/error.h"
#include "runtime/player/session/play_session.h"

namespace earshot {

/// The values that a setting can take.
struct SettingRange {
    double min;
    double max;
    double step;

    double stepped(double value, int steps) const {
        return std::clamp((std::round(value / step) + steps) * step, min, max);
    }
};

inline constexpr SettingRange kSensitivityRange{0.1, 4, 0.1};
inline constexpr SettingRange kFovRange{kMinFov, kMaxFov, 5};
inline constexpr SettingRange kVolumeRange{0, 1, 0.1};

/// From JSON. `source` names it in an error.
Result<PlaySettings> parse_play_settings(std::string_view text, const std::string& source);
std::string print_play_settings(const PlaySettings& settings);

/// What to draw for a window of that size. A tall one shows each drawn pixel as two or more, to keep the
/// frame rate.
inline Cell view_size_for(Cell window_pixels) {
    constexpr int kMaxViewHeight = 1200;
    const int zoom = 1 + std::max(window_pixels.y - 1, 0) / kMaxViewHeight;
    return {std::max(window_pixels.x / zoom, 1), std::max(window_pixels.y / zoom, 1)};
}

}  // namespace earshot
