#include "runtime/core/maths.h"

#include <array>
#include <cstddef>
#include <optional>

#include "runtime/core/double_double.h"

namespace earshot {
namespace {

constexpr DoubleDouble kHalfPi{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
// Each constant is split so that a whole multiple of any part but the last is exact.
constexpr std::array kHalfPiParts{0x1.921fb544p+0, 0x1.0b4611a6p-34, 0x1.3198a2e037073p-69};
constexpr double kLn2Head = 0x162e42feep0 / 0x1p33;
constexpr double kLn2Tail = 0x1.a39ef35793c76p-33;
/// Up to this angle the multiples of kHalfPiParts are exact.
constexpr double kMaxUnwrappedAngle = 10'000;

/// Table entries in a quarter turn, and between the slopes 0 and 1.
constexpr int kTableSteps = 64;
/// Enough for a series to reach the last bit of a DoubleDouble.
constexpr int kTableTerms = 18;

/// Of each step of a whole turn.
constexpr auto kSines = [] {
    std::array<DoubleDouble, std::size_t{4} * kTableSteps> sines{};
    for (int step = 0; step <= kTableSteps; ++step) {
        const DoubleDouble angle = kHalfPi * DoubleDouble{static_cast<double>(step) / kTableSteps};
        DoubleDouble sine;
        DoubleDouble term = angle;
        for (int i = 1; i <= kTableTerms; ++i) {
            sine = sine + term;
            term = -term * angle * angle / DoubleDouble{2.0 * i * (2 * i + 1)};
        }
        sines[2 * kTableSteps + step] = sines[(4 * kTableSteps - step) % sines.size()] = -sine;
        sines[step] = sines[2 * kTableSteps - step] = sine;
    }
    return sines;
}();

/// Of each slope from 0 to 1. Each adds the small angle between its slope and the one before.
constexpr auto kArctangents = [] {
    std::array<DoubleDouble, kTableSteps + 1> angles{};
    for (int step = 1; step <= kTableSteps; ++step) {
        const DoubleDouble slope =
            DoubleDouble{kTableSteps} / DoubleDouble{kTableSteps * kTableSteps + step * (step - 1.0)};
        angles[step] = angles[step - 1];
        DoubleDouble power = slope;
        for (int i = 0; i < kTableTerms; ++i) {
            angles[step] = angles[step] + power / DoubleDouble{2.0 * i + 1};
            power = -power * slope * slope;
        }
    }
    return angles;
}();

// Taylor series in the square of a small angle or slope, without their first terms.
constexpr std::array kSineTerms{-1.0 / 6, 1.0 / 120, -1.0 / 5040};
constexpr std::array kCosineTerms{-1.0 / 2, 1.0 / 24, -1.0 / 720, 1.0 / 40320};
constexpr std::array kArctangentTerms{-1.0 / 3, 1.0 / 5, -1.0 / 7, 1.0 / 9};

constexpr auto kExponentialTerms = [] {
    std::array<double, 14> terms{1};
    for (std::size_t i = 1; i < terms.size(); ++i) terms[i] = terms[i - 1] / static_cast<double>(i);
    return terms;
}();

template <std::size_t Count>
double polynomial(const std::array<double, Count>& terms, double x) {
    double sum = terms.back();
#pragma GCC unroll 16
    for (std::size_t i = Count - 1; i > 0; --i) sum = sum * x + terms[i - 1];
    return sum;
}

/// The entry of kArctangents that is nearest y / x.
int arctangent_step(double y, double x) {
    return static_cast<int>(std::min<double>(kTableSteps, y / x * kTableSteps + 0.5));
}

/// Of y / x, for 0 <= y <= x.
DoubleDouble arctangent(double y, double x) {
    const int step = arctangent_step(y, x);
    const double slope = static_cast<double>(step) / kTableSteps;
    const DoubleDouble rest =
        (DoubleDouble{y} + -exact_product(slope, x)) / (DoubleDouble{x} + exact_product(slope, y));
    const double square = rest.high * rest.high;
    return kArctangents[step] +
           DoubleDouble{rest.high, rest.low + rest.high * square * polynomial(kArctangentTerms, square)};
}

/// For x and y that are not negative, and not both 0.
DoubleDouble angle_in_quadrant(double x, double y) {
    return y <= x ? arctangent(y, x) : kHalfPi + -arctangent(x, y);
}

/// The angles of kArctangents' slopes in each eighth of a turn from 0 to pi. In odd ones they fall.
constexpr auto kOctantAngles = [] {
    std::array<std::array<DoubleDouble, kTableSteps + 1>, 4> angles{};
    for (int step = 0; step <= kTableSteps; ++step) {
        const DoubleDouble angle = kArctangents[step];
        angles[0][step] = angle;
        angles[1][step] = kHalfPi + -angle;
        angles[2][step] = kHalfPi + angle;
        angles[3][step] = kHalfPi + kHalfPi + -angle;
    }
    return angles;
}();

/// The size of a vector's angle, in plain doubles. Nothing for about one in ten, where their error leaves the
/// last bit in doubt.
std::optional<double> quick_angle(Vec2 v) {
    // Shares of the rest and of the whole. The first covers six roundings, the second `arctangent`'s own
    // error.
    constexpr double kRestError = 6 * 0x1p-53;
    constexpr double kWholeError = 0x1p-63;
    constexpr double kUnderflow = 1e-100;
    const double x = std::max(std::abs(v.x), std::abs(v.y));
    const double y = std::min(std::abs(v.x), std::abs(v.y));
    if (x < kUnderflow) return std::nullopt;
    const int octant = static_cast<int>(std::abs(v.y) > std::abs(v.x)) ^ (3 * static_cast<int>(v.x < 0));
    const int step = arctangent_step(y, x);
    const double slope = static_cast<double>(step) / kTableSteps;
    // A slope has so few bits that its products with the halves of x are exact.
    const double scaled = x * (0x1p27 + 1);
    const double high = scaled - (scaled - x);
    const double rest = ((y - slope * high) - slope * (x - high)) / (x + slope * y) * (1 - 2 * (octant % 2));
    const double square = rest * rest;
    const DoubleDouble base = kOctantAngles[octant][step];
    const double small = base.low + rest * square * polynomial(kArctangentTerms, square);
    const double error = std::abs(rest) * kRestError + base.high * kWholeError;
    const double angle = base.high + ((small + error) + rest);
    return angle == base.high + ((small - error) + rest) ? std::optional(angle) : std::nullopt;
}

}  // namespace

[[gnu::flatten]] Vec2 heading(double theta) {
    if (!std::isfinite(theta)) return {1, 0};
    if (std::abs(theta) > kMaxUnwrappedAngle) {
        const double whole = 4 * std::floor(theta / kFullTurn);
        for (const double part : kHalfPiParts) theta -= whole * part;
        theta = wrap_angle(theta);
    }
    const int step = static_cast<int>(theta * (kTableSteps / kHalfPi.high) + std::copysign(0.5, theta));
    const double quarters = static_cast<double>(step) / kTableSteps;
    DoubleDouble rest = exact_sum(theta - quarters * kHalfPiParts[0], -quarters * kHalfPiParts[1]);
    rest = exact_sum(rest.high, rest.low - quarters * kHalfPiParts[2]);

    const double square = rest.high * rest.high;
    const double sine_less_rest = rest.low + rest.high * square * polynomial(kSineTerms, square);
    const double cosine_less_one = square * polynomial(kCosineTerms, square);
    // sin(a + r) = sin a cos r + cos a sin r, with only its two large terms kept exact.
    const auto sine_from = [&](int entry) {
        const DoubleDouble sine = kSines[static_cast<unsigned>(entry) % kSines.size()];
        const DoubleDouble cosine = kSines[static_cast<unsigned>(entry + kTableSteps) % kSines.size()];
        const DoubleDouble product = exact_product(cosine.high, rest.high);
        const DoubleDouble sum = exact_sum(sine.high, product.high);
        const double small = (sum.low + product.low) + (sine.low + cosine.low * rest.high);
        return sum.high + (small + cosine.high * sine_less_rest + sine.high * cosine_less_one);
    };
    return {sine_from(step + kTableSteps), sine_from(step)};
}

double bearing(Vec2 v) {
    if (const std::optional<double> angle = quick_angle(v)) return v.y < 0 ? -*angle : *angle;
    const double x = std::abs(v.x);
    const double y = std::abs(v.y);
    if (x == 0 && y == 0) return 0;
    DoubleDouble angle = angle_in_quadrant(x, y);
    if (v.x < 0) angle = DoubleDouble{2 * kHalfPi.high, 2 * kHalfPi.low} + -angle;
    return v.y < 0 ? -angle.high : angle.high;
}

double arcsine(double sine) {
    const DoubleDouble cosine = square_root(DoubleDouble{1} + -exact_product(sine, sine));
    return (angle_in_quadrant(cosine.high, sine) + DoubleDouble{-sine * cosine.low}).high;
}

double precise_length(Vec2 v) {
    return square_root(exact_product(v.x, v.x) + exact_product(v.y, v.y)).high;
}

double exponential(double x) {
    const double limited = std::clamp(x, -700.0, 700.0);
    const double twos = std::floor(limited / std::numbers::ln2 + 0.5);
    const double rest = (limited - twos * kLn2Head) - twos * kLn2Tail;
    return std::ldexp(polynomial(kExponentialTerms, rest), static_cast<int>(twos));
}

}  // namespace earshot
