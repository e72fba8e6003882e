#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

// A model's space: x is the figure's own left, y is up and z is the way it faces. Angles are in degrees.

namespace earshot::bake {

inline constexpr double kTurn = 2 * std::numbers::pi;

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, Vec3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, double times) { return {a.x * times, a.y * times, a.z * times}; }
};

constexpr double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline double length(Vec3 v) {
    return std::sqrt(dot(v, v));
}
inline Vec3 unit(Vec3 v) {
    return v * (1 / std::max(length(v), 1e-12));
}

template <class T>
constexpr T mix(T from, T to, double share) {
    return from + (to - from) * share;
}
constexpr double saturate(double value) {
    return std::clamp(value, 0.0, 1.0);
}
/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
constexpr double ease(double from, double to, double value) {
    const double t = saturate((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}
inline double fraction(double value) {
    return value - std::floor(value);
}
/// The sine and cosine of whole turns.
inline double wave(double turns) {
    return std::sin(turns * kTurn);
}
inline double cowave(double turns) {
    return std::cos(turns * kTurn);
}

/// A place and an attitude. The axes are square to each other and equally long, and may be mirrored.
struct Frame {
    Vec3 origin;
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};

    Vec3 vector(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
    Vec3 point(Vec3 p) const { return origin + vector(p); }
    Vec3 local_vector(Vec3 v) const { return Vec3{dot(v, x), dot(v, y), dot(v, z)} * (1 / dot(x, x)); }
    Vec3 local_point(Vec3 p) const { return local_vector(p - origin); }

    Frame operator*(const Frame& inner) const {
        return {point(inner.origin), vector(inner.x), vector(inner.y), vector(inner.z)};
    }
    Frame moved(Vec3 by) const { return {point(by), x, y, z}; }
    Frame scaled(double times) const { return {origin, x * times, y * times, z * times}; }
    Frame mirrored() const { return {origin, x * -1, y, z}; }
    /// Turns to its left by `yaw`, then dips its nose by `pitch`, then lifts its left side by `roll`.
    Frame turned(double pitch, double yaw = 0, double roll = 0) const {
        Frame out = *this;
        const auto spin = [](Vec3& a, Vec3& b, double degrees) {
            const Vec3 first = a * cowave(degrees / 360) + b * wave(degrees / 360);
            b = b * cowave(degrees / 360) - a * wave(degrees / 360);
            a = first;
        };
        spin(out.z, out.x, yaw);
        spin(out.y, out.z, pitch);
        spin(out.x, out.y, roll);
        return out;
    }
};

/// A frame at `origin` whose y runs along `up` and whose z lies as near to `front` as it can.
inline Frame upright(Vec3 origin, Vec3 up, Vec3 front = {0, 0, 1}) {
    const Vec3 y = unit(up);
    const Vec3 across = cross(y, front);
    const Vec3 x = length(across) > 1e-6 ? unit(across) : Vec3{1, 0, 0};
    return {origin, x, y, cross(x, y)};
}

}  // namespace earshot::bake
