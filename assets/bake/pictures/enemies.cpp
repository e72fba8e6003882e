#include "assets/bake/pictures/catalogue.h"
#include "assets/bake/pictures/figures.h"
#include "assets/bake/studio/lighting.h"
#include "formats/model/hit_mask.h"

namespace earshot::bake {
namespace {

constexpr double kFigurePixels = 190;  // A cell.
constexpr int kViews = 8;
constexpr int kRoom = 24;  // Pixels traced beyond each edge, before the figure is moved back within them.

struct Casting {
    std::string_view type;
    void (*sculpt)(const Sculptor&, const AnimationState&);
    bool floats = false;
};

constexpr auto kCast = std::to_array<Casting>({
    {"soldier", sculpt_warden},
    {"shotgun_zombie", sculpt_poacher},
    {"minigun_zombie", sculpt_stoker},
    {"demon", sculpt_gnasher},
    {"caco_demon", sculpt_drifter, true},
    {"cyber_demon", sculpt_colossus},
});

/// View 0 is the front; each next one shows 45 degrees more of the figure's left.
Picture portrait(const Casting& casting, Cell size, int view, const AnimationState& animation,
                 Palette& palette) {
    Model model;
    // A corpse seen from its own level would be a line.
    const double tilt = 3 + 13 * ease(0.4, 1, animation.fall);
    casting.sculpt(Sculptor{&model}.at({}, tilt).at({}, 0, -45.0 * view), animation);
    const Camera camera{size + Cell{2, 2} * kRoom,
                        {size.x / 2.0 + kRoom, size.y + kRoom - 1.0},
                        (size.y - 3) / kFigureHeight};
    const Picture traced = render_model(model, camera, palette);
    const CellRect solid = solid_bounds(traced);
    const int grounded = size.y - solid.end.y;
    const Cell corner{std::min(std::max(-kRoom, -solid.begin.x), size.x - solid.end.x),
                      casting.floats ? std::min(std::max(-kRoom, -solid.begin.y), grounded) : grounded};
    Picture picture(size);
    stamp(picture, traced, corner);
    return picture;
}

void add_enemy(Catalogue& catalogue, const Casting& casting, Cell size) {
    const std::string type(casting.type);
    const auto frame = [&](int view, const AnimationState& animation) {
        return catalogue.add_frame("enemies/" + type,
                                   std::bind_front(portrait, casting, size, view, animation));
    };
    for (int view = 0; view < kViews; ++view) {
        const auto clip = [&](const char* action) {
            return type + action + (view == 0 ? "" : "@" + std::to_string(view + 1));
        };
        const auto step = [&](double phase) { return frame(view, {.phase = phase, .pace = 1}); };
        // The game shows an idle figure only from the front, so only that view breathes.
        const std::string standing = frame(view, {});
        catalogue.add_clip(clip("_idle"), {standing, view == 0 ? frame(view, {.phase = 0.5}) : standing});
        catalogue.add_clip(clip("_walk"), {step(0), step(0.25), step(0.5), step(0.75)});
        // The blow lands as the attack begins.
        const std::string aiming = frame(view, {.aim = 1});
        catalogue.add_clip(clip("_attack"), {frame(view, {.aim = 1, .strike = 1}), aiming, aiming});
    }
    catalogue.add_clip(type + "_pain", {frame(0, {.flinch = 1}), frame(0, {.flinch = 0.5})});
    std::vector<std::string> death(default_death_frames(type));
    for (std::size_t i = 0; i < death.size(); ++i) {
        const double fall =
            std::lerp(0.12, 1.0, static_cast<double>(i) / static_cast<double>(death.size() - 1));
        death[i] = frame(0, {.flinch = ease(0.9, 0.1, fall), .fall = fall});
    }
    catalogue.add_clip(type + "_death", death);
}

}  // namespace

void add_enemies(Catalogue& catalogue, const Rules& rules) {
    for (const Casting& casting : kCast) {
        if (const EnemyRules* enemy = rules.enemy(casting.type))
            add_enemy(catalogue, casting, pixels_for(enemy->size, kFigurePixels));
    }
}

}  // namespace earshot::bake
