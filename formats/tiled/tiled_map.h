#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/model/geometry.h"

// A map in Tiled's own terms, whichever of its two formats it is stored in. Lengths are in pixels.

namespace earshot::tiled {

/// A tile's number across all of a map's tilesets, with flips in its top four bits. 0 is no tile.
using Gid = std::uint32_t;
inline constexpr Gid kMirroredBit = 0x80000000;
inline constexpr Gid kGidBits = 0x0FFFFFFF;

struct Property {
    std::string value;                 ///< A number or a bool as it is spelt.
    std::string_view type = "string";  ///< Only for writing.
};
using Properties = std::map<std::string, Property, std::less<>>;

struct TileInfo {
    std::string type;  ///< Tiled 1.9 calls it the class.
    Properties properties;
};

struct Tileset {
    std::string name;
    Cell tile_size;
    Vec2 anchor{0, 1};  ///< The point of a tile object that its position gives, as shares of its size.
    std::map<Gid, TileInfo> tiles;

    // Only for writing.
    std::string picture_file;
    Cell picture_size;
};

struct UsedTileset {
    Gid first_gid = 1;
    std::shared_ptr<const Tileset> tileset;
};
/// By rising `first_gid`.
using Tilesets = std::vector<UsedTileset>;

struct Template;

/// What an object leaves unset comes from its template.
struct Object {
    int id = 0;
    int line = 0;
    std::string name;
    std::string type;
    Gid gid = 0;
    Vec2 at;
    std::optional<Vec2> size;
    std::optional<double> rotation;   ///< In degrees, clockwise about `at`.
    std::optional<Vec2> middle;       ///< Of a polygon or a polyline, from `at`.
    std::optional<std::string> text;  ///< Of a text object.
    Properties properties;
    std::string template_file;
    std::shared_ptr<const Template> pattern;  ///< Null if there is none, or its file is missing.
};

struct Template {
    Object object;
    Tilesets tilesets;
};

/// The tiles of a rectangle of cells, line by line.
struct Chunk {
    CellRect cells;
    std::vector<Gid> gids;
};

struct Layer {
    enum class Kind : std::uint8_t { Tiles, Objects, Picture, Group };

    Kind kind = Kind::Tiles;
    std::string name;  ///< After those of its groups, as "Ground/Walls". No two layers of a kind share one.
    Vec2 offset;       ///< With those of its groups.
    Properties properties;
    std::vector<Chunk> chunks;
    std::vector<Object> objects;
};

struct Map {
    std::optional<Cell> size;  ///< In cells. An infinite map has none.
    Cell tile_size;
    Properties properties;
    Tilesets tilesets;
    std::vector<Layer> layers;               ///< Bottom first, with each group before what it holds.
    std::vector<std::string> missing_files;  ///< Tilesets and templates that it names.
    std::vector<std::string> refinements;    ///< What else it was set up with in Tiled: "terrain sets".
};

/// What a gid stands for.
struct FoundTile {
    const Tileset* tileset = nullptr;
    Gid id = 0;  ///< Within its tileset.
    const TileInfo* info = nullptr;
};
FoundTile find_tile(const Tilesets& tilesets, Gid gid);

/// Null if there is none of that name.
const std::string* find_property(const Properties& properties, std::string_view name);

}  // namespace earshot::tiled
