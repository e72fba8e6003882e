#include "editor/analysis/solver/naming.h"

#include <fmt/core.h>

#include <algorithm>

#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr std::size_t kMaxQuoteLength = 48;

std::string one_short_line(std::string_view text) {
    std::string line;
    while (!text.empty() && line.size() < kMaxQuoteLength) {
        const std::string_view letter = first_character(text);
        line += static_cast<unsigned char>(letter.front()) < ' ' ? " " : letter;
        text.remove_prefix(letter.size());
    }
    return text.empty() ? line : line + "...";
}

}  // namespace

std::string the(const Entity& entity) {
    const bool by_type = entity.kind() == EntityKind::Enemy || entity.kind() == EntityKind::Pickup;
    return "the " +
           in_words(one_short_line(by_type && !entity.type.empty() ? entity.type : name_of(entity.kind())));
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string in_quotes(std::string_view text) {
    return fmt::format("\"{}\"", one_short_line(text));
}

std::string coordinates_of(Vec2 at) {
    return fmt::format("{:.7g},{:.7g}", at.x, at.y);
}

}  // namespace earshot
