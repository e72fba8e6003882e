#include "runtime/sim/hitscan.h"

#include <algorithm>

#include "runtime/sim/damage.h"
#include "runtime/sim/fighters.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

/// The game makes no mask for a larger picture.
constexpr std::size_t kMaxMaskPixels = 262'144;
/// A puff stands this far in front of what was hit, so that it is drawn over it.
constexpr double kPuffStandOff = 0.05;

/// How far down the picture's solid rows a point is, or nothing if the picture is clear there.
std::optional<double> down_solid_part(const Picture* picture, double across, double down) {
    if (picture == nullptr || picture->values().empty() || picture->values().size() > kMaxMaskPixels)
        return down;
    const Cell size = picture->size();
    if (!is_solid(picture->value_or(cell_of({across * size.x, down * size.y}), 0))) return std::nullopt;
    const auto [top, bottom] = solid_rows(*picture);
    return (down * size.y - top) / (bottom - top);
}

double zone_factor(HitZone zone, const HitZones& zones) {
    if (zone == HitZone::Body) return 1;
    return zone == HitZone::Head ? zones.head_damage : zones.leg_damage;
}

Aim aim_of_pellet(const Player& player, const WeaponRules& weapon, int pellet) {
    return {player.pose.at, heading(player.pose.theta + pellet_turn(weapon, pellet)), player.pitch};
}

double reach_of_pellet(const WeaponRules& weapon) {
    return weapon.is_melee() ? weapon.range : kViewDistance;
}

void add_puff(World& world, int slot, const Aim& aim, double along, PuffKind kind) {
    world.progress->puffs.add({aim.from + aim.direction * (along - kPuffStandOff), aim.height_at(along), kind,
                               world.players[slot].loadout.held, world.now(), slot});
}

void mark_wall(World& world, int slot, const Aim& aim, const WallHit& wall) {
    const double height = aim.height_at(wall.distance);
    if (wall.surface == Surface::None || height < 0 || height > 1) return;
    add_puff(world, slot, aim, wall.distance, PuffKind::Dust);
    if (wall.surface == Surface::Wall && world.terrain.hidden_secret_at(wall.cell) < 0)
        world.progress->marks.add({wall.cell, wall.normal, wall.u, 1 - height});
}

void add_blood(World& world, int slot, const Aim& aim, FigureHit hit) {
    add_puff(world, slot, aim, hit.along, hit.zone == HitZone::Head ? PuffKind::HeadBlood : PuffKind::Blood);
}

std::optional<FigureHit> hit_board(const Aim& aim, const Figure& figure, Vec2 at, double bottom,
                                   const HitZones& zones) {
    const Vec2 offset = at - aim.from;
    const Vec2 towards = unit(offset);
    const double facing = dot(aim.direction, towards);
    if (facing <= 0) return std::nullopt;
    const double along = length(offset) / facing;
    const double across = 0.5 + dot(aim.direction * along - offset, right_of(towards)) / figure.size.width;
    const double down = 1 - (aim.height_at(along) - bottom) / figure.size.height;
    if (across < 0 || across >= 1 || down < 0 || down >= 1) return std::nullopt;
    const std::optional<double> share = down_solid_part(figure.picture, across, down);
    if (!share) return std::nullopt;
    if (*share < zones.head_share) return FigureHit{along, HitZone::Head};
    return FigureHit{along, *share >= 1 - zones.leg_share ? HitZone::Legs : HitZone::Body};
}

/// What one shot does to a player: its pellets are summed into one hit, in the best zone that any found.
struct Wound {
    double damage = 0;
    std::optional<HitZone> zone;

    void add(double more, HitZone where) {
        damage += more;
        if (!zone || zone == HitZone::Legs || where == HitZone::Head) zone = where;
    }
};

}  // namespace

std::optional<FigureHit> hit_figure(const Aim& aim, const Figure& figure, Vec2 at, const HitZones& zones) {
    return hit_board(aim, figure, at, 0, zones);
}

PlayerBoard player_board(const PlayerRules& rules, const FigureClips& clips) {
    constexpr double kBodyWidths = 1.25;
    PlayerBoard board{0, {rules.body.width * kBodyWidths, rules.figure.height}};
    const Clip* standing = clips.of(FigureClip::Idle, 0);
    if (standing == nullptr) return board;
    const Picture& picture = *standing->front();
    const auto [top, bottom] = solid_rows(picture);
    if (bottom == top) return board;
    const double row = rules.figure.height / picture.size().y;
    board.bottom = (picture.size().y - bottom) * row;
    board.size.height = (bottom - top) * row;
    return board;
}

PlayerTrace trace_players(const World& world, const Aim& aim, int shooter, int rewind, double reach,
                          double wall_distance) {
    const PlayerBoard& board = world.setup->player_board;
    PlayerTrace trace;
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        const std::optional<Vec2> at = slot == shooter ? std::nullopt : rewound_place(world, slot, rewind);
        if (!at) continue;
        const double gap = distance(aim.from, *at);
        if (gap > reach || gap >= wall_distance || (trace.slot >= 0 && gap >= trace.distance)) continue;
        const auto hit = hit_board(aim, {.size = board.size}, *at, board.bottom, world.rules().hit_zones);
        if (hit) trace = {slot, *hit, gap};
    }
    return trace;
}

ShotTrace trace_shot(const World& world, const Aim& aim, double reach) {
    ShotTrace trace{.wall = cast_wall_ray(world.terrain, aim.from, aim.direction, kViewDistance)};
    for (const Enemy& enemy : world.enemies) {
        if (!enemy.standing()) continue;
        const double gap = distance(aim.from, enemy.pose.at);
        if (gap > reach || gap >= trace.wall.distance) continue;
        if (trace.enemy >= 0 && gap >= trace.distance) continue;
        const Figure figure = figure_of(world, enemy, enemy.pose, aim.from);
        const auto hit = hit_figure(aim, figure, enemy.pose.at, world.rules_of(enemy).hit_zones);
        if (hit) trace = {trace.wall, index_of(world, enemy), *hit, gap};
    }
    return trace;
}

bool fire_hitscan(World& world, int slot, int rewind) {
    const Player& player = world.players[slot];
    const WeaponRules& weapon = world.rules().weapons[player.loadout.held];
    const double reach = reach_of_pellet(weapon);
    std::array<Wound, kMaxPlayers> wounds{};
    bool landed = false;
    for (int pellet = 0; pellet < weapon.pellets; ++pellet) {
        const Aim aim = aim_of_pellet(player, weapon, pellet);
        const ShotTrace shot = trace_shot(world, aim, reach);
        const PlayerTrace other = trace_players(world, aim, slot, rewind, reach,
                                                shot.enemy < 0 ? shot.wall.distance : shot.distance);
        if (other.slot >= 0) {
            if (is_shielded(world, other.slot)) continue;
            const double factor = zone_factor(other.hit.zone, world.rules().hit_zones);
            wounds[other.slot].add(weapon_damage(weapon, other.distance) * factor, other.hit.zone);
            add_blood(world, slot, aim, other.hit);
            landed = true;
        } else if (shot.enemy >= 0) {
            Enemy& enemy = world.enemies[shot.enemy];
            const double factor = zone_factor(shot.hit.zone, world.rules_of(enemy).hit_zones);
            add_blood(world, slot, aim, shot.hit);
            hurt_enemy(world, enemy, weapon_damage(weapon, shot.distance) * factor, slot, player.loadout.held,
                       shot.hit.zone);
            landed = true;
        } else if (!weapon.is_melee()) {
            mark_wall(world, slot, aim, shot.wall);
        }
    }
    for (int target = 0; target < kMaxPlayers; ++target) {
        if (const Wound& wound = wounds[target]; wound.zone)
            hurt_player(world, target, wound.damage, player_actor(slot), player.loadout.held, *wound.zone);
    }
    return landed;
}

}  // namespace earshot
