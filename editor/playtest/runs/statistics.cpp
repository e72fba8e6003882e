#include "editor/playtest/runs/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace earshot {
namespace {

/// 95% of a normal distribution lies within this many deviations.
constexpr double kNormal95 = 1.959963984540054;

/// The same for Student's distribution, by the Cornish-Fisher series: within 0.01 from 4 degrees of freedom.
double student95(double freedom) {
    constexpr double z = kNormal95;
    constexpr double z2 = z * z;
    constexpr double first = z * (z2 + 1) / 4;
    constexpr double second = z * ((5 * z2 + 16) * z2 + 3) / 96;
    constexpr double third = z * (((3 * z2 + 19) * z2 + 17) * z2 - 15) / 384;
    return z + (first + (second + third / freedom) / freedom) / freedom;
}

double variance_of_mean(std::span<const double> values) {
    const double mean = mean_of(values);
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    const auto count = static_cast<double>(values.size());
    return squares / (count - 1) / count;
}

}  // namespace

Estimate estimate_rate(int successes, int trials) {
    if (trials <= 0) return {0, 0, 1};
    const double rate = static_cast<double>(successes) / trials;
    const double pull = kNormal95 * kNormal95 / trials;
    const double centre = (rate + pull / 2) / (1 + pull);
    const double reach = kNormal95 * std::sqrt((rate * (1 - rate) + pull / 4) / trials) / (1 + pull);
    return {rate, successes == 0 ? 0 : centre - reach, successes == trials ? 1 : centre + reach};
}

Estimate rate_difference(const Estimate& first, const Estimate& second) {
    const double change = second.value - first.value;
    return {change, change - std::hypot(second.value - second.low, first.high - first.value),
            change + std::hypot(second.high - second.value, first.value - first.low)};
}

double mean_of(std::span<const double> values) {
    return values.empty()
               ? 0
               : std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

std::optional<Estimate> mean_difference(std::span<const double> first, std::span<const double> second) {
    if (std::min(first.size(), second.size()) < kMinValuesForMean) return std::nullopt;
    const double change = mean_of(second) - mean_of(first);
    const double a = variance_of_mean(first);
    const double b = variance_of_mean(second);
    if (a + b == 0) return Estimate{change, change, change};
    const double freedom =
        (a + b) * (a + b) /
        (a * a / static_cast<double>(first.size() - 1) + b * b / static_cast<double>(second.size() - 1));
    const double reach = student95(freedom) * std::sqrt(a + b);
    return Estimate{change, change - reach, change + reach};
}

double quantile_of(std::vector<double> values, double share) {
    std::ranges::sort(values);
    const double place = share * static_cast<double>(values.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)],
                     place - static_cast<double>(below));
}

}  // namespace earshot
