#pragma once

#include "formats/model/geometry.h"

namespace earshot {

/// What `Window` says of itself.
struct WindowMetrics {
    Cell pixel_size;
    double content_scale = 1;
    double pixel_density = 1;
};

/// Pixels a point. `preferred` is `Preferences::ui_scale`, which multiplies the pixel density.
double choose_ui_scale(double preferred, const WindowMetrics& window);

}  // namespace earshot
