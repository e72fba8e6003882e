#include "editor/app/base/ui_scale.h"

#include <algorithm>
#include <cmath>

#include "editor/app/base/preferences.h"

namespace earshot {

double choose_ui_scale(double preferred, const WindowMetrics& window) {
    // The smallest window that the layout suits, in points.
    constexpr Vec2 kMinRoom{1000, 560};
    const double wanted = preferred > 0 ? preferred : window.content_scale / window.pixel_density;
    const Vec2 room = corner_of(window.pixel_size) / window.pixel_density;
    // A scale at which the controls would not fit could not be set back.
    const double fits = std::floor(4 * std::min(room.x / kMinRoom.x, room.y / kMinRoom.y)) / 4;
    return window.pixel_density * std::clamp(std::min(wanted, std::max(fits, 1.0)), kMinUiScale, kMaxUiScale);
}

}  // namespace earshot
