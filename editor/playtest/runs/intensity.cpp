#include "editor/playtest/runs/intensity.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace earshot {
namespace {

constexpr double kMinSampleSeconds = 2;
constexpr double kMaxIntensitySamples = 300;
/// Below this share of its time in fights, a sample is a rest.
constexpr double kRestShare = 0.2;

/// One place's part of the curve.
struct PlaceOnRoute {
    RoutePosition position;
    Cell cell;
    const PlaceTotals* totals = nullptr;
    double seconds = 0;

    double per_tick(double total) const { return total / static_cast<double>(totals->ticks); }
    double fighting() const { return per_tick(static_cast<double>(totals->fight_ticks)); }
    double intensity() const {
        const double health = static_cast<double>(totals->damage) / kHeatPerHealth;
        return per_tick(static_cast<double>(totals->enemy_ticks) +
                        health * kTicksPerSecond / kHealthPerIntensity);
    }
};

std::vector<PlaceOnRoute> places_in_order(const RouteOrder& order, const PlaytestResults& results) {
    std::vector<PlaceOnRoute> places;
    for (const auto& [place, totals] : results.pacing.places) {
        if (totals.ticks > 0) places.push_back({order.position_of(place), place.cell, &totals});
    }
    std::ranges::stable_sort(places, {}, &PlaceOnRoute::position);
    // A place's time is shared among the runs that got so far, so that early deaths do not shrink the end.
    std::int64_t got_so_far =
        std::max<std::int64_t>(1, std::ranges::count_if(results.runs, [](const RunRecord& run) {
                                   return run.wayfinding && run.ending == ReplayEnding::Finished;
                               }));
    for (PlaceOnRoute& place : std::views::reverse(places)) {
        got_so_far = std::max(got_so_far, place.totals->runs);
        place.seconds =
            static_cast<double>(place.totals->ticks) / static_cast<double>(got_so_far) / kTicksPerSecond;
    }
    return places;
}

double seconds_in(std::span<const PlaceOnRoute> places) {
    double seconds = 0;
    for (const PlaceOnRoute& place : places) seconds += place.seconds;
    return seconds;
}

std::vector<IntensitySample> even_samples(std::span<const PlaceOnRoute> places, std::size_t count,
                                          double step) {
    std::vector<IntensitySample> samples(count);
    std::vector<double> heaviest(count);
    double from = 0;
    for (const PlaceOnRoute& place : places) {
        const double to = from + place.seconds / step;
        for (auto i = static_cast<std::size_t>(from); i < count && static_cast<double>(i) < to; ++i) {
            const double share =
                std::min(to, static_cast<double>(i + 1)) - std::max(from, static_cast<double>(i));
            samples[i].seconds = (static_cast<double>(i) + 0.5) * step;
            samples[i].intensity += share * place.intensity();
            samples[i].fighting += share * place.fighting();
            if (const double weight = share * (1 + place.intensity()); weight > heaviest[i]) {
                heaviest[i] = weight;
                samples[i].at = centre_of(place.cell);
            }
        }
        from = to;
    }
    return samples;
}

/// Each longest row of samples for which `holds` is true, if it lasts `min_seconds`.
template <class Holds>
void add_stretches(IntensityCurve& curve, StretchKind kind, double min_seconds, Holds holds) {
    const std::vector<IntensitySample>& samples = curve.samples;
    const double half_step = samples.front().seconds;
    for (auto first = std::ranges::find_if(samples, holds); first != samples.end();) {
        const auto end = std::find_if_not(first, samples.end(), holds);
        const auto peak = std::ranges::max_element(first, end, {}, &IntensitySample::intensity);
        const IntensityStretch stretch{
            kind, first->seconds - half_step, (end - 1)->seconds + half_step, peak->intensity,
            (kind == StretchKind::NoAction ? first + (end - first) / 2 : peak)->at};
        if (stretch.to - stretch.from >= min_seconds) curve.stretches.push_back(stretch);
        first = std::find_if(end, samples.end(), holds);
    }
}

void find_stretches(IntensityCurve& curve) {
    double intensity = 0;
    for (const IntensitySample& sample : curve.samples) intensity += sample.intensity;
    const double spike =
        std::max(kMinSpikeIntensity, kSpikeFactor * intensity / static_cast<double>(curve.samples.size()));
    add_stretches(curve, StretchKind::Spike, 0,
                  [spike](const IntensitySample& sample) { return sample.intensity >= spike; });
    add_stretches(curve, StretchKind::NoRest, kLongStretchSeconds,
                  [](const IntensitySample& sample) { return sample.fighting >= kRestShare; });
    add_stretches(curve, StretchKind::NoAction, kLongStretchSeconds,
                  [](const IntensitySample& sample) { return sample.fighting < kRestShare; });
    std::ranges::stable_sort(curve.stretches, {}, &IntensityStretch::from);
}

}  // namespace

std::string_view name_of(StretchKind kind) {
    constexpr std::array<std::string_view, 3> kNames{"spike", "no rest", "no action"};
    return kNames[static_cast<std::size_t>(kind)];
}

const IntensitySample& IntensityCurve::sample_at(double seconds) const {
    return *std::ranges::min_element(
        samples, {}, [seconds](const IntensitySample& sample) { return std::abs(sample.seconds - seconds); });
}

IntensityCurve intensity_curve(const RouteOrder& order, const PlaytestResults& results,
                               std::span<const RoutePosition> encounters) {
    const std::vector<PlaceOnRoute> places = places_in_order(order, results);
    if (places.empty()) return {};
    const double seconds = seconds_in(places);
    const double count = std::clamp(std::floor(seconds / kMinSampleSeconds), 1.0, kMaxIntensitySamples);
    IntensityCurve curve{.samples = even_samples(places, static_cast<std::size_t>(count), seconds / count)};
    find_stretches(curve);
    const auto seconds_to = [&](RoutePosition position) -> std::optional<double> {
        const auto after = std::ranges::lower_bound(places, position, {}, &PlaceOnRoute::position);
        return after == places.end() ? std::nullopt : std::optional(seconds_in({places.begin(), after}));
    };
    for (const RouteOrder::KeyOnRoute& key : order.keys()) {
        if (const std::optional<double> at = seconds_to({key.along, 0}))
            curve.keys.emplace_back(key.colour, *at);
    }
    for (const RoutePosition encounter : encounters) {
        if (const std::optional<double> at = seconds_to(encounter)) curve.encounters.push_back(*at);
    }
    return curve;
}

}  // namespace earshot
