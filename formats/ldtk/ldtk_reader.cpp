#include "formats/ldtk/ldtk_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "formats/json/json_bulk.h"
#include "formats/json/json_reader.h"
#include "formats/tiled/layer_data.h"
#include "formats/tiled/map_tree.h"
#include "formats/tiled/wall_layer.h"

namespace earshot {
namespace {

constexpr int kMaxGridPixels = 1'000'000;
/// Each layer's values take a range of gids of this length.
constexpr tiled::Gid kMaxIntGridValue = 100'000;

/// LDtk writes null for all that is unset.
void remove_nulls(Json& parent) {
    std::erase_if(parent.items, [](const Json& item) { return item.kind == Json::Kind::Null; });
    std::ranges::for_each(parent.items, remove_nulls);
}

Result<Json> parse_ldtk_json(std::string_view text, const Path& file) {
    const auto drop = [](Json& tile) {
        tile = {};
        return Result<>();
    };
    auto root = parse_bulk_json(text, file.string(), {"intGridCsv", "autoLayerTiles", drop});
    if (root) remove_nulls(*root);
    return root;
}

Vec2 pair_in(const JsonReader& list) {
    const std::vector<JsonReader> items = list.items();
    if (items.size() != 2) list.refuse("must be two numbers");
    if (list.failed()) return {};
    return {items[0].number(-tiled::kMaxPixels, tiled::kMaxPixels),
            items[1].number(-tiled::kMaxPixels, tiled::kMaxPixels)};
}

tiled::Properties fields_in(const JsonReader& owner) {
    tiled::Properties fields;
    for (const JsonReader& field : owner.list("fieldInstances")) {
        const Json* value = field["__value"].json();
        if (value != nullptr && (value->kind != Json::Kind::Array || !value->items.empty()))
            fields[as_word(field["__identifier"].string())] = {tiled::property_text(*value)};
    }
    return fields;
}

tiled::Object object_of_entity(const JsonReader& entity, int id) {
    const Vec2 size = tiled::read_pair(entity, "width", "height");
    const Vec2 pivot = entity["__pivot"].present() ? pair_in(entity["__pivot"]) : Vec2();
    return {.id = id,
            .line = entity.json()->line,
            .type = entity["__identifier"].string(),
            .at = pair_in(entity["px"]) - Vec2{size.x * pivot.x, size.y * pivot.y},
            .size = size,
            .properties = fields_in(entity)};
}

struct GridLayer {
    std::size_t index = 0;  ///< Among the map's layers.
    int grid_pixels = 0;
    std::shared_ptr<tiled::Tileset> values;
};

class LdtkLevelReader {
public:
    /// `definitions` may be null.
    LdtkLevelReader(const Json* definitions, const Path& file) : fault_{file.string()} {
        const Json* layers = definitions ? definitions->find("layers") : nullptr;
        for (const Json& layer : layers ? std::span(layers->items) : std::span<const Json>()) {
            if (const Json* name = layer.find("identifier"))
                values_of_layers_[name->text] = layer.find("intGridValues");
        }
    }

    Result<tiled::Map> read(const Json& level, const tiled::WallChoice& walls) {
        const JsonReader root(level, fault_);
        map_.is_ldtk = true;
        map_.properties = fields_in(root);
        if (root["bgRelPath"].present()) map_.refinements.emplace_back("the background picture");
        const std::vector<JsonReader> layers = root.list("layerInstances");
        if (layers.size() > tiled::kMaxLayers)
            root.refuse(fmt::format("more than the limit of {} layers", tiled::kMaxLayers));
        // LDtk lists them top first.
        for (const JsonReader& layer : std::views::reverse(layers)) {
            if (!root.failed()) read_layer(layer);
        }
        if (grids_.empty())
            root.refuse("the level has no IntGrid layer to take the walls from", "Draw them on one in LDtk.");
        if (fault_.error) return std::unexpected(*fault_.error);

        map_.size = Cell{1, 1};
        auto chosen = tiled::find_wall_layer(map_, walls);
        if (!chosen)
            return fail(fault_.file, chosen.error().place, chosen.error().cause, chosen.error().advice);
        use_grid_of(static_cast<std::size_t>(chosen->layer - map_.layers.data()));
        return std::move(map_);
    }

private:
    void read_layer(const JsonReader& layer) {
        const std::string type = layer["__type"].string();
        tiled::Layer read{.name = fmt::format("{:.100}", layer["__identifier"].string()),
                          .offset = tiled::read_pair(layer, "__pxTotalOffsetX", "__pxTotalOffsetY")};
        if (read.name.empty()) read.name = "unnamed";
        if (type == "IntGrid") {
            grids_.push_back(
                {map_.layers.size(), layer["__gridSize"].integer(1, kMaxGridPixels), values_of(read.name)});
            read.chunks.push_back(read_cells(layer));
        } else if (type == "Entities") {
            read.kind = tiled::Layer::Kind::Objects;
            for (const JsonReader& entity : layer.list("entityInstances")) {
                if (++objects_ > kMaxEntities)
                    entity.refuse(fmt::format("more than the limit of {} entities", kMaxEntities));
                if (entity.failed()) break;
                read.objects.push_back(object_of_entity(entity, static_cast<int>(objects_)));
            }
        } else {
            map_.refinements.push_back("the tile layer " + quoted_name(read.name));
            return;
        }
        map_.layers.push_back(std::move(read));
    }

    std::shared_ptr<tiled::Tileset> values_of(const std::string& layer) {
        auto values = std::make_shared<tiled::Tileset>();
        const Json* list = values_of_layers_[layer];
        for (tiled::Gid number = 1;
             const Json& value : list ? std::span(list->items) : std::span<const Json>()) {
            // Before LDtk 0.8, a value was its place in the list.
            if (const Json* own = value.find("value");
                own != nullptr && own->number >= 1 && own->number <= kMaxIntGridValue)
                number = static_cast<tiled::Gid>(own->number);
            if (const Json* name = value.find("identifier")) values->tiles[number - 1].type = name->text;
            ++number;
        }
        return values;
    }

    tiled::Chunk read_cells(const JsonReader& layer) {
        const Cell size{layer["__cWid"].integer(1, kMaxMapSide), layer["__cHei"].integer(1, kMaxMapSide)};
        cell_bytes_ += sizeof(tiled::Gid) * size.x * size.y;
        if (cell_bytes_ > kMaxFileBytes)
            layer.refuse(
                fmt::format("the level's cells unpack past the limit of {} MB", kMaxFileBytes >> 20U));
        if (layer.failed()) return {};
        tiled::Chunk chunk{{{}, size}, std::vector<tiled::Gid>(static_cast<std::size_t>(size.x) * size.y)};
        const JsonReader list = layer["intGridCsv"];
        if (!list.present()) {
            if (!layer["intGrid"].present()) list.refuse("is missing; it must hold the layer's values");
            // Before LDtk 0.8, only the filled cells were listed, with values from 0.
            for (const JsonReader& cell : layer.list("intGrid"))
                chunk.gids[cell["coordId"].integer(0, size.x * size.y - 1)] =
                    cell["v"].integer(0, kMaxIntGridValue - 1) + 1;
            return chunk;
        }
        std::string spelt;
        for (const JsonReader& item : list.items())
            spelt += fmt::format("{},", item.integer(0, kMaxIntGridValue));
        auto gids = tiled::read_csv_tiles(spelt.empty() ? list.json()->text : spelt, size, list.json()->line);
        if (gids && std::ranges::max(*gids) > kMaxIntGridValue)
            gids = fail("", "", fmt::format("has a value past the limit of {}", kMaxIntGridValue));
        if (gids) chunk.gids = std::move(*gids);
        if (!gids) list.refuse(gids.error().cause);
        return chunk;
    }

    /// The values of the layer with the walls keep their numbers.
    void use_grid_of(std::size_t walls) {
        const GridLayer& own = *std::ranges::find(grids_, walls, &GridLayer::index);
        map_.size = map_.layers[walls].chunks.front().cells.size();
        map_.tile_size = {own.grid_pixels, own.grid_pixels};
        map_.tilesets.push_back({1, own.values});
        for (const GridLayer& grid : grids_) {
            if (&grid == &own) continue;
            const auto base = static_cast<tiled::Gid>(map_.tilesets.size()) * kMaxIntGridValue;
            map_.tilesets.push_back({base + 1, grid.values});
            tiled::Layer& layer = map_.layers[grid.index];
            layer.has_other_grid = grid.grid_pixels != own.grid_pixels;
            for (tiled::Gid& gid : layer.chunks.front().gids) gid += gid != 0 ? base : 0;
        }
    }

    FirstError fault_;
    std::map<std::string, const Json*> values_of_layers_;
    tiled::Map map_;
    std::vector<GridLayer> grids_;
    std::size_t objects_ = 0;
    std::size_t cell_bytes_ = 0;
};

struct ListedLevels {
    std::vector<std::string> names;
    std::vector<const Json*> levels;
};

/// With its world's name before its own, if there are several worlds.
ListedLevels levels_in(const JsonReader& root) {
    ListedLevels listed;
    const auto add = [&](const JsonReader& owner, const std::string& prefix) {
        for (const JsonReader& level : owner.list("levels")) {
            listed.names.push_back(fmt::format("{:.100}{:.100}", prefix, level["identifier"].string()));
            listed.levels.push_back(level.json());
        }
    };
    add(root, "");
    const std::vector<JsonReader> worlds = root.list("worlds");
    for (const JsonReader& world : worlds)
        add(world, worlds.size() > 1 ? world["identifier"].string() + '/' : "");
    if (listed.levels.empty())
        root.refuse(root["defs"].present() ? "has no levels" : "is not an LDtk project");
    return listed;
}

Result<Json> fetch_ldtk_json(const Path& file, const tiled::Fetch& fetch) {
    const auto text = fetch(file);
    if (!text) return fail(text);
    if (!*text)
        return fail(file.string(), "", "is not there",
                    "LDtk keeps each level of this project in a file of its own.");
    return parse_ldtk_json(**text, file);
}

}  // namespace

Result<tiled::Map> parse_ldtk(std::string_view text, const Path& file, const tiled::Fetch& fetch,
                              const std::string& level, const tiled::WallChoice& walls) {
    const auto root = parse_ldtk_json(text, file);
    if (!root) return fail(root);
    if (root->find("layerInstances") != nullptr) {
        // Its folder has the name of its project, which alone has the names of the values.
        const auto project = fetch_ldtk_json(absolute_path(file).parent_path().concat(".ldtk"), fetch);
        return LdtkLevelReader(project ? project->find("defs") : nullptr, file).read(*root, walls);
    }
    FirstError fault{file.string()};
    const ListedLevels listed = levels_in(JsonReader(*root, fault));
    if (fault.error) return std::unexpected(*fault.error);
    const auto found = std::ranges::find_if(listed.names, [&](const std::string& name) {
        return level.empty() || as_word(name) == as_word(level) ||
               as_word(name).ends_with('/' + as_word(level));
    });
    if (found == listed.names.end()) {
        Error error = no_such_level(level, listed.names);
        error.file = file.string();
        return std::unexpected(error);
    }
    const auto index = static_cast<std::size_t>(found - listed.names.begin());
    const Json& entry = *listed.levels[index];
    const Json* own_file = entry.find("layerInstances") ? nullptr : entry.find("externalRelPath");
    const Path source = own_file ? normal_path(file.parent_path() / own_file->text) : file;
    const Result<Json> external = own_file ? fetch_ldtk_json(source, fetch) : Json();
    if (!external) return fail(external);
    auto map = LdtkLevelReader(root->find("defs"), source).read(own_file ? *external : entry, walls);
    if (!map) return map;
    map->levels = listed.names;
    map->level = index;
    return map;
}

}  // namespace earshot
