#include "editor/analysis/bots/senses.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "editor/analysis/bots/perception.h"
#include "runtime/core/maths.h"
#include "runtime/sim/fighters.h"
#include "runtime/sim/outcome.h"
#include "runtime/world/sight.h"
#include "runtime/world/wall_ray.h"

namespace earshot {
namespace {

/// It follows enemies on every tick, and takes in the rest this often.
constexpr int kGlanceTicks = 6;
/// Walls, doors and pickups this near need not be in front of it.
constexpr double kFeltWithin = 1;
/// A crack is too small to make out from farther off.
constexpr double kCrackSight = 4.5;
/// From this near it can tell that an enemy is no longer where it was.
constexpr double kMissedWithin = 1.5;
/// From a cell's centre to just inside a face.
constexpr double kInsideFace = 0.499;

Vec2 face_of(Cell cell, Cell side) {
    return centre_of(cell) + corner_of(side) * kInsideFace;
}

}  // namespace

/// What lies before the player's eyes on one tick.
class Senses::View {
public:
    View(const Terrain& seen, Pose eye) : terrain_(seen), eye_(eye) {}

    const Terrain& terrain() const { return terrain_; }
    Vec2 at() const { return eye_.at; }

    /// Whether it would see the point if nothing were in the way.
    bool covers(Vec2 point, double reach = kViewDistance) {
        const double squared = distance_squared(point, eye_.at);
        if (squared > reach * reach) return false;
        if (squared <= kFeltWithin * kFeltWithin) return true;
        if (!ahead_) ahead_ = heading(eye_.theta);
        return is_in_front(point - eye_.at, *ahead_);
    }
    bool covers_face(Cell cell, Cell side, double reach = kViewDistance) {
        return dot(eye_.at - centre_of(cell), corner_of(side)) >= 0.5 && covers(face_of(cell, side), reach);
    }
    bool shows(Vec2 point) { return covers(point) && sees(terrain_, eye_.at, point); }
    bool shows(Cell cell, double reach = kViewDistance) {
        return cell == cell_of(eye_.at) || std::ranges::any_of(kSides, [&](Cell side) {
                   return covers_face(cell, side, reach) &&
                          trace_sight(terrain_, eye_.at, face_of(cell, side)).blocked_at.value_or(cell) ==
                              cell;
               });
    }
    /// As Perception notices a foe.
    bool senses(Vec2 foe, bool loud) {
        const double gap = distance(foe, eye_.at);
        return gap <= kViewDistance && (loud || gap <= kSensedWithin || covers(foe)) &&
               sees(terrain_, eye_.at, foe);
    }

private:
    const Terrain& terrain_;
    Pose eye_;
    std::optional<Vec2> ahead_;
};

Senses::Senses(const World& world, int slot, const BotProfile& profile)
    : slot_(slot), profile_(profile), enemies_(world.enemies.size()), pickups_(world.pickups.size(), -1) {
    for (const Entity& lamp : world.setup->lamps) lamps_.push_back(lamp.at);
    std::ranges::sort(lamps_, {}, [](Vec2 at) { return std::tuple(cell_of(at), at.x, at.y); });
    for (const Secret& secret : world.terrain.secrets()) {
        for (int along = 0; secret.sound && along <= kSecretTravel; ++along)
            secret_cells_.push_back(secret.cell + secret.direction * along);
    }
    std::ranges::sort(secret_cells_);
}

void Senses::sense_enemies(const World& world, View& view, Memory& memory) {
    noticed_.clear();
    for (int i = 0; std::cmp_less(i, world.enemies.size()); ++i) {
        const Enemy& enemy = world.enemies[i];
        const EnemyLink known = enemies_[i];
        if (known.sensed_at == ticks_ - 1) memory.enemy(known.index).sees_player = false;
        // An enemy has already looked for the player that it minds, and sight goes both ways.
        if (slot_ == kHuntedSlot ? !enemy.sees_player : !enemy.living) continue;
        if (view.senses(enemy.pose.at, enemy.engaged() || ticks_ - known.sensed_at <= kRememberedTicks))
            noticed_.push_back(i);
    }
    std::ranges::sort(noticed_, {}, [&](int i) {
        const Enemy& enemy = world.enemies[i];
        return std::tuple(enemy.pose.at.x, enemy.pose.at.y, enemy.type, i);
    });
    for (const int i : noticed_) {
        const Enemy& enemy = world.enemies[i];
        if (enemies_[i].index < 0) enemies_[i].index = static_cast<int>(memory.world().enemies.size());
        enemies_[i].sensed_at = ticks_;
        Enemy& known = memory.enemy(enemies_[i].index);
        if (known.standing() && !enemy.standing()) memory.note_kill();
        known.pose = enemy.pose;
        known.previous = enemy.previous;
        known.type = enemy.type;
        known.state = enemy.state;
        known.health = enemy.health;
        known.living = known.sees_player = true;
    }
}

void Senses::sense_players(const World& world, View& view, Memory& memory) const {
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        if (slot == slot_) continue;
        const Player& other = world.players[slot];
        Player& known = memory.player(slot == kHuntedSlot ? slot_ : slot);
        known.present =
            other.alive() && !is_shielded(world, slot) &&
            view.senses(other.pose.at, known.present || other.weapon_phase == WeaponPhase::Firing);
        if (known.present) known = other;
    }
}

void Senses::see_cell(const Terrain& terrain, Cell cell, Memory& memory) const {
    if (terrain.sliding(cell)) {
        memory.forget_tile(cell);
        return;
    }
    memory.note_tile(cell, terrain.tile(cell));
    for (const Vec2 lamp : std::ranges::equal_range(lamps_, cell, {}, cell_of)) memory.note_lamp(lamp);
}

void Senses::look_towards(View& view, Vec2 point, Memory& memory) const {
    trace_sight(view.terrain(), view.at(), point, [&](Cell cell) {
        if (!memory.knows(cell)) see_cell(view.terrain(), cell, memory);
    });
}

/// It looks only at the edge of what it knows, which moves outwards as it does so.
void Senses::look_at_ground(View& view, Memory& memory) const {
    look_towards(view, view.at(), memory);
    for (const Enemy& enemy : memory.world().enemies) {
        if (enemy.sees_player && view.covers(enemy.pose.at)) look_towards(view, enemy.pose.at, memory);
    }
    for (std::size_t i = 0; i < memory.frontier().size(); ++i) {
        const Cell cell = memory.frontier()[i];
        for (const Cell side : kSides) {
            if (view.covers_face(cell, side) && !is_wall(memory.tile(cell + side)) && !memory.knows(cell))
                look_towards(view, face_of(cell, side), memory);
        }
    }
}

void Senses::look_at_secrets(View& view, bool searching, Memory& memory) const {
    const Terrain& terrain = view.terrain();
    for (const Cell cell : secret_cells_) {
        if (!memory.knows(cell)) continue;
        if (terrain.sliding(cell) || terrain.tile(cell) != memory.tile(cell)) {
            if (view.shows(cell)) see_cell(terrain, cell, memory);
        } else if (terrain.hidden_secret_at(cell) >= 0 &&
                   (searching ||
                    chance_for(profile_, Habit::Crack, number_of(cell)) < profile_.crack_chance) &&
                   view.shows(cell, kCrackSight)) {
            memory.note_crack(cell);
        }
    }
    if (!searching) return;
    for_each_cell(cells_within(view.at(), kCrackSight), [&](Cell cell) {
        if (!memory.has_searched(cell) && memory.knows(cell) && view.shows(cell, kCrackSight))
            memory.note_searched(cell);
    });
}

void Senses::look_at_pickups(const World& world, View& view, Memory& memory) {
    noticed_.clear();
    for (int i = 0; std::cmp_less(i, world.pickups.size()); ++i) {
        const Pickup& pickup = world.pickups[i];
        const bool thought_lying = pickups_[i] >= 0 && memory.pickup(pickups_[i]).phase == PickupPhase::Lying;
        if ((pickup.phase == PickupPhase::Lying) != thought_lying && memory.knows(cell_of(pickup.at)) &&
            view.shows(pickup.at))
            noticed_.push_back(i);
    }
    std::ranges::sort(noticed_, {}, [&](int i) {
        const Pickup& pickup = world.pickups[i];
        return std::tuple(pickup.at.x, pickup.at.y, pickup.type, i);
    });
    for (const int i : noticed_) {
        if (pickups_[i] < 0) pickups_[i] = static_cast<int>(memory.world().pickups.size());
        memory.pickup(pickups_[i]) = world.pickups[i];
    }
}

/// It stops thinking of an enemy that it sees lying dead, or that is gone from where it was.
void Senses::look_at_bodies(const World& world, View& view, Memory& memory) const {
    for (std::size_t i = 0; i < enemies_.size(); ++i) {
        if (enemies_[i].index < 0) continue;
        Enemy& known = memory.enemy(enemies_[i].index);
        if (!known.living || known.sees_player) continue;
        const bool missed = distance(known.pose.at, view.at()) < kMissedWithin && view.shows(known.pose.at);
        if (missed || (!world.enemies[i].living && view.shows(world.enemies[i].pose.at))) {
            known.living = false;
            known.health = 0;
        }
    }
}

void Senses::update(const World& world, bool searching, Memory& memory) {
    ++ticks_;
    const Player& self = world.players[slot_];
    if (self.picked_up_at != memory.player(kHuntedSlot).picked_up_at) glance_at_ = ticks_;
    memory.player(kHuntedSlot) = self;
    if (!self.alive()) return;
    View view(world.terrain, self.pose);
    sense_enemies(world, view, memory);
    if (world.match != nullptr) sense_players(world, view, memory);
    if (ticks_ < glance_at_) return;
    glance_at_ = ticks_ + kGlanceTicks;

    look_at_secrets(view, searching, memory);
    look_at_ground(view, memory);
    for (std::size_t i = 0; i < world.doors.size(); ++i) {
        const Cell cell = world.terrain.doors()[i].cell;
        if (!memory.knows(cell)) continue;
        const DoorState& door = world.doors[i];
        const DoorState known = memory.door(cell);
        if ((door.phase != known.phase || door.openness != known.openness) && view.shows(cell))
            memory.note_door(cell, door);
    }
    look_at_pickups(world, view, memory);
    look_at_bodies(world, view, memory);
    // The screen lists the objectives, and marks those that are met.
    memory.objectives().clear();
    for (const Objective& objective : world.setup->settings.objectives) {
        if (!objective_tally(world, objective).complete()) memory.objectives().push_back({objective.type});
    }
    memory.end_glance();
}

}  // namespace earshot
