#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace earshot {

/// Names one use of a pool's slot. The default handle names nothing.
struct Handle {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    bool operator==(const Handle&) const = default;
};

/// A fixed number of slots, with no pointers inside, so that copying its bytes copies the pool.
template <class T, std::uint32_t Capacity>
class Pool {
public:
    /// When every slot is taken, the oldest value gives way.
    Handle add(const T& value) {
        const auto slot = std::ranges::min_element(slots_, {}, &Slot::serial);
        if (slot->serial != 0) ++slot->generation;
        *slot = {value, slot->generation + 1, ++added_};
        return handle_of(*slot);
    }

    /// Does nothing for a stale handle.
    void remove(Handle handle) {
        if (holds(handle)) slots_[handle.index] = {T{}, handle.generation + std::uint64_t{1}, 0};
    }

    /// Null once the value has been removed, even if its slot is in use again.
    T* find(Handle handle) { return holds(handle) ? &slots_[handle.index].value : nullptr; }
    const T* find(Handle handle) const { return holds(handle) ? &slots_[handle.index].value : nullptr; }

    int size() const {
        return static_cast<int>(std::ranges::count_if(slots_, [](const Slot& s) { return s.serial != 0; }));
    }

    /// Calls `visit(Handle, T&)` in slot order. It may remove the value that it is given.
    template <class Visit>
    void for_each(Visit visit) {
        for (Slot& slot : slots_) {
            if (slot.serial != 0) visit(handle_of(slot), slot.value);
        }
    }
    template <class Visit>
    void for_each(Visit visit) const {
        for (const Slot& slot : slots_) {
            if (slot.serial != 0) visit(handle_of(slot), slot.value);
        }
    }

private:
    struct Slot {
        T value{};
        std::uint64_t generation = 0;
        std::uint64_t serial = 0;  ///< The order of arrival; 0 while the slot is free.
    };
    static_assert(sizeof(Slot) == sizeof(T) + 2 * sizeof(std::uint64_t), "padding would enter a state hash");

    Handle handle_of(const Slot& slot) const {
        return {static_cast<std::uint32_t>(&slot - slots_.data()),
                static_cast<std::uint32_t>(slot.generation)};
    }
    bool holds(Handle handle) const {
        return handle.index < Capacity && slots_[handle.index].serial != 0 &&
               handle_of(slots_[handle.index]) == handle;
    }

    std::array<Slot, Capacity> slots_{};
    std::uint64_t added_ = 0;
};

}  // namespace earshot
