#pragma once

#include <cstddef>

namespace earshot {

/// Counts the calls of any `operator new` that this thread makes from its construction on.
class AllocationCount {
public:
    AllocationCount();
    std::size_t count() const;

private:
    std::size_t before_;
};

}  // namespace earshot
