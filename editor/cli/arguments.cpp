#include <fmt/format.h>

#include "editor/analysis/checks/closest_name.h"
#include "editor/cli/command.h"
#include "formats/model/limits.h"
#include "formats/model/parse_real.h"
#include "formats/model/text.h"

namespace earshot::cli {

Result<std::vector<double>> parse_numbers(const std::string& text, char separator, std::size_t count,
                                          std::string_view option, std::string_view form) {
    std::vector<double> numbers;
    const std::string lower = lower_case(text);
    for (std::size_t start = 0; start <= lower.size();) {
        const std::size_t end = std::min(lower.find(separator, start), lower.size());
        const std::string_view part = trimmed(std::string_view(lower).substr(start, end - start));
        const std::optional<double> number = parse_real(part);
        const bool usable = number && std::abs(*number) <= kMaxCoordinate;
        numbers.push_back(number.value_or(0));
        if (!usable || (end == lower.size() && numbers.size() != count)) {
            return fail("", std::string(option), fmt::format("expected {}, not \"{}\"", form, text));
        }
        start = end + 1;
    }
    return numbers;
}

Result<Vec2> parse_position(const std::string& text, std::string_view option) {
    const auto numbers = parse_numbers(text, ',', 2, option, "X,Y such as 2.5,14.5");
    if (!numbers) return fail(numbers);
    return Vec2{(*numbers)[0], (*numbers)[1]};
}

Result<Cell> parse_size(const std::string& text, std::string_view form, int min, int max) {
    const auto numbers = parse_numbers(text, 'x', 2, "--size", form);
    if (!numbers) return fail(numbers);
    const Vec2 size{(*numbers)[0], (*numbers)[1]};
    if (corner_of(cell_of(size)) != size || std::min(size.x, size.y) < min ||
        std::max(size.x, size.y) > max) {
        return fail("", "--size",
                    fmt::format("each side must be a whole number from {} to the limit of {}, not {}", min,
                                max, text));
    }
    return cell_of(size);
}

std::string unknown_name_error(std::string_view typed, std::span<const std::string> names) {
    const auto meant = closest_name(typed, names);
    return meant ? fmt::format(R"("{}" is not known; did you mean "{}"?)", one_line(typed), *meant)
                 : fmt::format(R"("{}" is not one of {})", one_line(typed), fmt::join(names, ", "));
}

CLI::Validator one_of(std::vector<std::string> names) {
    std::string shown = fmt::format("{{{}}}", fmt::join(names, ","));
    const auto normalise = [names = std::move(names)](std::string& typed) {
        const auto found = std::ranges::find(names, lower_case(trimmed(typed)), lower_case);
        if (found == names.end()) return unknown_name_error(typed, names);
        typed = *found;
        return std::string();
    };
    return {normalise, std::move(shown)};
}

}  // namespace earshot::cli
