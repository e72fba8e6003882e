#include "formats/grids/text_grid.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <numbers>
#include <unordered_map>
#include <utility>

#include "formats/model/parse_real.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

std::string name_of_cell(std::string_view cell) {
    constexpr std::size_t kMaxNameBytes = 60;
    if (cell == " ") return "space";
    if (cell.empty()) return "empty";
    return whole_number(cell).value_or(one_line(as_utf8(cell.substr(0, kMaxNameBytes))));
}

Result<> check_grid_size(const TextGrid& grid) {
    const auto longest =
        std::ranges::max_element(grid.rows, {}, [](const TextRow& row) { return row.cells.size(); });
    const bool too_wide = longest->cells.size() > kMaxMapSide;
    if (!too_wide && grid.rows.size() <= kMaxMapSide) return {};
    return fail(
        "", fmt::format("line {}", too_wide ? longest->line : grid.rows[kMaxMapSide].line),
        fmt::format("the map has more {} than the limit of {}", too_wide ? "columns" : "rows", kMaxMapSide));
}

}  // namespace

std::size_t TextGrid::width() const {
    std::size_t widest = 0;
    for (const TextRow& row : rows) widest = std::max(widest, row.cells.size());
    return widest;
}

Result<std::vector<TextLine>> filled_lines(std::string_view text) {
    if (is_utf16(text)) return fail("", "line 1", "the file is UTF-16", "Save it as UTF-8.");
    text = without_byte_order_mark(text);
    const char line_end = text.contains('\n') ? '\n' : '\r';
    std::vector<TextLine> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find(line_end));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        const std::size_t last = line.find_last_not_of(" \t\r\x1A");
        if (last == std::string_view::npos) continue;
        if (lines.size() == kMaxTextLines)
            return fail("", fmt::format("line {}", number),
                        fmt::format("more than the limit of {} lines", kMaxTextLines));
        lines.push_back({line.substr(0, last + 1), number});
    }
    return lines;
}

std::unexpected<Error> too_many_cells(int line) {
    return fail("", fmt::format("line {}", line),
                fmt::format("more values than the limit of four maps of {0} by {0}", kMaxMapSide));
}

TextRow row_of_letters(TextLine line) {
    constexpr std::size_t kTabStop = 4;
    TextRow row{.line = line.number};
    while (!line.text.empty() && row.cells.size() <= std::size_t{3} * kMaxMapSide) {
        const std::string_view letter = first_character(line.text);
        line.text.remove_prefix(letter.size());
        if (letter == "\t") {
            row.cells.resize((row.cells.size() / kTabStop + 1) * kTabStop, " ");
        } else {
            row.cells.push_back(letter == "\u00A0" ? " " : letter);
        }
    }
    return row;
}

void remove_spacing(TextGrid& grid) {
    std::size_t indent = grid.width();
    std::array<bool, 2> used{};
    for (const TextRow& row : grid.rows) {
        for (std::size_t x = 0; x < row.cells.size(); ++x) {
            if (row.cells[x] == " ") continue;
            indent = std::min(indent, x);
            used[x % 2] = true;
        }
    }
    const std::size_t step = used[0] && used[1] ? 1 : 2;
    for (TextRow& row : grid.rows) {
        std::size_t kept = 0;
        for (std::size_t x = indent; x < row.cells.size(); x += step) row.cells[kept++] = row.cells[x];
        row.cells.resize(kept);
    }
}

std::optional<std::string> whole_number(std::string_view word) {
    constexpr double kMaxWhole = 1e15;
    if (word.starts_with('+')) word.remove_prefix(1);
    if (word.starts_with("0x") || word.starts_with("0X")) {
        std::uint32_t value = 0;
        const auto parsed = std::from_chars(word.begin() + 2, word.end(), value, 16);
        return parsed.ec == std::errc() && parsed.ptr == word.end() ? std::optional(std::to_string(value))
                                                                    : std::nullopt;
    }
    // A decimal comma, or the letter of a type in C.
    const std::string_view rest = word.substr(std::min(word.find_first_of(",fu"), word.size()));
    const std::optional<double> value = parse_real(word.substr(0, word.size() - rest.size()));
    if (!value || std::abs(*value) > kMaxWhole || *value != std::trunc(*value)) return std::nullopt;
    const bool is_whole = rest.starts_with(',') ? rest.find_first_not_of('0', 1) == std::string_view::npos
                                                : rest.empty() || rest == "f" || rest == "u";
    return is_whole ? std::optional(std::to_string(static_cast<std::int64_t>(*value))) : std::nullopt;
}

Result<ForeignMap> map_of_grid(const TextGrid& grid, std::vector<std::size_t>& counts) {
    if (const auto fits = check_grid_size(grid); !fits) return fail(fits);
    ForeignMap map{
        .cells = Grid<std::uint32_t>({static_cast<int>(grid.width()), static_cast<int>(grid.rows.size())})};
    std::unordered_map<std::string_view, std::uint32_t> by_spelling;
    std::map<std::string, std::uint32_t> by_name;
    const std::string_view blank = grid.separated ? "" : " ";
    auto cell = map.cells.values().begin();
    for (const TextRow& row : grid.rows) {
        for (std::size_t x = 0; std::cmp_less(x, map.cells.size().x); ++x) {
            const auto [spelt, is_new] = by_spelling.try_emplace(x < row.cells.size() ? row.cells[x] : blank);
            if (is_new) {
                const auto named = by_name.try_emplace(name_of_cell(spelt->first), map.values.size());
                if (named.second) map.values.push_back({.noun = "value", .names = {named.first->first}});
                spelt->second = named.first->second;
                counts.resize(map.values.size());
            }
            if (by_spelling.size() > kMaxGridValues) {
                return fail("", fmt::format("line {}", row.line),
                            fmt::format("more than the limit of {} different values", kMaxGridValues));
            }
            ++counts[*cell++ = spelt->second];
        }
    }
    for (const std::string& line : grid.assumed) map.assumed.add(line);
    return map;
}

std::optional<MeantThing> start_facing(std::string_view letter) {
    const std::size_t quarter = std::string_view("NESW").find(letter);
    if (letter.size() != 1 || quarter == std::string_view::npos) return std::nullopt;
    return MeantThing{.kind = EntityKind::Player,
                      .theta = (static_cast<double>(quarter) - 1) * std::numbers::pi / 2};
}

}  // namespace earshot
