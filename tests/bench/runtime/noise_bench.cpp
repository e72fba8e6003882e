#include "runtime/world/noise.h"
#include "tests/bench/table/measure.h"

namespace earshot {
namespace {

/// An open map, where a noise reaches most cells.
class ShotInTheOpen {
public:
    explicit ShotInTheOpen(int side) : terrain_(blank_level({side, side})), flood_(terrain_.size()) {}

    Measure operator()() {
        constexpr int kShots = 200;
        return processor_time([this] {
                   for (int shot = 0; shot < kShots; ++shot) {
                       flood_.spread(terrain_, {terrain_.size().x / 2, terrain_.size().y / 2}, 14);
                       benchmark::DoNotOptimize(flood_.cells().size());
                   }
               }) /
               kShots;
    }

private:
    Terrain terrain_;
    NoiseFlood flood_;
};

/// A flood from the middle of an open map.
EARSHOT_BENCHMARK(noise) {
    const auto [large, small] = best_of(50, ShotInTheOpen(1024), ShotInTheOpen(32));
    table.add({"A noise of range 14 on 1024×1024", large, "the same on 32×32", small, at_most_times(1.2)});
}

}  // namespace
}  // namespace earshot
