#include <memory_resource>
#include <vector>

#include "runtime/core/arena.h"
#include "runtime/core/random.h"
#include "tests/bench/table/measure.h"

namespace earshot {
namespace {

/// Blocks of 1 to 64 bytes, aligned to 8, 4, 1 and 8 in turn. Both allocators are called by their own type,
/// so both are inlined, and both must keep their state in memory. Getting the buffer is left out.
EARSHOT_BENCHMARK(arena) {
    std::vector<std::uint8_t> sizes(100'000);
    std::uint64_t random = 1;
    for (std::uint8_t& size : sizes) size = static_cast<std::uint8_t>(1 + splitmix64(random) % 64);
    std::vector<std::byte> buffer(sizes.size() * 72);
    const auto time_of_one = [&](auto& allocator, auto allocate) {
        benchmark::DoNotOptimize(&allocator);
        const Measure time = processor_time([&] {
            for (const std::uint8_t* size = sizes.data(); size != sizes.data() + sizes.size(); size += 4) {
                benchmark::DoNotOptimize(allocate(size[0], 8));
                benchmark::DoNotOptimize(allocate(size[1], 4));
                benchmark::DoNotOptimize(allocate(size[2], 1));
                benchmark::DoNotOptimize(allocate(size[3], 8));
            }
        });
        require_true(allocate(1, 1) != nullptr, "the room ran out");
        return time / static_cast<double>(sizes.size());
    };
    const auto [ours, standard] = best_of(
        50,
        [&] {
            Arena arena(buffer.size());
            return time_of_one(
                arena, [&](std::size_t bytes, std::size_t step) { return arena.try_allocate(bytes, step); });
        },
        [&] {
            std::pmr::monotonic_buffer_resource resource(buffer.data(), buffer.size());
            return time_of_one(resource, [&](std::size_t bytes, std::size_t step) {
                return resource.allocate(bytes, step);
            });
        });
    table.add({"An allocation from the arena", ours, "pmr::monotonic_buffer_resource", standard,
               times_better(1.5)});
}

}  // namespace
}  // namespace earshot
