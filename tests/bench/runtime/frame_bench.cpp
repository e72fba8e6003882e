#include <cstring>

#include "formats/media/pack.h"
#include "runtime/render/renderer.h"
#include "tests/bench/runtime/fight.h"
#include "tests/bench/table/measure.h"
#include "tests/bench/table/subjects.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

/// Everything that a player sees: sky, walls, sprites, weapon, flashes, minimap and HUD. The frames are taken
/// evenly from 60 s of fighting, and each is drawn several times in turn with the copy.
EARSHOT_BENCHMARK(frame) {
    constexpr int kFrames = 90;
    constexpr int kTicksApart = 40;
    const std::string work = "A 1920×1080 frame of a fight on `depot`, one ray a column";
    const auto level = real_level("depot");
    if (!level) {
        table.skip(work, kNoRealLevels);
        return;
    }
    PackSource source;
    World world = start_world(*level, pack_rules(),
                              {.pictures = std::make_shared<const AssetPack>(load_pictures(source))});
    Renderer renderer;
    Picture frame({1920, 1080});
    Picture copy(frame.size());
    Measure drawing = in_seconds(0);
    Measure copying = in_seconds(0);
    Measure slowest = in_seconds(0);
    for (int i = 0; i < kFrames; ++i) {
        for (int tick = 0; tick < kTicksApart; ++tick) fight_one_tick(world);
        const auto [ours, floor] = best_of(
            7, [&] { renderer.draw(frame, world, {.fit = Fit::Extend, .strip_width = 1}); },
            [&] {
                std::memcpy(copy.values().data(), frame.values().data(), frame.values().size_bytes());
                benchmark::DoNotOptimize(copy);
            });
        drawing.value += ours.value;
        copying.value += floor.value;
        slowest.value = std::max(slowest.value, ours.value);
    }
    table.add({work, drawing / kFrames, "`memcpy` of the frame", copying / kFrames, at_most_times(3)});
    table.add({"… the slowest of those 90 frames", slowest, "`memcpy` of the frame", copying / kFrames});
}

}  // namespace
}  // namespace earshot
