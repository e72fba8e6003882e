#include <fmt/core.h>

#include <algorithm>

#include "editor/analysis/checks/closest_name.h"
#include "editor/analysis/checks/design_rules.h"
#include "editor/analysis/checks/entity_index.h"
#include "editor/analysis/checks/fixes.h"
#include "editor/analysis/queries/spawns.h"
#include "formats/model/neighbours.h"
#include "runtime/core/maths.h"

namespace earshot {
namespace {

/// How far a spawn point may face from the middle of the map: about the edge of the view.
constexpr double kFacingSlack = radians(45);
/// Nearer the middle than this, any facing will do.
constexpr double kMiddleRadius = 1;
constexpr std::size_t kMaxServerNameLength = 32;
constexpr std::ptrdiff_t kMaxServedArenas = 8;

/// A wall cell that touches no other along a side.
bool is_lone_wall(const Tiles& tiles, Cell cell) {
    return is_wall(tile_at(tiles, cell)) &&
           std::ranges::all_of(kSides, [&](Cell side) { return tile_at(tiles, cell + side) == Tile::Floor; });
}

void check_name_length(std::string_view what, const std::string& name, Findings& found) {
    if (name.size() <= kMaxServerNameLength) return;
    found.add(fmt::format("the arena's {} is {} bytes long, and a server cuts it to {}", what, name.size(),
                          kMaxServerNameLength));
}

}  // namespace

void check_spawn_count(const CheckContext& in, Findings& found) {
    const auto min_spawns = static_cast<std::size_t>(in.rules.game.design.min_spawns);
    const std::size_t spawns = in.level.spawns().size();
    if (spawns >= min_spawns) return;
    found.add(fmt::format("the arena has {}, and should have {} for a full match",
                          counted(spawns, "spawn point"), min_spawns));
}

void check_spawn_spacing(const CheckContext& in, Findings& found) {
    const DesignFigures& design = in.rules.game.design;
    const EntityIndex spawns(in.level.spawns());
    for (const Entity& spawn : in.level.spawns()) {
        const Entity* other = spawns.nearer_than(design.spawn_spacing, spawn);
        if (!other) continue;
        found.add(spawn, fmt::format("the spawn point is within {:g} cells of the one at {}",
                                     design.spawn_spacing, coordinates_of(other->at)));
    }
}

void check_spawn_sight(const CheckContext& in, Findings& found) {
    const std::size_t spawns = std::min(in.level.spawns().size(), SpawnAnalysis::kMaxSpawns);
    const std::size_t pairs = spawns * (spawns - 1) / 2;
    const std::size_t in_sight = spawns_in_sight(Terrain(in.level), in.level).size();
    if (2 * in_sight <= pairs) return;
    found.add(fmt::format("{} of {} of spawn points see each other, so players can be shot as they appear",
                          in_sight, counted(pairs, "pair")));
}

void check_spawn_clearance(const CheckContext& in, Findings& found) {
    const Tiles& tiles = in.level.tiles;
    const EntityIndex lamps(in.level.lamps());
    for (const Entity& spawn : in.level.spawns()) {
        const Cell cell = spawn.cell();
        if (std::ranges::any_of(kRing, [&](Cell step) { return is_door(tile_at(tiles, cell + step)); })) {
            found.add(spawn, "the spawn point is next to a door");
        } else if (std::ranges::any_of(kRing, [&](Cell step) { return is_lone_wall(tiles, cell + step); })) {
            found.add(spawn, "the spawn point is next to a pillar");
        } else if (lamps.in(cells_round(cell))) {
            found.add(spawn, "the spawn point is next to a lamp");
        }
    }
}

void check_spawn_facing(const CheckContext& in, Findings& found) {
    const Vec2 middle = corner_of(in.level.tiles.size()) / 2;
    for (const Entity& spawn : in.level.spawns()) {
        const double inwards = bearing(middle - spawn.at);
        if (distance(middle, spawn.at) < kMiddleRadius ||
            std::abs(wrap_angle(spawn.theta - inwards)) <= kFacingSlack)
            continue;
        found.add(spawn, "the spawn point does not face the middle of the map").fix = entity_fix(
            "Face the middle", spawn, [inwards](Entity& e) { e.theta = std::round(inwards * 100) / 100; });
    }
}

void check_first_spawn(const CheckContext& in, Findings& found) {
    if (in.level.player().pose() == in.level.start().pose()) return;
    const auto match = [](Transaction& edit) {
        Entity player = edit.level().player();
        player.at = edit.level().start().at;
        player.theta = edit.level().start().theta;
        edit.update({std::move(player)});
    };
    found.add(in.level.player(), "the player start is not the first spawn point, which replaces it in play")
        .fix = Fix{"Move it to the first spawn point", match};
}

void check_has_pickups(const CheckContext& in, Findings& found) {
    if (in.level.pickups().empty())
        found.add("the arena has no pickups, so players have nothing to fight over, and cannot heal");
}

void check_arena_contents(const CheckContext& in, Findings& found) {
    if (!in.level.enemies().empty())
        found.add(in.level.enemies().front(),
                  "the arena has enemies, which a server does not send to its players");
    if (!in.level.secrets().empty())
        found.add(in.level.secrets().front(),
                  "the arena has secrets, which other players would not see move");
    for (const Tile tile : {Tile::GoldDoor, Tile::SilverDoor, Tile::Exit}) {
        const std::optional<Cell> first = first_tile(in.level.tiles, tile);
        if (!first) continue;
        found.add(*first, tile == Tile::Exit
                              ? "the arena has an exit, which a match does not use"
                              : fmt::format("the arena has a {}, and players lose their keys at every death",
                                            name_of(tile)));
    }
}

void check_arena_size(const CheckContext& in, Findings& found) {
    const DesignFigures& design = in.rules.game.design;
    const Cell size = in.level.tiles.size();
    if (std::max(size.x, size.y) <= design.max_arena_side) return;
    found.add(fmt::format("the arena is {} by {} cells, and a server sends only positions below {}", size.x,
                          size.y, design.max_arena_side));
}

void check_arena_names(const CheckContext& in, Findings& found) {
    const std::string& file = in.facts.listed_name;
    check_name_length("title", in.level.settings.name, found);
    check_name_length("file name", file, found);
    if (in.input.project.empty()) return;
    const std::vector<std::string> campaign = in.rules.campaign.levels();
    if (file == in.rules.benchmark_level || std::ranges::find(campaign, file) != campaign.end())
        found.add(fmt::format("the project's campaign or benchmark has a level named {}", in_quotes(file)));
    if (const std::string& map = in.level.settings.map_file; in.facts.campaign_uses(map))
        found.add(fmt::format("the project's campaign or benchmark uses the map {}", in_quotes(map)));
}

void check_arena_rotation(const CheckContext& in, Findings& found) {
    const std::vector<std::string>& arenas = in.rules.arenas;
    const auto place = std::ranges::find(arenas, in.facts.listed_name);
    if (in.input.project.empty() || place == arenas.end() || place - arenas.begin() < kMaxServedArenas)
        return;
    found.add(
        fmt::format("the arena is number {} in the project's list, and a server loads only the first {}",
                    place - arenas.begin() + 1, kMaxServedArenas));
}

}  // namespace earshot
