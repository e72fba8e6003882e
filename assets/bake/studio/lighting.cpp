#include "assets/bake/studio/lighting.h"

namespace earshot::bake {
namespace {

constexpr Vec3 kKeyLight{-0.47, 0.62, 0.628};
constexpr Vec3 kKeyHighlight{-0.26, 0.344, 0.902};  // Halfway between the key light and the viewer.
constexpr Vec3 kRimLight{0.88, 0.36, -0.31};
constexpr Rgb kKeyColour{0.92, 0.88, 0.82};
constexpr Rgb kSkyColour{0.42, 0.43, 0.48};
constexpr Rgb kGroundColour{0.22, 0.19, 0.19};
constexpr Rgb kRimColour{0.62, 0.7, 0.82};
constexpr double kSharpening = 0.4;
constexpr double kOutlineShade = 0.2;

double height_near(const Relief& relief, Cell sample) {
    const Cell size = relief.heights.size();
    if (relief.heights.contains(sample)) return relief.heights[sample];
    return relief.tiles ? relief.heights[{(sample.x + size.x) % size.x, (sample.y + size.y) % size.y}]
                        : kNowhere;
}

/// Below 1 in creases and beside nearer parts; above 1 on ridges, which use has polished.
double openness(const Relief& relief, Cell sample, double scale) {
    constexpr std::array<Cell, 10> kTaps{
        {{2, 0}, {0, 2}, {2, 2}, {2, -2}, {5, 2}, {-2, 5}, {6, -5}, {5, 6}, {12, -2}, {2, 12}}};
    const double here = relief.heights[sample];
    double open = 1;
    for (const Cell tap : kTaps) {
        const double span = length(corner_of(tap));
        const double steepness = scale / span;
        const auto slope = [&](Cell to) {
            return std::clamp((height_near(relief, to) - here) * steepness, -2.0, 5.0);
        };
        const double hollow = slope(sample + tap) + slope(sample - tap);
        open -= hollow > 0 ? 0.085 * std::min(hollow, 1.6) : span < 3 ? 0.06 * std::max(hollow, -1.0) : 0;
    }
    return std::max(open, 0.1);
}

/// How much of the key light reaches a sample. What stands far in front is taken to be thin.
double sunlit(const Relief& relief, Cell sample, double scale) {
    double shade = 0;
    for (int step = 1; step <= 8; ++step) {
        const Cell away{-(step * step + 3 * step) / 4, -(step * step + 3 * step) / 3};
        const double above =
            (height_near(relief, sample + away) - relief.heights[sample]) * scale + away.y * 1.05;
        if (above > 0) shade = std::max(shade, ease(0, 3 + step, above) * ease(90, 45, above));
    }
    return 1 - 0.72 * shade;
}

Rgb lit(const Relief& relief, Cell sample) {
    const Surface& surface = relief.surfaces[sample];
    if (surface.glows) return surface.colour;
    const Vec3 normal = surface.normal;
    const double scale = relief.camera.scale_at(relief.heights[sample]);
    const double open = openness(relief, sample, scale);
    const double sun = sunlit(relief, sample, scale);

    Rgb light = mix(kGroundColour, kSkyColour, normal.y * 0.5 + 0.5) * open +
                kKeyColour * (saturate(dot(normal, kKeyLight)) * sun * (0.45 + 0.55 * open));
    // Metal shows a bright sky above a dark horizon.
    const double mirrored = 2 * normal.z * (normal.y - 0.35 * normal.x);
    light = light * mix(1.0, 0.94 + 0.36 * wave(mirrored * 0.62 - 0.05), surface.metal);
    for (const Flare& flare : relief.flares) {
        const Vec3 to = flare.at - relief.camera.point_at(sample, relief.heights[sample]);
        const double strength = saturate(dot(normal, unit(to)) + 0.3) * ease(flare.radius * 5, 0, length(to));
        light = light + along(flare.colours, 0.65) * (strength * 0.6);
    }
    const double highlight = std::pow(saturate(dot(normal, kKeyHighlight)), 26) * surface.gloss * sun;
    const double rim = ease(0.25, 0.85, dot(normal, kRimLight)) * saturate(open);
    return surface.colour * light + mix(surface.colour, kKeyColour, 0.55) * (highlight * 0.7) +
           mix(surface.colour, Rgb{1, 1, 1}, 0.25) * kRimColour * (rim * 0.8);
}

struct Dab {
    Rgb colour;
    bool solid = false;
};

Dab dab_at(const Relief& relief, Cell pixel) {
    Rgb sum;
    int count = 0;
    for_each_cell({pixel * kSamples, (pixel + Cell{1, 1}) * kSamples}, [&](Cell sample) {
        if (relief.heights[sample] == kNowhere) return;
        sum = sum + lit(relief, sample);
        ++count;
    });
    return {sum * (1.0 / std::max(count, 1)), count * 2 >= kSamples * kSamples};
}

}  // namespace

Picture render_relief(const Relief& relief, Palette& palette) {
    Grid<Dab> dabs(relief.camera.size);
    for_each_cell(dabs.bounds(), [&](Cell pixel) { dabs[pixel] = dab_at(relief, pixel); });
    Picture picture(dabs.size());
    for_each_cell(dabs.bounds(), [&](Cell pixel) {
        if (!dabs[pixel].solid) return;
        Rgb colour = dabs[pixel].colour;
        for (const Cell side : kSides) {
            const Dab beside = dabs.value_or(pixel + side, {});
            if (beside.solid) colour = colour + (dabs[pixel].colour - beside.colour) * (kSharpening / 4);
        }
        picture[pixel] = palette.nearest(colour);
    });
    return picture;
}

Picture render_model(const Model& model, const Camera& camera, Palette& palette) {
    Relief relief(camera);
    trace(relief, model);
    const Picture bare = render_relief(relief, palette);
    const auto glows = [&](Cell pixel) {
        return relief.surfaces[pixel * kSamples].glows ||
               relief.surfaces[pixel * kSamples + Cell{1, 1}].glows ||
               relief.surfaces[pixel * kSamples + Cell{1, 0}].glows;
    };
    Picture picture = bare;
    for_each_cell(bare.bounds(), [&](Cell pixel) {
        if (bare[pixel] != 0) return;
        for (const Cell side : kSides) {
            const Colour beside = bare.value_or(pixel + side, 0);
            if (beside != 0 && !glows(pixel + side))
                picture[pixel] = palette.nearest(rgb_of(beside) * kOutlineShade);
        }
    });
    return picture;
}

}  // namespace earshot::bake
