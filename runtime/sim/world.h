#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/model/asset_pack.h"
#include "formats/model/level.h"
#include "formats/model/rules.h"
#include "runtime/core/arena.h"
#include "runtime/sim/command.h"
#include "runtime/sim/event.h"
#include "runtime/sim/figure.h"
#include "runtime/sim/loadout.h"
#include "runtime/sim/state.h"
#include "runtime/world/noise.h"
#include "runtime/world/point_index.h"
#include "runtime/world/route_planner.h"
#include "runtime/world/terrain.h"

namespace earshot {

/// The most enemies that the game's design rules allow in a level.
inline constexpr int kMostDesignedEnemies = 64;

/// In a match players can shoot each other, and there are no enemies, objectives or exit.
enum class MatchRole : std::uint8_t {
    None,
    Server,  ///< Starts empty: see `join_match`.
    Client,  ///< Predicts. Nobody is hurt, spawns or picks anything up until the server says so.
};

/// What a shot at a player must hit: solid, and facing the shooter.
struct PlayerBoard {
    double bottom = 0;  ///< Above the floor.
    SpriteSize size;
};

struct StartOptions {
    std::uint64_t seed = 0;                     ///< Decides what enemies drop.
    std::string difficulty{kNormalDifficulty};  ///< An unknown name plays as normal.
    int players = 1;                            ///< They take the first slots, and an arena's spawns in turn.
    std::optional<Loadout> loadout;             ///< Instead of the starting weapons.
    std::optional<Pose> start;                  ///< For slot 0, instead of the level's.
    bool gold_key = false;
    bool silver_key = false;
    /// In the game, a level with no exit and no enemies is finished from the start. With this set it never
    /// ends, so that an arena or an empty map can be walked.
    bool walk_empty_level = false;
    /// With a `loadout`, what its weapon was doing when the level before ended.
    WeaponPhase weapon_phase = WeaponPhase::Ready;
    int weapon_ticks = 0;
    /// For hit masks and the length of death clips. Without it every figure is solid.
    std::shared_ptr<const AssetPack> pictures;
    MatchRole match = MatchRole::None;
};

/// The times of an enemy type, in ticks.
struct EnemyTimes {
    int aim = 0;  ///< With the player in sight and range, before an attack.
    int attack = 0;
    int alert = 0;
    int pain_cooldown = 0;
    int death = 0;
};

/// `clips` give the length of its death.
EnemyTimes enemy_times(const EnemyRules& type, const FigureClips& clips);

/// What no tick changes.
struct Setup {
    Rules rules;
    Difficulty difficulty;
    LevelSettings settings;
    std::vector<Entity> lamps;
    std::vector<Entity> intel;
    std::shared_ptr<const AssetPack> pictures;  ///< May be null.
    std::vector<FigureClips> enemy_clips;       ///< One for each type in the rules.
    std::vector<EnemyTimes> enemy_times;        ///< One for each type in the rules.
    std::vector<WeaponTimes> weapon_times;      ///< One for each weapon in the rules.
    FigureClips player_clips;
    int enemy_count = 0;  ///< Those of a known type.
    int target_count = 0;
    int secret_count = 0;  ///< Those that can be pushed.
    double largest_enemy_radius = 0;
    double largest_pickup_width = 0;
    int slot_count = 0;  ///< No player is ever in a later slot.
    bool has_exit = false;
    bool ends_when_cleared = false;  ///< It is finished once no enemy is standing.
    MatchRole match = MatchRole::None;
    std::vector<Pose> spawns;
    Pose player_start;
    PlayerBoard player_board;
};

/// An enemy's bearing from the player, kept for as long as its offset stays the same.
struct CachedBearing {
    Vec2 offset;
    double angle = 0;
};

/// Working room of the tick. Nothing in it affects what a later tick does.
struct Scratch {
    RoutePlanner planner;
    NoiseFlood noise;
    PointIndex lamps;
    PointIndex enemies;
    PointIndex pickups;
    std::vector<double> bearings;
    std::vector<CachedBearing> cached_bearings;
    std::vector<Cell> sight_blockers;          ///< For each enemy, what last hid the player.
    std::array<Cheats, kMaxPlayers> cheats{};  ///< Those of this tick's commands.
};

/// A level in play. It keeps no reference to the Level or Rules that it was made from, and can be moved.
struct World {
    std::shared_ptr<const Setup> setup;

    // The state, all of it in `arena`. Lists are in the level's order.
    Arena arena;
    Progress* progress = nullptr;
    std::span<Player> players;  ///< kMaxPlayers slots.
    std::span<Enemy> enemies;
    std::span<DoorState> doors;  ///< In the order of `terrain.doors()`.
    std::span<SecretState> secrets;
    std::span<IntelState> intel;
    std::span<Pickup> pickups;      ///< The level's, then what enemies carry.
    MatchState* match = nullptr;    ///< Null outside a match.
    std::span<int> pickup_returns;  ///< In a match, the tick at which each taken pickup is back.

    // These follow from the state.
    Terrain terrain;
    PathGrid paths;

    std::vector<Event> events;  ///< Of the last tick, in order.
    Scratch scratch;

    const Rules& rules() const { return setup->rules; }
    /// The enemy must be of a known type.
    const EnemyRules& rules_of(const Enemy& enemy) const { return rules().enemies[enemy.type]; }
    const EnemyTimes& times_of(const Enemy& enemy) const { return setup->enemy_times[enemy.type]; }
    int now() const { return progress->tick; }
};

/// Takes any level, also one that the game would refuse. All memory that play needs is allocated here.
World start_world(const Level& level, const Rules& rules, const StartOptions& options = {});

/// Advances by 1/60 s. Commands go by slot; a player without one stands still. Allocates nothing.
void tick(World& world, std::span<const Command> commands);
inline void tick(World& world, const Command& command = {}) {
    tick(world, std::span(&command, 1));
}

using Snapshot = std::vector<std::byte>;

Snapshot snapshot(const World& world);
/// The snapshot must come from a World with the same level, rules and options. False, with nothing changed,
/// if its size shows that it does not.
bool restore(World& world, std::span<const std::byte> snapshot);
/// The same for the same state, with any compiler on any little-endian machine.
std::uint64_t state_hash(const World& world);

/// The enemy must be of a known type.
inline Figure figure_of(const World& world, const Enemy& enemy, Pose pose, Vec2 viewer) {
    return figure_of(enemy, world.rules_of(enemy), world.setup->enemy_clips[enemy.type], pose, viewer);
}

}  // namespace earshot
