#include "tests/support/allocations.h"

#include <algorithm>
#include <cstdlib>
#include <memory>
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

// The library's array and nothrow forms call these, and its plain operator delete calls free.
// NOLINTBEGIN(misc-new-delete-overloads)
void* operator new(std::size_t bytes) {
    ++earshot::allocations_made;
    void* const block = std::malloc(std::max<std::size_t>(bytes, 1));
    if (!block) throw std::bad_alloc();
    return block;
}

/// The start of the whole block is kept just before the aligned part, as not every system has aligned_alloc.
void* operator new(std::size_t bytes, std::align_val_t alignment) {
    std::size_t room = bytes + static_cast<std::size_t>(alignment);
    void* const block = operator new(sizeof(void*) + room);
    void* aligned = static_cast<char*>(block) + sizeof(void*);
    std::align(static_cast<std::size_t>(alignment), bytes, aligned, room);
    static_cast<void**>(aligned)[-1] = block;
    return aligned;
}

void operator delete(void* aligned, std::align_val_t) noexcept {
    if (aligned) operator delete(static_cast<void**>(aligned)[-1]);
}

void operator delete(void* aligned, std::size_t, std::align_val_t alignment) noexcept {
    operator delete(aligned, alignment);
}
// NOLINTEND(misc-new-delete-overloads)

#endif
