#include "editor/analysis/checks/closest_name.h"

#include <algorithm>
#include <vector>

#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr std::size_t kMaxNameLength = 64;

/// Letters added, dropped, replaced, or swapped with the next.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> above(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    for (std::size_t i = 0; i < row.size(); ++i) row[i] = i;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1), above[j] + 1, row[j - 1] + 1});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

std::optional<std::string> closest_name(std::string_view typed, std::span<const std::string> known) {
    if (typed.size() > kMaxNameLength) return std::nullopt;
    const std::string plain = lower_case(trimmed(typed));
    std::size_t fewest = std::min<std::size_t>(3, plain.size() / 3) + 1;
    std::optional<std::string> best;
    for (const std::string& name : known) {
        if (name.size() >= plain.size() + fewest + 1 || plain.size() >= name.size() + fewest + 1) continue;
        const std::size_t slips = edit_distance(plain, lower_case(name));
        if (slips == fewest) best.reset();
        if (slips < fewest) best = name;
        fewest = std::min(fewest, slips);
    }
    return best;
}

}  // namespace earshot
