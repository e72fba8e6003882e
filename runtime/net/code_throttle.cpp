#include "runtime/net/code_throttle.h"

namespace earshot {

void CodeThrottle::advance(double seconds) {
    for (auto& [address, penalty] : penalties_) penalty -= seconds;
    std::erase_if(penalties_, [](const auto& entry) { return entry.second <= 0; });
}

bool CodeThrottle::may_try(std::uint32_t address) const {
    const auto found = penalties_.find(address);
    if (found == penalties_.end()) return penalties_.size() < kMaxAddresses;
    return found->second <= (kFreeTries - 1) * kSecondsPerTry;
}

void CodeThrottle::count_wrong_code(std::uint32_t address) {
    penalties_[address] += kSecondsPerTry;
}

}  // namespace earshot
