#include "editor/drawing/overlays/palette.h"

namespace earshot::palette {

Colour shade(const Gradient& gradient, double share) {
    const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(gradient.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), gradient.size() - 2);
    const auto mix = [&](auto channel) {
        return static_cast<int>(std::lerp(channel(gradient[below]), channel(gradient[below + 1]),
                                          place - static_cast<double>(below)));
    };
    return rgba(mix(red_of), mix(green_of), mix(blue_of), mix(alpha_of));
}

}  // namespace earshot::palette
