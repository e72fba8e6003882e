#pragma once

#include <cstdint>
#include <stop_token>

namespace earshot {

/// The effort that a stealth search has made and may make. A unit is about a fifth of a line of sight.
struct StealthBudget {
    std::int64_t max = 0;
    std::stop_token stop;
    std::int64_t used = 0;

    bool spent() const { return used > max || stop.stop_requested(); }
};

}  // namespace earshot
