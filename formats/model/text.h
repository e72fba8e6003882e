#pragma once

#include <string>
#include <string_view>

namespace earshot {

/// Without spaces, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);
/// Changes ASCII letters only.
std::string lower_case(std::string_view text);
/// For one of `first_character`'s: whether it steers a terminal, breaks a line or reverses the text after it.
bool is_control(std::string_view character);
/// With a space for each control character, so that it stays one line and cannot steer a terminal.
std::string one_line(std::string_view text);
/// With a capital first letter, if that is an ASCII one.
std::string as_title(std::string_view text);
/// A name from the rules as words on one line: "super shotgun".
std::string in_words(std::string_view name);
/// The UTF-8 character that `text` starts with, or else its first byte.
std::string_view first_character(std::string_view text);
/// With U+FFFD for whatever is not UTF-8.
std::string as_utf8(std::string_view text);
/// Of `as_utf8(text)`.
std::u32string code_points(std::string_view text);
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
std::string_view without_byte_order_mark(std::string_view text);

bool is_utf8(std::string_view text);
bool is_utf16(std::string_view bytes);

}  // namespace earshot
