#include "assets/bake/studio/palette.h"

namespace earshot::bake {
namespace {

constexpr int kLevels = 64;

struct Ramp {
    int steps = 0;
    std::vector<unsigned> stops;
};

std::vector<Ramp> palette_ramps() {
    const auto ramp = [](int steps, std::span<const unsigned> stops) {
        return Ramp{steps, {stops.begin(), stops.end()}};
    };
    return {
        {20, {0x050507, 0x383A40, 0x70747A, 0xB0B3B6, 0xF6F6F2}},  // concrete
        {16, {0x0C1018, 0x2A3444, 0x54647A, 0x8EA0B4, 0xD6E4F0}},  // steel
        {17, {0x14100C, 0x443C30, 0x807460, 0xC0B498, 0xFCF2D4}},  // bone
        {16, {0x1A1208, 0x544022, 0x96763E, 0xD0AE6A, 0xF8E2A4}},  // khaki
        {15, {0x160A06, 0x442414, 0x784424, 0xAC6E3C, 0xDCA470}},  // leather
        {16, {0x200C0A, 0x58201A, 0x923E2A, 0xC46844, 0xEEA47C}},  // brick
        {13, {0x2E1A04, 0x7A500C, 0xC48E1A, 0xF4C840, 0xFFF2A0}},  // brass
        {15, {0x0C1408, 0x283E16, 0x4C6C26, 0x7C9C3C, 0xBCD070}},  // moss
        {15, {0x101612, 0x34443A, 0x627A62, 0x9AB08E, 0xDAE6C0}},  // dead skin
        {14, {0x06161C, 0x124650, 0x2A848A, 0x62BEB4, 0xC0F0DC}},  // teal
        {14, {0x120C1C, 0x302444, 0x564274, 0x846EA4, 0xB8A8D0}},  // basalt
        {10, {0x080E28, 0x162A66, 0x2C4EA0, 0x6488C8}},            // indigo
        {7, {0x542406, 0xA8500E, 0xEC8420}},                       // orange
        ramp(14, kBloodRamp),
        ramp(12, kFireRamp),
        ramp(10, kPlasmaRamp),
        ramp(7, kVenomRamp),
        ramp(24, kDuskRamp),
    };
}

int level_of(double channel, int levels) {
    return static_cast<int>(std::lround(saturate(channel) * (levels - 1)));
}

}  // namespace

Palette::Palette() : found_(kLevels * kLevels * kLevels) {
    for (const Ramp& ramp : palette_ramps()) {
        for (int step = 0; step < ramp.steps; ++step) {
            const Rgb colour = along(ramp.stops, step / (ramp.steps - 1.0));
            colours_.push_back(
                rgba(level_of(colour.x, 256), level_of(colour.y, 256), level_of(colour.z, 256)));
        }
    }
}

Colour Palette::nearest(Rgb colour) {
    const int red = level_of(colour.x, kLevels);
    const int green = level_of(colour.y, kLevels);
    const int blue = level_of(colour.z, kLevels);
    Colour& found = found_[(red * kLevels + green) * kLevels + blue];
    if (found != 0) return found;
    found = std::ranges::min(colours_, {}, [&](Colour entry) {
        const int r = red_of(entry) - red * 255 / (kLevels - 1);
        const int g = green_of(entry) - green * 255 / (kLevels - 1);
        const int b = blue_of(entry) - blue * 255 / (kLevels - 1);
        // A wrong hue speckles a surface, where a wrong brightness only bands it.
        return 3 * r * r + 4 * g * g + 2 * b * b + 4 * (r - g) * (r - g) + 3 * (b - g) * (b - g);
    });
    return found;
}

double dither(Cell pixel) {
    constexpr std::array kOrder{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    return (kOrder[pixel.y % 4 * 4 + pixel.x % 4] - 7.5) / 16;
}

CellRect solid_bounds(const Picture& picture) {
    CellRect bounds;
    for_each_cell(picture.bounds(), [&](Cell pixel) {
        if (alpha_of(picture[pixel]) > 0) bounds = enclosing(bounds, spanning(pixel, pixel));
    });
    return bounds;
}

void stamp(Picture& below, const Picture& top, Cell corner) {
    for_each_cell(intersection(below.bounds(), {corner, corner + top.size()}), [&](Cell pixel) {
        const Colour colour = top[pixel - corner];
        if (alpha_of(colour) > 0)
            below[pixel] = alpha_of(below[pixel]) > 0 ? blend(below[pixel], colour) : colour;
    });
}

}  // namespace earshot::bake
