#include "formats/model/text.h"

#include <utf8/unchecked.h>

#include <algorithm>
#include <iterator>

namespace earshot {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kBlank = " \t\r\n";
    const std::size_t first = text.find_first_not_of(kBlank);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(kBlank) - first + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

bool is_control(std::string_view character) {
    if (character.size() == 1) {
        // A stray byte from 0x80 to 0x9F is a control to a terminal that is not set to UTF-8.
        const auto byte = static_cast<unsigned char>(character[0]);
        return byte < 0x20 || (byte >= 0x7F && byte <= 0x9F);
    }
    return std::ranges::any_of(code_points(character), [](char32_t point) {
        return point <= 0x9F || (point >= 0x2028 && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    });
}

std::string one_line(std::string_view text) {
    std::string line;
    line.reserve(text.size());
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        line += is_control(character) ? " " : character;
        text.remove_prefix(character.size());
    }
    return line;
}

std::string as_title(std::string_view text) {
    std::string title(text);
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z')
        title[0] = static_cast<char>(title[0] - 'a' + 'A');
    return title;
}

std::string in_words(std::string_view name) {
    std::string words = one_line(name);
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::string_view first_character(std::string_view text) {
    constexpr std::size_t kMaxCharacterBytes = 4;
    for (std::size_t size = 1; size <= kMaxCharacterBytes; ++size) {
        if (is_utf8(text.substr(0, size))) return text.substr(0, size);
    }
    return text.substr(0, 1);
}

std::string as_utf8(std::string_view text) {
    std::string valid;
    utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
    return valid;
}

std::u32string code_points(std::string_view text) {
    const std::string valid = as_utf8(text);
    std::u32string points;
    utf8::unchecked::utf8to32(valid.begin(), valid.end(), std::back_inserter(points));
    return points;
}

std::string_view without_byte_order_mark(std::string_view text) {
    return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

bool is_utf8(std::string_view text) {
    return utf8::is_valid(text.begin(), text.end());
}

bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
           // With no mark, every other byte of Latin text is zero.
           (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[0] == 0) == (bytes[2] == 0) &&
            (bytes[1] == 0) == (bytes[3] == 0));
}

}  // namespace earshot
