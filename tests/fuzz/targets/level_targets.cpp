#include <algorithm>
#include <iterator>

#include "formats/game/game_level.h"
#include "formats/game/map_text.h"
#include "formats/native/fragment_text.h"
#include "formats/native/native_file.h"
#include "tests/fuzz/targets/fuzz_target.h"

namespace earshot {
namespace {

FuzzSeeds native_seeds() {
    FuzzSeeds seeds = seed_files("samples", ".earshot");
    std::ranges::move(seed_files("tests/levels/fixtures", ".earshot"), std::back_inserter(seeds));
    return seeds;
}

/// Each sample level, written some other way.
FuzzSeeds samples_printed_by(std::string (*print)(Level)) {
    FuzzSeeds seeds = native_seeds();
    for (std::string& seed : seeds) seed = print(parse_native(seed, "").value());
    return seeds;
}

std::string game_level_text(Level level) {
    level.settings.map_file = "map.txt";
    return game_level_files(level, "levels/level.json", EditorKey::Keep).value().back().bytes;
}

std::string level_as_fragment(Level level) {
    Fragment fragment{Grid<std::optional<Tile>>(level.tiles.size()), std::move(level.entities)};
    fragment.entities.of(EntityKind::Player).clear();
    for_each_cell(level.tiles.bounds(), [&](Cell cell) {
        if (level.tiles[cell] != Tile::Concrete) fragment.tiles[cell] = level.tiles[cell];
    });
    return print_fragment(fragment);
}

}  // namespace

FuzzTarget fuzz_native_level() {
    const auto read = [](std::string_view bytes) {
        const auto level = parse_native(bytes, "");
        if (!level) return false;
        const auto saved = print_native(*level, "");
        must_hold(saved.has_value(), "a level that opens can be saved");
        const auto again = parse_native(*saved, "");
        must_hold(again.has_value(), "a saved level opens");
        must_hold(again->tiles == level->tiles && again->entities == level->entities, "saving loses nothing");
        must_hold(print_native(*again, "") == saved, "a second save changes nothing");
        return true;
    };
    return {"native-level", read, native_seeds};
}

FuzzTarget fuzz_fragment() {
    const auto read = [](std::string_view bytes) {
        const auto fragment = parse_fragment(bytes, "");
        if (fragment)
            must_hold(parse_fragment(print_fragment(*fragment), "") == fragment, "a copy loses nothing");
        return fragment.has_value();
    };
    return {"fragment", read, [] { return samples_printed_by(level_as_fragment); }};
}

FuzzTarget fuzz_game_level() {
    const auto read = [](std::string_view bytes) {
        const auto loaded = parse_game_level(bytes, "");
        if (!loaded) return false;
        if (const auto files = game_level_files(loaded->level, "dir/levels/a.json", EditorKey::Keep))
            must_hold(files->front().path.string().starts_with("dir/maps/"), "the map stays in its folder");
        const std::string saved = game_level_text(loaded->level);
        const auto again = parse_game_level(saved, "");
        must_hold(again && again->remarks.empty(), "a saved level is clean");
        must_hold(again->level.entities == loaded->level.entities, "saving loses nothing");
        must_hold(game_level_text(again->level) == saved, "a second save changes nothing");
        return true;
    };
    return {"game-level", read, [] { return samples_printed_by(game_level_text); }};
}

FuzzTarget fuzz_map_text() {
    const auto read = [](std::string_view bytes) {
        const auto map = parse_map_text(bytes, "");
        if (!map) return false;
        const auto again = parse_map_text(print_map_text(map->tiles), "");
        must_hold(again && !again->remark && again->tiles == map->tiles, "a saved map is clean and whole");
        return true;
    };
    const auto seeds = [] {
        return samples_printed_by([](Level level) { return print_map_text(std::move(level).tiles); });
    };
    return {"map-text", read, seeds};
}

}  // namespace earshot
