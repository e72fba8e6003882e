#include "formats/grids/grid_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <unordered_map>

#include "formats/grids/text_grid.h"
#include "formats/json/json.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

/// Whether a few values fill most of it, as they do of a map and do not of sentences or of code.
bool has_few_letters(const TextGrid& grid) {
    std::unordered_map<std::string_view, std::size_t> counts;
    std::size_t cells = 0;
    for (const TextRow& row : std::span(grid.rows).first(std::min<std::size_t>(grid.rows.size(), 50))) {
        for (const std::string_view cell : row.cells) ++counts[cell];
        cells += row.cells.size();
    }
    std::vector<std::size_t> sizes;
    sizes.reserve(counts.size());
    for (const auto& [cell, count] : counts) sizes.push_back(count);
    std::ranges::sort(sizes, std::greater());
    sizes.resize(4);
    const std::vector<std::string_view>& top = grid.rows.front().cells;
    if (top.size() - std::ranges::count(top, " ") < kMinGridSide) return false;
    return (sizes[0] + sizes[1] + sizes[2] + sizes[3]) * 4 >= cells * 3 &&
           cells * 2 >= grid.width() * std::min<std::size_t>(grid.rows.size(), 50);
}

/// As a list of positions has.
bool has_fractions(const TextGrid& grid) {
    const auto is_fraction = [](std::string_view cell) {
        return cell.size() > 1 && cell.contains('.') && cell.front() <= '9' && !whole_number(cell);
    };
    const auto rows = std::ranges::count_if(
        grid.rows, [&](const TextRow& row) { return std::ranges::any_of(row.cells, is_fraction); });
    return rows * 2 > std::ssize(grid.rows);
}

int likeness_to_a_map(const TextGrid& grid) {
    const std::string name = lower_case(grid.name);
    const auto has_any = [&](std::initializer_list<std::string_view> parts) {
        return std::ranges::any_of(parts, [&](std::string_view part) { return name.contains(part); });
    };
    const auto is_wall_cell = [](std::string_view cell) {
        return !cell.empty() && cell != "0" && cell != "." && cell != "_";
    };
    const bool walled = std::ranges::all_of(grid.rows.front().cells, is_wall_cell) &&
                        std::ranges::all_of(grid.rows.back().cells, is_wall_cell);
    int likeness = has_few_letters(grid) ? 4 : 0;
    if (has_any({"map", "level", "world", "wall", "maze", "dungeon", "grid", "layout", "board"}))
        likeness += 2;
    if (has_any({"floor", "ceil", "tex", "sprite", "color", "colour", "bitmap", "font"})) likeness -= 4;
    return likeness + (walled ? 1 : 0);
}

Result<std::vector<TextGrid>> all_grids(std::string_view text, std::vector<TextLine> lines) {
    auto grids = grids_in_code(text);
    if (!grids) return grids;
    std::erase_if(*grids, [](const TextGrid& grid) {
        return grid.separated ? has_fractions(grid) : !has_few_letters(grid);
    });
    auto grid = grids->begin();
    std::erase_if(lines, [&](const TextLine& line) {
        while (grid != grids->end() && grid->last_line < line.number) ++grid;
        return grid != grids->end() && grid->first_line <= line.number;
    });
    auto blocks = grids_in_lines(lines);
    if (!blocks) return blocks;
    for (TextGrid& block : *blocks) {
        // The lines of a program are more often uneven than those of a map.
        const bool even = std::ranges::all_of(
            block.rows, [width = block.width()](const TextRow& row) { return row.cells.size() == width; });
        if ((block.separated || has_few_letters(block)) && (grids->empty() || even))
            grids->push_back(std::move(block));
    }
    std::ranges::stable_sort(*grids, {}, &TextGrid::first_line);
    return grids;
}

std::vector<std::string> names_of_grids(std::span<const TextGrid> grids) {
    std::map<std::string, int> uses;
    for (const TextGrid& grid : grids) ++uses[grid.name];
    std::vector<std::string> names;
    names.reserve(grids.size());
    for (const TextGrid& grid : grids)
        names.push_back(!grid.name.empty() && uses[grid.name] == 1 ? grid.name
                                                                   : std::to_string(names.size() + 1));
    return names;
}

/// The first of those that are most like a map, unless a later one is much larger.
std::size_t likeliest_grid(std::span<const TextGrid> grids) {
    std::size_t best = 0;
    std::pair<int, std::size_t> best_rank;
    for (std::size_t i = 0; i < grids.size(); ++i) {
        const std::pair rank(likeness_to_a_map(grids[i]), grids[i].rows.size() * grids[i].width());
        if (i > 0 && std::pair(rank.first, rank.second / 4) <= best_rank) continue;
        best = i;
        best_rank = rank;
    }
    return best;
}

/// Rows may differ in length where blanks at their ends are not saved. Elsewhere it is a slip.
Result<> check_row_lengths(TextGrid& grid) {
    std::map<std::size_t, std::size_t> lengths;
    bool has_blanks = false;
    for (const TextRow& row : grid.rows) {
        ++lengths[row.cells.size()];
        has_blanks = has_blanks || std::ranges::any_of(row.cells, [](std::string_view cell) {
                         return cell.empty() || cell == " ";
                     });
    }
    if (lengths.size() == 1) return {};
    const auto usual = *std::ranges::max_element(lengths, {}, [](const auto& entry) { return entry.second; });
    const TextRow& odd =
        *std::ranges::find_if(grid.rows, [&](const TextRow& row) { return row.cells.size() != usual.first; });
    if (has_blanks || (!grid.separated && usual.second + 1 < grid.rows.size())) {
        grid.assumed.emplace_back("the shorter rows end in blank cells");
        return {};
    }
    return fail("", fmt::format("line {}", odd.line),
                fmt::format("the row has {} cells, but the others have {}", odd.cells.size(), usual.first),
                "Make every row the same length.");
}

/// What the letters and numbers of a grid mean to most who write one.
class GridConventions {
public:
    GridConventions(const ForeignMap& map, std::span<const std::size_t> counts, bool separated,
                    const Rules& rules)
        : separated_(separated), rules_(rules) {
        for (std::size_t i = 0; i < counts.size(); ++i) counts_[map.values[i].names.front()] = counts[i];
    }

    void give_meaning(ForeignValue& value) const {
        const std::string& name = value.names.front();
        const auto give = [&](Meaning meaning, MeaningBasis basis = MeaningBasis::Assumed) {
            value.meaning = std::move(meaning);
            value.basis = basis;
        };
        const std::string word = lower_case(name);
        value.blank = name == "space" || name == "empty" || name == "-1" ||
                      (name == "0" && count_of({"space", "empty", "-1"}) == 0);
        if (value.blank || name == "0" || is_among(word, {"_", "false", "none", "null", "nil"})) {
            // Tiled's own CSV has -1 for no tile, and 0 for the first.
            give(name == "0" && count_of({"-1"}) > count_of({"0"}) / 8 ? Tile::Concrete : Tile::Floor);
        } else if (is_among(name, {".", "·"})) {
            give(Tile::Floor, count_of({"#"}) > 0 ? MeaningBasis::Stated : MeaningBasis::Assumed);
        } else if (name == "#" && has_lines()) {
            give(Tile::Floor, MeaningBasis::Unclear);  // Rogue's corridors.
        } else if (name == "#" || word == "true" || is_line_drawing(name)) {
            give(Tile::Concrete);
        } else if (const auto wall = numbered_wall(name)) {
            give(*wall, name.starts_with('-') ? MeaningBasis::Unclear : MeaningBasis::Assumed);
            value.may_be_thing = name != std::string(1, letter_of(*wall));
        } else if (first_character(name) != name) {
            const auto named = meaning_named(name, rules_);
            give(named.value_or(meaning_suggested_by(name.substr(name.rfind('.') + 1), rules_)));
            if (named) value.basis = MeaningBasis::Stated;
            if (!named && value.meaning.index() == 0) value.basis = MeaningBasis::Unclear;
        } else {
            const auto [meaning, plain] = meaning_of_letter(name);
            give(meaning, plain ? MeaningBasis::Assumed : MeaningBasis::Unclear);
        }
    }

private:
    static bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
        return std::ranges::find(names, name) != names.end();
    }
    std::size_t count_of(std::initializer_list<const char*> names) const {
        std::size_t count = 0;
        for (const char* name : names) count += counts_.contains(name) ? counts_.at(name) : 0;
        return count;
    }

    bool has_lines() const { return count_of({"-"}) > count_of({"#"}) / 2 && count_of({"|"}) > 0; }
    /// Unicode's lines and blocks, and their stand-ins in ASCII.
    bool is_line_drawing(std::string_view name) const {
        return (has_lines() && (name == "-" || name == "|" || (name == "+" && count_of({"#"}) == 0))) ||
               (name >= "\u2500" && name <= "\u25A0" && name != "\u2591");
    }

    std::optional<Tile> numbered_wall(const std::string& name) const {
        constexpr std::int64_t kPlainWalls = 5;
        std::int64_t number = 0;
        if (std::from_chars(name.data(), name.data() + name.size(), number).ptr != name.data() + name.size())
            return std::nullopt;
        const std::optional<Tile> added =
            name.size() == 1 ? any_tile_from_letter(name.front()) : std::nullopt;
        if (added && rules_.game.wall(*added) != nullptr) return added;
        return static_cast<Tile>((std::abs(number) + kPlainWalls - 1) % kPlainWalls + 1);
    }

    /// And whether that is plain. A door that is not becomes so if it stands where doors do.
    std::pair<Meaning, bool> meaning_of_letter(const std::string& name) const {
        const std::size_t count = counts_.at(name);
        const bool in_digits = count_of({"1", "2", "3", "4", "5"}) > 0;
        const bool has_start = count_of({"@", "P", "p"}) > 0;
        const bool is_ours = in_digits && separated_ && is_among(name, {"D", "G", "S"});
        if (const auto tile = any_tile_from_letter(name.front());
            tile && (is_ours || rules_.game.wall(*tile) != nullptr))
            return {*tile, true};
        if (is_among(name, {"@", "P", "p"}))
            return {count == 1 ? MeantThing{EntityKind::Player} : Meaning(), count == 1};
        const bool only_facing = count_of({"N", "S", "E", "W"}) == 1 && (in_digits || name == "S");
        if (const auto start = start_facing(name);
            start && !has_start && (only_facing || (name == "S" && count == 1)))
            return {in_digits ? *start : MeantThing{EntityKind::Player}, true};
        if (name == "X" && in_digits && count == 1) return {Tile::Exit, true};
        if (name == "E" && count == 1) return {Tile::Exit, false};
        if (name == "+") return {Tile::Door, count_of({"#"}) > 0};
        if (is_among(name, {"D", "d", "/", "'"})) return {Tile::Door, false};
        if (is_among(name, {"<", ">"})) return {Tile::Floor, true};
        return {count > kMaxMapSide ? Meaning() : guess_at(name), false};
    }

    Meaning guess_at(std::string_view name) const {
        if (is_among(name, {"e", "E", "M", "m", "Z", "z", "g"}))
            return default_thing(EntityKind::Enemy, rules_);
        if (is_among(name, {"$", "!", "C", "c", "H", "h"})) return default_thing(EntityKind::Pickup, rules_);
        return {};
    }

    std::map<std::string, std::size_t> counts_;
    bool separated_;
    const Rules& rules_;
};

bool has_key(const Json& json, std::string_view key) {
    return std::ranges::any_of(json.items,
                               [&](const Json& item) { return item.key == key || has_key(item, key); });
}

/// A game's own JSON level often has its start and its things beside the grid.
void note_other_text(ForeignMap& map, std::string_view text, std::size_t lines, const TextGrid& grid) {
    const bool is_object = trimmed(without_byte_order_mark(text)).starts_with('{');
    if (const auto json = is_object ? parse_json(text, "") : fail("", "", "")) {
        for (const Json& member : json->root.items) {
            if (member.items.empty() || member.key == grid.name) continue;
            map.left_out.add(fmt::format("{}the key {}", has_key(member, grid.name) ? "the rest of " : "",
                                         quoted_name(member.key)));
        }
    } else if (lines > grid.rows.size() && grid.last_line > grid.first_line) {
        map.left_out.add(fmt::format("the text round the map, whose rows are on lines {} to {}",
                                     grid.first_line, grid.last_line));
    }
}

Result<ForeignMap> read_grid_text(std::string_view text, const Rules& rules, const std::string& level) {
    const auto lines = filled_lines(text);
    auto grids = lines ? all_grids(text, *lines) : fail(lines);
    if (!grids) return fail(grids);
    if (grids->empty()) {
        return fail("", "", "holds no map",
                    "A map is at least three rows of three letters or numbers, or an array of them.");
    }
    const std::vector<std::string> names = names_of_grids(*grids);
    const auto index = level.empty()
                           ? likeliest_grid(*grids)
                           : static_cast<std::size_t>(std::ranges::find(names, level) - names.begin());
    if (index == names.size()) return std::unexpected(no_such_level(level, names));

    TextGrid& grid = (*grids)[index];
    std::vector<std::size_t> counts;
    const auto even = check_row_lengths(grid);
    auto map = even ? map_of_grid(grid, counts) : fail(even);
    if (!map) return map;
    const GridConventions conventions(*map, counts, grid.separated, rules);
    for (ForeignValue& value : map->values) conventions.give_meaning(value);
    map->family = "text";
    note_levels(*map, names, index);
    note_other_text(*map, text, lines->size(), grid);
    return map;
}

}  // namespace

Result<ForeignMap> parse_grid_text(std::string_view text, const std::string& file, const Rules& rules,
                                   const std::string& level) {
    auto map = read_grid_text(text, rules, level);
    if (!map) map.error().file = file;
    return map;
}

}  // namespace earshot
