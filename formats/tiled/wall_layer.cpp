#include "formats/tiled/wall_layer.h"

#include <fmt/format.h>

#include "formats/import/import_log.h"
#include "formats/model/limits.h"
#include "formats/tiled/words.h"

namespace earshot::tiled {
namespace {

using Layers = std::vector<const Layer*>;

std::string own_word(const Layer& layer) {
    return as_word(own_name(layer));
}

std::size_t count_tiles(const Layer& layer) {
    std::size_t count = 0;
    for_each_tile(layer, [&](Cell, Gid) { ++count; });
    return count;
}

bool is_named_for_walls(const Layer& layer) {
    const std::string word = own_word(layer);
    return word.contains("wall") || word.contains("colli") || word.contains("solid") ||
           word.contains("obstacle");
}

/// Null if no layer has a tile that says it is solid.
const Layer* most_solid_layer(const Map& map, const Layers& all) {
    std::map<Gid, bool> solid;
    const Layer* best = nullptr;
    std::size_t most = 0;
    for (const Layer* layer : all) {
        std::size_t count = 0;
        for_each_tile(*layer, [&](Cell, Gid gid) {
            const TileInfo* tile = find_tile(map.tilesets, gid).info;
            if (!tile) return;
            const auto [known, is_new] = solid.try_emplace(gid);
            if (is_new) known->second = is_solid(tile) == true;
            count += known->second ? 1 : 0;
        });
        if (count > most) best = layer;
        most = std::max(most, count);
    }
    return best;
}

template <class Test>
Layers tile_layers_where(const Map& map, Test test) {
    Layers layers;
    for (const Layer& layer : map.layers) {
        if (layer.kind == Layer::Kind::Tiles && test(layer)) layers.push_back(&layer);
    }
    return layers;
}

std::string listed(const Layers& layers) {
    constexpr std::size_t kMaxNamed = 20;
    std::string names;
    for (std::size_t i = 0; i < std::min(layers.size(), kMaxNamed); ++i)
        names += (i == 0 ? "" : ", ") + quoted_name(layers[i]->name);
    return layers.size() > kMaxNamed ? names + " and more" : names;
}

Result<WallLayer> named_layer(const Map& map, const Layers& all, const std::string& name) {
    const std::string word = as_word(name);
    Layers found = tile_layers_where(map, [&](const Layer& layer) { return layer.name == name; });
    if (found.empty()) {
        found = tile_layers_where(
            map, [&](const Layer& layer) { return own_word(layer) == word || as_word(layer.name) == word; });
    }
    if (found.size() == 1) return WallLayer{found.front()};
    return fail(
        "", "",
        fmt::format("has {} tile layer named {}", found.empty() ? "no" : "more than one", quoted_name(name)),
        fmt::format("Name one of {}.", listed(found.empty() ? all : found)));
}

Result<WallLayer> obvious_layer(const Map& map, const Layers& all, bool guess) {
    Layers likely = tile_layers_where(map, [](const Layer& layer) {
        const std::string word = own_word(layer);
        return word == kWallLayerName || word == "wall";
    });
    if (likely.empty()) likely = tile_layers_where(map, is_named_for_walls);
    if (const Layer* solid = likely.empty() && all.size() > 1 ? most_solid_layer(map, all) : nullptr)
        likely = {solid};
    if (likely.empty()) likely = all;
    if (likely.size() > 1) {
        Layers painted = likely;
        std::erase_if(painted, [](const Layer* layer) { return count_tiles(*layer) == 0; });
        if (!painted.empty()) likely = std::move(painted);
    }
    // Floors are painted first, and so lie lowest.
    if (likely.size() == 1 || guess) return WallLayer{likely.back(), likely.size() > 1};
    return fail("", "", "does not say which of its tile layers holds the walls",
                fmt::format("Give --wall-layer one of {}, or name the layer \"walls\".", listed(all)));
}

}  // namespace

std::vector<std::string> tile_layer_names(const Map& map) {
    std::vector<std::string> names;
    for (const Layer& layer : map.layers) {
        if (layer.kind == Layer::Kind::Tiles) names.push_back(layer.name);
    }
    return names;
}

Result<WallLayer> find_wall_layer(const Map& map, const WallChoice& choice) {
    const Layers all = tile_layers_where(map, [](const Layer&) { return true; });
    if (all.empty()) return fail("", "", "has no tile layer to take the walls from");
    auto walls =
        choice.layer.empty() ? obvious_layer(map, all, choice.guess) : named_layer(map, all, choice.layer);
    // One name may be given for many maps, of which those that Earshot wrote need none.
    if (!walls && all.size() == 1 && map.properties.contains(kKeptProperty)) walls = WallLayer{all.front()};
    if (!walls) return walls;

    walls->named = is_named_for_walls(*walls->layer);
    walls->chosen = !choice.layer.empty();
    CellRect& cells = walls->cells;
    if (map.size) cells = {{}, *map.size};
    for_each_tile(*walls->layer, [&](Cell cell, Gid) {
        if (!cells.contains(cell)) cells = enclosing(cells, spanning(cell, cell));
    });
    const std::string place = "layer " + quoted_name(walls->layer->name);
    if (cells.empty()) return fail("", place, "has no tiles, and an infinite map has no other size");
    if (std::max(cells.size().x, cells.size().y) > kMaxMapSide) {
        return fail("", place,
                    fmt::format("its tiles span {0} by {1} cells, past the limit of {2} by {2}",
                                cells.size().x, cells.size().y, kMaxMapSide),
                    "Look for stray tiles far from the rest.");
    }
    return walls;
}

}  // namespace earshot::tiled
