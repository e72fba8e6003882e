#include <fmt/core.h>

#include "editor/analysis/checks/wording.h"
#include "editor/analysis/queries/sight_sweep.h"
#include "editor/drawing/overlays/question.h"
#include "runtime/audio/gains.h"
#include "runtime/core/maths.h"
#include "runtime/render/camera.h"
#include "runtime/world/wall_ray.h"

// What the player sees and hears.

namespace earshot {
namespace {

constexpr int kViewRays = 320;
constexpr Colour kViewWash = with_alpha(palette::kYellow, 80);
/// Past the distance at which any sound has faded to nothing.
constexpr int kHeardReach = 25;

/// How deep the view goes along each of its rays, which pass through a flat plane as the renderer's do.
class ViewCone {
public:
    ViewCone(const Terrain& terrain, Pose eye)
        : eye_(eye.at), ahead_(heading(eye.theta)), half_width_(std::tan(radians(kNarrowestFov / 2))) {
        for (int ray = 0; ray < kViewRays; ++ray) {
            const Vec2 direction =
                ahead_ + right_of(ahead_) * (((ray + 0.5) / kViewRays * 2 - 1) * half_width_);
            depths_[ray] =
                cast_wall_ray(terrain, eye_, direction, kViewDistance / length(direction)).distance;
            const Cell end = cell_of(eye_ + direction * depths_[ray]);
            cells_ = enclosing(cells_, spanning(cell_of(eye_), end));
        }
    }

    CellRect cells() const { return cells_; }
    bool shows(Vec2 at) const {
        const double depth = dot(at - eye_, ahead_);
        const double aside = dot(at - eye_, right_of(ahead_));
        if (std::abs(aside) >= depth * half_width_) return false;
        const auto ray = static_cast<int>((aside / (depth * half_width_) + 1) / 2 * kViewRays);
        return depth < depths_[std::min(ray, kViewRays - 1)];
    }

private:
    Vec2 eye_;
    Vec2 ahead_;
    double half_width_;
    std::array<double, kViewRays> depths_{};
    CellRect cells_;
};

Pose viewer_of(const Asking& ask) {
    const Question& question = ask.question;
    if (ask.scene.live) return ask.scene.player();
    if (question.at) {
        const bool aimed = question.towards && distance(*question.towards, *question.at) > 0.5;
        return {*question.at, aimed ? bearing(*question.towards - *question.at) : ask.scene.player().theta};
    }
    for (const EntityId id : question.selected) {
        const Entity* spawn = id.kind == EntityKind::Spawn ? ask.scene.level.entities.find(id) : nullptr;
        if (spawn) return spawn->pose();
    }
    return ask.scene.player();
}

Stereo heard_from(const FrozenScene& scene, Vec2 source) {
    return positional_gains(scene.player(), source, is_muffled(scene.terrain(), scene.player().at, source));
}

std::string gains_text(const FrozenScene& scene, Vec2 source) {
    const Stereo gains = heard_from(scene, source);
    if (gains.left == 0 && gains.right == 0) return "Too far off to be heard";
    return fmt::format("Left {:.0f}%, right {:.0f}%{}", gains.left * 100, gains.right * 100,
                       is_muffled(scene.terrain(), scene.player().at, source) ? ", muffled by a wall" : "");
}

}  // namespace

Sheet view_sheet(const Asking& ask) {
    const FrozenScene& scene = ask.scene;
    const Pose eye = viewer_of(ask);
    const ViewCone cone(scene.terrain(), eye);
    const int samples = samples_for(cone.cells());
    Sheet sheet;
    sheet.washes.push_back(make_wash(cone.cells(), samples, [&](Cell sample) {
        return cone.shows(centre_of_sample(sample, samples)) ? kViewWash : 0;
    }));
    for (const int enemy : scene.standing_enemies()) {
        if (cone.shows(scene.enemy_at(enemy)))
            sheet.marks.push_back({MarkShape::Halo, scene.enemy_at(enemy), palette::kYellow});
    }
    const std::size_t enemies = sheet.marks.size();
    for (const Pickup& pickup : scene.world.pickups) {
        if (pickup.phase == PickupPhase::Lying && cone.shows(pickup.at))
            sheet.marks.push_back({MarkShape::Halo, pickup.at, palette::kYellow});
    }
    sheet.finding = fmt::format("In view: {} and {}.", enemies_text(enemies),
                                counted(sheet.marks.size() - enemies, "pickup"));
    sheet.notes.push_back(fmt::format("{:g}° wide and {:g} cells deep.{}", kNarrowestFov, kViewDistance,
                                      scene.live ? "" : " A pinned probe looks at the pointer."));
    sheet.keys = {{MarkShape::Swatch, kViewWash, "on screen"},
                  {MarkShape::Halo, palette::kYellow, "in view"}};
    sheet.readout = [cone, eye](Vec2 at) {
        return TextLines{
            fmt::format("{} screen, {:.1f} cells away", cone.shows(at) ? "On" : "Off", distance(eye.at, at))};
    };
    return sheet;
}

Sheet listen_sheet(const Asking& ask) {
    const FrozenScene& scene = ask.scene;
    const Pose ears = scene.player();
    const std::optional<int> nearest = ask.subject_near(ears.at);
    const Vec2 source =
        ask.question.at.value_or(nearest ? scene.enemy_at(*nearest) : ears.at + heading(ears.theta));

    Sheet sheet{.finding = sentence(gains_text(scene, source))};
    sheet.notes.emplace_back("The floor shows how loud a sound there is to the player, in the nearer ear.");
    const Cell reach{kHeardReach, kHeardReach};
    const CellRect cells = intersection(spanning(cell_of(ears.at) - reach, cell_of(ears.at) + reach),
                                        {{}, scene.terrain().size()});
    if (!cells.empty()) {
        sheet.washes.push_back(make_wash(cells, 1, [&](Cell cell) {
            if (scene.terrain().blocked(cell)) return Colour{0};
            const Stereo gains = heard_from(scene, centre_of(cell));
            const double loudness = std::max(gains.left, gains.right);
            return loudness == 0 ? 0 : palette::shade(palette::kCividis, loudness);
        }));
    }
    sheet.ramp = {palette::kCividis, "faint", "full"};
    const bool muffled = is_muffled(scene.terrain(), ears.at, source);
    const std::optional<int> shooter = ask.subject_near(source);
    sheet.heard = {ears, source, muffled,
                   shooter ? scene.type_of(*shooter).sounds.attack : EnemySounds().attack};
    sheet.trails.push_back(
        {{source, ears.at}, palette::kWhite, 1.5, muffled ? TrailStyle::Dashed : TrailStyle::Solid});
    sheet.keys = {{MarkShape::Line, palette::kWhite, "clear"},
                  {MarkShape::Dashes, palette::kWhite, "muffled"}};
    const Stereo gains = heard_from(scene, source);
    const Vec2 right = right_of(heading(ears.theta));
    sheet.tags = {{ears.at - right, fmt::format("L {:.0f}%", gains.left * 100)},
                  {ears.at + right, fmt::format("R {:.0f}%", gains.right * 100)}};
    sheet.marks.push_back({MarkShape::Halo, ears.at, palette::kWhite});
    ask.mark_probe(sheet, source);
    sheet.readout = [&scene](Vec2 at) { return TextLines{gains_text(scene, at)}; };
    return sheet;
}

}  // namespace earshot
