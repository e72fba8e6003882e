#include "runtime/replay/carry_over.h"

#include <algorithm>
#include <utility>

#include "runtime/sim/loadout.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

/// In cells. A body that is walled in more deeply goes back to where the level puts it.
constexpr int kStepOutReach = 8;

std::optional<Vec2> open_floor_near(const Terrain& terrain, Vec2 at) {
    const Cell reach{kStepOutReach, kStepOutReach};
    std::optional<Vec2> nearest;
    for_each_cell(spanning(cell_of(at) - reach, cell_of(at) + reach), [&](Cell cell) {
        if (terrain.empty(cell) && (!nearest || distance(at, centre_of(cell)) < distance(at, *nearest)))
            nearest = centre_of(cell);
    });
    return nearest;
}

/// The index in `to` of what has that index in `from`, by name; or -1.
template <class Named>
int renumbered(int index, const std::vector<Named>& from, const std::vector<Named>& to) {
    return index < 0 ? -1 : index_named(to, from[index].name);
}

class StateTransfer {
public:
    StateTransfer(const World& before, const Level& old_level, World& world, const Level& level,
                  const EntityOrigins& entity_origins)
        : before_(before),
          old_level_(old_level),
          world_(world),
          level_(level),
          entity_origins_(entity_origins),
          cells_(map_shift(old_level, level, entity_origins)),
          shift_(corner_of(cells_)),
          same_frame_(cells_ == Cell() && level.tiles.size() == old_level.tiles.size()),
          same_weapons_(world.rules().weapons == before.rules().weapons),
          new_indexes_(before.enemies.size(), -1) {}

    void carry() {
        carry_progress();
        carry_doors();
        for (int i = 0; i < count_of(world_.secrets); ++i) carry_secret(i);
        sync_doors_and_secrets(world_);
        for (int i = 0; i < count_of(level_.pickups()); ++i) {
            if (const int old = unmoved(EntityKind::Pickup, i); old >= 0) carry_pickup(old, i);
        }
        for (int i = 0; i < count_of(world_.enemies); ++i) {
            if (const int old = origin(EntityKind::Enemy, i); old >= 0) new_indexes_[old] = i;
        }
        for (int i = 0; i < count_of(world_.enemies); ++i) carry_enemy(i);
        for (int slot = 0; slot < kMaxPlayers; ++slot) carry_player(slot);
        for (int i = 0; i < count_of(world_.intel); ++i) carry_page(i);
        recount();
        track_entities(world_);
    }

private:
    int origin(EntityKind kind, int index) const {
        const int old = entity_origins_.origin(kind, index, old_level_);
        return old >= 0 && old_level_.entities.of(kind)[old].type == level_.entities.of(kind)[index].type
                   ? old
                   : -1;
    }
    int unmoved(EntityKind kind, int index) const {
        const int old = origin(kind, index);
        if (old < 0) return -1;
        const Entity& was = old_level_.entities.of(kind)[old];
        const Entity& is = level_.entities.of(kind)[index];
        return was.at + shift_ == is.at && was.direction == is.direction ? old : -1;
    }
    int weapon_of(int old) const { return renumbered(old, before_.rules().weapons, world_.rules().weapons); }

    void carry_progress() {
        Progress& progress = *world_.progress;
        progress = *before_.progress;
        if (!same_frame_) progress.marks = {};
        progress.marks.for_each([&](Handle handle, const BulletMark& mark) {
            if (level_.tiles.value_or(mark.cell, Tile::Concrete) == Tile::Floor)
                progress.marks.remove(handle);
        });
        if (!same_frame_ || !same_weapons_) progress.puffs = {};
        progress.projectiles.for_each([&](Handle handle, Projectile& shot) {
            shot.at = shot.at + shift_;
            shot.previous = shot.previous + shift_;
            shot.weapon = weapon_of(shot.weapon);
            if (shot.weapon < 0 || !world_.rules().weapons[shot.weapon].projectile)
                progress.projectiles.remove(handle);
        });
    }

    void carry_doors() {
        for (int i = 0; i < count_of(world_.doors); ++i) {
            const int old = before_.terrain.door_at(world_.terrain.doors()[i].cell - cells_);
            if (old >= 0) world_.doors[i] = before_.doors[old];
        }
    }

    void carry_secret(int index) {
        const int old = unmoved(EntityKind::Secret, index);
        if (old >= 0 && world_.terrain.secrets()[index].sound) world_.secrets[index] = before_.secrets[old];
    }

    void carry_page(int index) {
        const int old = origin(EntityKind::Intel, index);
        if (old < 0) return;
        world_.intel[index] = before_.intel[old];
        for (int slot = 0; slot < kMaxPlayers; ++slot) {
            if (before_.players[slot].intel == old) world_.players[slot].intel = index;
        }
    }

    /// False if it is no longer the same sort of pickup.
    bool carry_pickup(int old, int index) {
        const Pickup& was = before_.pickups[old];
        Pickup& pickup = world_.pickups[index];
        if (pickup.type != renumbered(was.type, before_.rules().pickups, world_.rules().pickups))
            return false;
        if (pickup.type >= 0) pickup = {was.at + shift_, pickup.type, was.phase};
        return true;
    }

    void step_out_of_walls(Pose& pose, Pose& previous, Vec2 home) const {
        const bool newly_walled =
            world_.terrain.blocked(pose.at) && !before_.terrain.blocked(pose.at - shift_);
        if (newly_walled || !world_.terrain.contains(cell_of(pose.at)))
            pose.at = previous.at = open_floor_near(world_.terrain, pose.at).value_or(home);
    }

    /// What the level and the rules decide stays as it was started.
    Enemy resumed(const Enemy& was, const Enemy& fresh) const {
        Enemy enemy = was;
        for (Vec2* place : {&enemy.pose.at, &enemy.previous.at, &enemy.goal, &enemy.step_target,
                            &enemy.patrol_spot, &enemy.cover, &enemy.sidestep_spot, &enemy.heard.from})
            *place = *place + shift_;
        enemy.post = fresh.post;
        enemy.type = fresh.type;
        enemy.target = fresh.target;
        enemy.patrol_radius = fresh.patrol_radius;
        enemy.first_drop = fresh.first_drop;
        enemy.drop_count = fresh.drop_count;
        enemy.full_health = fresh.full_health;
        if (was.standing() && fresh.full_health != was.full_health)
            enemy.health = was.health / was.full_health * fresh.full_health;
        enemy.hit_with = weapon_of(was.hit_with);
        if (Actor& maker = enemy.heard.maker; maker.kind == ActorKind::Enemy)
            maker =
                new_indexes_[maker.index] < 0 ? Actor{} : Actor{ActorKind::Enemy, new_indexes_[maker.index]};
        return enemy;
    }

    void carry_enemy(int index) {
        const int old = origin(EntityKind::Enemy, index);
        Enemy& enemy = world_.enemies[index];
        if (old < 0 || !enemy.known() || !before_.enemies[old].known()) return;
        const Enemy& was = before_.enemies[old];
        const Enemy fresh = std::exchange(enemy, resumed(was, enemy));

        const bool moved = unmoved(EntityKind::Enemy, index) < 0;
        if (moved) enemy.pose.at = enemy.previous.at = fresh.post.at;
        if (was.post.theta != fresh.post.theta) enemy.pose.theta = enemy.previous.theta = fresh.post.theta;
        if (!moved) step_out_of_walls(enemy.pose, enemy.previous, fresh.post.at);
        if (!same_frame_ || enemy.pose.at != was.pose.at) {
            enemy.route = {};
            enemy.stepping = false;
            enemy.sidestep_ticks_left = 0;
        }
        if (enemy.calm() && (moved || was.patrol_radius != fresh.patrol_radius)) {
            enemy.state = fresh.state;
            enemy.route = {};
            enemy.stepping = false;
            enemy.patrol_spot = fresh.patrol_spot;
        }
        for (int i = 0; i < enemy.drop_count; ++i) {
            const bool carried = i < was.drop_count && carry_pickup(was.first_drop + i, enemy.first_drop + i);
            if (!carried && !enemy.living) world_.pickups[enemy.first_drop + i].phase = PickupPhase::Absent;
        }
    }

    Loadout renumbered_loadout(const Loadout& was) const {
        Loadout loadout;
        for (int old = 0; old < count_of(before_.rules().weapons); ++old) {
            const int weapon = weapon_of(old);
            if (weapon < 0 || !was.owned[old]) continue;
            loadout.owned[weapon] = true;
            loadout.guns[weapon] = was.guns[old];
        }
        loadout.held = loadout.wanted = weapon_of(was.wanted);
        return fit_loadout(loadout, world_.rules());
    }

    void carry_player(int slot) {
        Player& player = world_.players[slot];
        if (!before_.players[slot].present) return;
        const Vec2 home = player.pose.at;
        player = before_.players[slot];
        player.pose.at = player.pose.at + shift_;
        player.previous.at = player.previous.at + shift_;
        step_out_of_walls(player.pose, player.previous, home);
        player.intel = -1;
        // A notice names its subject by an index in one of these.
        if (world_.rules().pickups != before_.rules().pickups ||
            level_.settings.objectives.size() != old_level_.settings.objectives.size())
            player.notice = Notice::None;
        if (same_weapons_) return;
        player.loadout = renumbered_loadout(player.loadout);
        player.weapon_phase = WeaponPhase::Ready;
        player.weapon_ticks = 0;
    }

    void recount() const {
        const auto count = [](const auto& list, auto test) {
            return static_cast<int>(std::ranges::count_if(list, test));
        };
        const auto fallen = [](const Enemy& enemy) { return enemy.known() && !enemy.standing(); };
        Progress& progress = *world_.progress;
        progress.kills = count(world_.enemies, fallen);
        progress.target_kills =
            count(world_.enemies, [&](const Enemy& enemy) { return fallen(enemy) && enemy.target; });
        progress.secrets_found =
            count(world_.secrets, [](SecretState secret) { return secret.pushed_at != kNever; });
        progress.intel_read = count(world_.intel, &IntelState::read);
    }

    const World& before_;
    const Level& old_level_;
    World& world_;
    const Level& level_;
    const EntityOrigins& entity_origins_;
    Cell cells_;
    Vec2 shift_;
    bool same_frame_;
    bool same_weapons_;
    std::vector<int> new_indexes_;  ///< For each enemy before, its index now, or -1.
};

}  // namespace

int EntityOrigins::origin(EntityKind kind, int index, const Level& before) const {
    const std::vector<int>& list = origins[std::ranges::find(kCarriedKinds, kind) - kCarriedKinds.begin()];
    return index < count_of(list) && list[index] < count_of(before.entities.of(kind)) ? list[index] : -1;
}

Cell map_shift(const Level& before, const Level& after, const EntityOrigins& entity_origins) {
    const Cell shift = after.player().cell() - before.player().cell();
    if (shift == Cell() || before.tiles == after.tiles) return {};
    // Most of the rooms must have gone the same way as the player start, and all of the enemies.
    for (int i = 0; i < count_of(after.enemies()); ++i) {
        const int old = entity_origins.origin(EntityKind::Enemy, i, before);
        if (old >= 0 && before.enemies()[old].cell() + shift != after.enemies()[i].cell()) return {};
    }
    int lead = 0;
    for_each_cell(after.tiles.bounds(), [&](Cell cell) {
        if (before.tiles.value_or(cell - shift, Tile::Concrete) == after.tiles[cell]) ++lead;
        if (before.tiles.value_or(cell, Tile::Concrete) == after.tiles[cell]) --lead;
    });
    return lead > 0 ? shift : Cell();
}

void carry_over(const World& before, const Level& old_level, World& fresh, const Level& level,
                const EntityOrigins& entity_origins) {
    StateTransfer(before, old_level, fresh, level, entity_origins).carry();
}

}  // namespace earshot
