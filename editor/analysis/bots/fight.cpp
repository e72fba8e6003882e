#include "editor/analysis/bots/fight.h"

#include <algorithm>
#include <limits>

#include "editor/analysis/bots/movement.h"
#include "editor/analysis/bots/weapon_choice.h"
#include "runtime/core/maths.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

constexpr int kThinkTicks = 8;
constexpr int kWaverTicks = 14;
/// It uses its feet, or forgets to, for this long at a time.
constexpr int kBoutTicks = 48;
/// It keeps its aim on where a foe vanished for this long, and goes after it for this long.
constexpr int kLingerTicks = kTicksPerSecond / 2;
constexpr int kLeadTicks = 4 * kTicksPerSecond;
/// After this long without hurting its target, it stops fencing and walks up to it.
constexpr int kPatienceTicks = 4 * kTicksPerSecond;
constexpr int kAtEaseTicks = kTicksPerSecond;
/// How far off the places are that it thinks of stepping to.
constexpr std::array kFootworkSteps{0.6, 1.6};
/// It goes for the head when its shots stray less than this far.
constexpr double kHeadShotScatter = 0.075;
/// A bot that does not stand to fight still deals with a foe this near.
constexpr double kInTheWay = 2.5;
/// Only so many foes are weighed in choosing where to stand.
constexpr std::size_t kMaxWeighed = 12;
/// A place must be this much better for each cell that it is away.
constexpr double kStepCost = 0.06;
constexpr double kDodgeChance = 0.25;

bool is_alive(const World& world, Actor who) {
    return who.kind == ActorKind::Enemy ? world.enemies[who.index].standing()
                                        : world.players[who.index].alive();
}

bool is_between_shots(const Player& player) {
    return player.weapon_phase == WeaponPhase::Reloading || player.weapon_phase == WeaponPhase::Lowering ||
           player.weapon_phase == WeaponPhase::Raising;
}

}  // namespace

const Foe* Fight::choose_target(const BotContext& now) const {
    const auto reluctance = [&](const Foe& foe) {
        const double gap = distance(now.at(), foe.at);
        const double threat = foe.hostile ? threat_of(foe, gap, now.world.setup->difficulty) : -4;
        return gap + foe.health / 40 - threat / 2 - (lead_ && lead_->who == foe.who ? 2.5 : 0);
    };
    return perception_.foes().empty() ? nullptr
                                      : &*std::ranges::min_element(perception_.foes(), {}, reluctance);
}

void Fight::note_target(const BotContext& now, const Foe& target) {
    const bool same = lead_ && lead_->who == target.who;
    if (now.now - seen_at_ > 1) think_at_ = now.now;
    if (!lead_ || (same && target.health < target_health_)) ticks_without_damage_ = 0;
    ++ticks_without_damage_;
    stalemate_ = (stalemate_ && lead_) || ticks_without_damage_ > kPatienceTicks;
    target_health_ = target.health;
    lead_ = {target.who, target.at};
    seen_at_ = now.now;
}

CombatInput Fight::idle_input(const BotContext& now, const BotProfile& profile) {
    const Loadout& loadout = now.self().loadout;
    const int quiet = now.now - seen_at_;
    if (quiet > kLeadTicks) lead_.reset();
    CombatInput combat;
    if (loadout.held < 0) return combat;
    // It reloads out of sight before it goes back in.
    const bool waits = quiet < kLingerTicks || is_between_shots(now.self());
    if (lead_ && waits && profile.stands_to_fight && ticks_without_damage_ < kPatienceTicks) {
        ++ticks_without_damage_;
        combat.aim = {bearing(lead_->seen_at - now.at()), now.self().pitch};
        combat.holds_ground = true;
    }
    const Gun& gun = loadout.guns[loadout.held];
    combat.reload = gun.reserve > 0 && gun.magazine < now.rules().weapons[loadout.held].magazine &&
                    (gun.magazine == 0 ||
                     (quiet > kAtEaseTicks && chance_for(profile, Habit::Reload, seen_at_) < profile.thrift));
    if (quiet > kAtEaseTicks && now.now >= think_at_ && !combat.reload) {
        think_at_ = now.now + kAtEaseTicks;
        combat.weapon =
            best_weapon(now, typical_foe(now), 2 * kFullHealth, profile, CombatPhase::OutOfCombat);
    }
    return combat;
}

int Fight::choose_weapon(const BotContext& now, const BotProfile& profile, const Foe& target) const {
    double damage = target.health;
    for (const Foe& foe : perception_.foes()) {
        if (foe.hostile && foe.who != target.who) damage += foe.health / 2;
    }
    return best_weapon(now, target, damage, profile,
                       stalemate_ ? CombatPhase::Stalemate : CombatPhase::Fight);
}

/// What killing the target from there would cost in health, or with no weapon ready, what waiting there
/// would.
double Fight::cost_of_standing(const BotContext& now, const BotProfile& profile, const Foe& target,
                               Vec2 at) const {
    double loss = profile.impatience;
    for (const Foe& foe : perception_.foes().first(std::min(kMaxWeighed, perception_.foes().size()))) {
        const double threat = threat_of(foe, distance(at, foe.at), now.world.setup->difficulty);
        if (threat > 0 && sees(now.terrain(), foe.at, at)) loss += threat;
    }
    if (is_between_shots(now.self()) && profile.stands_to_fight) return loss;
    const WeaponRules& weapon = now.rules().weapons[now.self().loadout.wanted];
    const double gap = distance(at, target.at);
    const bool in_sight = sees(now.terrain(), at, target.at) && has_clear_flight(now, weapon, at, target.at);
    const WeaponTimes& times = now.world.setup->weapon_times[now.self().loadout.wanted];
    const double rate = in_sight ? expected_rate(weapon, times, target, gap, profile) : 0;
    return loss / (rate + 1);
}

std::optional<Vec2> Fight::choose_step(const BotContext& now, const BotProfile& profile,
                                       const Foe& target) const {
    const Vec2 ahead = unit(target.at - now.at());
    const Vec2 right = right_of(ahead);
    // Another player can miss, so it pays to keep moving across its aim.
    const bool dodges = target.rules == nullptr;
    const WeaponRules& weapon = now.rules().weapons[now.self().loadout.wanted];
    const bool too_near =
        weapon.projectile && expected_damage(weapon, target, distance(now.at(), target.at), profile) == 0;
    std::optional<Vec2> best;
    double min = cost_of_standing(now, profile, target, now.at()) * (dodges || too_near ? 1.5 : 1);
    for_each_cell({{-1, -1}, {2, 2}}, [&](Cell axes) {
        if (axes == Cell{}) return;
        const Vec2 way = unit(ahead * axes.x + right * axes.y);
        for (const double step : kFootworkSteps) {
            const Vec2 to = now.at() + way * step;
            if (!is_straight_walk(now, now.at(), to)) return;
            double cost = cost_of_standing(now, profile, target, to) * (1 + kStepCost * step);
            if (dodges && axes.y * circling_ > 0) cost *= 0.7;
            if (too_near) cost /= distance(to, target.at) + 1;
            if (cost >= min) continue;
            min = cost;
            best = way;
        }
    });
    return best;
}

void Fight::aim_at(const BotContext& now, const BotProfile& profile, const Foe& target,
                   CombatInput& combat) const {
    const Loadout& loadout = now.self().loadout;
    const WeaponRules& weapon = now.rules().weapons[loadout.held];
    const double gap = std::max(distance(now.at(), target.at), 0.1);
    double seconds = kTickSeconds;
    if (weapon.projectile && weapon.projectile->speed > 0)
        seconds += std::min(gap / weapon.projectile->speed, 1.0);
    const Vec2 point = target.at + target.velocity * seconds;
    const bool sure = weapon.pellets == 1 && gap * profile.aim_error < kHeadShotScatter;
    const double height = sure ? target.build.head_height : target.build.chest_height;
    combat.aim = {wrap_angle(bearing(point - now.at()) + error_.x), (height - kEyeHeight) / gap + error_.y};
    if (combat.fire_angle == 0) return;
    combat.fire_angle = std::max(target.build.half_width, 0.05) / gap;
    const bool ready = loadout.held == loadout.wanted && now.self().weapon_phase == WeaponPhase::Ready &&
                       (weapon.is_melee() || loadout.guns[loadout.held].magazine > 0);
    if (!ready || !has_clear_flight(now, weapon, now.at(), now.at() + heading(now.self().pose.theta) * gap))
        combat.fire_angle = 0;
}

CombatInput Fight::decide(const BotContext& now, const BotProfile& profile, BotRandom& rng,
                          bool low_on_ammo) {
    perception_.look(now, profile);
    if (lead_ && !is_alive(now.world, lead_->who)) lead_.reset();
    const Foe* target = choose_target(now);
    if (target == nullptr || !is_armed(now)) return idle_input(now, profile);
    note_target(now, *target);
    if (now.now >= aim_error_at_) {
        aim_error_at_ = now.now + kWaverTicks;
        error_.x = rng.bell() * profile.aim_error;
        error_.y = rng.bell() * profile.aim_error / 2;
        if (rng.between(0, 1) < kDodgeChance) circling_ = -circling_;
    }

    const Loadout& loadout = now.self().loadout;
    const WeaponRules& weapon = now.rules().weapons[loadout.wanted];
    const double gap = distance(now.at(), target->at);
    const bool worthwhile = is_worth_a_shot(weapon, *target, gap, profile,
                                            low_on_ammo && ticks_without_damage_ < 2 * kPatienceTicks);
    const bool too_near = weapon.projectile && expected_damage(weapon, *target, gap, profile) == 0;
    CombatInput combat{.fire_angle = worthwhile ? 1.0 : 0.0};
    const bool engaged = worthwhile || (target->hostile && is_between_shots(now.self()));
    combat.holds_ground =
        too_near || (engaged && ticks_without_damage_ < kPatienceTicks &&
                     (profile.stands_to_fight || gap < kInTheWay || target->rules == nullptr));
    if (now.now >= think_at_) {
        think_at_ = now.now + kThinkTicks;
        combat.weapon = choose_weapon(now, profile, *target);
        const bool nimble =
            too_near || chance_for(profile, Habit::Footwork, now.now / kBoutTicks) < profile.movement;
        step_ = combat.holds_ground && nimble ? choose_step(now, profile, *target) : std::nullopt;
    }
    combat.way = step_;
    const Gun& gun = loadout.guns[loadout.held];
    combat.reload = gun.reserve > 0 && (gun.magazine == 0 || (!worthwhile && !target->hostile));
    if (worthwhile || too_near ||
        (target->hostile && profile.stands_to_fight && ticks_without_damage_ < kPatienceTicks))
        aim_at(now, profile, *target, combat);
    return combat;
}

}  // namespace earshot
