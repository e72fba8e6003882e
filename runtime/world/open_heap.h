#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace earshot {

/// A binary heap, least f on top, that leaves its entries exactly where libc++'s push_heap and pop_heap do.
/// The game compares f alone, so that order decides between equal routes.
///
/// A search's comparisons are close to random, so nothing here branches on one: every push and pop takes a
/// step for each level of the heap. Slot 1 is the top, slot 0 outranks every entry, and the slots past the
/// last are 0, which every entry outranks.
class OpenHeap {
public:
    /// The low half is the rank, which grows as f falls. The high half is the caller's.
    using Entry = std::uint64_t;

    /// `f_bits` are those of a float that is not negative.
    static Entry entry(std::uint32_t f_bits, std::uint32_t payload) {
        return Entry{payload} << 32U | ~f_bits;
    }
    static std::uint32_t payload(Entry entry) { return static_cast<std::uint32_t>(entry >> 32U); }
    /// Whole levels.
    static constexpr std::size_t capacity_for(std::size_t entries) { return std::bit_ceil(entries + 3); }

    /// The room is all zero, or as a heap of that size left it.
    explicit OpenHeap(std::span<Entry> room, std::size_t size = 0)
        : slots_(room.data()), size_(size), top_(room[1]) {
        slots_[0] = ~Entry{};
    }

    std::size_t size() const { return size_; }
    Entry top() const { return top_; }

    void push(Entry entry) {
        top_ = better(top_, entry);
        Entry carried = entry;
        std::size_t hole = ++size_;
        // A step too many, at the top, moves nothing.
        for (; hole > 1; hole /= 4) {
            rise(hole, entry, carried);
            rise(hole / 2, entry, carried);
        }
        slots_[hole] = carried;
    }

    /// Floyd's way: the hole sinks to the bottom, and the last entry rises from there.
    [[gnu::always_inline]] void pop() {
        const Entry last = slots_[size_];
        slots_[size_] = 0;
        if (--size_ == 0) {
            top_ = 0;
            return;
        }
        top_ = better(better(slots_[2], slots_[3]), last);
        std::size_t hole = sink();
        // It seldom rises more than two levels.
        Entry carried = last;
        rise(hole, last, carried);
        rise(hole / 2, last, carried);
        for (hole /= 4; rank(slots_[hole / 2]) < rank(last); hole /= 2) slots_[hole] = slots_[hole / 2];
        slots_[hole] = carried;
    }

private:
    static std::uint32_t rank(Entry entry) { return static_cast<std::uint32_t>(entry); }

    // Compilers turn two or more choices on one comparison into a branch, and a search then takes half as
    // long again. So on x86-64 the next three functions spell out the conditional moves.

    /// The first, if they tie.
    static Entry better(Entry first, Entry second) {
#ifdef __x86_64__
        asm("cmp %k[second], %k[first]; cmovb %[second], %[first]"
            : [first] "+r"(first)
            : [second] "r"(second)
            : "cc");
        return first;
#else
        return rank(first) < rank(second) ? second : first;
#endif
    }

    /// One level of `entry`'s way up. `carried` belongs in the hole, unless the parent comes down; it becomes
    /// what belongs in the parent's slot.
    void rise(std::size_t hole, Entry entry, Entry& carried) {
        Entry parent = slots_[hole / 2];
#ifdef __x86_64__
        asm("cmp %k[entry], %k[parent]; cmovb %[parent], %[carried]; cmovb %[entry], %[parent]"
            : [carried] "+&r"(carried), [parent] "+&r"(parent)
            : [entry] "r"(entry)
            : "cc");
#else
        const bool passes = rank(parent) < rank(entry);
        carried = passes ? parent : carried;
        parent = passes ? entry : parent;
#endif
        slots_[hole] = carried;
        carried = parent;
    }

    /// Moves the better child up at every level, and returns the hole. All four grandchildren are read before
    /// it is known which two are needed, so that no level waits for memory.
    [[gnu::always_inline]] std::size_t sink() {
        std::size_t first = 4;  // The hole's first grandchild.
        Entry left = slots_[2];
        Entry right = slots_[3];
        for (std::size_t below = size_ / 4; below > 0; below /= 2) {
            Entry next_left = slots_[first];
            Entry next_right = slots_[first + 1];
            std::size_t next = 2 * first;
#ifdef __x86_64__
            asm("cmp %k[right], %k[left]; cmovb %[other], %[next]; cmovb %[right], %[left];"
                "cmovb %[third], %[next_left]; cmovb %[fourth], %[next_right]"
                : [left] "+&r"(left), [next_left] "+&r"(next_left), [next_right] "+&r"(next_right),
                  [next] "+&r"(next)
                : [right] "r"(right), [other] "r"(next + 4), [third] "m"(slots_[first + 2]),
                  [fourth] "m"(slots_[first + 3])
                : "cc");
#else
            const bool goes_right = rank(left) < rank(right);
            left = goes_right ? right : left;
            next_left = goes_right ? slots_[first + 2] : next_left;
            next_right = goes_right ? slots_[first + 3] : next_right;
            next += goes_right ? 4 : 0;
#endif
            slots_[first / 4] = left;
            first = next;
            left = next_left;
            right = next_right;
        }
        const bool goes_right = rank(left) < rank(right);
        slots_[first / 4] = goes_right ? right : left;
        return first / 2 + static_cast<std::size_t>(goes_right);
    }

    Entry* slots_;
    std::size_t size_;
    Entry top_;  ///< Known long before the moves in memory are done.
};

}  // namespace earshot
