#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace earshot {

/// A binary heap, least f on top, that moves its entries exactly as libc++'s push_heap and pop_heap do. The
/// game compares f alone, so that order decides between equal routes.
class OpenHeap {
public:
    struct Entry {
        float f;
        std::int16_t x;
        std::int16_t y;
    };

    OpenHeap() = default;
    explicit OpenHeap(std::span<Entry> room) : entries_(room.data()) {}

    bool empty() const { return size_ == 0; }
    void clear() { size_ = 0; }
    void push(Entry entry) { rise(size_++, entry); }

    /// Floyd's way: the hole sinks to a leaf, and the last entry rises from there.
    Entry pop() {
        const Entry top = entries_[0];
        std::size_t hole = 0;
        std::size_t child = 1;
        for (; child + 1 < size_; child = 2 * hole + 1) {
            child += static_cast<std::size_t>(entries_[child].f > entries_[child + 1].f);
            entries_[hole] = entries_[child];
            hole = child;
        }
        if (child < size_) {
            entries_[hole] = entries_[child];
            hole = child;
        }
        if (hole != --size_) rise(hole, entries_[size_]);
        return top;
    }

private:
    void rise(std::size_t hole, Entry entry) {
        while (hole > 0 && entries_[(hole - 1) / 2].f > entry.f) {
            entries_[hole] = entries_[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        entries_[hole] = entry;
    }

    Entry* entries_ = nullptr;
    std::size_t size_ = 0;
};

}  // namespace earshot
