#include "assets/bake/studio/model.h"

#include <utility>

namespace earshot::bake {
namespace {

/// The distance from the corner where two faces meet squarely, given the distance from each.
double past_corner(double a, double b, double bevel) {
    a += bevel;
    b += bevel;
    return (a > 0 && b > 0 ? length(Vec2{a, b}) : std::max(a, b)) - bevel;
}

double from_outline(std::span<const Vec2> outline, Vec2 point) {
    double nearest = 1e9;
    bool inside = false;
    Vec2 last = outline.back();
    for (const Vec2 corner : outline) {
        const Vec2 edge = last - corner;
        const Vec2 to = point - corner;
        const Vec2 off = to - edge * saturate(dot(to, edge) / dot(edge, edge));
        nearest = std::min(nearest, dot(off, off));
        if ((corner.y > point.y) != (last.y > point.y) && to.x < edge.x * to.y / edge.y) inside = !inside;
        last = corner;
    }
    return inside ? -std::sqrt(nearest) : std::sqrt(nearest);
}

double from_shape(const Solid& solid, Vec3 p) {
    const Vec3 size = solid.size;
    const auto radius_here = [&] {
        return mix(size.x, size.z, saturate(0.5 + 0.5 * p.y * solid.inverse_size.y));
    };
    switch (solid.shape) {
    case Solid::Shape::Egg: {
        if (size.x == size.y && size.y == size.z) return length(p) - size.x;
        const Vec3 scaled = p * solid.inverse_size;
        const double reach = length(scaled);
        return reach < 1e-6 ? -size.x : reach * (reach - 1) / length(scaled * solid.inverse_size);
    }
    case Solid::Shape::Box: {
        const double bevel = solid.bevel;
        const Vec3 q = Vec3{std::abs(p.x) + bevel, std::abs(p.y) + bevel, std::abs(p.z) + bevel} - size;
        return length(Vec3{std::max(q.x, 0.0), std::max(q.y, 0.0), std::max(q.z, 0.0)}) +
               std::min(std::max({q.x, q.y, q.z}), 0.0) - bevel;
    }
    case Solid::Shape::Limb:
        return length(Vec3{p.x, p.y - std::clamp(p.y, -size.y, size.y), p.z}) - radius_here();
    case Solid::Shape::Rod:
        return past_corner(length(Vec2{p.x, p.z}) - radius_here(), std::abs(p.y) - size.y, solid.bevel);
    case Solid::Shape::Ring: return length(Vec2{length(Vec2{p.x, p.z}) - size.x, p.y}) - size.y;
    case Solid::Shape::Plate:
        return past_corner(from_outline(solid.outline, {p.x, p.y}), std::abs(p.z) - size.z, solid.bevel);
    }
    std::unreachable();
}

Solid& add_solid(const Sculptor& to, Solid::Shape shape, const Frame& place, Vec3 size,
                 const Material& material) {
    return to.model->solids.emplace_back(Solid{.shape = shape,
                                               .frame = to.frame * place,
                                               .material = material,
                                               .half = size,
                                               .size = size,
                                               .inverse_size = {1 / size.x, 1 / size.y, 1 / size.z}});
}

}  // namespace

Solid& Solid::become(Role new_role, double seam) {
    role = new_role;
    softness = seam;
    return *this;
}

Solid& Solid::turn(double pitch, double yaw, double roll) {
    frame = frame.turned(pitch, yaw, roll);
    return *this;
}

Solid& Solid::flatten(double depth_over_width) {
    flatness = depth_over_width;
    half.z *= depth_over_width;
    return *this;
}

Solid& Solid::ribbed(double spacing, double depth) {
    rib_spacing = spacing;
    groove = depth;
    return *this;
}

Solid& Solid::fluted(int count, double depth) {
    flutes = count;
    groove = depth;
    return *this;
}

double Solid::distance_from(Vec3 point) const {
    const double away =
        from_shape(*this, {point.x, point.y, flatness == 1 ? point.z : point.z / flatness}) * flatness;
    if (groove == 0 || away > groove * 2) return away;
    const double turns = flutes > 0 ? std::atan2(point.x, point.z) / kTurn * flutes : point.y / rib_spacing;
    return away + groove * ease(0.1, 0.5, std::abs(fraction(turns) - 0.5));
}

Solid& Sculptor::ball(Vec3 centre, double radius, const Material& material) const {
    return egg(centre, {radius, radius, radius}, material);
}

Solid& Sculptor::egg(Vec3 centre, Vec3 radii, const Material& material) const {
    return add_solid(*this, Solid::Shape::Egg, {centre}, radii, material);
}

Solid& Sculptor::box(Vec3 centre, Vec3 half, double bevel, const Material& material) const {
    Solid& solid = add_solid(*this, Solid::Shape::Box, {centre}, half, material);
    solid.bevel = bevel;
    return solid;
}

Solid& Sculptor::limb(Vec3 from, Vec3 to, double from_radius, double to_radius,
                      const Material& material) const {
    Solid& solid = cone(from, to, from_radius, to_radius, material);
    solid.shape = Solid::Shape::Limb;
    solid.half.y += solid.half.x;
    return solid;
}

Solid& Sculptor::cone(Vec3 from, Vec3 to, double from_radius, double to_radius,
                      const Material& material) const {
    const Vec3 size{from_radius, length(to - from) / 2, to_radius};
    Solid& solid =
        add_solid(*this, Solid::Shape::Rod, upright(mix(from, to, 0.5), to - from), size, material);
    solid.half.x = solid.half.z = std::max(from_radius, to_radius);
    solid.bevel = std::min({from_radius * 0.2, to_radius * 0.2, size.y * 0.6});
    return solid;
}

Solid& Sculptor::rod(Vec3 from, Vec3 to, double radius, const Material& material) const {
    return cone(from, to, radius, radius, material);
}

Solid& Sculptor::ring(Vec3 centre, double radius, double thickness, const Material& material) const {
    Solid& solid = add_solid(*this, Solid::Shape::Ring, {centre}, {radius, thickness, radius}, material);
    solid.half = {radius + thickness, thickness, radius + thickness};
    return solid;
}

Solid& Sculptor::plate(std::vector<Vec2> outline, double half_depth, double bevel,
                       const Material& material) const {
    const auto [left, right] = std::ranges::minmax(outline, {}, &Vec2::x);
    const auto [low, high] = std::ranges::minmax(outline, {}, &Vec2::y);
    const Vec2 centre{(left.x + right.x) / 2, (low.y + high.y) / 2};
    for (Vec2& corner : outline) corner = corner - centre;
    Solid& solid = add_solid(*this, Solid::Shape::Plate, {{centre.x, centre.y, 0}},
                             {right.x - centre.x, high.y - centre.y, half_depth}, material);
    solid.outline = std::move(outline);
    solid.bevel = bevel;
    return solid;
}

Solid& Sculptor::profile(std::vector<Vec2> outline, double half_width, double bevel,
                         const Material& material) const {
    return at({}, 0, -90).plate(std::move(outline), half_width, bevel, material);
}

void Sculptor::curl(const std::array<Vec3, 4>& points, double from_radius, double to_radius,
                    const Material& material) const {
    constexpr int kPieces = 8;
    const auto point_at = [&](double t) {
        const Vec3 middle = mix(points[1], points[2], t);
        return mix(mix(mix(points[0], points[1], t), middle, t), mix(middle, mix(points[2], points[3], t), t),
                   t);
    };
    for (int piece = 0; piece < kPieces; ++piece) {
        const double from = static_cast<double>(piece) / kPieces;
        const double to = from + 1.0 / kPieces;
        limb(point_at(from), point_at(to), mix(from_radius, to_radius, from), mix(from_radius, to_radius, to),
             material);
    }
}

Flare& Sculptor::flare(Vec3 centre, double radius, std::span<const unsigned> colours, int seed) const {
    return model->flares.emplace_back(Flare{frame.point(centre), radius * length(frame.x), colours, seed});
}

}  // namespace earshot::bake
