#include "runtime/sim/hitscan.h"

#include <algorithm>

#include "runtime/sim/damage.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

/// The game makes no mask for a larger picture.
constexpr std::size_t kMostMaskPixels = 262'144;
/// A puff stands this far in front of what was hit, so that it is drawn over it.
constexpr double kPuffStandOff = 0.05;

/// How far down the picture's solid rows a point is, or nothing if the picture is clear there.
std::optional<double> down_solid_part(const Picture* picture, double across, double down) {
    if (picture == nullptr || picture->values().empty() || picture->values().size() > kMostMaskPixels)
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

}  // namespace

std::optional<FigureHit> hit_figure(const Aim& aim, const Figure& figure, Vec2 at, const HitZones& zones) {
    const Vec2 offset = at - aim.from;
    const Vec2 towards = unit(offset);
    const double facing = dot(aim.direction, towards);
    if (facing <= 0) return std::nullopt;
    const double along = length(offset) / facing;
    const double across = 0.5 + dot(aim.direction * along - offset, right_of(towards)) / figure.size.width;
    const double down = 1 - aim.height_at(along) / figure.size.height;
    if (across < 0 || across >= 1 || down < 0 || down >= 1) return std::nullopt;
    const std::optional<double> share = down_solid_part(figure.picture, across, down);
    if (!share) return std::nullopt;
    if (*share < zones.head_share) return FigureHit{along, HitZone::Head};
    return FigureHit{along, *share >= 1 - zones.leg_share ? HitZone::Legs : HitZone::Body};
}

ShotTrace trace_shot(const World& world, const Aim& aim, double reach) {
    ShotTrace trace{.wall = cast_wall_ray(world.terrain, aim.from, aim.direction, kViewDistance)};
    for (const Enemy& enemy : world.enemies) {
        const double gap = distance(aim.from, enemy.pose.at);
        if (!enemy.standing() || gap > std::min(reach, trace.wall.distance)) continue;
        if (trace.enemy >= 0 && gap >= trace.distance) continue;
        const Figure figure = figure_of(world, enemy, enemy.pose, aim.from);
        const auto hit = hit_figure(aim, figure, enemy.pose.at, world.rules_of(enemy).hit_zones);
        if (hit && hit->along < trace.wall.distance) trace = {trace.wall, index_of(world, enemy), *hit, gap};
    }
    return trace;
}

bool fire_hitscan(World& world, int slot) {
    const Player& player = world.players[slot];
    const WeaponRules& weapon = world.rules().weapons[player.loadout.held];
    bool landed = false;
    for (int pellet = 0; pellet < weapon.pellets; ++pellet) {
        const Aim aim{player.pose.at, heading(player.pose.theta + pellet_turn(weapon, pellet)), player.pitch};
        const ShotTrace trace = trace_shot(world, aim, weapon.is_melee() ? weapon.range : kViewDistance);
        if (trace.enemy < 0) {
            if (!weapon.is_melee()) mark_wall(world, slot, aim, trace.wall);
            continue;
        }
        landed = true;
        Enemy& enemy = world.enemies[trace.enemy];
        const HitZone zone = trace.hit.zone;
        const double damage =
            weapon_damage(weapon, trace.distance) * zone_factor(zone, world.rules_of(enemy).hit_zones);
        add_puff(world, slot, aim, trace.hit.along,
                 zone == HitZone::Head ? PuffKind::HeadBlood : PuffKind::Blood);
        hurt_enemy(world, enemy, damage, slot, player.loadout.held, zone);
    }
    return landed;
}

}  // namespace earshot
