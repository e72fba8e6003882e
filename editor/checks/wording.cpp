#include "editor/checks/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr std::size_t kLongestQuote = 48;

std::string one_short_line(std::string_view text) {
    std::string line;
    while (!text.empty() && line.size() < kLongestQuote) {
        const std::string_view letter = first_character(text);
        line += static_cast<unsigned char>(letter.front()) < ' ' ? " " : letter;
        text.remove_prefix(letter.size());
    }
    return text.empty() ? line : line + "...";
}

/// Levenshtein's distance.
std::size_t slips_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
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

std::string the(const Entity& entity) {
    const bool by_type = entity.kind() == EntityKind::Enemy || entity.kind() == EntityKind::Pickup;
    std::string name = one_short_line(by_type && !entity.type.empty() ? entity.type : name_of(entity.kind()));
    std::ranges::replace(name, '_', ' ');
    return "the " + name;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string in_quotes(std::string_view text) {
    return fmt::format("\"{}\"", one_short_line(text));
}

std::optional<std::string> likely_meant(std::string_view typed, std::span<const std::string> known) {
    if (typed.size() > kLongestQuote) return std::nullopt;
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
