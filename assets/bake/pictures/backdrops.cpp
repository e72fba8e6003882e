#include "assets/bake/pictures/catalogue.h"
#include "assets/bake/pictures/figures.h"
#include "assets/bake/pictures/materials.h"
#include "assets/bake/studio/lettering.h"
#include "assets/bake/studio/lighting.h"
#include "assets/bake/studio/noise.h"

// The sky, and the whole-screen pictures that are set against it.

namespace earshot::bake {
namespace {

constexpr Cell kSkySize{2048, 512};
constexpr Cell kScreenSize{640, 400};

/// How high the keep stands at a place round the horizon; 0 away from it.
double keep_height(double x) {
    struct Tower {
        double x;
        double half_width;
        double top;
        double spire;
    };
    constexpr auto kTowers = std::to_array<Tower>({{0.3, 0.034, 0.4, 0},
                                                   {0.3, 0.014, 0.48, 0},
                                                   {0.303, 0.005, 0.56, 0.1},
                                                   {0.268, 0.005, 0.46, 0.06},
                                                   {0.284, 0.003, 0.5, 0.05},
                                                   {0.331, 0.006, 0.47, 0}});
    double height = 0;
    for (const Tower& tower : kTowers) {
        const double off = std::abs(x - tower.x) / tower.half_width;
        const double roof = tower.spire > 0 ? tower.spire * (1 - off) : fraction(x * 256) < 0.5 ? 0.01 : 0;
        if (off < 1) height = std::max(height, tower.top + roof);
    }
    return height;
}

/// Brightness along a ramp. The sky is 2 round and 2 tall; someone who looks straight ahead sees it up to 1.
double dusk(Vec2 at, Cell pixel) {
    const auto ridge = [&](int peaks, int seed) {
        return 1 - std::abs(2 * clouds({at.x / 2, 0}, {peaks * 2, 1}, 5, seed) - 1);
    };
    if (at.y <
        0.02 + 0.17 * clouds({at.x, 0}, {7, 1}, 4, 3) +
            0.025 * std::abs(fraction(at.x * 190) - 0.5) * (1 + hash_noise(static_cast<int>(at.x * 190))))
        return 0.05;
    const double crag =
        0.34 * ease(0.12, 0.025, std::abs(at.x - 0.3)) * (0.75 + 0.3 * ridge(36, 4)) + 0.04 * ridge(60, 2);
    if (at.y < std::max(crag, keep_height(at.x))) {
        const bool window = at.y > crag && at.y < keep_height(at.x) - 0.04 && pixel.x % 4 == 0 &&
                            pixel.y % 6 < 2 && hash_noise(pixel.x, pixel.y / 6) < 0.3;
        return window ? 0.95 : 0.1 + 0.25 * std::max(0.3 - at.y, 0.0) + 0.06 * clouds(at, {90, 14}, 2, 5);
    }
    const double peak = 0.42 * std::pow(ridge(9, 6), 2);
    if (at.y < peak)
        return 0.25 + (peak - at.y) * 0.45 +
               0.13 * ease(0.45, 0.6, clouds({at.x + at.y * 0.08, at.y}, {70, 9}, 3, 7)) * at.y * 3;

    double light = 0.1 + (0.82 + 0.12 * cowave((at.x - 0.3) / 2)) * std::pow(saturate(1 - at.y / 1.35), 1.4);
    const double from_moon = length(Vec2{(at.x - 1.25) * 4, at.y - 0.68});
    light += 0.16 * ease(0.3, 0.05, from_moon);
    if (from_moon < 0.075) light = 1 - 0.2 * ease(0.45, 0.65, clouds(at, {90, 22}, 3, 9));
    if (hash_noise(pixel.x, pixel.y, 1) < 0.004 * ease(0.5, 1, at.y))
        light += 0.6 * hash_noise(pixel.x, pixel.y, 2);
    const auto cloud = [&](double y) {
        return clouds({at.x / 2 + y * 0.025, std::sqrt(y + 0.05) / 2}, {14, 26}, 5, 14);
    };
    // The sun has set, so clouds are lit from below.
    const double underside = std::clamp((cloud(at.y + 0.014) - cloud(at.y)) * 3, -0.08, 0.3);
    return mix(light, 0.16 + 0.46 * saturate(1 - at.y / 1.35) + underside * ease(2.4, 0.8, at.y),
               ease(0.5, 0.6, cloud(at.y)) * 0.92);
}

/// The part of the sky that starts at `from` round the horizon and is `span` wide and tall.
Picture skyline(Cell size, double from, Vec2 span, std::span<const unsigned> ramp, double gain,
                Palette& palette) {
    Picture picture(size);
    for_each_cell(picture.bounds(), [&](Cell pixel) {
        const Vec2 at{from + span.x * (pixel.x + 0.5) / size.x, span.y * (1 - (pixel.y + 0.5) / size.y)};
        picture[pixel] = palette.nearest(along(ramp, dusk(at, pixel) * gain + dither(pixel) * 0.035));
    });
    return picture;
}

Picture title_card(std::string_view words, std::span<const unsigned> ramp, double gain, const Material& metal,
                   Palette& palette) {
    Picture picture = skyline(kScreenSize, 0.1, {0.4, 1}, ramp, gain, palette);
    Model model;
    letter(Sculptor{&model}, words, 0.12, metal);
    stamp(picture, render_model(model, {{kScreenSize.x, 100}, {kScreenSize.x / 2.0, 50}, 58}, palette),
          {0, 34});
    return picture;
}

Picture menu_picture(Palette& palette) {
    Picture picture = skyline(kScreenSize, 0.1, {0.4, 1}, kDuskRamp, 0.9, palette);
    Model model;
    const Sculptor stage{&model};
    sculpt_colossus(stage.at({1.55, -0.1, 0}, 0, -28).scaled(1.2), {});
    sculpt_warden(stage.at({-1.75, -0.4, 0}, 0, 24), {});
    sculpt_drifter(stage.at({-1.4, 1.55, -1}, 0, 20).scaled(0.5), {.pace = 1});
    stamp(picture, render_model(model, {kScreenSize, {kScreenSize.x / 2.0, kScreenSize.y}, 135}, palette),
          {});
    return picture;
}

}  // namespace

void add_backdrops(Catalogue& catalogue) {
    catalogue.add_texture(
        "sky", [](Palette& palette) { return skyline(kSkySize, 0, {2, 2}, kDuskRamp, 1, palette); });
    catalogue.add_texture("menu_background", menu_picture);
    catalogue.add_texture("game_over", [](Palette& palette) {
        return title_card("GAME OVER", kBloodRamp, 0.7, kBone, palette);
    });
    catalogue.add_texture("win", [](Palette& palette) {
        return title_card("VICTORY", kDuskRamp, 1.15, alloy(0xFFCC3C, 0xC48E1A), palette);
    });
}

}  // namespace earshot::bake
