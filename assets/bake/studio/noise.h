#pragma once

#include <cstdint>

#include "assets/bake/studio/space.h"
#include "formats/model/geometry.h"

namespace earshot::bake {

/// A number from 0 to 1 that depends only on its arguments.
constexpr double hash_noise(int a, int b = 0, int c = 0) {
    std::uint32_t bits = static_cast<std::uint32_t>(a) * 0x8DA6B343U +
                         static_cast<std::uint32_t>(b) * 0xD8163841U +
                         static_cast<std::uint32_t>(c) * 0xCB1AB31FU + 0x9E3779B9U;
    bits = (bits ^ bits >> 16U) * 0x7FEB352DU;
    bits = (bits ^ bits >> 15U) * 0x846CA68BU;
    return (bits ^ bits >> 16U) / 4294967296.0;
}
/// The same from -1 to 1.
constexpr double signed_hash_noise(int a, int b = 0, int c = 0) {
    return hash_noise(a, b, c) * 2 - 1;
}

struct Grain {
    double value = 0;  ///< From 0 to 1.
    Vec3 slope;
};

/// Smooth noise with one feature a unit.
Grain grain_at(Vec3 at);

/// Layered noise from 0 to 1 that repeats when `at` moves by 1. Its coarsest layer has `cells` features.
double clouds(Vec2 at, Cell cells, int layers, int seed);

struct Cobble {
    double edge = 0;  ///< How far inside its stone the point lies, in cells.
    double tone = 0;  ///< From 0 to 1, the same all over one stone.
};

/// Irregular stones that repeat when `at` moves by 1.
Cobble cobbles(Vec2 at, Cell cells, int seed);

}  // namespace earshot::bake
