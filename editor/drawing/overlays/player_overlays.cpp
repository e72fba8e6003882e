#include <fmt/core.h>

#include "editor/analysis/checks/closest_name.h"
#include "editor/analysis/queries/sight_sweep.h"
#include "editor/drawing/overlays/overlay_query.h"
#include "runtime/audio/gains.h"
#include "runtime/core/maths.h"
#include "runtime/render/camera.h"
#include "runtime/world/wall_ray.h"

// What the player sees and hears.

namespace earshot {
namespace {

constexpr int kViewRays = 320;
constexpr Colour kViewTint = with_alpha(palette::kYellow, 80);
/// Past the distance at which any sound has faded to nothing.
constexpr int kHeardReach = 25;

/// How deep the view goes along each of its rays, which pass through a flat plane as the renderer's do.
class ViewCone {
public:
    ViewCone(const Terrain& terrain, Pose eye)
        : eye_(eye.at), ahead_(heading(eye.theta)), half_width_(std::tan(radians(kMinFov / 2))) {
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

Pose viewer_of(const OverlayQuery& query) {
    const OverlayParams& params = query.params;
    if (query.scene.live) return query.scene.player();
    if (params.at) {
        const bool aimed = params.towards && distance(*params.towards, *params.at) > 0.5;
        return {*params.at, aimed ? bearing(*params.towards - *params.at) : query.scene.player().theta};
    }
    for (const EntityId id : params.selected) {
        const Entity* spawn = id.kind == EntityKind::Spawn ? query.scene.level.entities.find(id) : nullptr;
        if (spawn) return spawn->pose();
    }
    return query.scene.player();
}

Stereo heard_from(const AnalysisScene& scene, Vec2 source) {
    return positional_gains(scene.player(), source, is_muffled(scene.terrain(), scene.player().at, source));
}

std::string gains_text(const AnalysisScene& scene, Vec2 source) {
    const Stereo gains = heard_from(scene, source);
    if (gains.left == 0 && gains.right == 0) return "Too far away to be heard";
    return fmt::format("Left {:.0f}%, right {:.0f}%{}", gains.left * 100, gains.right * 100,
                       is_muffled(scene.terrain(), scene.player().at, source) ? ", muffled by a wall" : "");
}

}  // namespace

OverlayResult view_overlay(const OverlayQuery& query) {
    const AnalysisScene& scene = query.scene;
    const Pose eye = viewer_of(query);
    const ViewCone cone(scene.terrain(), eye);
    const int samples = samples_for(cone.cells());
    OverlayResult result;
    result.tints.push_back(make_tint(cone.cells(), samples, [&](Cell sample) {
        return cone.shows(centre_of_sample(sample, samples)) ? kViewTint : 0;
    }));
    for (const int enemy : scene.standing_enemies()) {
        if (cone.shows(scene.enemy_at(enemy)))
            result.marks.push_back({MarkShape::Halo, scene.enemy_at(enemy), palette::kYellow});
    }
    const std::size_t enemies = result.marks.size();
    for (const Pickup& pickup : scene.world.pickups) {
        if (pickup.phase == PickupPhase::Lying && cone.shows(pickup.at))
            result.marks.push_back({MarkShape::Halo, pickup.at, palette::kYellow});
    }
    result.finding = fmt::format("In view: {} and {}.", enemies_text(enemies),
                                 counted(result.marks.size() - enemies, "pickup"));
    result.notes.push_back(fmt::format("{:g}° wide and {:g} cells deep.{}", kMinFov, kViewDistance,
                                       scene.live ? "" : " A pinned probe looks at the pointer."));
    result.keys = {{MarkShape::Swatch, kViewTint, "on screen"},
                   {MarkShape::Halo, palette::kYellow, "in view"}};
    result.readout = [cone, eye](Vec2 at) {
        return TextLines{
            fmt::format("{} screen, {:.1f} cells away", cone.shows(at) ? "On" : "Off", distance(eye.at, at))};
    };
    return result;
}

OverlayResult listen_overlay(const OverlayQuery& query) {
    const AnalysisScene& scene = query.scene;
    const Pose ears = scene.player();
    const std::optional<int> nearest = query.selected_or_nearest(ears.at);
    const Vec2 source =
        query.params.at.value_or(nearest ? scene.enemy_at(*nearest) : ears.at + heading(ears.theta));

    OverlayResult result{.finding = sentence(gains_text(scene, source))};
    result.notes.emplace_back("The floor shows how loud a sound there is to the player, in the nearer ear.");
    const Cell reach{kHeardReach, kHeardReach};
    const CellRect cells = intersection(spanning(cell_of(ears.at) - reach, cell_of(ears.at) + reach),
                                        {{}, scene.terrain().size()});
    if (!cells.empty()) {
        result.tints.push_back(make_tint(cells, 1, [&](Cell cell) {
            if (scene.terrain().blocked(cell)) return Colour{0};
            const Stereo gains = heard_from(scene, centre_of(cell));
            const double loudness = std::max(gains.left, gains.right);
            return loudness == 0 ? 0 : palette::shade(palette::kCividis, loudness);
        }));
    }
    result.ramp = {palette::kCividis, "faint", "full"};
    const bool muffled = is_muffled(scene.terrain(), ears.at, source);
    const std::optional<int> shooter = query.selected_or_nearest(source);
    result.heard = {ears, source, muffled,
                    shooter ? scene.type_of(*shooter).sounds.attack : EnemySounds().attack};
    result.trails.push_back(
        {{source, ears.at}, palette::kWhite, 1.5, muffled ? TrailStyle::Dashed : TrailStyle::Solid});
    result.keys = {{MarkShape::Line, palette::kWhite, "clear"},
                   {MarkShape::Dashes, palette::kWhite, "muffled"}};
    const Stereo gains = heard_from(scene, source);
    const Vec2 right = right_of(heading(ears.theta));
    result.tags = {{ears.at - right, fmt::format("L {:.0f}%", gains.left * 100)},
                   {ears.at + right, fmt::format("R {:.0f}%", gains.right * 100)}};
    result.marks.push_back({MarkShape::Halo, ears.at, palette::kWhite});
    query.mark_probe(result, source);
    result.readout = [&scene](Vec2 at) { return TextLines{gains_text(scene, at)}; };
    return result;
}

}  // namespace earshot
