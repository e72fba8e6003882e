#pragma once

#include <span>

#include "assets/bake/studio/space.h"

namespace earshot::bake {

/// Red, green and blue from 0 to 1, as they go to the screen.
using Rgb = Vec3;

/// From 0xRRGGBB.
constexpr Rgb hex(unsigned code) {
    return Rgb{static_cast<double>(code >> 16U), static_cast<double>(code >> 8U & 255U),
               static_cast<double>(code & 255U)} *
           (1.0 / 255);
}

/// The colour `share` of the way along evenly spaced 0xRRGGBB stops.
constexpr Rgb along(std::span<const unsigned> stops, double share) {
    const double place = saturate(share) * static_cast<double>(stops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return mix(hex(stops[stop]), hex(stops[stop + 1]), place - static_cast<double>(stop));
}

struct Material {
    Rgb colour;
    Rgb stain;         ///< What shows in worn patches; for a glowing material, towards its rim.
    double wear = 0;   ///< How strongly the patches show.
    double gloss = 0;  ///< The strength of highlights.
    double metal = 0;  ///< How much it mirrors the sky and the ground.
    double bumps = 0;  ///< The strength of wrinkles and dents.
    bool glows = false;
};

constexpr Material cloth(unsigned colour, unsigned stain) {
    return {.colour = hex(colour), .stain = hex(stain), .wear = 0.55, .bumps = 0.3};
}
constexpr Material hide(unsigned colour, unsigned stain) {
    return {.colour = hex(colour), .stain = hex(stain), .wear = 0.75, .gloss = 0.35, .bumps = 0.28};
}
constexpr Material enamel(unsigned colour, unsigned stain) {
    return {
        .colour = hex(colour), .stain = hex(stain), .wear = 0.5, .gloss = 0.55, .metal = 0.4, .bumps = 0.05};
}
constexpr Material alloy(unsigned colour, unsigned stain) {
    return {
        .colour = hex(colour), .stain = hex(stain), .wear = 0.35, .gloss = 0.8, .metal = 0.8, .bumps = 0.02};
}
constexpr Material glow(unsigned core, unsigned rim) {
    return {.colour = hex(core), .stain = hex(rim), .glows = true};
}

}  // namespace earshot::bake
