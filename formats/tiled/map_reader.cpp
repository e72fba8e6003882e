#include "formats/tiled/map_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "formats/model/limits.h"
#include "formats/model/text.h"
#include "formats/tiled/layer_data.h"
#include "formats/tiled/map_tree.h"
#include "formats/tiled/view_settings.h"

namespace earshot::tiled {
namespace {

constexpr int kMaxTilePixels = 1'000'000;
constexpr int kMaxChunkOffset = 500'000'000;
constexpr std::size_t kMaxNamedFiles = 10'000;

Vec2 anchor_of(std::string_view alignment) {
    if (alignment == "unspecified") alignment = "bottomleft";
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5};
}

Cell read_cells(const JsonReader& object, std::optional<Cell> defaults = {}) {
    const auto side = [&](std::string_view key, int absent) {
        const JsonReader value = object[key];
        if (value.present() && value.json()->number > kMaxMapSide) {
            value.refuse(
                fmt::format("is {:.20} cells, past the limit of {}", value.json()->text, kMaxMapSide));
        }
        return value.present() || !defaults ? value.integer(1, kMaxMapSide) : absent;
    };
    return {side("width", defaults.value_or(Cell()).x), side("height", defaults.value_or(Cell()).y)};
}

/// From Tiled 1.9, a tile may be a part of its picture.
Vec2 size_of_picture(const JsonReader& tile) {
    return tile["width"].present() ? read_pair(tile, "width", "height")
                                   : read_pair(tile, "imagewidth", "imageheight");
}

bool has_collision_shape(const JsonReader& tile) {
    const JsonReader group = tile["objectgroup"];
    return group.present() && !group.list("objects").empty();
}

bool is_infinite(const JsonReader& map) {
    const Json* flag = map["infinite"].json();
    return flag != nullptr && (flag->number != 0 || flag->text == "1" || flag->text == "true");
}

class MapReader {
public:
    MapReader(const Path& file, const Fetch& fetch) : file_(file), fetch_(fetch), fault_{file.string()} {}

    Result<Map> read(std::string text) {
        file_bytes_ = text.size();
        auto tree = parse_tree(std::move(text), fault_.file);
        if (!tree) return fail(tree);
        const JsonReader root(tree->root, fault_);
        read_header(root);
        for (const JsonReader& tileset : root.list("tilesets")) {
            if (!root.failed()) map_.tilesets.push_back(use_tileset(tileset, file_));
        }
        std::ranges::stable_sort(map_.tilesets, {}, &UsedTileset::first_gid);
        read_layers(root, *tree, "", {});
        if (fault_.error) return std::unexpected(*fault_.error);
        return std::move(map_);
    }

private:
    void refuse(const Error& error) {
        if (!fault_.error) fault_.error = error;
    }

    void note_refinement(bool present, const std::string& what) {
        if (present && std::ranges::count(map_.refinements, what) == 0) map_.refinements.push_back(what);
    }

    void read_header(const JsonReader& root) {
        if (const std::string type = read_keyword(root["type"], "map"); type != "map") {
            const bool known = type == "tileset" || type == "template";
            root.refuse(known ? fmt::format("is a Tiled {}, not a map", type) : "is not a Tiled map");
        }
        if (!root["tilewidth"].present() && !root["layers"].present()) root.refuse("is not a Tiled map");
        if (const std::string way = read_keyword(root["orientation"], "orthogonal"); way != "orthogonal") {
            root["orientation"].refuse(
                fmt::format("the map is {:.40}, and Earshot reads only orthogonal maps", way),
                "The game's cells are squares. In Tiled, set Map > Map Properties > Orientation.");
        }
        if (!is_infinite(root)) map_.size = read_cells(root);
        map_.tile_size = {root["tilewidth"].integer(1, kMaxTilePixels),
                          root["tileheight"].integer(1, kMaxTilePixels)};
        map_.properties = read_properties(root);
        map_.settings = read_view_settings(root);
    }

    /// Runs `use` on the file's root, unless the file is missing or cannot be read.
    template <class Use>
    void read_named_file(const Path& file, const std::string& name, Use use) {
        if (fault_.error) return;
        auto text = fetch_(file);
        if (text) file_bytes_ += text->has_value() ? (*text)->size() : 0;
        if (file_bytes_ > kMaxFileBytes || tilesets_.size() + templates_.size() > kMaxNamedFiles) {
            text = fail(fault_.file, "",
                        fmt::format("with its tilesets and templates, is past the limit of {} MB or {} files",
                                    kMaxFileBytes >> 20U, kMaxNamedFiles));
        }
        if (text && !*text) {
            map_.missing_files.push_back(name);
            return;
        }
        const auto tree = text ? parse_tree(std::move(**text), file.string()) : fail(text);
        FirstError fault{file.string()};
        if (tree) use(JsonReader(tree->root, fault));
        if (!tree || fault.error) refuse(tree ? *fault.error : tree.error());
    }

    Tileset read_tileset(const JsonReader& object) {
        Tileset tileset{.name = object["name"].string_or(""),
                        .tile_size = {object["tilewidth"].integer_or(0, 0, kMaxTilePixels),
                                      object["tileheight"].integer_or(0, 0, kMaxTilePixels)},
                        .anchor = anchor_of(read_keyword(object["objectalignment"], "unspecified"))};
        if (const JsonReader offset = object["tileoffset"]; offset.present())
            tileset.offset = read_pair(offset, "x", "y");
        note_refinement(object["wangsets"].present(), "terrain sets");
        note_refinement(object["properties"].present(), "the properties of a tileset");
        const JsonReader tiles = object["tiles"];
        if (!tiles.present()) return tileset;
        // Before Tiled 1.2 they were the members of one object, named by their ids.
        const bool listed = tiles.json()->kind != Json::Kind::Object;
        for (const JsonReader& tile : listed ? tiles.items() : tiles.members()) {
            const std::string_view key = tile.json()->key;
            Gid id = listed ? read_gid(tile["id"]) : 0;
            std::from_chars(key.begin(), key.end(), id);
            tileset.tiles[id] = {read_type(tile), read_properties(tile), size_of_picture(tile),
                                 has_collision_shape(tile)};
            note_refinement(tile["animation"].present(), "the animations of tiles");
            note_refinement(tile["objectgroup"].present(), "the collision shapes of tiles");
        }
        return tileset;
    }

    UsedTileset use_tileset(const JsonReader& entry, const Path& named_in) {
        const auto first = static_cast<Gid>(entry["firstgid"].integer_or(1, 1, kGidBits));
        const std::string source = entry["source"].string_or("");
        if (source.empty()) return {first, std::make_shared<Tileset>(read_tileset(entry))};

        const Path file = normal_path(named_in.parent_path() / source);
        std::shared_ptr<Tileset>& tileset = tilesets_[file];
        if (!tileset) {
            tileset = std::make_shared<Tileset>(Tileset{.name = source, .tile_size = map_.tile_size});
            read_named_file(file, source, [&](const JsonReader& root) { *tileset = read_tileset(root); });
            note_refinement(true, "the links to tileset files");
        }
        return {first, tileset};
    }

    std::shared_ptr<const Template> use_template(const std::string& name) {
        const Path file = normal_path(file_.parent_path() / name);
        const auto [known, is_new] = templates_.try_emplace(file);
        std::shared_ptr<Template>& pattern = known->second;
        if (!is_new) return pattern;
        read_named_file(file, name, [&](const JsonReader& root) {
            pattern = std::make_shared<Template>(Template{read_object(root["object"])});
            if (root["tileset"].present()) pattern->tilesets = {use_tileset(root["tileset"], file)};
        });
        note_refinement(true, "the links to templates");
        return pattern;
    }

    std::vector<Gid> read_tiles(const JsonReader& layer, const JsonReader& data, Cell size) {
        const std::string encoding = read_keyword(layer["encoding"], "csv");
        if (encoding != "csv" && encoding != "base64")
            layer["encoding"].refuse(fmt::format("must be csv or base64, not \"{:.40}\"", encoding));
        const auto count = static_cast<std::size_t>(size.x) * size.y;
        tile_bytes_ += count * sizeof(Gid);
        if (tile_bytes_ > kMaxFileBytes)
            data.refuse(fmt::format("the map's tiles unpack past the limit of {} MB", kMaxFileBytes >> 20U));
        if (!data.present()) data.refuse("is missing; it must hold the layer's tiles");
        if (data.failed()) return {};

        const Json& json = *data.json();
        if (json.kind == Json::Kind::String && encoding == "base64") {
            auto gids = read_base64_tiles(json.text, read_keyword(layer["compression"], ""), size);
            if (!gids) data.refuse(gids.error().cause, gids.error().advice);
            return std::move(gids).value_or(std::vector<Gid>());
        }
        std::string spelt;
        for (const Json& item : json.items) spelt += fmt::format("{},", read_gid(JsonReader(item, fault_)));
        auto gids = read_csv_tiles(json.items.empty() ? json.text : spelt, size, json.line);
        if (!gids) refuse({fault_.file, gids.error().place, gids.error().cause, gids.error().advice});
        return std::move(gids).value_or(std::vector<Gid>());
    }

    std::vector<Chunk> read_chunks(const JsonReader& layer) {
        std::vector<Chunk> chunks;
        const Json* data = layer["data"].json();
        const bool blank = data == nullptr || (data->items.empty() && trimmed(data->text).empty());
        if (!layer["chunks"].present() && (map_.size || !blank)) {
            const Cell size = read_cells(layer, map_.size);
            chunks.push_back({{{}, size}, read_tiles(layer, layer["data"], size)});
        }
        for (const JsonReader& chunk : layer.list("chunks")) {
            if (chunk.failed()) break;
            const Cell corner{chunk["x"].integer_or(0, -kMaxChunkOffset, kMaxChunkOffset),
                              chunk["y"].integer_or(0, -kMaxChunkOffset, kMaxChunkOffset)};
            const Cell size = read_cells(chunk);
            chunks.push_back({{corner, corner + size}, read_tiles(layer, chunk["data"], size)});
        }
        return chunks;
    }

    std::string unique_name(Layer::Kind kind, const std::string& wanted) {
        std::string name = wanted;
        for (int copy = 2; !layer_names_.emplace(kind, name).second; ++copy)
            name = fmt::format("{} ({})", wanted, copy);
        return name;
    }

    void read_layers(const JsonReader& parent, Tree& tree, const std::string& path, Vec2 offset) {
        for (const JsonReader& object : parent.list("layers")) {
            if (map_.layers.size() == kMaxLayers)
                object.refuse(fmt::format("more than the limit of {} layers", kMaxLayers));
            if (object.failed()) return;
            const std::string type = read_keyword(object["type"], "tilelayer");
            Layer layer{.kind = type == "tilelayer"     ? Layer::Kind::Tiles
                                : type == "objectgroup" ? Layer::Kind::Objects
                                : type == "group"       ? Layer::Kind::Group
                                                        : Layer::Kind::Picture,
                        .offset = offset + read_pair(object, "offsetx", "offsety"),
                        .properties = read_properties(object)};
            const std::string name = object["name"].string_or("");
            layer.name =
                unique_name(layer.kind, fmt::format("{}{:.100}", path, name.empty() ? "unnamed" : name));
            layer.settings = read_view_settings(object);
            if (layer.kind == Layer::Kind::Tiles) layer.chunks = read_chunks(object);
            if (layer.kind == Layer::Kind::Objects) layer.objects = tree.extract_objects(object);
            for (Object& placed : layer.objects) {
                if (!placed.template_file.empty() && !object.failed())
                    placed.pattern = use_template(placed.template_file);
            }
            const Layer& added = map_.layers.emplace_back(std::move(layer));
            if (type == "group") read_layers(object, tree, added.name + '/', added.offset);
        }
    }

    const Path& file_;
    const Fetch& fetch_;
    FirstError fault_;
    Map map_;
    std::map<Path, std::shared_ptr<Tileset>> tilesets_;
    std::map<Path, std::shared_ptr<Template>> templates_;
    std::set<std::pair<Layer::Kind, std::string>> layer_names_;
    std::size_t file_bytes_ = 0;
    std::size_t tile_bytes_ = 0;
};

}  // namespace

Result<std::optional<std::string>> fetch_from_disk(const Path& file) {
    if (!is_present(file)) return std::nullopt;
    auto text = read_file(file);
    if (!text) return fail(text);
    return std::move(*text);
}

Result<Map> parse_map(std::string text, const Path& file, const Fetch& fetch) {
    return MapReader(file, fetch).read(std::move(text));
}

}  // namespace earshot::tiled
