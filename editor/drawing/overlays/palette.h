#pragma once

#include <array>

#include "formats/model/picture.h"

// Flat colours are Okabe and Ito's, and each gradient rises steadily in lightness, so all of them can be told
// apart with any kind of colour vision. Marks that mean different things differ in shape as well.

namespace earshot::palette {

inline constexpr Colour kOrange = rgba(230, 159, 0);
inline constexpr Colour kSkyBlue = rgba(86, 180, 233);
inline constexpr Colour kGreen = rgba(0, 178, 130);
inline constexpr Colour kYellow = rgba(240, 228, 66);

inline constexpr Colour kVermilion = rgba(240, 106, 20);
inline constexpr Colour kPurple = rgba(204, 121, 167);
inline constexpr Colour kWhite = rgba(240, 242, 246);
inline constexpr Colour kGrey = rgba(150, 158, 172);

/// For things that only need telling from their neighbours.
constexpr Colour series(std::size_t index) {
    constexpr std::array kSeries{kSkyBlue, kOrange, kGreen, kPurple, kYellow, kVermilion};
    return kSeries[index % kSeries.size()];
}

/// Evenly spaced stops, from the least to the most.
using Gradient = std::array<Colour, 5>;

inline constexpr Gradient kMagma{rgba(88, 28, 132, 120), rgba(150, 46, 128, 135), rgba(216, 72, 106, 150),
                                 rgba(251, 138, 96, 170), rgba(254, 226, 160, 205)};
inline constexpr Gradient kViridis{rgba(62, 74, 137, 150), rgba(42, 120, 142, 155), rgba(34, 168, 132, 160),
                                   rgba(122, 209, 81, 170), rgba(253, 231, 37, 190)};
inline constexpr Gradient kCividis{rgba(40, 66, 120, 150), rgba(98, 104, 114, 155), rgba(146, 140, 120, 165),
                                   rgba(200, 184, 102, 175), rgba(254, 232, 56, 190)};
inline constexpr Gradient kBlues{rgba(0, 74, 130, 120), rgba(0, 100, 164, 125), rgba(30, 130, 194, 130),
                                 rgba(70, 164, 220, 135), rgba(150, 208, 244, 145)};

/// `share` runs from 0 to 1.
Colour shade(const Gradient& gradient, double share);

}  // namespace earshot::palette
