#include "formats/model/text.h"

#include <algorithm>
#include <array>
#include <bit>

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

std::string one_line(std::string_view text) {
    std::string line(text);
    for (char& c : line) {
        if (static_cast<unsigned char>(c) < ' ' || c == '\x7F') c = ' ';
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
    std::size_t size = 1;
    while (size < text.size() && size < 4 && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U)
        ++size;
    return text.substr(0, size);
}

std::u32string code_points(std::string_view text) {
    std::u32string points;
    while (!text.empty()) {
        const std::string_view bytes = first_character(text);
        char32_t point =
            static_cast<unsigned char>(bytes[0]) & (bytes.size() == 1 ? 0xFFU : 0x7FU >> bytes.size());
        for (const char byte : bytes.substr(1))
            point = point << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
        points += point;
        text.remove_prefix(bytes.size());
    }
    return points;
}

std::string_view without_byte_order_mark(std::string_view text) {
    return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

bool is_utf8(std::string_view text) {
    /// By the length of a character.
    constexpr std::array<char32_t, 5> kLeastPoint{0, 0, 0x80, 0x800, 0x10000};
    while (!text.empty()) {
        const auto ones = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[0])));
        if (ones != 0) {
            if (ones == 1 || first_character(text).size() != ones) return false;
            const char32_t point = code_points(text.substr(0, ones)).front();
            if (point < kLeastPoint[ones] || point > 0x10FFFF || (point >= 0xD800 && point <= 0xDFFF))
                return false;
        }
        text.remove_prefix(std::max<std::size_t>(ones, 1));
    }
    return true;
}

bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
           // With no mark, every other byte of Latin text is zero.
           (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[0] == 0) == (bytes[2] == 0) &&
            (bytes[1] == 0) == (bytes[3] == 0));
}

}  // namespace earshot
