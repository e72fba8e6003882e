#include <algorithm>
#include <iterator>

#include "formats/bundle/bundle.h"
#include "formats/game/game_level.h"
#include "formats/game/map_text.h"
#include "formats/native/fragment_text.h"
#include "formats/native/native_file.h"
#include "formats/project/project_folder.h"
#include "tests/fuzz/targets/fuzz_target.h"

namespace earshot {
namespace {

FuzzSeeds native_seeds() {
    FuzzSeeds seeds = seed_files("samples", ".earshot");
    std::ranges::move(seed_files("tests/levels/fixtures", ".earshot"), std::back_inserter(seeds));
    return seeds;
}

/// Each sample level, written some other way.
FuzzSeeds samples_printed_by(const std::function<std::string(Level)>& print) {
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

/// A save spells out keys that were left to their defaults, and `foreign` shows that. The targets hold
/// unknown keys by a second save instead.
bool same_entities(Entities a, Entities b) {
    for (const EntityKind kind : kEntityKinds) {
        for (Entity& entity : a.of(kind)) entity.foreign.clear();
        for (Entity& entity : b.of(kind)) entity.foreign.clear();
    }
    return a == b;
}

FuzzSeeds bundle_seeds() {
    Level level = blank_level({4, 3});
    level.entities.add(EntityKind::Enemy, {.type = "soldier", .at = {1.5, 1.5}});
    Picture figure({5, 4});
    figure[{2, 1}] = rgba(1, 2, 3);
    const Clip frames(2, std::make_shared<const Picture>(figure));
    const AssetPack pack{.clips = {{"soldier_idle", frames}, {"soldier_walk", frames}}};
    const Rules rules = load_rules({}).value();
    return {encode_bundle(level, rules, &pack).value(), encode_bundle(level, rules, nullptr).value()};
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
        must_hold(again->tiles == level->tiles && same_entities(again->entities, level->entities),
                  "saving loses nothing");
        must_hold(print_native(*again, "") == saved, "a second save changes nothing");
        return true;
    };
    return {"native-level", read, native_seeds};
}

FuzzTarget fuzz_fragment() {
    const auto read = [](std::string_view bytes) {
        const auto fragment = parse_fragment(bytes, "");
        if (!fragment) return false;
        const std::string copied = print_fragment(*fragment);
        const auto again = parse_fragment(copied, "");
        must_hold(
            again && again->tiles == fragment->tiles && same_entities(again->entities, fragment->entities),
            "a copy loses nothing");
        must_hold(print_fragment(*again) == copied, "a second copy changes nothing");
        return true;
    };
    return {"fragment", read, [] { return samples_printed_by(level_as_fragment); }};
}

FuzzTarget fuzz_game_level() {
    const auto read = [](std::string_view bytes) {
        const auto loaded = parse_game_level(bytes, "");
        if (!loaded) return false;
        if (const auto files = game_level_files(loaded->level, "dir/levels/a.json", EditorKey::Keep))
            must_hold(files->front().path.generic_string().starts_with("dir/maps/"),
                      "the map stays in its folder");
        const std::string saved = game_level_text(loaded->level);
        const auto again = parse_game_level(saved, "");
        must_hold(again && again->remarks.empty(), "a saved level is clean");
        must_hold(same_entities(again->level.entities, loaded->level.entities), "saving loses nothing");
        must_hold(game_level_text(again->level) == saved, "a second save changes nothing");
        return true;
    };
    return {"game-level", read, [] { return samples_printed_by(game_level_text); }};
}

FuzzTarget fuzz_bundle() {
    const auto read = [](std::string_view bytes) {
        const auto bundle = decode_bundle(bytes, "");
        if (!bundle) return false;
        const auto sent = encode_bundle(bundle->level, bundle->rules, bundle->pictures.get());
        must_hold(sent && decode_bundle(*sent, ""), "a bundle can be passed on");
        return true;
    };
    return {"bundle", read, bundle_seeds};
}

FuzzTarget fuzz_map_text() {
    const auto read = [](std::string_view bytes) {
        const auto map = parse_map_text(bytes, "", WallLetters::Any);
        if (!map) return false;
        const auto again = parse_map_text(print_map_text(map->tiles), "", WallLetters::Any);
        must_hold(again && !again->remark && again->tiles == map->tiles, "a saved map is clean and whole");
        return true;
    };
    const auto seeds = [] {
        return samples_printed_by([](const Level& level) { return print_map_text(level.tiles); });
    };
    return {"map-text", read, seeds};
}

}  // namespace earshot
