#include "editor/analysis/checks/story_text.h"

#include <algorithm>
#include <array>

#include "formats/model/text.h"

namespace earshot {
namespace {

/// What word processors put in, and what the game can show instead.
constexpr auto kPlainForms = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\n", " "},
    {"\r", ""},
    {"\t", " "},
    {"\u00A0", " "},
    {"\u2018", "'"},
    {"\u2019", "'"},
    {"\u201C", "\""},
    {"\u201D", "\""},
    {"\u2013", "-"},
    {"\u2014", "-"},
    {"\u2026", "..."},
});

bool is_in_font(std::string_view letter) {
    if (letter.size() == 1) return letter.front() >= ' ' && letter.front() <= '~';
    return letter == "\u00B7" || letter == "\u00B0";
}

}  // namespace

std::string_view first_missing_letter(std::string_view text) {
    while (!text.empty() && is_in_font(first_character(text)))
        text.remove_prefix(first_character(text).size());
    return text.empty() ? text : first_character(text);
}

std::string plain_form(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::string_view letter = first_character(text);
        const auto* form =
            std::ranges::find_if(kPlainForms, [&](const auto& pair) { return pair.first == letter; });
        plain += form == kPlainForms.end() ? letter : form->second;
        text.remove_prefix(letter.size());
    }
    return plain;
}

}  // namespace earshot
