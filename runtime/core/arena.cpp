#include "runtime/core/arena.h"

#include <algorithm>

namespace earshot {

Arena::Arena(std::size_t capacity)
    : capacity_(capacity_for<std::byte>(capacity)),
      top_(capacity_),
      block_(static_cast<std::byte*>(std::calloc(std::max(capacity_, kAlignment), 1))) {
    if (!block_) std::abort();
}

void Arena::reset() {
    std::ranges::fill(used(), std::byte{});
    top_ = capacity_;
}

}  // namespace earshot
