#include "tests/support/sketch.h"
#include "formats/game/rules_file.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

void place_letter(Level& level, Cell cell, char letter) {
    const auto add = [&](EntityKind kind, const char* type) {
        level.entities.add(kind, {.type = type, .at = centre_of(cell)});
    };
    if (const std::size_t side = std::string_view(">v<^").find(letter); side != std::string_view::npos) {
        level.tiles[cell] = Tile::Concrete;
        level.entities.add(EntityKind::Secret, {.at = centre_of(cell), .direction = kSides[side]});
        return;
    }
    switch (letter) {
    case '.': break;
    case '#': level.tiles[cell] = Tile::Concrete; break;
    case '@': level.entities.of(EntityKind::Player).front().at = centre_of(cell); break;
    case '+': add(EntityKind::Spawn, ""); break;
    case 'e': add(EntityKind::Enemy, "soldier"); break;
    case 'd': add(EntityKind::Enemy, "demon"); break;
    case 'l': add(EntityKind::Lamp, "green_light"); break;
    case 'm': add(EntityKind::Pickup, "medkit"); break;
    case 'a': add(EntityKind::Pickup, "ammo_box"); break;
    case 'g': add(EntityKind::Pickup, "gold_key"); break;
    case 's': add(EntityKind::Pickup, "silver_key"); break;
    default: level.tiles[cell] = tile_from_letter(letter).value();
    }
}

}  // namespace

Level sketch(const std::vector<std::string>& lines) {
    Level level;
    level.tiles = Tiles({static_cast<int>(lines.at(0).size()), static_cast<int>(lines.size())});
    level.entities.add(EntityKind::Player, {.at = centre_of({1, 1})});
    for_each_cell(level.tiles.bounds(),
                  [&](Cell cell) { place_letter(level, cell, lines[cell.y].at(cell.x)); });
    return level;
}

std::vector<std::string> sketch_of(const Tiles& tiles) {
    std::vector<std::string> lines(tiles.size().y);
    for_each_cell(tiles.bounds(), [&](Cell cell) {
        const Tile tile = tiles[cell];
        lines[cell.y] += tile == Tile::Floor ? '.' : tile == Tile::Concrete ? '#' : letter_of(tile);
    });
    return lines;
}

Level with_objective(Level level, std::string_view type) {
    level.settings.objectives.push_back({std::string(type), "Do it"});
    return level;
}

const Rules& pack_rules() {
    static const Rules rules = read_rules(source_folder() / "assets/pack/levels/config.json").value();
    return rules;
}

}  // namespace earshot
