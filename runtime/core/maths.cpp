#include "runtime/core/maths.h"

#include <array>
#include <cstddef>

namespace earshot {
namespace {

// Each constant is split so that a whole multiple of its head is exact.
constexpr double kHalfPiHead = 0x1.921fb544p+0;
constexpr double kHalfPiTail = 0x1.0b4611a626331p-34;
constexpr double kLn2Head = 0x162e42feep0 / 0x1p33;
constexpr double kLn2Tail = 0x1.a39ef35793c76p-33;

/// 1/first!, sign/(first + stride)!, and so on: the terms of a Taylor series.
template <std::size_t Count>
constexpr std::array<double, Count> inverse_factorials(int first, int stride, double sign) {
    std::array<double, Count> terms{};
    double term = 1;
    int order = first;
    for (double& slot : terms) {
        slot = term;
        for (int i = 0; i < stride; ++i) term /= ++order;
        term *= sign;
    }
    return terms;
}

constexpr auto kSineTerms = inverse_factorials<9>(1, 2, -1);
constexpr auto kCosineTerms = inverse_factorials<9>(0, 2, -1);
constexpr auto kExponentialTerms = inverse_factorials<14>(0, 1, 1);
constexpr std::array kArctangentTerms{1.0,       -1.0 / 3,  1.0 / 5,   -1.0 / 7, 1.0 / 9,
                                      -1.0 / 11, 1.0 / 13,  -1.0 / 15, 1.0 / 17, -1.0 / 19,
                                      1.0 / 21,  -1.0 / 23, 1.0 / 25};

template <std::size_t Count>
double polynomial(const std::array<double, Count>& terms, double x) {
    double sum = 0;
    for (std::size_t i = Count; i-- > 0;) sum = sum * x + terms[i];
    return sum;
}

/// For 0 <= x <= 1. Above tan(pi/12) it is measured from pi/6, which keeps the series short.
double arctangent(double x) {
    constexpr double kRoot3 = std::numbers::sqrt3;
    const bool shifted = x > 2 - kRoot3;
    const double small = shifted ? (x * kRoot3 - 1) / (x + kRoot3) : x;
    return (shifted ? kPi / 6 : 0) + small * polynomial(kArctangentTerms, small * small);
}

}  // namespace

Vec2 heading(double theta) {
    const double quarters = std::floor(theta / (kPi / 2) + 0.5);
    const double rest = (theta - quarters * kHalfPiHead) - quarters * kHalfPiTail;
    const Vec2 v{polynomial(kCosineTerms, rest * rest), rest * polynomial(kSineTerms, rest * rest)};
    const double quadrant = quarters - 4 * std::floor(quarters / 4);
    if (quadrant == 1) return {-v.y, v.x};
    if (quadrant == 2) return {-v.x, -v.y};
    if (quadrant == 3) return {v.y, -v.x};
    return v;
}

double bearing(Vec2 v) {
    const double x = std::abs(v.x);
    const double y = std::abs(v.y);
    if (x == 0 && y == 0) return 0;
    double angle = y <= x ? arctangent(y / x) : kPi / 2 - arctangent(x / y);
    if (v.x < 0) angle = kPi - angle;
    return v.y < 0 ? -angle : angle;
}

double exponential(double x) {
    const double limited = std::clamp(x, -700.0, 700.0);
    const double twos = std::floor(limited / std::numbers::ln2 + 0.5);
    const double rest = (limited - twos * kLn2Head) - twos * kLn2Tail;
    return std::ldexp(polynomial(kExponentialTerms, rest), static_cast<int>(twos));
}

}  // namespace earshot
