#include <gtest/gtest.h>

#include "runtime/core/arena.h"
#include "runtime/core/clock.h"
#include "runtime/core/maths.h"
#include "runtime/core/pool.h"
#include "runtime/core/random.h"
#include "runtime/core/ring.h"

namespace earshot {
namespace {

TEST(Maths, AgreesWithTheCLibrary) {
    for (int i = -4000; i <= 4000; ++i) {
        const double x = i * 0.0137;
        ASSERT_NEAR(heading(x).x, std::cos(x), 1e-15);
        ASSERT_NEAR(heading(x).y, std::sin(x), 1e-15);
        ASSERT_NEAR(exponential(x) / std::exp(x), 1, 1e-15);
        ASSERT_NEAR(bearing({std::cos(x), 3 * std::sin(x)}), std::atan2(3 * std::sin(x), std::cos(x)), 2e-15);
    }
    EXPECT_NEAR(heading(1e6).y, std::sin(1e6), 1e-14);
    EXPECT_TRUE(std::isfinite(exponential(1e9)));
}

TEST(Maths, InterpolatesAnglesTheShortWayRound) {
    const Pose half = between(Pose{{0, 0}, 3}, Pose{{2, 4}, -3}, 0.5);
    EXPECT_EQ(half.at, (Vec2{1, 2}));
    EXPECT_NEAR(half.theta, kPi, 1e-12);
}

TEST(Random, GivesThePublishedValues) {
    std::uint32_t small = 1;
    EXPECT_EQ(xorshift32(small), 270369 / 0x1p32);
    std::uint64_t large = 0;
    EXPECT_EQ(splitmix64(large), 0xE220A8397B1DCDAF);
    EXPECT_EQ(fnv1a("a"), 0xAF63DC4C8601EC8C);
}

TEST(Arena, BumpsDownwardsAlignedAndNeverGrows) {
    Arena arena(32);
    auto* const first = static_cast<std::byte*>(arena.try_allocate(3, 1));
    auto* const second = static_cast<std::byte*>(arena.try_allocate(8, 8));
    EXPECT_EQ(first - second, 13);
    EXPECT_EQ(arena.try_allocate(17, 1), nullptr);
    *first = std::byte{7};
    arena.reset();
    EXPECT_EQ(arena.take<char>(32)[29], 0);
}

TEST(Pool, AnOldHandleMissesTheSlotsNextValue) {
    Pool<double, 1> pool;
    const Handle old = pool.add(1);
    pool.remove(old);
    const Handle fresh = pool.add(2);
    pool.remove(old);
    EXPECT_EQ(pool.find(old), nullptr);
    EXPECT_EQ(pool.find({}), nullptr);
    EXPECT_EQ(*pool.find(fresh), 2);
}

TEST(Pool, ReplacesTheOldestWhenFull) {
    Pool<double, 2> pool;
    const Handle first = pool.add(1);
    const Handle second = pool.add(2);
    pool.remove(first);
    const Handle third = pool.add(3);
    pool.add(4);
    EXPECT_EQ(pool.find(second), nullptr);
    EXPECT_EQ(*pool.find(third), 3);
    EXPECT_EQ(pool.size(), 2);
}

TEST(Ring, DropsNewValuesWhenFullAlsoAcrossWrapAround) {
    Ring<int, 4> ring(0xFFFFFFFE);
    for (int i = 0; i < 6; ++i) EXPECT_EQ(ring.push(i), i < 4);
    for (int i = 0; i < 4; ++i) EXPECT_EQ(ring.pop(), i);
    EXPECT_FALSE(ring.pop());
}

TEST(Clock, KeepsTheRemainderAndClampsALongFrame) {
    FixedStepClock clock;
    EXPECT_EQ(clock.advance(0.025), 1);
    EXPECT_NEAR(clock.alpha(), 0.5, 1e-12);
    EXPECT_EQ(clock.advance(10), 15);
    EXPECT_EQ(clock.advance(-1), 0);
    EXPECT_NEAR(clock.alpha(), 0.5, 1e-12);
}

}  // namespace
}  // namespace earshot
