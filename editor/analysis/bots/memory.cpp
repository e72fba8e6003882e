#include "editor/analysis/bots/memory.h"

#include <limits>

namespace earshot {
namespace {

/// The map grows by this many cells at a time.
constexpr int kMapGrowth = 8;
/// The terrain is made afresh at most once a glance for this many cells of map.
constexpr int kCellsAGlance = 8000;

std::shared_ptr<Setup> known_setup(const Setup& game) {
    constexpr int kUnknownCount = std::numeric_limits<int>::max();
    auto setup = std::make_shared<Setup>();
    setup->rules = game.rules;
    setup->difficulty = game.difficulty;
    setup->pictures = game.pictures;
    setup->enemy_clips = game.enemy_clips;
    setup->enemy_times = game.enemy_times;
    setup->weapon_times = game.weapon_times;
    setup->player_clips = game.player_clips;
    setup->enemy_count = setup->target_count = kUnknownCount;
    return setup;
}

Level unseen_level() {
    Level level{.tiles = Tiles({kMapGrowth, kMapGrowth}, Tile::Concrete)};
    level.entities.add(EntityKind::Player, {});
    return level;
}

template <class T>
Grid<T> grown_to(const Grid<T>& grid, Cell size, T filling) {
    Grid<T> larger(size, filling);
    for_each_cell(grid.bounds(), [&](Cell cell) { larger[cell] = grid[cell]; });
    return larger;
}

template <class T>
T& item_at(std::vector<T>& items, std::span<T>& view, int index) {
    if (index == std::ssize(items)) {
        items.emplace_back();
        view = items;
    }
    return items[index];
}

}  // namespace

Memory::Memory(const Setup& game)
    : setup_(known_setup(game)),
      level_(unseen_level()),
      marks_(level_.tiles.size()),
      world_{.setup = setup_,
             .progress = &progress_,
             .players = players_,
             .match = game.match == MatchRole::None ? nullptr : &match_},
      nav_(world_, level_, LampPassing::Walking) {
    // Any key may be needed.
    nav_.locks.fill(true);
}

DoorState Memory::door(Cell cell) const {
    const auto found = seen_doors_.find(cell);
    return found == seen_doors_.end() ? DoorState() : found->second;
}

void Memory::make_room_for(Cell cell) {
    if (marks_.contains(cell)) return;
    const auto side = [](int now, int index) { return std::max(now, (index / kMapGrowth + 1) * kMapGrowth); };
    const Cell size{side(marks_.size().x, cell.x), side(marks_.size().y, cell.y)};
    marks_ = grown_to<std::uint8_t>(marks_, size, 0);
    level_.tiles = grown_to(level_.tiles, size, Tile::Concrete);
}

void Memory::set_tile(Cell cell, Tile seen) {
    if (!is_plain_wall(seen) || !is_plain_wall(level_.tiles[cell])) terrain_stale_ = nav_stale_ = true;
    level_.tiles[cell] = seen;
    cracks_.erase(cell);
}

void Memory::add_to_frontier(Cell cell) {
    if (has_mark(cell, kSeen | kInFrontier)) return;
    make_room_for(cell);
    marks_[cell] |= kInFrontier;
    frontier_.push_back(cell);
}

void Memory::note_tile(Cell cell, Tile seen) {
    if (!kAnyMap.contains(cell)) return;
    make_room_for(cell);
    set_tile(cell, seen);
    marks_[cell] |= kSeen;
    ++discoveries_;
    if (is_wall(seen)) return;
    for (const Cell side : kSides) add_to_frontier(cell + side);
}

void Memory::forget_tile(Cell cell) {
    if (!marks_.contains(cell) || !knows(cell)) return;
    if (cracks_.contains(cell)) ++progress_.secrets_found;
    set_tile(cell, Tile::Concrete);
    marks_[cell] &= kInFrontier;
    add_to_frontier(cell);
}

void Memory::note_lamp(Vec2 at) {
    if (std::ranges::find(level_.lamps(), at, &Entity::at) != level_.lamps().end()) return;
    level_.entities.add(EntityKind::Lamp, {.at = at});
    nav_stale_ = true;
}

void Memory::note_door(Cell cell, const DoorState& state) {
    show_door(cell, seen_doors_[cell] = {.phase = state.phase, .openness = state.openness});
}

void Memory::show_door(Cell cell, const DoorState& state) {
    const int index = world_.terrain.door_at(cell);
    if (index < 0) return;
    doors_[index] = state;
    world_.terrain.set_door(index, state.openness, state.openness);
}

void Memory::note_searched(Cell cell) {
    marks_[cell] |= kSearched;
    ++discoveries_;
}

Enemy& Memory::enemy(int index) {
    return item_at(enemies_, world_.enemies, index);
}

Pickup& Memory::pickup(int index) {
    return item_at(pickups_, world_.pickups, index);
}

void Memory::update_terrain() {
    if (!terrain_stale_) return;
    terrain_stale_ = false;
    unmapped_cells_ = 0;
    world_.terrain = Terrain(level_);
    doors_.assign(world_.terrain.doors().size(), {});
    world_.doors = doors_;
    for (const auto& [cell, state] : seen_doors_) show_door(cell, state);
}

void Memory::end_glance() {
    std::erase_if(frontier_, [this](Cell cell) {
        if (knows(cell)) marks_[cell] &= kSeen | kSearched;
        return knows(cell);
    });
    if (terrain_stale_) unmapped_cells_ += kCellsAGlance;
    if (unmapped_cells_ >= std::ssize(marks_.values())) update_terrain();
}

void Memory::update_nav() {
    update_terrain();
    if (!nav_stale_) return;
    nav_stale_ = false;
    nav_.update(level_, setup_->rules);
}

}  // namespace earshot
