#pragma once

#include <cstdint>
#include <string_view>

namespace earshot {

/// Advances a state that is not 0, and gives a draw in [0, 1).
constexpr double xorshift32(std::uint32_t& state) {
    state ^= state << 13U;
    state ^= state >> 17U;
    state ^= state << 5U;
    return state / 0x1p32;
}

inline constexpr std::uint64_t kSplitMixStep = 0x9E3779B97F4A7C15;
inline constexpr std::uint64_t kSplitMixFactor = 0xBF58476D1CE4E5B9;

constexpr std::uint64_t splitmix64(std::uint64_t& state) {
    state += kSplitMixStep;
    std::uint64_t mixed = (state ^ (state >> 30U)) * kSplitMixFactor;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31U);
}

/// The top 53 bits as a draw in [0, 1).
constexpr double unit_draw(std::uint64_t bits) {
    return static_cast<double>(bits >> 11U) / 0x1p53;
}

constexpr std::uint64_t fnv1a(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001B3;
    return hash;
}

}  // namespace earshot
