#pragma once

#include <map>
#include <memory>
#include <set>
#include <vector>

#include "editor/analysis/bots/nav_data.h"
#include "formats/model/limits.h"

namespace earshot {

/// Tells cells apart, whatever the size of the map.
constexpr int number_of(Cell cell) {
    return cell.y * (kMaxMapSide + 1) + cell.x;
}

/// All that a first-timer knows of its level. It has the form of a World and its NavData, so the rest of a
/// bot works on it as on the real ones. Only Senses write to it.
///
/// In that World the bot has slot kHuntedSlot, and what it has not seen is wall. Enemies and pickups are
/// listed in the order in which it met them, as it last saw them. The objectives are those still to be met.
class Memory {
public:
    /// Of `game`, it takes only what is the same in every level.
    explicit Memory(const Setup& game);
    Memory(const Memory&) = delete;
    Memory& operator=(const Memory&) = delete;

    const World& world() const { return world_; }
    /// As of the last `update_nav`.
    const NavData& nav() const { return nav_; }

    bool knows(Cell cell) const { return has_mark(cell, kSeen); }
    Tile tile(Cell cell) const { return tile_at(level_.tiles, cell); }
    DoorState door(Cell cell) const;
    /// Whether it has looked the cell over from close by, for a crack or an enemy.
    bool has_searched(Cell cell) const { return has_mark(cell, kSearched); }
    /// The unseen cells beside floor or a door.
    const std::vector<Cell>& frontier() const { return frontier_; }
    /// The walls on which it has noticed a crack.
    const std::set<Cell>& cracks() const { return cracks_; }
    /// How many cells it has seen or searched.
    int discoveries() const { return discoveries_; }

    void note_tile(Cell cell, Tile seen);
    /// For a cell that a wall is sliding over.
    void forget_tile(Cell cell);
    void note_lamp(Vec2 at);
    void note_door(Cell cell, const DoorState& state);
    void note_crack(Cell cell) { cracks_.insert(cell); }
    void note_searched(Cell cell);
    void note_kill() { ++progress_.kills; }
    Player& player(int slot) { return players_[slot]; }
    /// With the index after the last, these two add one.
    Enemy& enemy(int index);
    Pickup& pickup(int index);
    std::vector<Objective>& objectives() { return setup_->settings.objectives; }

    /// Brings the frontier and the World's terrain up to date with the notes. On a large map the terrain
    /// follows a little later.
    void end_glance();
    /// For a plan.
    void update_nav();

private:
    static constexpr std::uint8_t kSeen = 1;
    static constexpr std::uint8_t kSearched = 2;
    static constexpr std::uint8_t kInFrontier = 4;
    /// Any map, and the wall past its far sides.
    static constexpr CellRect kAnyMap{{}, {kMaxMapSide + 1, kMaxMapSide + 1}};

    bool has_mark(Cell cell, std::uint8_t mark) const {
        return marks_.contains(cell) ? (marks_[cell] & mark) != 0 : !kAnyMap.contains(cell);
    }
    void make_room_for(Cell cell);
    void set_tile(Cell cell, Tile seen);
    void add_to_frontier(Cell cell);
    void show_door(Cell cell, const DoorState& state);
    void update_terrain();

    std::shared_ptr<Setup> setup_;
    Level level_;  ///< Its tiles and lamps. It grows with what has been seen.
    Grid<std::uint8_t> marks_;
    std::vector<Cell> frontier_;
    std::set<Cell> cracks_;
    std::map<Cell, DoorState> seen_doors_;
    int discoveries_ = 0;
    int unmapped_cells_ = 0;  ///< The work that the terrain's next update has earned.
    bool terrain_stale_ = false;
    bool nav_stale_ = true;

    // What `world_` points to.
    Progress progress_;
    MatchState match_;
    std::array<Player, kMaxPlayers> players_;
    std::vector<Enemy> enemies_;
    std::vector<Pickup> pickups_;
    std::vector<DoorState> doors_;

    World world_;
    NavData nav_;
};

}  // namespace earshot
