#include "formats/level_json/tile_text.h"

#include <fmt/core.h>

#include "formats/model/text.h"

namespace earshot {

Result<std::vector<Tile>> read_tile_letters(std::string_view letters, int count) {
    std::vector<Tile> tiles;
    tiles.reserve(count);
    for (std::size_t i = 0; i < letters.size() && i <= static_cast<std::size_t>(count); ++i) {
        const auto tile = tile_from_letter(letters[i]);
        if (!tile) {
            const std::string_view letter = first_character(letters.substr(i));
            const bool visible = letter.size() > 1 || (letter[0] >= ' ' && letter[0] <= '~');
            return fail(
                "", "",
                fmt::format("unknown letter {} in column {}",
                            visible ? fmt::format("'{}'", letter)
                                    : fmt::format("(byte {})", static_cast<unsigned char>(letter[0]) + 0),
                            i + 1),
                "Use 0 for floor, 1 to 5 for walls, D, G or S for doors and X for the exit.");
        }
        tiles.push_back(*tile);
    }
    if (letters.size() != static_cast<std::size_t>(count)) {
        return fail("", "",
                    fmt::format("the row has {} cells, but the map's width is {}", letters.size(), count),
                    "Make every row the same length.");
    }
    return tiles;
}

}  // namespace earshot
