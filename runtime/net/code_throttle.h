#pragma once

#include <cstdint>
#include <map>

namespace earshot {

/// Limits how fast each address can try join codes, however often it connects.
class CodeThrottle {
public:
    static constexpr int kFreeTries = 5;
    static constexpr int kSecondsPerTry = 5;
    /// While this many have recent wrong codes, no other may try, which bounds the memory and the guessing.
    static constexpr std::size_t kMaxAddresses = 256;

    void advance(double seconds);
    bool may_try(std::uint32_t address) const;
    void count_wrong_code(std::uint32_t address);

private:
    /// By address, the seconds until it has all its tries back.
    std::map<std::uint32_t, double> penalties_;
};

}  // namespace earshot
