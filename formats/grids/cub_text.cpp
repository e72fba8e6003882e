#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/grids/grid_text.h"
#include "formats/grids/text_grid.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

/// A map's first row is all wall, and a setting never starts with a digit but to name a picture.
bool is_cub_row(std::string_view line) {
    line = trimmed(line);
    return line.front() >= '0' && line.front() <= '9' && line.find_first_of("./,") == std::string_view::npos;
}

bool is_cub_setting(std::string_view line) {
    const std::size_t space = trimmed(line).find_first_of(" \t");
    return !is_cub_row(line) && space != std::string_view::npos &&
           line.find_first_of("./,") != std::string_view::npos;
}

/// With LF line ends, and no byte order mark.
std::string cub_header_of(std::string_view text) {
    std::string header = as_utf8(without_byte_order_mark(text));
    if (header.contains('\n')) std::erase(header, '\r');
    std::ranges::replace(header, '\r', '\n');
    return header;
}

void give_cub_meaning(ForeignValue& value, bool has_sprite, const Rules& rules) {
    const std::string& name = value.names.front();
    const std::string upper = name.size() == 1 ? as_title(name) : name;
    value.basis = MeaningBasis::Stated;
    if (name == "0") {
        value.meaning = Tile::Floor;
    } else if (name == "1" || name == "space") {
        value.meaning = Tile::Concrete;
    } else if (const auto start = start_facing(name)) {
        value.meaning = *start;
    } else if (name == "2" && has_sprite) {
        value.meaning = default_thing(EntityKind::Lamp, rules);
        value.basis = MeaningBasis::Assumed;
    } else {
        // The course leaves the letters of its extras to each student. Most take one of these for a door.
        if (upper == "D" || name == "2") value.meaning = Tile::Door;
        value.basis = name == "D" ? MeaningBasis::Assumed : MeaningBasis::Unclear;
    }
}

Result<CubMap> read_cub(std::string_view text, const Rules& rules) {
    const auto lines = filled_lines(text);
    if (!lines) return fail(lines);
    const auto first = std::ranges::find_if(*lines, is_cub_row, &TextLine::text);
    if (first == lines->end())
        return fail("", "", "holds no map",
                    "The map comes after the settings, in rows of 1 for wall and 0 for floor.");
    // The settings are written out again, where such bytes could make the file look like UTF-16.
    const auto binary =
        std::find_if(lines->begin(), first, [](const TextLine& line) { return line.text.contains('\0'); });
    if (binary != first)
        return fail("", fmt::format("line {}", binary->number), "has a zero byte, so it is not text");
    const auto end = std::ranges::find_if(first, lines->end(), is_cub_setting, &TextLine::text);
    TextGrid grid;
    for (auto line = first; line != end && grid.rows.size() <= kMaxMapSide; ++line)
        grid.rows.push_back(row_of_letters(*line));
    remove_spacing(grid);
    if (std::any_of(first, end, [](const TextLine& line) { return line.text.contains('\t'); }))
        grid.assumed.emplace_back("a tab reaches to the next fourth column");
    if (std::cmp_not_equal(grid.rows.back().line - first->number + 1, grid.rows.size()))
        grid.assumed.emplace_back("the blank lines are no part of the map");

    std::vector<std::size_t> counts;
    auto map = map_of_grid(grid, counts);
    if (!map) return fail(map);
    const bool has_sprite = std::any_of(
        lines->begin(), first, [](const TextLine& line) { return trimmed(line.text).starts_with("S "); });
    for (ForeignValue& value : map->values) give_cub_meaning(value, has_sprite, rules);
    map->family = "cub";
    if (end != lines->end())
        map->left_out.add(fmt::format("what follows the map, from line {}", end->number));
    return CubMap{std::move(*map), cub_header_of({text.begin(), first->text.begin()})};
}

}  // namespace

bool has_cub_header(std::string_view text) {
    const auto lines = filled_lines(text.substr(0, 2000));
    return lines && std::ranges::any_of(*lines, [](const TextLine& line) {
               return line.text.starts_with("NO ") && is_cub_setting(line.text);
           });
}

Result<CubMap> parse_cub(std::string_view text, const std::string& file, const Rules& rules) {
    auto cub = read_cub(text, rules);
    if (!cub) cub.error().file = file;
    return cub;
}

}  // namespace earshot
