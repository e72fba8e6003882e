#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <span>
#include <type_traits>

namespace earshot {

/// One zeroed block, handed out from its end downwards, so that aligning is a single mask. It never grows.
/// The system supplies a large block's pages only as they are touched, so unused room costs nothing.
class Arena {
public:
    static constexpr std::size_t kAlignment = 8;

    Arena() = default;
    explicit Arena(std::size_t capacity);

    /// Enough capacity for one `allocate` or `make`.
    template <class T>
    static constexpr std::size_t capacity_for(std::size_t count = 1) {
        return (count * sizeof(T) + kAlignment - 1) & ~(kAlignment - 1);
    }

    /// Null when the block has run out. `alignment` is a power of two, at most kAlignment.
    void* try_allocate(std::size_t bytes, std::size_t alignment) {
        if (bytes > top_) [[unlikely]]
            return nullptr;
        top_ = (top_ - bytes) & ~(alignment - 1);
        return block_.get() + top_;
    }

    /// Values whose bytes are all zero. Running out means the arena was sized wrongly, and ends the program.
    template <class T>
    std::span<T> allocate(std::size_t count) {
        static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= kAlignment);
        void* const place = try_allocate(count * sizeof(T), alignof(T));
        if (!place) std::abort();
        return {static_cast<T*>(place), count};
    }
    /// As `allocate`, with each value at its defaults.
    template <class T>
    std::span<T> make(std::size_t count = 1) {
        const std::span<T> values = allocate<T>(count);
        std::uninitialized_value_construct(values.begin(), values.end());
        return values;
    }

    /// Frees everything at once.
    void reset();

    /// All that has been handed out.
    std::span<std::byte> used() { return {block_.get() + top_, capacity_ - top_}; }
    std::span<const std::byte> used() const { return {block_.get() + top_, capacity_ - top_}; }

private:
    struct Release {
        void operator()(std::byte* block) const { std::free(block); }
    };

    std::size_t capacity_ = 0;
    std::size_t top_ = 0;
    std::unique_ptr<std::byte, Release> block_;
};

}  // namespace earshot
