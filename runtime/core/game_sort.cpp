#include "runtime/core/game_sort.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

namespace earshot {
namespace {

using Items = std::span<SortItem>;

/// Shorter ranges are sorted by insertion, which keeps ties in order.
constexpr std::size_t kMinPartitioned = 24;
/// A range that looks sorted is tried by insertion, until this many items have had to move.
constexpr int kMaxTrialMoves = 8;

/// False if it gave up. The first three items move free of charge.
bool insertion_sort(Items items, int max_moves = std::numeric_limits<int>::max()) {
    for (std::size_t next = 1; next < items.size(); ++next) {
        std::size_t at = next;
        for (; at > 0 && items[at].key < items[at - 1].key; --at) std::swap(items[at], items[at - 1]);
        if (at != next && next >= 3 && --max_moves == 0) return next + 1 == items.size();
    }
    return true;
}

void move_median_to_front(Items items) {
    SortItem& low = items[items.size() / 2];
    if (items.front().key < low.key) std::swap(low, items.front());
    if (items.back().key < items.front().key) std::swap(items.front(), items.back());
    if (items.front().key < low.key) std::swap(low, items.front());
}

struct Partition {
    std::size_t pivot = 0;
    bool swapped = false;
};

/// Hoare's scheme round the first item, which ends up between the two sides.
template <class GoesLeft>
Partition partition_round_front(Items items, GoesLeft goes_left) {
    std::size_t left = 1;
    std::size_t right = items.size();
    bool swapped = false;
    while (true) {
        while (left < right && goes_left(items[left].key)) ++left;
        while (left < right && !goes_left(items[right - 1].key)) --right;
        if (left == right) break;
        std::swap(items[left++], items[--right]);
        swapped = true;
    }
    std::swap(items.front(), items[left - 1]);
    return {left - 1, swapped};
}

/// `floor` is the key of the item before the range, which none in it is below.
void quicksort(Items items, std::optional<double> floor) {
    while (items.size() >= kMinPartitioned) {
        move_median_to_front(items);
        const double key = items.front().key;
        if (key == floor) {
            items =
                items.subspan(partition_round_front(items, [key](double k) { return k <= key; }).pivot + 1);
            continue;
        }
        const Partition split = partition_round_front(items, [key](double k) { return k < key; });
        const Items below = items.first(split.pivot);
        items = items.subspan(split.pivot + 1);
        const bool sorted_by_trial = !split.swapped && insertion_sort(below, kMaxTrialMoves);
        if (!sorted_by_trial) quicksort(below, floor);
        if (!split.swapped && insertion_sort(items, kMaxTrialMoves)) return;
        // After a trial, libc++ still treats what is left of the first range as having nothing before it.
        if (floor || !sorted_by_trial) floor = key;
    }
    insertion_sort(items);
}

}  // namespace

void game_sort(std::span<SortItem> items) {
    quicksort(items, std::nullopt);
}

}  // namespace earshot
