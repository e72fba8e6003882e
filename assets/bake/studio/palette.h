#pragma once

#include <array>
#include <vector>

#include "assets/bake/studio/material.h"
#include "formats/model/picture.h"

namespace earshot::bake {

// Ramps that things are painted with directly, from dark to light.
inline constexpr std::array kFireRamp{0x4A0C08U, 0xB42A0AU, 0xF2701AU, 0xFFB830U, 0xFFEC8CU, 0xFFFFF0U};
inline constexpr std::array kPlasmaRamp{0x0A2238U, 0x12588CU, 0x1E9CD2U, 0x54DCF2U, 0xB4F8FFU, 0xFFFFFFU};
inline constexpr std::array kVenomRamp{0x08280EU, 0x14702AU, 0x3CC83CU, 0xA0F56EU, 0xF0FFD8U};
inline constexpr std::array kBloodRamp{0x1E0408U, 0x5E0C12U, 0xA81C1EU, 0xE8402EU, 0xFF9C80U};
inline constexpr std::array kDuskRamp{0x0E1026U, 0x1E2044U, 0x3C305CU, 0x6E406AU,
                                      0xAE5866U, 0xE68A62U, 0xFCCB8AU};

constexpr Rgb rgb_of(Colour colour) {
    return Rgb{red_of(colour) / 255.0, green_of(colour) / 255.0, blue_of(colour) / 255.0};
}

/// The 255 colours that the pack's pictures share.
class Palette {
public:
    Palette();

    Colour nearest(Rgb colour);

private:
    std::vector<Colour> colours_;
    std::vector<Colour> found_;  ///< By six bits a channel; 0 until asked for.
};

/// An even pattern from -0.5 to 0.5 that hides the steps of a gradient.
double dither(Cell pixel);

/// The smallest rectangle that holds every pixel that is not clear.
CellRect solid_bounds(const Picture& picture);

/// Copies the pixels of `top` that are not clear, with its corner at `corner`.
void stamp(Picture& below, const Picture& top, Cell corner);

}  // namespace earshot::bake
