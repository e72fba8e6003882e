#pragma once

#include "assets/bake/studio/material.h"

// The materials that several models share.

namespace earshot::bake {

inline constexpr Material kSteel = alloy(0x9AA4B0, 0x5C626C);
inline constexpr Material kGunmetal = alloy(0x4E5C72, 0x2A3444);
inline constexpr Material kIron = enamel(0x3A3E48, 0x22242A);
inline constexpr Material kBrass = alloy(0xD8A434, 0x8A5C18);
inline constexpr Material kRubber = hide(0x303238, 0x1E2024);
inline constexpr Material kLeather = hide(0x6E4226, 0x422614);
inline constexpr Material kWood{
    .colour = hex(0x92542A), .stain = hex(0x5A2E14), .wear = 0.7, .gloss = 0.4, .bumps = 0.04};
inline constexpr Material kOlive = enamel(0x52662E, 0x2C3818);
inline constexpr Material kHazard = enamel(0xD06C18, 0x5A2C10);
inline constexpr Material kRedEnamel = enamel(0xA8201E, 0x500E10);
inline constexpr Material kWhiteEnamel = enamel(0xD8DAD8, 0x94989C);
inline constexpr Material kBone = hide(0xE2D4B0, 0xA08C68);
inline constexpr Material kGore{
    .colour = hex(0x8E1418), .stain = hex(0x500A10), .wear = 0.8, .gloss = 0.6, .bumps = 0.1};
inline constexpr Material kVoid{.colour = hex(0x0C0A0E)};
inline constexpr Material kEmber = glow(0xFFEC8C, 0xF2601A);
inline constexpr Material kPlasma = glow(0xC8FAFF, 0x1EA4DC);
inline constexpr Material kVenom = glow(0xD8FFA8, 0x3CC83C);
inline constexpr Material kAlarm = glow(0xFF5A38, 0xC01C18);

}  // namespace earshot::bake
