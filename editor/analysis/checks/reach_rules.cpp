#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "editor/analysis/checks/closest_name.h"
#include "editor/analysis/checks/design_rules.h"
#include "editor/analysis/checks/fixes.h"
#include "editor/analysis/queries/scene.h"
#include "editor/analysis/solver/puzzle.h"
#include "formats/model/flood_fill.h"
#include "formats/model/neighbours.h"

namespace earshot {
namespace {

using CellFlags = Grid<std::uint8_t>;

/// Whether there were any.
bool list_obstacles(const CheckContext& in, ObstacleKind kind, Findings& found) {
    const auto progression =
        in.analysis.progression(in.level, in.rules, in.facts.loadout.weapons, false, in.stop);
    bool any = false;
    for (const Obstacle& obstacle : progression->obstacles) {
        if (obstacle.kind != kind) continue;
        Problem& problem = found.add(obstacle.at, obstacle.message);
        problem.entity = obstacle.entity;
        problem.severity = obstacle.fatal ? Severity::Error : Severity::Warning;
        any = true;
    }
    return any;
}

/// Floor, doors and secrets.
CellFlags walkable_cells(const Level& level) {
    CellFlags walkable(level.tiles.size());
    std::ranges::transform(level.tiles.values(), walkable.values().begin(),
                           [](Tile tile) -> std::uint8_t { return is_wall(tile) ? 0 : 1; });
    for (const Entity& secret : level.secrets()) {
        if (walkable.contains(secret.cell())) walkable[secret.cell()] = 1;
    }
    return walkable;
}

/// Clears the flags that are joined to `seed` by cells that `enters` lets in. Returns how many.
template <class Enters>
std::size_t drain(CellFlags& flags, Cell seed, Enters enters) {
    const auto enter = [&](Cell cell) {
        if (flags.value_or(cell, 0) == 0 || !enters(cell)) return false;
        flags[cell] = 0;
        return true;
    };
    return flood_fill(seed, enter).size();
}

/// The walkable cells that the game's own test misses. It floods from side to side, through every secret, and
/// through a lock once it has come to a placed key.
CellFlags missed_by_game(const CheckContext& in, CellFlags missed) {
    KeySet keys = 0;
    std::vector<Cell> seeds{in.level.start().cell()};
    for (bool more = true; more;) {
        for (const Cell seed : std::exchange(seeds, {})) {
            drain(missed, seed, [&](Cell cell) {
                const bool locked = (key_set(key_for(in.level.tiles[cell])) & ~keys) != 0;
                if (locked) seeds.push_back(cell);
                return !locked;
            });
        }
        const KeySet before = keys;
        for (const Entity& pickup : in.level.pickups()) {
            const PickupRules* type = in.rules.pickup(pickup.type);
            if (type && !is_wall(tile_at(in.level.tiles, pickup.cell())) && missed[pickup.cell()] == 0)
                keys |= key_set(type->key);
        }
        more = keys != before;
    }
    return missed;
}

void apply_game_flood(const CheckContext& in, Findings& found) {
    const Tiles& tiles = in.level.tiles;
    const CellFlags walkable = walkable_cells(in.level);
    if (walkable.value_or(in.level.start().cell(), 0) == 0) return;
    const CellFlags missed = missed_by_game(in, walkable);
    const auto message = [](std::string_view what) {
        return fmt::format("the player cannot reach {}", what);
    };
    in.level.entities.for_each([&](const Entity& entity) {
        if (is_passive(entity.kind()) || entity.kind() == EntityKind::Player) return;
        const Cell cell =
            entity.kind() == EntityKind::Intel ? entity.cell() + entity.direction : entity.cell();
        if (missed.value_or(cell, 0) != 0) found.add(entity, message(the(entity, in.rules)));
    });
    for_each_cell(tiles.bounds(), [&](Cell cell) {
        const auto reached = [&](Cell side) {
            return walkable.value_or(cell + side, 0) != 0 && missed[cell + side] == 0;
        };
        const bool door = is_door(tiles[cell]) && missed[cell] != 0;
        if (door || (tiles[cell] == Tile::Exit && std::ranges::none_of(kSides, reached)))
            found.add(cell, message(fmt::format("the {}", name_of(tiles[cell]))));
    });
}

/// Whether no part of a body there sticks out of walls that never move.
bool is_buried(const CellFlags& walkable, Vec2 at, double radius) {
    bool buried = true;
    for_each_cell(cells_within(at, std::clamp(radius, 0.0, 1.0)),
                  [&](Cell cell) { buried = buried && walkable.value_or(cell, 0) == 0; });
    return buried;
}

bool ruins_level(const CheckContext& in, const CellFlags& walkable, const Entity& entity, bool has_exit) {
    if (entity.kind() == EntityKind::Player || entity.kind() == EntityKind::Spawn)
        return is_buried(walkable, entity.at, in.rules.player.radius());
    const EnemyRules* type = entity.kind() == EntityKind::Enemy ? in.rules.enemy(entity.type) : nullptr;
    return type != nullptr && must_be_killed(entity, in.level, has_exit) &&
           is_buried(walkable, entity.at, type->radius);
}

/// The cells of the map's edge, clockwise, each once.
std::vector<Cell> border_cells(const Tiles& tiles) {
    std::vector<Cell> cells;
    const Cell last = tiles.size() - Cell{1, 1};
    for (int x = 0; x <= last.x; ++x) cells.push_back({x, 0});
    for (int y = 1; y <= last.y; ++y) cells.push_back({last.x, y});
    for (int x = last.x - 1; x >= 0 && last.y > 0; --x) cells.push_back({x, last.y});
    for (int y = last.y - 1; y > 0 && last.x > 0; --y) cells.push_back({0, y});
    return cells;
}

}  // namespace

void check_winnable(const CheckContext& in, Findings& found) {
    list_obstacles(in, ObstacleKind::Unwinnable, found);
}

void check_proven(const CheckContext& in, Findings& found) {
    if (in.verdict->finishable != Finishable::Unknown || in.verdict->refused) return;
    constexpr std::string_view kOpening = "no run has finished the level";
    const ProofRun* run = in.verdict->run.get();
    if (!run) {
        found.add(fmt::format("{}: it cannot be played ({})", kOpening, in.verdict->no_run));
        return;
    }
    const std::string time = time_at_tick(run->replay.ticks());
    found.add(cell_of(run->ended_at),
              run->replay.ending == ReplayEnding::Stuck
                  ? fmt::format("{}: the best run got stuck here ({})", kOpening, name_of(run->purpose))
                  : fmt::format("{}: the effort allowed ran out here, after {} of play", kOpening, time));
}

void check_reach(const CheckContext& in, Findings& found) {
    // The solver's findings come with their reason, and the game's flood would mostly repeat them.
    if (!list_obstacles(in, ObstacleKind::Unreachable, found)) apply_game_flood(in, found);
}

void check_soft_locks(const CheckContext& in, Findings& found) {
    list_obstacles(in, ObstacleKind::SoftLock, found);
}

void check_in_wall(const CheckContext& in, Findings& found) {
    const Tiles& tiles = in.level.tiles;
    const CellFlags walkable = walkable_cells(in.level);
    const bool has_exit = first_tile(tiles, Tile::Exit).has_value();
    in.level.entities.for_each([&](const Entity& entity) {
        const EntityKind kind = entity.kind();
        const Tile tile = tile_at(tiles, entity.cell());
        if (tile == Tile::Floor || is_on_wall(kind) || is_passive(kind)) return;
        if (kind == EntityKind::Player && in.level.is_arena()) return;
        const std::string_view where = !tiles.contains(entity.cell()) ? "outside the map"
                                       : is_door(tile)                ? "in a door"
                                                                      : "inside a wall";
        Problem& problem = found.add(entity, fmt::format("{} is {}", the(entity, in.rules), where));
        if (ruins_level(in, walkable, entity, has_exit)) {
            problem.severity = Severity::Error;
            problem.message +=
                kind == EntityKind::Enemy ? ", and must be killed" : ", where the player cannot move";
        }
        if (const auto floor = nearest_open_spot(
                entity.at, [&](Cell cell) { return tile_at(tiles, cell) != Tile::Floor; })) {
            problem.fix =
                entity_fix("Move it onto the nearest floor", entity, [floor](Entity& e) { e.at = *floor; });
        }
    });
}

void check_border(const CheckContext& in, Findings& found) {
    std::vector<std::vector<Cell>> gaps;
    bool in_gap = false;
    for (const Cell cell : border_cells(in.level.tiles)) {
        const bool open = in.level.tiles[cell] == Tile::Floor;
        if (open && !in_gap) gaps.emplace_back();
        if (open) gaps.back().push_back(cell);
        in_gap = open;
    }
    for (const std::vector<Cell>& gap : gaps) {
        const auto close = [gap](Transaction& edit) {
            for (const Cell cell : gap) {
                const Tiles& tiles = edit.level().tiles;
                if (tile_at(tiles, cell) == Tile::Floor) edit.set_tile(cell, matching_wall(tiles, cell));
            }
        };
        found.add(gap.front(), fmt::format("the map's edge is open for {}", counted(gap.size(), "cell")))
            .fix = Fix{"Close the border", close};
    }
}

void check_sealed_rooms(const CheckContext& in, Findings& found) {
    CellFlags left = walkable_cells(in.level);
    const auto anywhere = [](Cell) { return true; };
    if (drain(left, in.level.start().cell(), anywhere) == 0) return;
    std::size_t rooms = 0;
    Problem* last = nullptr;
    for_each_cell(left.bounds(), [&](Cell cell) {
        if (left[cell] == 0) return;
        const std::size_t cells = drain(left, cell, anywhere);
        // A map may have half a million of them.
        if (++rooms <= Findings::kListed)
            last = &found.add(cell,
                              fmt::format("the player cannot reach this room of {}", counted(cells, "cell")));
    });
    if (rooms > Findings::kListed) last->message += fmt::format(", or {} more", rooms - Findings::kListed);
}

}  // namespace earshot
