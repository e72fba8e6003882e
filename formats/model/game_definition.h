#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/model/entity.h"
#include "formats/model/tile.h"

// A project's earshot.json: how its game differs from the stock one. See docs/project-files.md.

namespace earshot {

/// Besides the stock five.
inline constexpr std::size_t kMaxAddedWalls = 64;

/// An added wall, or a name for a stock one.
struct WallDefinition {
    Tile tile = Tile::Concrete;
    std::string name;
    std::string picture;  ///< Relative to the project. If it is empty, a stock wall keeps its own.

    bool operator==(const WallDefinition&) const = default;
};

/// A kind of thing that only the game's own code acts on, such as a trigger.
struct MarkerDefinition {
    std::string name;
    std::string list;  ///< Its key in a level's JSON.
    Colour colour = info_of(EntityKind::Marker).colour;

    bool operator==(const MarkerDefinition&) const = default;
};

enum class PropertyType : std::uint8_t { Bool, Number, Text, Enum, Rgb, Point, Reference };
/// As earshot.json spells them, in the order of PropertyType.
inline constexpr auto kPropertyTypeNames =
    std::to_array<std::string_view>({"bool", "number", "text", "enum", "colour", "point", "reference"});

constexpr std::string_view name_of(PropertyType type) {
    return kPropertyTypeNames[static_cast<std::size_t>(type)];
}

/// In `PropertyDefinition::on`, the level itself.
inline constexpr std::string_view kLevelOwner = "level";
/// The key of a thing's object whose text a reference to that thing repeats.
inline constexpr std::string_view kReferenceKey = "id";

/// A key of a thing's or a level's own object. Its values are kept with the other unknown keys, in `foreign`.
struct PropertyDefinition {
    std::string name;
    /// Words of kinds, names of types and of marker kinds, and kLevelOwner.
    std::vector<std::string> on;
    PropertyType type = PropertyType::Text;
    std::string default_value;  ///< As JSON; empty for none.
    std::optional<double> min;  ///< Of a number, as is `max`.
    std::optional<double> max;
    std::vector<std::string> values;  ///< Of an enum.
    std::vector<std::string> to;      ///< What a reference may name, as in `on`. Empty is any thing.
    std::string help;

    bool operator==(const PropertyDefinition&) const = default;
};

/// The figures that the design rules hold levels to. Distances are in cells, and the defaults are the game's.
struct DesignFigures {
    double start_enemy_clearance = 5;
    double start_item_clearance = 1;
    double enemy_start_gap = 6;
    double enemy_gap = 1.5;
    double lamp_gap = 1.5;
    double pickup_gap = 1;
    double max_patrol_radius = 6;
    double min_usual_patrol_radius = 1.5;
    double max_usual_patrol_radius = 5;
    double patrol_start_gap = 4;
    double ammo_margin = 1.5;
    double max_enemies = 64;
    double max_pickups = 64;
    double max_secrets = 64;
    double max_map_cells = 2048;
    double max_intel_bytes = 480;
    double min_spawns = 8;
    double spawn_spacing = 4;
    double max_arena_side = 256;

    bool operator==(const DesignFigures&) const = default;
};

/// As constructed, it is the stock game.
struct GameDefinition {
    std::vector<WallDefinition> walls;
    std::vector<std::string> sounds;  ///< That rules may name besides kRuleSounds.
    DesignFigures design;
    std::vector<std::string> disabled_rules;  ///< Rules of `check` whose warnings are never wanted.
    std::vector<MarkerDefinition> markers;
    std::vector<PropertyDefinition> properties;

    bool operator==(const GameDefinition&) const = default;

    /// Null if it is not listed.
    const WallDefinition* wall(Tile tile) const;
};

/// The game's own name for it, or else the stock one.
std::string name_of(Tile tile, const GameDefinition& game);
/// The stock five, then the added ones.
std::vector<Tile> plain_walls(const GameDefinition& game);
/// For one more wall. Nothing if there are kMaxAddedWalls already.
std::optional<Tile> unused_wall(const GameDefinition& game);
/// Every sound that rules may name.
std::vector<std::string> rule_sounds(const GameDefinition& game);

/// Whether one of the words is the thing's kind or its type.
bool is_one_of(const Entity& entity, const std::vector<std::string>& words);
/// Those of the thing, or with null those of the level, in the order of the file.
std::vector<const PropertyDefinition*> properties_of(const Entity* entity, const GameDefinition& game);

}  // namespace earshot
