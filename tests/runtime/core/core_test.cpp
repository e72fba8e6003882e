#include <gtest/gtest.h>

#include "runtime/core/arena.h"
#include "runtime/core/game_sort.h"
#include "runtime/core/maths.h"
#include "runtime/core/pool.h"
#include "runtime/core/random.h"
#include "runtime/core/ring.h"
#include "runtime/core/timer.h"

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

TEST(Maths, NearlyAlwaysGivesTheNearestDouble) {
    // A long double has 11 more bits, so its own rounding spoils about one answer in 2,000.
    constexpr int kTries = 20'000;
    std::array<int, 5> misses{};
    const auto check = [&](int which, double ours, long double exact) {
        if (ours != static_cast<double>(exact)) ++misses[which];
    };
    std::uint64_t state = 1;
    for (int i = 0; i < kTries; ++i) {
        const double x = unit_draw(splitmix64(state)) * 20 - 10;
        const double y = unit_draw(splitmix64(state)) * 2 - 1;
        check(0, heading(x).x, cosl(x));
        check(1, heading(x).y, sinl(x));
        check(2, bearing({x, y}), atan2l(y, x));
        check(3, arcsine(std::abs(y)), asinl(std::abs(y)));
        check(4, precise_length({x, y}), hypotl(x, y));
    }
    for (const int missed : misses) EXPECT_LT(missed, kTries / 1000);
    for (int step = 0; step < 16; ++step) {
        const double angle = kFullTurn * step / 16;
        if (step % 4 == 0) continue;
        EXPECT_EQ(heading(angle), (Vec2{std::cos(angle), std::sin(angle)})) << step;
    }
    // At a quarter turn, what is left is how far kPi falls short of pi. Not every C library gets that right.
    constexpr long double kShortfall = 1.22464679914735317722606593227500106e-16L;
    const auto left = [](int quarters) { return static_cast<double>(kShortfall * quarters / 2); };
    EXPECT_EQ(heading(0), (Vec2{1, 0}));
    EXPECT_EQ(heading(kPi / 2), (Vec2{left(1), 1}));
    EXPECT_EQ(heading(kPi), (Vec2{-1, left(2)}));
    EXPECT_EQ(heading(kPi * 3 / 2), (Vec2{-left(3), -1}));
    EXPECT_EQ(heading(kFullTurn), (Vec2{1, -left(4)}));
    EXPECT_EQ(arcsine(1), kPi / 2);
}

TEST(Maths, ABearingIsTheNearestDoubleWheneverALongDoubleCanTell) {
    std::uint64_t state = 1;
    for (int i = 0; i < 50'000; ++i) {
        const double x = 2 * unit_draw(splitmix64(state)) - 1;
        const double y = std::ldexp(2 * unit_draw(splitmix64(state)) - 1, -(i % 8));
        const long double exact = atan2l(y, x);
        const auto nearest = static_cast<double>(exact * (1 + 0x1p-61L));
        if (nearest != static_cast<double>(exact * (1 - 0x1p-61L))) continue;
        ASSERT_EQ(bearing({x, y}), nearest) << i;
    }
}

TEST(Timer, TakesAsManyTicksAsTheGames) {
    for (const auto& [seconds, ticks] : {std::pair{0.1, 7},
                                         {0.2, 13},
                                         {0.25, 16},
                                         {0.35, 21},
                                         {0.5, 31},
                                         {0.6, 36},
                                         {1.0, 60},
                                         {1.2, 72},
                                         {1.5, 91},
                                         {2.4, 145},
                                         {4.0, 241},
                                         {9.0, 540}}) {
        EXPECT_EQ(ticks_to_reach(seconds), ticks);
        EXPECT_EQ(ticks_to_exceed(seconds), seconds == 0.35 ? ticks + 1 : ticks);
    }
    EXPECT_EQ(ticks_to_count_down(10), 600);
    EXPECT_EQ(ticks_to_count_down(1.5), 91);
}

TEST(GameSort, LeavesTiesAsLibcxxDoes) {
    std::uint64_t state = 1;
    std::uint64_t digest = 0;
    for (int round = 0; round < 3000; ++round) {
        std::vector<SortItem> items(round % 129);
        for (int i = 0; i < std::ssize(items); ++i) {
            const int noise = static_cast<int>(splitmix64(state) % (1 + round % 7));
            const std::array shapes{0, i % 6 * 8, i / 4, -i / 4, i};
            items[i] = {static_cast<double>(shapes[round % 5] + noise), i};
        }
        game_sort(items);
        ASSERT_TRUE(std::ranges::is_sorted(items, {}, &SortItem::key));
        for (const SortItem& item : items) digest = digest * 131 + item.index;
    }
    // From the same loop with libc++ 19's std::sort.
    EXPECT_EQ(digest, 13499296509225700232U);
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
    EXPECT_EQ(arena.allocate<char>(32)[29], 0);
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
