#pragma once

#include <span>

namespace earshot {

struct SortItem {
    double key = 0;
    int index = 0;
};

/// Sorts by key, and leaves equal keys where the game's unstable sort (libc++ 19's std::sort) does. That
/// holds for up to 128 items, unless they are ordered so as to defeat a median-of-three quicksort.
void game_sort(std::span<SortItem> items);

}  // namespace earshot
