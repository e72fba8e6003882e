#include "assets/bake/studio/relief.h"

#include <optional>

#include "assets/bake/studio/noise.h"

namespace earshot::bake {
namespace {

constexpr int kMarchSteps = 56;
constexpr double kEyeForFlatViews = 8;
constexpr double kPatchPixels = 7;
constexpr double kSpeckPixels = 1.7;

struct Ray {
    Vec3 from;
    Vec3 direction;
};

/// A solid of the body being drawn, with the present ray in its own frame.
struct Part {
    const Solid* solid = nullptr;
    double scale = 1;
    Vec3 reach;  ///< Half of the box in which it can change the body.
    CellRect samples;
    Frame inverse;  ///< Takes a point of the model into the solid's frame.
    Ray ray;
    Vec3 rates;  ///< 1 over each part of the ray's direction.

    void aim(Vec3 direction) {
        ray.direction = inverse.vector(direction);
        const auto rate = [](double step) { return 1 / (std::abs(step) < 1e-9 ? 1e-9 : step); };
        rates = {rate(ray.direction.x), rate(ray.direction.y), rate(ray.direction.z)};
    }
    bool adds() const { return solid->role == Solid::Role::Start || solid->role == Solid::Role::Melt; }
};

using Parts = std::span<const Part* const>;

struct Stretch {
    double enter = 0;
    double leave = 0;
};

Part part_for(const Solid& solid, double seam, const Camera& camera) {
    Part part{.solid = &solid, .scale = length(solid.frame.x)};
    const Frame& frame = solid.frame;
    part.inverse = {frame.local_point({}), frame.local_vector({1, 0, 0}), frame.local_vector({0, 1, 0}),
                    frame.local_vector({0, 0, 1})};
    part.aim({0, 0, -1});
    part.reach = solid.half + Vec3{1, 1, 1} * (seam + 0.2 / (camera.zoom * part.scale));
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 signs{corner % 2 * 2 - 1.0, corner % 4 < 2 ? -1.0 : 1.0, corner < 4 ? -1.0 : 1.0};
        const Cell sample = cell_of(camera.project(solid.frame.point(part.reach * signs)));
        part.samples = enclosing(part.samples, spanning(sample, sample));
    }
    return part;
}

Stretch through_box(const Part& part) {
    const Vec3 middle = part.ray.from * part.rates * -1;
    const Vec3 spread =
        part.reach * Vec3{std::abs(part.rates.x), std::abs(part.rates.y), std::abs(part.rates.z)};
    const Vec3 enter = middle - spread;
    const Vec3 leave = middle + spread;
    return {std::max({enter.x, enter.y, enter.z, 0.0}), std::min({leave.x, leave.y, leave.z})};
}

double soft_min(double a, double b, double seam) {
    const double overlap = seam - std::abs(a - b);
    return std::min(a, b) - (overlap > 0 ? overlap * overlap / (4 * seam) : 0);
}

struct Nearest {
    double distance = 1e6;
    const Part* part = nullptr;  ///< Whose material shows.
};

template <class Locate>
Nearest nearest_of(Parts parts, Locate locate) {
    Nearest nearest{.part = parts.front()};
    for (const Part* part : parts) {
        const double away = part->solid->distance_from(locate(*part)) * part->scale;
        const double seam = part->solid->softness * part->scale;
        if (part->adds()) {
            if (away < nearest.distance) nearest.part = part;
            nearest.distance = soft_min(nearest.distance, away, seam);
        } else if (part->solid->role == Solid::Role::Cut) {
            if (-away > nearest.distance) nearest.part = part;
            nearest.distance = -soft_min(-nearest.distance, away, seam);
        } else if (away < 0) {
            nearest.part = part;
        }
    }
    return nearest;
}

struct Hit {
    double along = 0;
    const Part* part = nullptr;
};

std::optional<Hit> march(Parts parts, Stretch stretch, double close) {
    double t = stretch.enter;
    for (int step = 0; step < kMarchSteps && t < stretch.leave; ++step) {
        const Nearest nearest =
            nearest_of(parts, [t](const Part& part) { return part.ray.from + part.ray.direction * t; });
        if (nearest.distance < close) return Hit{t + nearest.distance, nearest.part};
        t += nearest.distance;
    }
    return std::nullopt;
}

Surface surface_at(Parts parts, const Part& shown, Vec3 point, double zoom) {
    Vec3 normal;
    for (const Vec3 corner : {Vec3{1, -1, -1}, Vec3{-1, -1, 1}, Vec3{-1, 1, -1}, Vec3{1, 1, 1}}) {
        const Vec3 probe = point + corner * (0.15 / zoom);
        const auto locate = [probe](const Part& part) { return part.inverse.point(probe); };
        normal = normal + corner * nearest_of(parts, locate).distance;
    }
    normal = unit(normal);
    const Solid& solid = *shown.solid;
    const Material& material = solid.material;
    if (material.glows)
        return {.colour = mix(material.stain, material.colour, ease(0.45, 1, normal.z)), .glows = true};

    // Wear is fixed to the solid, so that it does not crawl from frame to frame, and sized in pixels.
    const Vec3 pixels = (shown.inverse.point(point) + solid.size * 37) * (shown.scale * zoom);
    const Grain patch = grain_at(pixels * Vec3{1, 1.4, 1} * (1 / kPatchPixels));
    const Grain speck = grain_at(pixels * (1 / kSpeckPixels));
    const double worn = ease(0.42, 0.8, patch.value * 0.68 + speck.value * 0.32) * material.wear;
    const Vec3 dent = solid.frame.vector(patch.slope + speck.slope * 0.35) * (material.bumps / shown.scale);
    return {mix(material.colour, material.stain, worn), unit(normal + dent), material.gloss * (1 - worn),
            material.metal};
}

void trace_sample(Relief& relief, Cell sample, std::span<Part> body, std::vector<const Part*>& met) {
    const Camera& camera = relief.camera;
    const Vec3 eye = camera.range > 0 ? Vec3{0, 0, camera.range} : camera.point_at(sample, kEyeForFlatViews);
    const Ray ray{eye, camera.range > 0 ? unit(camera.point_at(sample, 0) - eye) : Vec3{0, 0, -1}};
    Stretch all{1e9, 0};
    met.clear();
    for (Part& part : body) {
        if (!part.samples.contains(sample)) continue;
        part.ray.from = part.inverse.point(ray.from);
        if (camera.range > 0) part.aim(ray.direction);
        const Stretch inside = through_box(part);
        if (inside.enter > inside.leave) continue;
        met.push_back(&part);
        if (part.adds()) all = {std::min(all.enter, inside.enter), std::max(all.leave, inside.leave)};
    }
    if (met.empty()) return;
    all.leave = std::min(all.leave, (relief.heights[sample] - eye.z) / ray.direction.z);
    const auto hit = march(met, all, 0.15 / camera.zoom);
    if (!hit) return;
    const Vec3 point = ray.from + ray.direction * hit->along;
    relief.heights[sample] = point.z;
    // Only what is near the point can shape the surface there.
    std::erase_if(met, [&](const Part* part) {
        const Stretch inside = through_box(*part);
        return part != hit->part && part->adds() && (hit->along < inside.enter || hit->along > inside.leave);
    });
    relief.surfaces[sample] = surface_at(met, *hit->part, point, camera.zoom);
}

void trace_body(Relief& relief, std::span<const Solid> solids) {
    double seam = 0;
    for (const Solid& solid : solids) seam = std::max(seam, solid.softness);
    std::vector<Part> body;
    CellRect samples;
    for (const Solid& solid : solids) {
        const Part& part = body.emplace_back(part_for(solid, seam, relief.camera));
        if (part.adds()) samples = enclosing(samples, part.samples);
    }
    std::vector<const Part*> met;
    for_each_cell(intersection(samples, relief.heights.bounds()),
                  [&](Cell sample) { trace_sample(relief, sample, body, met); });
}

void trace_flare(Relief& relief, const Flare& flare) {
    const Vec2 centre = relief.camera.project(flare.at);
    const double radius = flare.radius * relief.camera.scale_at(flare.at.z);
    const CellRect square =
        spanning(cell_of(centre - Vec2{radius, radius}), cell_of(centre + Vec2{radius, radius}));
    for_each_cell(intersection(square, relief.heights.bounds()), [&](Cell sample) {
        const Vec2 off = (centre_of(sample) - centre) / radius;
        const double turns = std::atan2(off.y, off.x) / kTurn;
        const double spike = std::abs(fraction(turns * flare.points + hash_noise(flare.seed)) * 2 - 1);
        const double streaks = clouds({turns, length(off) * 0.3}, {26, 6}, 2, flare.seed);
        const double billows = clouds(off / 2, {9, 9}, 3, flare.seed);
        const double reach = flare.points > 0 ? 0.12 + 0.36 * spike * spike + 0.34 * streaks + 0.26 * billows
                                              : 0.4 + 0.65 * billows;
        const double heat = 1 - length(off) / reach;
        if (heat <= 0 || flare.at.z < relief.heights[sample]) return;
        relief.heights[sample] = flare.at.z;
        relief.surfaces[sample] = {.colour = along(flare.colours, 0.06 + heat * 0.95 + billows * 0.45),
                                   .glows = true};
    });
    relief.flares.push_back(flare);
}

}  // namespace

void trace(Relief& relief, const Model& model) {
    for (auto first = model.solids.begin(); first != model.solids.end();) {
        const auto next = std::ranges::find(first + 1, model.solids.end(), Solid::Role::Start, &Solid::role);
        trace_body(relief, {first, next});
        first = next;
    }
    for (const Flare& flare : model.flares) trace_flare(relief, flare);
}

}  // namespace earshot::bake
