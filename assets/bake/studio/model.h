#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "assets/bake/studio/material.h"
#include "formats/model/geometry.h"

namespace earshot::bake {

/// A simple shape, centred in its frame. A run of solids that melt, cut or paint makes one body with the
/// plain solid before them.
struct Solid {
    enum class Shape : std::uint8_t { Egg, Box, Limb, Rod, Ring, Plate };
    enum class Role : std::uint8_t { Start, Melt, Cut, Paint };

    Shape shape = Shape::Egg;
    Frame frame;
    Material material;
    Vec3 half;  ///< Half of the box that holds it.
    Vec3 size;  ///< Limb, rod: lower radius, half length, upper radius. Ring: both radii.
    Vec3 inverse_size;
    double bevel = 0;
    std::vector<Vec2> outline;  ///< A plate's corners.
    Role role = Role::Start;
    double softness = 0;  ///< The width of a melted or cut seam.
    double flatness = 1;  ///< Depth over width, at most 1.
    double rib_spacing = 0;
    int flutes = 0;
    double groove = 0;  ///< The depth of ribs and flutes.

    Solid& melt(double seam) { return become(Role::Melt, seam); }
    /// Carves the body, and lines the hollow with this solid's material.
    Solid& cut(double seam = 0) { return become(Role::Cut, seam); }
    /// Colours the part of the body that lies inside this solid.
    Solid& paint() { return become(Role::Paint, 0); }
    Solid& turn(double pitch, double yaw = 0, double roll = 0);
    Solid& flatten(double depth_over_width);
    /// Grooves round its y axis, like a hose.
    Solid& ribbed(double spacing, double depth);
    /// Grooves along its y axis, like the folds of a skirt.
    Solid& fluted(int count, double depth);

    /// The signed distance from a point in its own frame.
    double distance_from(Vec3 point) const;

private:
    Solid& become(Role new_role, double seam);
};

/// A star of flame that faces the viewer and lights what is near it.
struct Flare {
    Vec3 at;
    double radius = 0;
    std::span<const unsigned> colours;  ///< From its rim to its core.
    int seed = 0;
    int points = 5;  ///< 0 for a ball of fire.
};

struct Model {
    std::vector<Solid> solids;
    std::vector<Flare> flares;
};

/// Adds solids to a model, measuring in a frame. A returned solid is valid until the next is added.
struct Sculptor {
    Model* model = nullptr;
    Frame frame;

    Sculptor in(const Frame& inner) const { return {model, frame * inner}; }
    Sculptor at(Vec3 place, double pitch = 0, double yaw = 0, double roll = 0) const {
        return {model, frame.moved(place).turned(pitch, yaw, roll)};
    }
    Sculptor scaled(double times) const { return {model, frame.scaled(times)}; }
    /// Itself and its mirror image, for parts that come in pairs.
    std::array<Sculptor, 2> sides() const { return {*this, Sculptor{model, frame.mirrored()}}; }

    Solid& ball(Vec3 centre, double radius, const Material& material) const;
    Solid& egg(Vec3 centre, Vec3 radii, const Material& material) const;
    Solid& box(Vec3 centre, Vec3 half, double bevel, const Material& material) const;
    /// A cone with round ends.
    Solid& limb(Vec3 from, Vec3 to, double from_radius, double to_radius, const Material& material) const;
    /// A cone with flat ends.
    Solid& cone(Vec3 from, Vec3 to, double from_radius, double to_radius, const Material& material) const;
    Solid& rod(Vec3 from, Vec3 to, double radius, const Material& material) const;
    /// Lies flat, round the y axis.
    Solid& ring(Vec3 centre, double radius, double thickness, const Material& material) const;
    /// A polygon in x and y, thickened along z.
    Solid& plate(std::vector<Vec2> outline, double half_depth, double bevel, const Material& material) const;
    /// A polygon in z and y, thickened along x.
    Solid& profile(std::vector<Vec2> outline, double half_width, double bevel,
                   const Material& material) const;
    /// A tapering curve from the first point to the last, drawn towards the two between: horns, tails, hoses.
    void curl(const std::array<Vec3, 4>& points, double from_radius, double to_radius,
              const Material& material) const;
    Flare& flare(Vec3 centre, double radius, std::span<const unsigned> colours, int seed) const;
};

}  // namespace earshot::bake
