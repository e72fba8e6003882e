#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>

namespace earshot {

/// A lock-free queue from one thread, which pushes, to one other, which pops. The counters run freely:
/// `sent - taken` is the number in flight even after they wrap.
template <class T, std::uint32_t Capacity>
class Ring {
    static_assert(std::has_single_bit(Capacity), "slots must line up when the counters wrap");

public:
    Ring() = default;
    /// Starts both counters at `count`.
    explicit Ring(std::uint32_t count) : sent_(count), taken_(count) {}

    /// False, and the value is dropped, when the ring is full.
    bool push(const T& value) {
        const std::uint32_t sent = sent_.load(std::memory_order_relaxed);
        if (sent - taken_.load(std::memory_order_acquire) == Capacity) return false;
        slots_[sent % Capacity] = value;
        sent_.store(sent + 1, std::memory_order_release);
        return true;
    }

    std::optional<T> pop() {
        const std::uint32_t taken = taken_.load(std::memory_order_relaxed);
        if (sent_.load(std::memory_order_acquire) == taken) return std::nullopt;
        std::optional<T> value = slots_[taken % Capacity];
        taken_.store(taken + 1, std::memory_order_release);
        return value;
    }

private:
    // The slots lie between the counters to keep the two threads off one cache line.
    std::atomic<std::uint32_t> sent_ = 0;
    std::array<T, Capacity> slots_{};
    std::atomic<std::uint32_t> taken_ = 0;
};

}  // namespace earshot
