#pragma once

#include "assets/bake/studio/model.h"
#include "formats/model/grid.h"

namespace earshot::bake {

/// Samples along each side of a finished pixel.
inline constexpr int kSamples = 2;
/// The height of a sample that shows nothing.
inline constexpr double kNowhere = -1e9;

/// Looks down -z, with y up.
struct Camera {
    Cell size;         ///< In finished pixels.
    Vec2 centre;       ///< The pixel that the z axis passes through.
    double zoom = 1;   ///< Pixels a unit at z = 0.
    double range = 0;  ///< The eye's z; 0 for a view without perspective.

    /// Samples a unit at that z.
    double scale_at(double z) const {
        return zoom * kSamples * (range > 0 ? range / std::max(range - z, 0.02) : 1);
    }
    /// Where a point falls, in samples.
    Vec2 project(Vec3 point) const { return centre * kSamples + Vec2{point.x, -point.y} * scale_at(point.z); }
    /// The point at that z behind the middle of a sample.
    Vec3 point_at(Cell sample, double z) const {
        const Vec2 off = (centre_of(sample) - centre * kSamples) / scale_at(z);
        return {off.x, -off.y, z};
    }
};

/// What one sample shows, before it is lit.
struct Surface {
    Rgb colour;
    Vec3 normal{0, 0, 1};
    double gloss = 0;
    double metal = 0;
    bool glows = false;
};

/// An unlit view of a scene.
struct Relief {
    explicit Relief(const Camera& view)
        : camera(view), heights(view.size * kSamples, kNowhere), surfaces(view.size * kSamples) {}

    Camera camera;
    Grid<double> heights;  ///< The z of each sample.
    Grid<Surface> surfaces;
    std::vector<Flare> flares;
    bool tiles = false;  ///< Shadows that leave by one edge come in by the other.
};

/// Draws a model wherever it is nearer than what the relief holds.
void trace(Relief& relief, const Model& model);

}  // namespace earshot::bake
