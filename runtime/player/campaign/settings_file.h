#pragma once

#include <algorithm>
#include <cmath>

#include "formats/files/file_io.h"
#include "runtime/player/session/play_session.h"

namespace earshot {

/// The values that a setting can take.
struct SettingRange {
    double least;
    double most;
    double step;

    double stepped(double value, int steps) const {
        return std::clamp((std::round(value / step) + steps) * step, least, most);
    }
};

inline constexpr SettingRange kSensitivityRange{0.1, 4, 0.1};
inline constexpr SettingRange kFovRange{kNarrowestFov, kWidestFov, 5};
inline constexpr SettingRange kVolumeRange{0, 1, 0.1};

/// earshot/play.json in the user's configuration folder.
Path play_settings_path();
/// The defaults if the file does not exist.
Result<PlaySettings> read_play_settings(const Path& file);
Result<> write_play_settings(const PlaySettings& settings, const Path& file);

}  // namespace earshot
