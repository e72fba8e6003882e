#include "editor/checks/wording.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr std::size_t kLongestName = 64;

/// Levenshtein's distance.
std::size_t slips_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    for (std::size_t j = 0; j < row.size(); ++j) row[j] = j;
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

}  // namespace

std::optional<std::string> likely_meant(std::string_view typed, std::span<const std::string> known) {
    if (typed.size() > kLongestName) return std::nullopt;
    const std::string plain = lower_case(trimmed(typed));
    std::size_t fewest = std::min<std::size_t>(3, plain.size() / 3) + 1;
    std::optional<std::string> best;
    for (const std::string& name : known) {
        if (name.size() >= plain.size() + fewest + 1 || plain.size() >= name.size() + fewest + 1) continue;
        const std::size_t slips = slips_between(plain, lower_case(name));
        if (slips == fewest) best.reset();
        if (slips < fewest) best = name;
        fewest = std::min(fewest, slips);
    }
    return best;
}

}  // namespace earshot
