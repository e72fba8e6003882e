#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>
#include <string>

// A benchmark measures what it likes, and adds rows to the one table that scripts/bench prints:
//
//     EARSHOT_BENCHMARK(copy) {
//         const auto [ours, floor] = best_of(9, [&] { copy_level(); }, [&] { copy_bytes(); });
//         table.add({"Copy a level", ours, "memcpy", floor, at_most_times(3)});
//     }

namespace earshot {

/// A measurement, of which less is better.
struct Measure {
    enum class Unit : std::uint8_t { None, Seconds, Bytes, BitsPerSecond, Cores, Points };

    double value = 0;
    Unit unit = Unit::None;

    Measure operator/(double count) const { return {value / count, unit}; }
};

constexpr Measure in_seconds(double value) {
    return {value, Measure::Unit::Seconds};
}
constexpr Measure in_milliseconds(double value) {
    return in_seconds(value / 1e3);
}
constexpr Measure in_bytes(double value) {
    return {value, Measure::Unit::Bytes};
}
constexpr Measure in_bits_per_second(double value) {
    return {value, Measure::Unit::BitsPerSecond};
}
/// Printed as a percentage of one core.
constexpr Measure in_cores(double value) {
    return {value, Measure::Unit::Cores};
}
/// A difference of two shares, printed in percentage points.
constexpr Measure in_points(double value) {
    return {value, Measure::Unit::Points};
}

struct BenchTarget {
    enum class Kind : std::uint8_t { None, AtMost, AtMostTimes, TimesBetter };

    Kind kind = Kind::None;
    double limit = 0;
};

/// The limit is in the unit of our figure.
constexpr BenchTarget at_most(Measure limit) {
    return {BenchTarget::Kind::AtMost, limit.value};
}
/// Ours is at most this many times the peer's.
constexpr BenchTarget at_most_times(double factor) {
    return {BenchTarget::Kind::AtMostTimes, factor};
}
/// The peer's is at least this many times ours.
constexpr BenchTarget times_better(double factor) {
    return {BenchTarget::Kind::TimesBetter, factor};
}

/// The columns line up if `work` is at most 62 characters long and `beside` 34.
struct BenchRow {
    std::string work;
    Measure ours;
    std::string beside;  ///< What the peer or floor is; empty if there is none.
    Measure peer;
    BenchTarget target;
};

/// Prints each row as it comes.
class BenchTable {
public:
    void add(const BenchRow& row);
    /// For a benchmark whose input or peer is absent.
    void skip(const std::string& work, const std::string& reason);
    void fail(const std::string& work, const std::string& reason);

    bool all_met() const { return all_met_; }

private:
    void print_unmeasured(const std::string& work, const std::string& reason, bool failed);

    bool all_met_ = true;
};

/// Fails the benchmark: for when the work did not do what its row says.
void require_true(bool holds, const std::string& what_went_wrong);

bool register_benchmark(const char* name, void (*body)(BenchTable&)) noexcept;

/// Defines a benchmark, whose body sees `BenchTable& table`. The pattern given to scripts/bench is matched to
/// `name`.
#define EARSHOT_BENCHMARK(name)                                                                     \
    void name##_benchmark(BenchTable& table);                                                       \
    [[maybe_unused]] const bool name##_is_registered = register_benchmark(#name, name##_benchmark); \
    void name##_benchmark(BenchTable& table)

}  // namespace earshot
