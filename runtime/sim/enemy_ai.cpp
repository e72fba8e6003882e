#include <algorithm>
#include <utility>

#include "runtime/core/maths.h"
#include "runtime/sim/damage.h"
#include "runtime/sim/systems.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

constexpr int kGlanceTicks = ticks_to_reach(2.2);
constexpr std::array kGlances{0.9, 0.0, -0.9, 0.0};
/// Of a patrol spot or of cover.
constexpr double kSpotReach = 0.5;
constexpr int kPatrolPicks = 4;
constexpr double kBackOffPace = 0.75;
constexpr double kRetreatPace = 1.25;
constexpr double kSidestepReach = 0.05;
constexpr int kSidestepTicks = ticks_to_count_down(1.5);
/// Engaged enemies nearer each other than this spread out.
constexpr double kElbowRoom = 2;
constexpr int kRestTicks = ticks_to_reach(4);
constexpr double kCorneredDistance = 1.5;

/// One enemy's decision and step in one tick.
class Mind {
public:
    /// `attackers` counts the enemies in Attack, and is kept up to date.
    Mind(World& world, Enemy& enemy, int& attackers)
        : world_(world),
          enemy_(enemy),
          rules_(world.rules_of(enemy)),
          times_(world.times_of(enemy)),
          attackers_(attackers),
          player_(world.players[kHuntedSlot].pose.at),
          gap_(distance(enemy.pose.at, player_)),
          alerted_(world.players[kHuntedSlot].alive() && enemy.alert_ticks_left > 0) {}

    void think() {
        if (enemy_.calm() && notices_player()) return;
        if (enemy_.state == EnemyState::Attack && enemy_.state_ticks == 1) shoot();
        if (flinches()) {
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

    /// The step target outlasts some changes of state, and is then walked to at the new state's pace.
    void move() {
        if (!enemy_.stepping) return;
        ++enemy_.step_ticks;
        if (!faces_player_) enemy_.pose.theta = bearing(enemy_.step_target - enemy_.pose.at);
        take_step(world_, enemy_, pace());
    }

private:
    bool seen() const { return enemy_.sees_player; }

    double pace() const {
        if (enemy_.state == EnemyState::Patrol) return rules_.ai.patrol_pace;
        if (enemy_.state == EnemyState::Retreat) return kRetreatPace;
        return backs_off_ ? kBackOffPace : 1;
    }

    void face_player() {
        enemy_.pose.theta = bearing(player_ - enemy_.pose.at);
        faces_player_ = true;
    }

    /// Leaves its route, to step straight towards a spot or else to stand.
    void leave_route(std::optional<Vec2> spot = {}) {
        enemy_.route = {};
        enemy_.stepping = spot.has_value();
        if (spot) enemy_.step_target = *spot;
    }

    /// False is "no way", which leaves the step target as it was.
    bool follow_route(Vec2 goal) {
        if (!plan_route(world_, enemy_, goal)) return false;
        target_route(world_, enemy_);
        return true;
    }

    bool flinches() {
        return std::exchange(enemy_.was_hit, false) &&
               (!enemy_.standing() || world_.now() - enemy_.pain_began_at >= times_.pain_cooldown);
    }

    void report(EnemyState next, Cause cause) const {
        Event event{.kind = EventKind::EnemyChanged,
                    .who = actor_of(world_, enemy_),
                    .at = enemy_.pose.at,
                    .other = player_actor(kHuntedSlot),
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
        const EnemyState last = std::exchange(enemy_.state, next);
        enemy_.aim_ticks = last == EnemyState::Pain ? times_.aim - 1 : 0;
        enemy_.state_ticks = 0;
        enemy_.step_ticks = 0;
        enemy_.sidestep_ticks_left = 0;
        enemy_.rest_ticks = 0;
        if (enemy_.calm() || last == EnemyState::Retreat || next == EnemyState::Death ||
            (next == EnemyState::Pain && last != EnemyState::Attack))
            enemy_.route = {};
        if (next == EnemyState::Idle || next == EnemyState::Attack || next == EnemyState::Pain)
            enemy_.stepping = false;
        if (next == EnemyState::Patrol) enemy_.patrol_spot = choose_patrol_spot(world_, enemy_);
        if (next == EnemyState::Attack || next == EnemyState::Death) face_player();
        if (next == EnemyState::Pain) enemy_.pain_began_at = world_.now();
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
        enemy_.pose.theta = enemy_.post.theta + kGlances[enemy_.next_glance];
        enemy_.next_glance = (enemy_.next_glance + 1) % count_of(kGlances);
    }

    void patrol() {
        for (int pick = 0; pick < kPatrolPicks; ++pick) {
            if (distance(enemy_.pose.at, enemy_.patrol_spot) >= kSpotReach &&
                follow_route(enemy_.patrol_spot))
                return;
            enemy_.patrol_spot = choose_patrol_spot(world_, enemy_);
        }
        enemy_.stepping = false;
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
        } else if (gap_ < ai.near) {
            back_off();
        } else {
            hold_ground();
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
        return ++enemy_.aim_ticks >= times_.aim;
    }

    bool approach() {
        const std::optional<Vec2> spot = choose_approach_spot(world_, enemy_, player_);
        return spot && follow_route(*spot);
    }

    void close_in() {
        enemy_.sidestep_ticks_left = 0;
        if (seen() && approach()) return;
        if (follow_route(player_)) return;
        if (seen()) {
            enemy_.stepping = false;
        } else {
            give_up(Cause::NoWay);
        }
    }

    void back_off() {
        enemy_.sidestep_ticks_left = 0;
        backs_off_ = true;
        face_player();
        leave_route(choose_back_off_spot(world_, enemy_, player_));
    }

    void hold_ground() {
        face_player();
        if (distance(enemy_.pose.at, enemy_.sidestep_spot) < kSidestepReach) enemy_.sidestep_ticks_left = 0;
        if (enemy_.sidestep_ticks_left > 0) {
            leave_route(enemy_.sidestep_spot);
            return;
        }
        const auto crowds = [this](int index) {
            const Enemy& other = world_.enemies[index];
            return &other != &enemy_ && other.engaged() &&
                   distance(other.pose.at, enemy_.pose.at) < kElbowRoom;
        };
        if (std::ranges::none_of(world_.scratch.enemies.near(enemy_.pose.at, kElbowRoom), crowds) ||
            !approach())
            leave_route();
    }

    void attack() {
        if (enemy_.state_ticks < times_.attack) return;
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
                      .other = player_actor(kHuntedSlot),
                      .sound = rules_.sounds.attack});
        const double reach = sight_ray_length(world_.terrain, enemy_.pose.at, player_);
        const double damage = linear_damage(weapon.damage, weapon.range, reach);
        hurt_player(world_, kHuntedSlot, damage * world_.setup->difficulty.enemy_damage, self);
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
        if (enemy_.state_ticks < times_.death) return;
        enemy_.living = false;
        enemy_.sees_player = false;
        drop_pickups(world_, enemy_);
    }

    void retreat() {
        if (distance(enemy_.pose.at, enemy_.cover) < kSpotReach) {
            leave_route();
            face_player();
            if (seen()) {
                rejoin(Cause::FoundInCover);
            } else if (++enemy_.rest_ticks >= kRestTicks) {
                rejoin(Cause::Rested);
            }
        } else if (seen() && gap_ < kCorneredDistance) {
            rejoin(Cause::Cornered);
        } else if (!follow_route(enemy_.cover)) {
            rejoin(Cause::NoWay);
        }
    }

    void rejoin(Cause cause) {
        enemy_.cover_state = CoverState::Spent;
        enemy_.alert_ticks_left = times_.alert;
        enter(EnemyState::Walk, cause);
    }

    World& world_;
    Enemy& enemy_;
    const EnemyRules& rules_;
    const EnemyTimes& times_;
    int& attackers_;
    Vec2 player_;
    double gap_;
    bool alerted_;
    bool faces_player_ = false;  ///< It does not turn the way that it steps.
    bool backs_off_ = false;
};

}  // namespace

int run_enemies(World& world, int first, const std::function<bool()>& stop) {
    auto attackers = static_cast<int>(std::ranges::count(world.enemies, EnemyState::Attack, &Enemy::state));
    const Player& player = world.players[kHuntedSlot];
    for (Enemy& enemy : world.enemies.subspan(first)) {
        enemy.previous = enemy.pose;
        if (!enemy.living) continue;
        ++enemy.state_ticks;
        if (enemy.alert_ticks_left > 0) --enemy.alert_ticks_left;
        if (enemy.sidestep_ticks_left > 0) --enemy.sidestep_ticks_left;
        enemy.sees_player = player.alive() && !world.scratch.cheats[kHuntedSlot].unseen &&
                            sees(world.terrain, enemy.pose.at, player.pose.at,
                                 world.scratch.sight_blockers[index_of(world, enemy)]);
        Mind mind(world, enemy, attackers);
        mind.think();
        mind.move();
        if (enemy.standing()) separate_from_others(world, enemy);
        track_enemy(world, enemy);
        if (stop && stop()) return index_of(world, enemy) + 1;
    }
    return count_of(world.enemies);
}

}  // namespace earshot
