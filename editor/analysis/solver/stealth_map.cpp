#include "editor/analysis/solver/stealth_map.h"

#include <algorithm>
#include <cmath>

#include "formats/model/flood_fill.h"
#include "formats/model/neighbours.h"
#include "runtime/core/maths.h"
#include "runtime/sim/systems.h"
#include "runtime/sim/use.h"
#include "runtime/world/collision.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

/// Far more than a long walk gathers in rounding.
constexpr double kSamePlace = 1e-9;
constexpr double kGraze = 1e-6;
/// Spots are no nearer than this to touching a wall, or to each other.
constexpr double kSpotMargin = 0.01;
/// How far inside a cell Use is aimed.
constexpr double kAimInset = 0.1;
/// A slower player is taken not to move.
constexpr double kMaxStepTicks = 600;

Terrain terrain_without_gates(const Level& level, const Terrain& terrain) {
    Level bare{.tiles = level.tiles};
    for (const Secret& secret : terrain.secrets()) {
        if (secret.sound) bare.tiles[secret.cell] = Tile::Floor;
    }
    Terrain open(bare);
    open.force_doors(true);
    return open;
}

}  // namespace

StealthMap::StealthMap(const Level& level, World& world, std::optional<Vec2> to)
    : open_(terrain_without_gates(level, world.terrain)),
      pace_(std::max(world.rules().player.speed * kTickSeconds, kSamePlace)),
      inset_(std::clamp(0.5 - world.rules().player.radius() - kSpotMargin, kSpotMargin, 0.25)),
      step_ticks_(
          static_cast<int>(std::clamp(std::ceil((1 - 2 * inset_) / pace_ - kSamePlace), 2.0, kMaxStepTicks))),
      exits_(level.tiles.size() * 2),
      from_(world.players[0].pose.at),
      to_(to.value_or(from_)),
      gate_indexes_(level.tiles.size(), -1),
      gates_near_(level.tiles.size()),
      areas_(level.tiles.size(), -1),
      keys_near_(level.tiles.size()) {
    add_steps(world);
    add_start(world);
    add_gates(world.terrain);
    add_areas();
    add_keys(world);
    for_each_cell(level.tiles.bounds(), [&](Cell cell) {
        const Tile tile = level.tiles[cell];
        if (tile == Tile::Exit || is_door(tile) || world.terrain.hidden_secret_at(cell) >= 0)
            add_uses(world.terrain, cell);
    });
    if (to) {
        add_goal(world, *to);
        return;
    }
    for (const auto& [spot, uses] : uses_) {
        if (exit_use_from(spot) != nullptr) goals_.push_back(spot);
    }
}

Vec2 StealthMap::place_of(int spot) const {
    if (spot >= grid_spots()) return spot == grid_spots() ? from_ : to_;
    const int x = spot % exits_.size().x;
    const int y = spot / exits_.size().x;
    return centre_of({x / 2, y / 2}) + Vec2{x % 2 == 0 ? -inset_ : inset_, y % 2 == 0 ? -inset_ : inset_};
}

Stride StealthMap::stride(int from, int to) const {
    Stride walk{place_of(from), place_of(to)};
    if (from == to) return walk;
    const double gap = distance(walk.from, walk.to);
    const Vec2 ahead = (walk.to - walk.from) / gap;
    walk.pace = ahead * pace_;
    walk.ticks = walk.straight_ticks = static_cast<int>(std::ceil(gap / pace_ - kSamePlace));
    if (std::abs(walk.ticks * pace_ - gap) < kSamePlace) return walk;
    walk.ticks = std::max(walk.ticks, 2);
    walk.straight_ticks = walk.ticks - 2;
    const double half = (gap - walk.straight_ticks * pace_) / 2;
    const Vec2 middle = walk.to - ahead * half;
    const double aside = std::sqrt(std::max(0.0, pace_ * pace_ - half * half));
    walk.bend = middle + right_of(ahead) *
                             std::copysign(aside, dot(centre_of(cell_of(middle)) - middle, right_of(ahead)));
    return walk;
}

std::vector<int> StealthMap::spots_near(Vec2 at, double reach) const {
    const CellRect cells = intersection(
        cells_within(at, std::min<double>(reach, exits_.size().x + exits_.size().y)), areas_.bounds());
    std::vector<int> spots;
    for_each_cell({cells.begin * 2, cells.end * 2}, [&](Cell sub) {
        if (!solid({sub.x / 2, sub.y / 2})) spots.push_back(static_cast<int>(exits_.index_of(sub)));
    });
    for (const int own : {grid_spots(), grid_spots() + 1}) {
        if (cells.contains(cell_of(place_of(own)))) spots.push_back(own);
    }
    return spots;
}

bool StealthMap::can_walk(World& world, int from, int to) const {
    if (distance(place_of(from), place_of(to)) > step_ticks_ * pace_ + kSamePlace) return false;
    const Stride walk = stride(from, to);
    const double radius = world.rules().player.radius();
    for (int tick = 0; tick < walk.ticks; ++tick) {
        const Vec2 here = walk.after(tick);
        const Vec2 next = walk.after(tick + 1);
        const Vec2 end = slide_along_walls(open_, here, push_out_of_lamps(world, here, next, radius), radius);
        if (distance(end, next) > kSamePlace) return false;
    }
    return true;
}

bool StealthMap::can_stand(int spot) const {
    bool reached = false;
    for_each_previous(spot, [&](int) { reached = true; });
    return reached;
}

void StealthMap::add_steps(World& world) {
    const Rules& rules = world.rules();
    // Between floor cells, only a lamp is in the way of an ordinary player.
    const bool ordinary = rules.player.radius() + inset_ < 0.5 && step_ticks_ < kMaxStepTicks;
    Grid<std::uint8_t> hindered(open_.size(), ordinary ? 0 : 1);
    for (const Entity& lamp : world.setup->lamps) {
        const CellRect cells = cells_within(lamp.at, rules.lamp.radius + rules.player.radius() + 0.5);
        for_each_cell(intersection(cells, hindered.bounds()), [&](Cell cell) { hindered[cell] = 1; });
    }
    const auto is_floor = [&](Cell sub) { return exits_.contains(sub) && !solid({sub.x / 2, sub.y / 2}); };
    for_each_cell(exits_.bounds(), [&](Cell sub) {
        if (!is_floor(sub)) return;
        const auto spot = static_cast<int>(exits_.index_of(sub));
        for (std::size_t side = 0; side < kSides.size(); ++side) {
            if (is_floor(sub + kSides[side]) &&
                (hindered[{sub.x / 2, sub.y / 2}] == 0 || can_walk(world, spot, spot + offset_of(side))))
                exits_[sub] |= 1U << side;
        }
    });
}

void StealthMap::add_start(World& world) {
    start_ = grid_spots();
    for (const int spot : spots_near(from_, 1)) {
        if (spot >= grid_spots()) continue;
        if (distance(place_of(spot), from_) < kSamePlace) {
            start_ = spot;
        } else if (can_walk(world, grid_spots(), spot)) {
            links_.emplace_back(grid_spots(), spot);
        }
    }
    if (start_ != grid_spots()) links_.clear();
}

void StealthMap::add_goal(World& world, Vec2 to) {
    if (solid(cell_of(to))) return;
    if (distance(from_, to) < kSamePlace) {
        goals_ = {start_};
        return;
    }
    std::vector<int> spots = spots_near(to, 1);
    std::erase_if(spots, [&](int spot) {
        return spot >= grid_spots() || !can_stand(spot) || !sees(open_, place_of(spot), to);
    });
    if (spots.empty()) return;
    const auto gap = [&](int spot) { return distance(place_of(spot), to); };
    const double nearest = gap(std::ranges::min(spots, {}, gap));
    const int own = grid_spots() + 1;
    for (const int spot : spots) {
        if (nearest >= kSamePlace && can_walk(world, spot, own)) links_.emplace_back(spot, own);
    }
    if (can_stand(own)) {
        goals_ = {own};
        return;
    }
    // It is on a spot, or where no body fits: on a lamp, or hard by a wall.
    std::ranges::copy_if(spots, std::back_inserter(goals_),
                         [&](int spot) { return gap(spot) < nearest + kSamePlace; });
}

void StealthMap::add_gates(const Terrain& terrain) {
    const auto gate_in = [&](Cell cell) -> Gate& {
        if (gate_indexes_[cell] < 0) {
            gate_indexes_[cell] = count_of(gates_);
            gates_near_.add(cells_round(cell), count_of(gates_));
            gates_.push_back({cell});
        }
        return gates_[gate_indexes_[cell]];
    };
    for (int i = 0; i < count_of(terrain.doors()); ++i) {
        gate_in(terrain.doors()[i].cell).door = i;
        locks_ |= key_set(key_for(terrain.doors()[i].tile));
    }
    for (int i = 0; i < count_of(terrain.secrets()); ++i) {
        const Secret& secret = terrain.secrets()[i];
        if (!secret.sound) continue;
        gate_in(secret.cell).secret = i;
        for (int along = 1; along <= kSecretTravel; ++along)
            gate_in(secret.cell + secret.direction * along).in_slide = true;
    }
}

void StealthMap::add_areas() {
    const auto reach = [&](Cell cell) {
        if (const int gate = gate_at(cell); gate >= 0) {
            gates_[gate].areas.push_back(area_count_);
            return false;
        }
        if (solid(cell) || areas_[cell] >= 0) return false;
        areas_[cell] = area_count_;
        return true;
    };
    for_each_cell(areas_.bounds(), [&](Cell first) {
        if (solid(first) || gate_at(first) >= 0 || areas_[first] >= 0) return;
        flood_fill(first, reach);
        ++area_count_;
    });
}

void StealthMap::add_uses(const Terrain& terrain, Cell cell) {
    for (const int spot : spots_near(centre_of(cell), 1)) {
        const Vec2 at = place_of(spot);
        if (cell_of(at) == cell) continue;
        const Vec2 nearest{std::clamp(at.x, cell.x + kAimInset, cell.x + 1 - kAimInset),
                           std::clamp(at.y, cell.y + kAimInset, cell.y + 1 - kAimInset)};
        for (const Vec2 aim : {nearest, centre_of(cell)}) {
            const Use use{cell, bearing(aim - at)};
            if (used_cell(terrain, {at, use.theta}) != cell) continue;
            uses_[spot].push_back(use);
            break;
        }
    }
}

void StealthMap::add_keys(const World& world) {
    for (const Pickup& pickup : world.pickups) {
        if (pickup.phase != PickupPhase::Lying) continue;
        const PickupRules& item = world.rules().pickups[pickup.type];
        const Key key{pickup.at, world.rules().player.radius() + item.size.width / 2,
                      key_set(item.key) & locks_};
        if (key.bit != 0) keys_near_.add(cells_within(key.at, key.reach + 1), key);
    }
}

KeySet StealthMap::lock_at(Cell cell) const {
    return key_set(key_for(open_.tile(cell)));
}

KeySet StealthMap::keys_on(int from, int to) const {
    KeySet keys = 0;
    for (const Key& key : keys_near_[cell_of(place_of(to))]) {
        const Stride walk = stride(from, to);
        for (int tick = 0; tick <= walk.ticks; ++tick) {
            if (distance(walk.after(tick), key.at) < key.reach - kSamePlace) keys |= key.bit;
        }
    }
    return keys;
}

std::span<const StealthMap::Use> StealthMap::uses_from(int spot) const {
    const auto found = uses_.find(spot);
    return found == uses_.end() ? std::span<const Use>() : found->second;
}

const StealthMap::Use* StealthMap::exit_use_from(int spot) const {
    for (const Use& use : uses_from(spot)) {
        if (open_.tile(use.cell) == Tile::Exit) return &use;
    }
    return nullptr;
}

bool StealthMap::in_sight(Vec2 enemy, Vec2 player, std::span<const std::uint8_t> blocked,
                          bool at_best) const {
    const auto sees_point = [&](Vec2 to) {
        bool hidden = false;
        const Sightline line = trace_sight(open_, enemy, to, [&](Cell cell) {
            const int gate = gate_at(cell);
            if (gate < 0) return;
            hidden = hidden || (at_best ? gates_[gate].in_slide || (blocked[gate] != 0 && cell != cell_of(to))
                                        : blocked[gate] != 0);
        });
        return line.visible && !hidden;
    };
    const Vec2 aside = right_of(player - enemy) * kGraze;
    return sees_point(player + aside) || sees_point(player - aside);
}

}  // namespace earshot
