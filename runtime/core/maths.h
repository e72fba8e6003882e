#pragma once

#include <algorithm>
#include <numbers>

#include "formats/model/geometry.h"

// C libraries disagree in the last bits of sin, atan2 and exp. These versions use only operations that IEEE
// 754 defines exactly, so they give the same bits everywhere. The last bit of a sine can decide where an
// enemy takes cover, so all but `exponential` give the double nearest the true value for all but rare inputs.

namespace earshot {

inline constexpr double kPi = std::numbers::pi;
inline constexpr double kFullTurn = 2 * kPi;

/// (cos, sin) of an angle.
Vec2 heading(double theta);
/// The angle of a vector, from -pi to pi; 0 for the zero vector.
double bearing(Vec2 v);
/// For a sine from 0 to 1.
double arcsine(double sine);
/// As std::hypot. It is for the places where the game uses that, and `length` would differ in the last bit.
double precise_length(Vec2 v);
/// e to the power of x.
double exponential(double x);

/// The same direction, from -pi to pi.
inline double wrap_angle(double theta) {
    return std::abs(theta) <= kPi ? theta : std::remainder(theta, kFullTurn);
}
constexpr double radians(double degrees) {
    return degrees * kPi / 180;
}

/// A quarter turn to the right.
constexpr Vec2 right_of(Vec2 v) {
    return {-v.y, v.x};
}
/// To the right, for a positive angle.
inline Vec2 rotated(Vec2 v, double angle) {
    const Vec2 turn = heading(angle);
    return v * turn.x + right_of(v) * turn.y;
}
constexpr double distance_squared(Vec2 a, Vec2 b) {
    return dot(a - b, a - b);
}
/// Of length 1; +x for the zero vector.
inline Vec2 unit(Vec2 v) {
    const double size = length(v);
    return size > 0 ? v / size : Vec2{1, 0};
}

inline double distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 line = to - from;
    const double share = line == Vec2{} ? 0 : std::clamp(dot(point - from, line) / dot(line, line), 0.0, 1.0);
    return distance(point, from + line * share);
}

constexpr double between(double from, double to, double alpha) {
    return from + (to - from) * alpha;
}
constexpr Vec2 between(Vec2 from, Vec2 to, double alpha) {
    return from + (to - from) * alpha;
}
/// The angle goes the short way round.
inline Pose between(Pose from, Pose to, double alpha) {
    return {between(from.at, to.at, alpha), from.theta + wrap_angle(to.theta - from.theta) * alpha};
}

}  // namespace earshot
