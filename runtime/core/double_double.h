#pragma once

#include <cmath>

namespace earshot {

/// A number of about 106 bits, as the sum of two doubles. Only plain IEEE operations are used on it.
struct DoubleDouble {
    double high = 0;
    double low = 0;

    constexpr DoubleDouble operator-() const { return {-high, -low}; }
};

constexpr DoubleDouble exact_sum(double a, double b) {
    const double sum = a + b;
    const double part_of_b = sum - a;
    return {sum, (a - (sum - part_of_b)) + (b - part_of_b)};
}

/// Dekker's method: each factor is split into halves whose products need no rounding.
constexpr DoubleDouble exact_product(double a, double b) {
    const auto split = [](double value) {
        const double scaled = value * (0x1p27 + 1);
        const double high = scaled - (scaled - value);
        return DoubleDouble{high, value - high};
    };
    const DoubleDouble x = split(a);
    const DoubleDouble y = split(b);
    const double product = a * b;
    return {product, ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low};
}

constexpr DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + (a.low + b.low));
}

constexpr DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble product = exact_product(a.high, b.high);
    return exact_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

constexpr DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
    const double quotient = a.high / b.high;
    const DoubleDouble back = exact_product(quotient, b.high);
    return {quotient, (((a.high - back.high) - back.low) + (a.low - quotient * b.low)) / b.high};
}

inline DoubleDouble square_root(DoubleDouble a) {
    const double root = std::sqrt(a.high);
    if (root == 0) return {};
    const DoubleDouble square = exact_product(root, root);
    return exact_sum(root, (((a.high - square.high) - square.low) + a.low) / (2 * root));
}

}  // namespace earshot
