#pragma once

#include <fmt/core.h>

#include <cstdio>
#include <string>
#include <type_traits>

#include "formats/model/text.h"

// All that the programs print goes through here, so that no file name or text of a user's can steer a
// terminal or pass for another line.

namespace earshot::console {

/// The program's own text, printed with its line ends and colour codes.
struct Raw {
    std::string text;
};

/// JSON text, with `\u` escapes for the control characters that JSON allows in a string.
Raw json(std::string_view text);

inline std::string printable(std::string_view text) {
    return one_line(text);
}
inline std::string printable(const Raw& raw) {
    return raw.text;
}
template <class Number>
    requires std::is_arithmetic_v<Number>
Number printable(Number number) {
    return number;
}

template <class... Arguments>
using Format = fmt::format_string<decltype(printable(std::declval<const Arguments&>()))...>;

/// As `fmt::print`, with a space for each control character of the arguments. A failed write throws nothing,
/// and shows in `std::ferror`.
template <class... Arguments>
void print(std::FILE* stream, Format<Arguments...> format, const Arguments&... arguments) {
    const std::string text = fmt::format(format, printable(arguments)...);
    std::fwrite(text.data(), 1, text.size(), stream);
}

template <class... Arguments>
void print(Format<Arguments...> format, const Arguments&... arguments) {
    console::print(stdout, format, arguments...);
}

}  // namespace earshot::console
