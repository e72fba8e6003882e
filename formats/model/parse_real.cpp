#include "formats/model/parse_real.h"

#include <clocale>
#include <cmath>
#include <cstdlib>
#include <string>

namespace earshot {

std::optional<double> parse_real(std::string_view text) {
    if (text.empty() || text.starts_with('+') ||
        text.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
        return std::nullopt;
    std::string digits(text);
    if (const std::size_t point = digits.find('.'); point != std::string::npos)
        digits.replace(point, 1, std::localeconv()->decimal_point);
    char* end = nullptr;
    const double number = std::strtod(digits.c_str(), &end);
    if (*end != '\0' || !std::isfinite(number)) return std::nullopt;
    return number;
}

}  // namespace earshot
