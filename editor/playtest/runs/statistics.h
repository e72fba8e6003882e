#pragma once

#include <optional>
#include <span>
#include <vector>

// Every interval is a 95% confidence interval.

namespace earshot {

struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;

    /// For a difference: whether chance alone would seldom make one so large.
    bool excludes_zero() const { return low > 0 || high < 0; }
};

/// Wilson's score interval. With no trials it runs from 0 to 1.
Estimate estimate_rate(int successes, int trials);
/// The second rate less the first, by Newcombe's method.
Estimate rate_difference(const Estimate& first, const Estimate& second);

/// Fewer values than this tell too little of their own spread.
inline constexpr std::size_t kMinValuesForMean = 5;
/// 0 for no values.
double mean_of(std::span<const double> values);
/// The second mean less the first, by Welch's method. Nothing for too few values.
std::optional<Estimate> mean_difference(std::span<const double> first, std::span<const double> second);

/// The value below which that share of them lies, between the two nearest. There must be one at least.
double quantile_of(std::vector<double> values, double share);

}  // namespace earshot
