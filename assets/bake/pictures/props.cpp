#include "assets/bake/pictures/catalogue.h"
#include "assets/bake/pictures/guns.h"
#include "assets/bake/pictures/materials.h"
#include "assets/bake/studio/lighting.h"

// Pickups and lamps.

namespace earshot::bake {
namespace {

constexpr double kPropPixels = 280;  // A cell.
constexpr int kLampFrames = 4;

void first_aid_mark(const Sculptor& face, double size) {
    constexpr Material kGreen = enamel(0x30B040, 0x1C7A2C);
    face.box({}, {size, size * 0.34, 0.02}, 0, kGreen).paint();
    face.box({}, {size * 0.34, size, 0.02}, 0, kGreen).paint();
}

void small_medkit(const Sculptor& stage) {
    const Sculptor tin = stage.at({}, 16).at({}, 0, -14);
    tin.box({}, {0.24, 0.095, 0.09}, 0.03, kWhiteEnamel);
    first_aid_mark(tin.at({0, -0.008, 0.09}), 0.068);
    for (const Sculptor& side : tin.sides()) {
        side.box({0.16, 0, 0}, {0.02, 0.101, 0.096}, 0.02, kOlive);
        side.box({0.16, 0.02, 0.097}, {0.026, 0.026, 0.008}, 0.006, kBrass);
    }
}

void large_medkit(const Sculptor& stage) {
    const Sculptor bag = stage.at({}, 14).at({}, 0, -16);
    bag.box({}, {0.27, 0.15, 0.1}, 0.035, kWhiteEnamel);
    first_aid_mark(bag.at({0, -0.025, 0.1}), 0.095);
    bag.box({0, 0.095, 0}, {0.3, 0.005, 0.2}, 0, kIron).paint();
    for (const Sculptor& side : bag.sides()) {
        side.curl({{{0.09, 0.14, 0}, {0.1, 0.22, 0}, {0.06, 0.21, 0}, {0, 0.21, 0}}}, 0.015, 0.017, kRubber);
        side.box({0.17, 0.09, 0.102}, {0.022, 0.032, 0.01}, 0.006, kBrass);
        for (const double y : {-0.118, 0.118})
            side.box({0.24, y, 0}, {0.037, 0.039, 0.107}, 0.022, kGunmetal);
        side.limb({0.17, -0.09, 0.1}, {0.17, 0.01, 0.1}, 0.016, 0.016, kVenom);
    }
}

void cartridge(const Sculptor& round) {
    round.rod({}, {0, 0.08, 0}, 0.019, kBrass);
    round.limb({0, 0.08, 0}, {0, 0.125, 0}, 0.015, 0.005, alloy(0xD07C48, 0x8A4424));
}

void ammo_box(const Sculptor& stage) {
    const Sculptor can = stage.at({}, 16).at({}, 0, -20);
    can.box({}, {0.17, 0.105, 0.085}, 0.012, kOlive);
    can.box({0, 0.11, 0}, {0.155, 0.03, 0.07}, 0.005, kIron).cut();
    constexpr Material kStencil = enamel(0xF0C840, 0xA8801A);
    for (int mark = -1; mark <= 1; ++mark)
        can.limb({mark * 0.05, -0.05, 0.085}, {mark * 0.05, 0.035, 0.085}, 0.019, 0.01, kStencil).paint();
    can.box({0, 0.075, 0}, {0.2, 0.008, 0.1}, 0, kStencil).paint();
    can.at({0, 0.105, -0.085}, -12).box({0, 0.06, 0}, {0.172, 0.06, 0.01}, 0.008, kOlive);
    for (int round = 0; round < 7; ++round) cartridge(can.at({-0.129 + round * 0.043, 0.06, 0.03}));
    for (const Sculptor& side : can.sides()) side.box({0.16, -0.01, 0}, {0.016, 0.1, 0.09}, 0.008, kGunmetal);
}

void ammo_clip(const Sculptor& stage) {
    const Sculptor clip = stage.at({}, 12).at({}, 0, -20);
    clip.box({}, {0.07, 0.075, 0.026}, 0.008, kSteel);
    for (const double x : {-0.035, 0.0, 0.035})
        clip.box({x, 0.005, 0.028}, {0.007, 0.045, 0.008}, 0.004, kIron).cut();
    clip.box({0, -0.075, 0}, {0.078, 0.012, 0.032}, 0.006, kHazard);
    for (int round = -1; round <= 1; ++round) cartridge(clip.at({round * 0.043, 0.03, 0}));
}

/// The two differ in shape as well as colour: gold has a round bow, silver a diamond.
void door_key(const Sculptor& stage, bool gold) {
    const Material metal = gold ? alloy(0xFFCC3C, 0xD8981C) : alloy(0xDCE6F0, 0xA0B0C4);
    const Sculptor key = stage.at({}, 0, -12, gold ? 36 : 30);
    if (gold) {
        key.ring({0, 0.13, 0}, 0.068, 0.022, metal).turn(90);
        for (int ray = -2; ray <= 2; ++ray)
            key.at({0, 0.13, 0}, 0, 0, ray * 55).limb({0, 0.08, 0}, {0, 0.115, 0}, 0.02, 0.006, metal);
    } else {
        key.box({0, 0.13, 0}, {0.078, 0.078, 0.018}, 0.012, metal).turn(0, 0, 45);
        key.box({0, 0.13, 0}, {0.043, 0.043, 0.05}, 0.005, metal).turn(0, 0, 45).cut();
    }
    key.ball({0, 0.13, 0}, 0.036, gold ? kAlarm : kPlasma);
    key.limb({0, 0.04, 0}, {0, -0.2, 0}, 0.019, 0.017, metal);
    for (const double y : {0.025, -0.01}) key.ring({0, y, 0}, 0.02, 0.012, metal);
    key.plate({{0, -0.1},
               {-0.08, -0.1},
               {-0.08, -0.13},
               {-0.05, -0.13},
               {-0.05, -0.155},
               {-0.08, -0.155},
               {-0.08, -0.19},
               {0, -0.19}},
              0.012, 0.006, metal);
}

using Sculpt = std::function<void(const Sculptor&)>;

/// A weapon from its left side, with its muzzle raised by `lift` degrees.
Sculpt laid_out(void (*sculpt)(const Sculptor&, const Action&), double lift) {
    return [=](const Sculptor& stage) { sculpt(stage.at({}, 14).at({}, -lift, -84), {}); };
}

/// As large as fits, standing on the bottom edge.
Picture still_life(const Sculpt& sculpt, Cell size, Palette& palette) {
    Model model;
    sculpt(Sculptor{&model});
    constexpr Camera kSurvey{.size = {128, 64}, .centre = {64, 32}, .zoom = 90};
    Relief survey(kSurvey);
    trace(survey, model);
    CellRect seen;
    for_each_cell(survey.heights.bounds(), [&](Cell sample) {
        if (survey.heights[sample] != kNowhere) seen = enclosing(seen, spanning(sample, sample));
    });
    const Vec3 low = kSurvey.point_at({seen.begin.x - 1, seen.end.y}, 0);
    const Vec3 high = kSurvey.point_at({seen.end.x, seen.begin.y - 1}, 0);
    const double zoom = std::min((size.x - 2) / (high.x - low.x), (size.y - 2) / (high.y - low.y));
    const Camera camera{size, {size.x / 2.0 - (low.x + high.x) / 2 * zoom, size.y - 1 + low.y * zoom}, zoom};
    const Picture traced = render_model(model, camera, palette);
    Picture picture(size);
    stamp(picture, traced, {0, size.y - solid_bounds(traced).end.y});
    return picture;
}

/// A caged gas lamp on a post, or a brazier. 1 tall.
Picture lamp(bool green, Cell size, int frame, Palette& palette) {
    Model model;
    const Sculptor post = Sculptor{&model}.at({0, 0.012, 0}, 6);
    const Material metal = green ? kGunmetal : alloy(0x8A6A3C, 0x443020);
    const double phase = static_cast<double>(frame) / kLampFrames;
    post.cone({}, {0, 0.035, 0}, 0.1, 0.092, metal);
    post.cone({0, 0.035, 0}, {0, 0.15, 0}, 0.07, 0.028, metal).fluted(8, 0.006);
    post.rod({0, 0.1, 0}, {0, 0.68, 0}, 0.024, metal).fluted(6, 0.004);
    for (const double y : {0.16, 0.4, 0.61}) post.egg({0, y, 0}, {0.04, 0.02, 0.04}, kBrass);
    post.cone({0, 0.64, 0}, {0, 0.72, 0}, 0.028, green ? 0.075 : 0.095, metal).fluted(10, 0.005);
    post.ring({0, 0.72, 0}, green ? 0.07 : 0.09, 0.01, kBrass);
    if (green) {
        const double bright = 0.84 + 0.16 * cowave(phase);
        post.egg(
            {0, 0.81, 0}, {0.072, 0.115, 0.072},
            {.colour = along(kVenomRamp, bright), .stain = along(kVenomRamp, bright - 0.45), .glows = true});
        post.flare({0, 0.81, 0.03}, 0.05, kVenomRamp, frame);
        for (int bar = 0; bar < 6; ++bar)
            post.at({}, 0, 30 + bar * 60)
                .curl({{{0, 0.72, 0.068}, {0, 0.78, 0.095}, {0, 0.85, 0.095}, {0, 0.9, 0.07}}}, 0.006, 0.006,
                      kIron);
        post.cone({0, 0.895, 0}, {0, 0.95, 0}, 0.1, 0.025, metal);
        post.ball({0, 0.962, 0}, 0.018, kBrass);
    } else {
        for (int tongue = 0; tongue < 5; ++tongue) {
            const double x = (tongue - 2) * 0.024;
            const double lick = wave(phase + tongue * 0.37);
            const double top = 0.95 - std::abs(x) * 1.6 + 0.025 * cowave(phase + tongue * 0.6);
            post.curl({{{x, 0.74, 0},
                        {x * 1.7, 0.8, 0},
                        {x + lick * 0.03, top - 0.07, 0},
                        {x * 0.9 - lick * 0.016, top, 0}}},
                      0.036, 0.003, glow(0xF0482A, 0xA81C1E));
        }
        post.curl({{{0, 0.75, 0.04},
                    {0.015 * wave(phase), 0.79, 0.04},
                    {-0.02 * wave(phase), 0.83, 0.04},
                    {0.01 * cowave(phase), 0.88, 0.04}}},
                  0.038, 0.003, kEmber);
        post.flare({0, 0.77, 0.03}, 0.04, kFireRamp, frame);
        for (int prong = 0; prong < 6; ++prong)
            post.at({}, 0, 30 + prong * 60).limb({0, 0.72, 0.088}, {0, 0.79, 0.096}, 0.01, 0.003, metal);
    }
    return render_model(model, {size, {size.x / 2.0, size.y + 0.0}, size.y + 0.0}, palette);
}

}  // namespace

void add_props(Catalogue& catalogue, const Rules& rules) {
    const std::vector<std::pair<std::string_view, Sculpt>> designs{
        {"medkit", small_medkit},
        {"large_medkit", large_medkit},
        {"ammo_box", ammo_box},
        {"clip", ammo_clip},
        {"gold_key", [](const Sculptor& stage) { door_key(stage, true); }},
        {"silver_key", [](const Sculptor& stage) { door_key(stage, false); }},
        {"mp5", laid_out(sculpt_minigun, 8)},
        {"shotgun", laid_out(sculpt_pump_gun, 5)},
        {"super_shotgun", laid_out(sculpt_double_barrel, 5)},
        {"chainsaw", laid_out(sculpt_chainsaw, 5)},
        {"rocket_launcher", laid_out(sculpt_launcher, 2)},
        {"plasma_rifle", laid_out(sculpt_plasma_rifle, 0)},
    };
    for (const auto& [type, sculpt] : designs) {
        const PickupRules* pickup = rules.pickup(type);
        if (!pickup) continue;
        // Small things get finer pixels, to serve as icons.
        const double pixels = std::max(kPropPixels, 56 / std::max(pickup->size.width, pickup->size.height));
        catalogue.add_texture(pickup->texture,
                              std::bind_front(still_life, sculpt, pixels_for(pickup->size, pixels)));
    }
    const Cell size = pixels_for(rules.lamp.size, 200);
    catalogue.add_animation("green_light", "lamps/green_light", kLampFrames,
                            std::bind_front(lamp, true, size));
    catalogue.add_animation("red_light", "lamps/red_light", kLampFrames, std::bind_front(lamp, false, size));
}

}  // namespace earshot::bake
