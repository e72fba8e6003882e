#include "tests/support/allocations.h"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace earshot {
namespace {

thread_local std::size_t allocations_made = 0;

}  // namespace

AllocationCount::AllocationCount() : before_(allocations_made) {}

std::size_t AllocationCount::count() const {
    return allocations_made - before_;
}

}  // namespace earshot

// g++ says so with a macro, and clang with a feature.
#ifdef __SANITIZE_ADDRESS__
#define EARSHOT_UNDER_ASAN
#elifdef __has_feature
#if __has_feature(address_sanitizer)
#define EARSHOT_UNDER_ASAN
#endif
#endif

#ifdef EARSHOT_UNDER_ASAN

// AddressSanitizer keeps its own operators, with all their checks, and reports each allocation here.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the sanitizer's name.
extern "C" void __sanitizer_malloc_hook(const volatile void*, std::size_t) {
    ++earshot::allocations_made;
}

#else

// The library's array and nothrow forms call these two, and its operator delete calls free.
// NOLINTBEGIN(misc-new-delete-overloads)
void* operator new(std::size_t bytes, std::align_val_t alignment) {
    ++earshot::allocations_made;
    const auto step = static_cast<std::size_t>(alignment);
    void* const block = std::aligned_alloc(step, (std::max(bytes, step) + step - 1) / step * step);
    if (!block) throw std::bad_alloc();
    return block;
}

void* operator new(std::size_t bytes) {
    return operator new(bytes, std::align_val_t{alignof(std::max_align_t)});
}
// NOLINTEND(misc-new-delete-overloads)

#endif
