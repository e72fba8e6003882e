#include <algorithm>
#include <limits>

#include "runtime/core/maths.h"
#include "runtime/sim/damage.h"
#include "runtime/sim/systems.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

constexpr int kGlanceTicks = 132;
constexpr std::array kGlances{0.9, 0.0, -0.9, 0.0};
/// Of a patrol spot or of cover.
constexpr double kSpotReach = 0.5;
constexpr int kPatrolPicks = 4;
constexpr double kBackOffPace = 0.75;
constexpr double kRetreatPace = 1.25;
constexpr double kSidestepReach = 0.05;
constexpr int kSidestepTicks = 90;
/// Engaged enemies nearer each other than this spread out.
constexpr double kElbowRoom = 2;
constexpr int kRestTicks = 4 * kTicksPerSecond;
constexpr double kCorneredDistance = 1.5;

int nearest_living_player(const World& world, const Enemy& enemy) {
    int nearest = enemy.quarry;
    double least = std::numeric_limits<double>::infinity();
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        if (!world.players[slot].alive()) continue;
        const double gap = distance_squared(world.players[slot].pose.at, enemy.pose.at);
        if (gap >= least) continue;
        nearest = slot;
        least = gap;
    }
    return nearest;
}

/// One enemy's decision in one tick.
class Mind {
public:
    /// `attackers` counts the enemies in Attack, and is kept up to date.
    Mind(World& world, Enemy& enemy, int& attackers)
        : world_(world),
          enemy_(enemy),
          rules_(world.rules_of(enemy)),
          attackers_(attackers),
          player_(world.players[enemy.quarry].pose.at),
          gap_(distance(enemy.pose.at, player_)),
          alerted_(world.players[enemy.quarry].alive() && enemy.alert_ticks_left > 0) {}

    void think() {
        if (enemy_.calm() && notices_player()) return;
        if (enemy_.flinches) {
            enter(EnemyState::Pain, Cause::Hit);
            return;
        }
        switch (enemy_.state) {
        case EnemyState::Idle: idle(); break;
        case EnemyState::Patrol: patrol(); break;
        case EnemyState::Walk: walk(); break;
        case EnemyState::Attack: attack(); break;
        case EnemyState::Pain: pain(); break;
        case EnemyState::Death: die(); break;
        case EnemyState::Retreat: retreat(); break;
        }
    }

private:
    bool seen() const { return enemy_.sees_player; }
    void face_player() { enemy_.pose.theta = bearing(player_ - enemy_.pose.at); }

    void report(EnemyState next, Cause cause) const {
        Event event{.kind = EventKind::EnemyChanged,
                    .who = actor_of(world_, enemy_),
                    .at = enemy_.pose.at,
                    .other = player_actor(enemy_.quarry),
                    .amount = gap_,
                    .from = enemy_.state,
                    .to = next,
                    .cause = cause};
        if (cause == Cause::Heard) {
            event.other = enemy_.heard.maker;
            event.noise = enemy_.heard;
        } else if (cause == Cause::Hit || cause == Cause::Killed) {
            event.other = enemy_.hit_by;
            event.subject = enemy_.hit_with;
        }
        if (enemy_.calm() && next == EnemyState::Walk) event.sound = rules_.sounds.alert;
        if (next == EnemyState::Pain) event.sound = rules_.sounds.pain;
        if (next == EnemyState::Death) event.sound = rules_.sounds.death;
        emit(world_, event);
    }

    void enter(EnemyState next, Cause cause) {
        report(next, cause);
        if (enemy_.state == EnemyState::Attack) --attackers_;
        if (next == EnemyState::Attack) ++attackers_;
        enemy_.aim_ticks = enemy_.state == EnemyState::Pain ? ticks_of(rules_.weapon.interval_seconds) : 0;
        enemy_.state = next;
        enemy_.state_ticks = 0;
        enemy_.sidestep_ticks_left = 0;
        enemy_.rest_ticks = 0;
        if (next == EnemyState::Patrol) enemy_.patrol_spot = choose_patrol_spot(world_, enemy_);
        if (next == EnemyState::Death) face_player();
        if (next == EnemyState::Pain) {
            enemy_.flinches = false;
            enemy_.pain_began_at = world_.now();
        }
    }

    bool notices_player() {
        if (alerted_) {
            enter(EnemyState::Walk, Cause::Heard);
        } else if (seen() && gap_ <= rules_.ai.notice_range()) {
            enter(EnemyState::Walk, Cause::Saw);
        }
        return !enemy_.calm();
    }

    void give_up(Cause cause) {
        enemy_.alert_ticks_left = 0;
        enter(enemy_.patrol_radius > 0 ? EnemyState::Patrol : EnemyState::Idle, cause);
    }

    void idle() {
        if (enemy_.state_ticks % kGlanceTicks != 0) return;
        enemy_.pose.theta =
            enemy_.post.theta + kGlances[(enemy_.state_ticks / kGlanceTicks - 1) % kGlances.size()];
    }

    void patrol() {
        const auto go = [this] {
            return follow_route(world_, enemy_, enemy_.patrol_spot, rules_.ai.patrol_pace);
        };
        if (distance(enemy_.pose.at, enemy_.patrol_spot) >= kSpotReach && go()) return;
        for (int pick = 0; pick < kPatrolPicks; ++pick) {
            enemy_.patrol_spot = choose_patrol_spot(world_, enemy_);
            if (go()) return;
        }
    }

    void walk() {
        const EnemyAi& ai = rules_.ai;
        const bool in_doorway = is_door(world_.terrain.tile(cell_of(enemy_.pose.at)));
        if (enemy_.health <= ai.retreat_below * enemy_.full_health && knows_cover()) {
            enter(EnemyState::Retreat, Cause::BadlyHurt);
        } else if (!seen() && !alerted_ && gap_ > ai.notice_range()) {
            give_up(Cause::LostPlayer);
        } else if (takes_aim() && attackers_ < world_.setup->difficulty.attackers) {
            enter(EnemyState::Attack, Cause::TookTurn);
        } else if (!seen() || gap_ > ai.far || (in_doorway && gap_ >= ai.near)) {
            close_in();
        } else {
            if (gap_ < ai.near) {
                back_off();
            } else {
                hold_ground();
            }
            face_player();
        }
    }

    bool knows_cover() {
        if (enemy_.cover_state == CoverState::NotSought) {
            const std::optional<Vec2> cover = choose_cover(world_, enemy_, player_);
            enemy_.cover_state = cover ? CoverState::Found : CoverState::Spent;
            enemy_.cover = cover.value_or(Vec2{});
        }
        return enemy_.cover_state == CoverState::Found;
    }

    /// Whether it has now had the player in its sights for long enough.
    bool takes_aim() {
        if (!seen() || gap_ > rules_.weapon.range) return false;
        return seconds_of(++enemy_.aim_ticks) > rules_.weapon.interval_seconds;
    }

    bool approach() {
        const std::optional<Vec2> spot = choose_approach_spot(world_, enemy_, player_);
        return spot && follow_route(world_, enemy_, *spot, 1);
    }

    void close_in() {
        if (keep_to_route(world_, enemy_) || (seen() && approach())) return;
        if (!follow_route(world_, enemy_, player_, 1) && !seen()) give_up(Cause::NoWay);
    }

    void back_off() {
        if (const auto spot = choose_back_off_spot(world_, enemy_, player_))
            step_towards(world_, enemy_, *spot, kBackOffPace);
    }

    void hold_ground() {
        if (distance(enemy_.pose.at, enemy_.sidestep_spot) < kSidestepReach) enemy_.sidestep_ticks_left = 0;
        if (enemy_.sidestep_ticks_left > 0) {
            step_towards(world_, enemy_, enemy_.sidestep_spot, 1);
            return;
        }
        const auto crowds = [this](int index) {
            const Enemy& other = world_.enemies[index];
            return &other != &enemy_ && other.engaged() &&
                   distance(other.pose.at, enemy_.pose.at) < kElbowRoom;
        };
        if (std::ranges::none_of(world_.scratch.enemies.near(enemy_.pose.at, kElbowRoom), crowds)) return;
        if (!keep_to_route(world_, enemy_)) approach();
    }

    void attack() {
        face_player();
        if (enemy_.state_ticks == 1) shoot();
        if (seconds_of(enemy_.state_ticks) <= rules_.weapon.attack_seconds) return;
        enter(EnemyState::Walk, Cause::AttackEnded);
        if (const auto spot = choose_sidestep_spot(world_, enemy_, player_)) {
            enemy_.sidestep_spot = *spot;
            enemy_.sidestep_ticks_left = kSidestepTicks;
        }
    }

    void shoot() {
        const EnemyWeapon& weapon = rules_.weapon;
        const Actor self = actor_of(world_, enemy_);
        emit(world_, {.kind = EventKind::EnemyFired,
                      .who = self,
                      .at = enemy_.pose.at,
                      .other = player_actor(enemy_.quarry),
                      .sound = rules_.sounds.attack});
        const double reach = sight_ray_length(world_.terrain, enemy_.pose.at, player_);
        const double damage = linear_damage(weapon.damage, weapon.range, reach);
        hurt_player(world_, enemy_.quarry, damage * world_.setup->difficulty.enemy_damage, self);
        make_noise(world_, NoiseKind::EnemyShot, self, enemy_.pose.at, weapon.noise_range);
    }

    void pain() {
        if (enemy_.state_ticks < kPainTicks) return;
        if (enemy_.standing()) {
            enter(EnemyState::Walk, Cause::Recovered);
        } else {
            enter(EnemyState::Death, Cause::Killed);
        }
    }

    void die() {
        if (enemy_.state_ticks < death_ticks(world_.setup->enemy_clips[enemy_.type])) return;
        enemy_.living = false;
        enemy_.sees_player = false;
        drop_pickups(world_, enemy_);
    }

    void retreat() {
        if (distance(enemy_.pose.at, enemy_.cover) < kSpotReach) {
            if (seen()) {
                rejoin(Cause::FoundInCover);
            } else if (++enemy_.rest_ticks >= kRestTicks) {
                rejoin(Cause::Rested);
            }
        } else if (seen() && gap_ < kCorneredDistance) {
            rejoin(Cause::Cornered);
        } else if (!follow_route(world_, enemy_, enemy_.cover, kRetreatPace)) {
            rejoin(Cause::NoWay);
        }
    }

    void rejoin(Cause cause) {
        enemy_.cover_state = CoverState::Spent;
        enemy_.alert_ticks_left = ticks_of(rules_.ai.alert_seconds);
        enter(EnemyState::Walk, cause);
    }

    World& world_;
    Enemy& enemy_;
    const EnemyRules& rules_;
    int& attackers_;
    Vec2 player_;
    double gap_;
    bool alerted_;
};

}  // namespace

void run_enemies(World& world) {
    auto attackers = static_cast<int>(std::ranges::count(world.enemies, EnemyState::Attack, &Enemy::state));
    for (Enemy& enemy : world.enemies) {
        enemy.previous = enemy.pose;
        if (!enemy.living) continue;
        ++enemy.state_ticks;
        if (enemy.alert_ticks_left > 0) --enemy.alert_ticks_left;
        if (enemy.sidestep_ticks_left > 0) --enemy.sidestep_ticks_left;
        enemy.quarry = nearest_living_player(world, enemy);
        const Player& player = world.players[enemy.quarry];
        enemy.sees_player = player.alive() && !world.scratch.cheats[enemy.quarry].unseen &&
                            sees(world.terrain, enemy.pose.at, player.pose.at);
        Mind(world, enemy, attackers).think();
        if (enemy.standing()) separate_from_others(world, enemy);
        track_enemy(world, enemy);
    }
}

}  // namespace earshot
