#pragma once

#include <array>
#include <cstdint>

#include "formats/model/rules.h"
#include "runtime/core/pool.h"
#include "runtime/core/timer.h"
#include "runtime/world/path_grid.h"

// Everything that a tick changes. A snapshot is these bytes and the hash is taken over them, so there are no
// pointers here, every size is the same on every machine, and padding is a compile error. Times are whole
// ticks. A `previous` value is that of the tick before, for drawing between the two.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

namespace earshot {

inline constexpr int kMaxPlayers = 8;
/// The player whom enemies mind.
inline constexpr int kHuntedSlot = 0;
inline constexpr double kFullHealth = 100;
inline constexpr double kEyeHeight = 0.5;
inline constexpr double kProjectileHeight = 0.4;
/// How far a player walks between footsteps.
inline constexpr double kStride = 0.9;

// At once. A further one replaces the oldest.
inline constexpr int kMostProjectiles = 16;
inline constexpr int kMostPuffs = 12;
inline constexpr int kMostBulletMarks = 32;

inline constexpr double kEnemyPainSeconds = 0.2;
inline constexpr int kPainTicks = ticks_to_reach(kEnemyPainSeconds);
inline constexpr int kFallTicks = 54;
inline constexpr int kGameOverTicks = kFallTicks + 2 * kTicksPerSecond;
inline constexpr int kFinishPauseTicks = kTicksPerSecond;
inline constexpr int kFinishFadeTicks = 48;
inline constexpr int kNoticeTicks = ticks_to_reach(2);
inline constexpr int kIntelTicks = ticks_to_reach(9);
/// The tick of something that has not happened, far enough back for any timer to have run out.
inline constexpr int kNever = -1'000'000;

enum class ActorKind : std::int32_t { None, Player, Enemy, Door, Secret, Pickup, Intel };

/// A player's slot, or an index in one of the World's lists.
struct Actor {
    ActorKind kind = ActorKind::None;
    int index = 0;

    bool operator==(const Actor&) const = default;
};

struct Gun {
    int magazine = 0;
    int reserve = 0;

    bool operator==(const Gun&) const = default;
};

/// What a player takes from one level to the next. Weapons are numbered as in the rules.
struct Loadout {
    std::array<Gun, kMaxWeapons> guns{};
    std::array<bool, kMaxWeapons> owned{};
    int held = -1;    ///< -1 when the player owns none.
    int wanted = -1;  ///< Differs from `held` while that is being lowered.

    bool operator==(const Loadout&) const = default;
};

/// `Firing` is the delay after a shot, and `Clicking` that after pulling an empty gun's trigger.
enum class WeaponPhase : std::int32_t { Ready, Firing, Clicking, Reloading, Lowering, Raising };

enum class Notice : std::int32_t {
    None,
    NeedsGoldKey,
    NeedsSilverKey,
    ObjectivesUnmet,
    ObjectiveMet,  ///< Its subject is an index in the level's objectives.
    SecretFound,
    PickedUp,  ///< Its subject is an index in the rules' pickups.
};

struct Player {
    Pose pose;
    Pose previous;
    double pitch = 0;
    double previous_pitch = 0;
    double kick = 0;  ///< Added to the pitch of the picture, not of the aim.
    double previous_kick = 0;
    double health = 0;
    double walked = 0;  ///< In all.
    double damage_taken = 0;
    Loadout loadout;
    WeaponPhase weapon_phase = WeaponPhase::Ready;
    int weapon_ticks = 0;  ///< Spent in this phase.
    Notice notice = Notice::None;
    int notice_subject = 0;
    int notice_ticks_left = 0;
    int intel = -1;  ///< The page on show, or -1.
    int intel_ticks_left = 0;
    int hurt_at = kNever;  ///< This and the next three are ticks.
    int picked_up_at = kNever;
    int landed_hit_at = kNever;
    int died_at = kNever;
    int shots = 0;
    int hits = 0;  ///< Shots that hit somebody, however many pellets did.
    bool present = false;
    bool was_using = false;
    std::array<bool, 2> keys{};

    bool alive() const { return present && health > 0; }
    bool has_key(KeyColour colour) const { return keys[static_cast<std::size_t>(colour)]; }
};

enum class EnemyState : std::int32_t { Idle, Patrol, Walk, Attack, Pain, Death, Retreat };

constexpr bool is_calm(EnemyState state) {
    return state == EnemyState::Idle || state == EnemyState::Patrol;
}
enum class NoiseKind : std::int32_t { None, Shot, Burst, EnemyShot, Cry };
/// An enemy looks for cover once in its life.
enum class CoverState : std::int32_t { NotSought, Found, Spent };

/// A noise as it came to one enemy.
struct Heard {
    Vec2 from;
    Actor maker;
    NoiseKind kind = NoiseKind::None;
    int steps = 0;
    int tick = kNever;
    int range = 0;
};

struct Enemy {
    Pose pose;
    Pose previous;
    Pose post;  ///< As placed.
    double health = 0;
    double full_health = 0;
    double patrol_radius = 0;
    Vec2 goal;         ///< Where it last asked for a route to.
    Vec2 step_target;  ///< The point that it steps towards on every tick, while `stepping`.
    Vec2 patrol_spot;
    Vec2 cover;
    Vec2 sidestep_spot;
    Heard heard;  ///< The last noise.
    Actor hit_by;
    RouteHead
        route;  ///< The last one planned, until the enemy stops following routes. It stays through Attack.
    int type = -1;  ///< An index in the rules. An enemy of unknown type has -1, and is never living.
    EnemyState state = EnemyState::Idle;
    int state_ticks = 0;
    int step_ticks = 0;  ///< Those of this state on which it was `stepping`.
    int alert_ticks_left = 0;
    int aim_ticks = 0;  ///< Towards its next attack.
    int pain_began_at = kNever;
    int hit_at = kNever;
    int hit_with = -1;  ///< A weapon.
    int sidestep_ticks_left = 0;
    int sidestep_side = 1;  ///< 1 is right, -1 left.
    CoverState cover_state = CoverState::NotSought;
    int rest_ticks = 0;
    std::uint32_t random = 1;
    int first_drop = 0;  ///< With `drop_count`, its part of the World's pickups.
    int drop_count = 0;
    int next_glance = 0;  ///< Its place in the cycle of an idle enemy's glances.
    bool living = false;  ///< Until Death ends.
    bool target = false;
    bool sees_player = false;
    bool was_hit = false;  ///< It has yet to react to a hit.
    bool stepping = false;
    std::array<bool, 3> padding{};

    bool known() const { return type >= 0; }
    bool standing() const { return health > 0; }
    bool calm() const { return is_calm(state); }
    bool engaged() const { return standing() && !calm(); }
};

enum class DoorPhase : std::int32_t { Closed, Opening, Open, Closing };

/// The Terrain's door of the same index shows this.
struct DoorState {
    DoorPhase phase = DoorPhase::Closed;
    int open_ticks = 0;
    double openness = 0;  ///< Summed as in the game, since rounding decides when the door can be passed.
    double previous_openness = 0;
};

/// The Terrain's secret of the same index shows this as a slide.
struct SecretState {
    int pushed_at = kNever;
};

struct IntelState {
    int read_at = kNever;

    bool read() const { return read_at != kNever; }
};

enum class PickupPhase : std::int32_t { Absent, Carried, Lying, Taken };

struct Pickup {
    Vec2 at;
    int type = -1;  ///< An index in the rules. One of unknown type has -1, and is Absent.
    PickupPhase phase = PickupPhase::Absent;
};

struct Projectile {
    Vec2 at;
    Vec2 previous;
    Vec2 direction;
    int weapon = 0;
    int shooter = 0;
};

enum class PuffKind : std::int32_t { Blood, HeadBlood, Dust, Burst };

/// Outlasts its clip, which is drawn once through.
struct Puff {
    Vec2 at;
    double height = 0;  ///< Of its centre.
    PuffKind kind = PuffKind::Dust;
    int weapon = 0;  ///< Whose shot made it.
    int made_at = 0;
    int shooter = 0;
};

struct BulletMark {
    Cell cell;
    Cell normal;   ///< As WallHit::normal.
    double u = 0;  ///< Its centre, as WallHit::u.
    double v = 0;  ///< Its centre, down from the top of the wall.
};

/// How long the server remembers where players stood.
inline constexpr int kTrailTicks = 30;

/// What a player has only in a match.
struct Fighter {
    std::array<Vec2, kTrailTicks> trail{};  ///< At the end of each tick, by its number.
    int spawned_at = kNever;
    int shield_ticks = 0;      ///< Left.
    std::int64_t joining = 0;  ///< 1 from joining until the first spawn.
};

struct MatchState {
    std::array<Fighter, kMaxPlayers> fighters{};
    int next_spawn = 0;  ///< Where the next choice begins to look.
    int truce = 0;       ///< 1 shields everyone.
};

enum class Outcome : std::int32_t { Playing, Finished, Died };

/// The state of which a level has just one.
struct Progress {
    int tick = 0;  ///< How many have run.
    Outcome outcome = Outcome::Playing;
    int ended_at = kNever;
    int clock_ticks = 0;  ///< The level's time, which runs while an enemy is standing.
    int kills = 0;
    int target_kills = 0;
    int secrets_found = 0;
    int intel_read = 0;
    Pool<Projectile, kMostProjectiles> projectiles;
    Pool<Puff, kMostPuffs> puffs;
    Pool<BulletMark, kMostBulletMarks> marks;
};

}  // namespace earshot

#pragma GCC diagnostic pop
