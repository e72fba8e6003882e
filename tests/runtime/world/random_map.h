#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "runtime/world/terrain.h"

/// A test whose body RapidCheck runs on many inputs.
#define EARSHOT_PROPERTY(suite, name)        \
    void suite##name();                      \
    TEST(suite, name) {                      \
        EXPECT_TRUE(rc::check(suite##name)); \
    }                                        \
    void suite##name()

namespace earshot {

/// From `low` up to, but not including, `high`.
inline int any_between(int low, int high) {
    return *rc::gen::resize(100, rc::gen::inRange(low, high));
}

inline Cell any_cell(Cell size) {
    return {any_between(0, size.x), any_between(0, size.y)};
}

/// Scattered walls and doors, with an open border.
inline Level any_level() {
    constexpr std::array kSolid{Tile::Concrete, Tile::Brick, Tile::Exit, Tile::Door, Tile::GoldDoor};
    Level level = blank_level({any_between(3, 13), any_between(3, 13)});
    const int odds = any_between(10, 40);
    for (Tile& tile : level.tiles.values()) {
        const int draw = any_between(0, odds);
        tile = draw < 5 ? kSolid[draw] : Tile::Floor;
    }
    return level;
}

}  // namespace earshot
