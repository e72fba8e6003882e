#include "runtime/sim/world.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "runtime/core/maths.h"
#include "runtime/core/random.h"
#include "runtime/sim/hitscan.h"
#include "runtime/sim/loadout.h"
#include "runtime/sim/still_world.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

// How far round it a body of the game's sizes looks for each.
constexpr int kUsualLampReach = 2;
constexpr int kUsualEnemyReach = 1;
constexpr int kUsualPickupReach = 1;

std::shared_ptr<const Setup> make_setup(const Level& level, const Rules& rules, const StartOptions& options,
                                        const Terrain& terrain) {
    const Difficulty* difficulty = rules.difficulty(options.difficulty);
    if (!difficulty) difficulty = rules.difficulty(kNormalDifficulty);
    Setup setup{.rules = rules,
                .difficulty = difficulty ? *difficulty : Difficulty{},
                .settings = level.settings,
                .lamps = level.lamps(),
                .intel = level.intel(),
                .pictures = options.pictures};
    for (const EnemyRules& type : rules.enemies) {
        setup.enemy_clips.push_back(find_figure_clips(options.pictures.get(), type.name));
        setup.enemy_times.push_back(enemy_times(type, setup.enemy_clips.back()));
    }
    for (const WeaponRules& weapon : rules.weapons) setup.weapon_times.emplace_back(weapon);
    setup.player_clips = find_figure_clips(options.pictures.get(), rules.player.figure_clips);
    for (const Entity& enemy : level.enemies()) {
        const EnemyRules* type = rules.enemy(enemy.type);
        if (!type) continue;
        ++setup.enemy_count;
        if (enemy.target) ++setup.target_count;
        setup.largest_enemy_radius = std::max(setup.largest_enemy_radius, type->radius);
    }
    setup.secret_count = static_cast<int>(std::ranges::count(terrain.secrets(), true, &Secret::sound));
    setup.has_exit = first_tile(level.tiles, Tile::Exit).has_value();
    setup.ends_when_cleared = !setup.has_exit && options.match == MatchRole::None &&
                              (setup.enemy_count > 0 || !options.walk_empty_level);
    setup.match = options.match;
    setup.slot_count =
        options.match == MatchRole::None ? std::min(options.players, kMaxPlayers) : kMaxPlayers;
    for (const PickupRules& type : rules.pickups)
        setup.largest_pickup_width = std::max(setup.largest_pickup_width, type.size.width);
    for (const Entity& spawn : level.spawns()) setup.spawns.push_back(spawn.pose());
    setup.player_start = level.player().pose();
    if (options.match != MatchRole::None || options.players > 1)
        setup.player_board = player_board(rules.player, setup.player_clips);
    return std::make_shared<const Setup>(std::move(setup));
}

std::size_t count_pickups(const Level& level, const Rules& rules) {
    std::size_t count = level.pickups().size();
    for (const Entity& enemy : level.enemies()) {
        if (const EnemyRules* type = rules.enemy(enemy.type)) count += type->drops.size();
    }
    return count;
}

void allocate_state(World& world, std::size_t enemies, std::size_t pickups) {
    const std::size_t doors = world.terrain.doors().size();
    const std::size_t secrets = world.terrain.secrets().size();
    const std::size_t intel = world.setup->intel.size();
    const bool match = world.setup->match != MatchRole::None;
    world.arena = Arena(Arena::capacity_for<Progress>() + Arena::capacity_for<Player>(kMaxPlayers) +
                        Arena::capacity_for<Enemy>(enemies) + Arena::capacity_for<Pickup>(pickups) +
                        Arena::capacity_for<DoorState>(doors) + Arena::capacity_for<SecretState>(secrets) +
                        Arena::capacity_for<IntelState>(intel) +
                        (match ? Arena::capacity_for<MatchState>() + Arena::capacity_for<int>(pickups) : 0));
    world.progress = world.arena.make<Progress>().data();
    world.players = world.arena.make<Player>(kMaxPlayers);
    world.enemies = world.arena.make<Enemy>(enemies);
    world.pickups = world.arena.make<Pickup>(pickups);
    world.doors = world.arena.make<DoorState>(doors);
    world.secrets = world.arena.make<SecretState>(secrets);
    world.intel = world.arena.make<IntelState>(intel);
    if (!match) return;
    world.match = world.arena.make<MatchState>().data();
    world.pickup_returns = world.arena.make<int>(pickups);
}

void allocate_scratch(World& world) {
    const Setup& setup = *world.setup;
    const Cell size = world.terrain.size();
    std::vector<Vec2> lamps;
    world.scratch.lamps = PointIndex(size, count_of(setup.lamps), kUsualLampReach);
    for (const Entity& lamp : setup.lamps) {
        world.scratch.lamps.place(count_of(lamps), lamp.at);
        lamps.push_back(lamp.at);
    }
    world.paths = PathGrid(world.terrain, lamps, setup.rules.lamp.radius + setup.largest_enemy_radius,
                           count_of(world.enemies));
    world.scratch.enemies = PointIndex(size, count_of(world.enemies), kUsualEnemyReach);
    world.scratch.pickups = PointIndex(size, count_of(world.pickups), kUsualPickupReach);
    world.scratch.bearings.reserve(world.enemies.size());
    world.scratch.cached_bearings.resize(world.enemies.size());
    world.scratch.sight_blockers.resize(world.enemies.size());
    // More than a tick of eight shotguns, or of a blast that wakes and kills everyone, gives rise to.
    world.events.reserve(1024 + 8 * world.enemies.size() + world.doors.size());
}

void arm_player(Player& player, const Rules& rules, const StartOptions& options) {
    player.loadout = options.loadout ? fit_loadout(*options.loadout, rules) : starting_loadout(rules);
    if (!options.loadout || options.weapon_phase == WeaponPhase::Ready) return;
    const int held = options.loadout->held;
    if (held < 0 || held >= kMaxWeapons || !player.loadout.owned[held]) return;
    if (options.weapon_phase == WeaponPhase::Lowering) player.loadout.held = held;
    player.weapon_phase = options.weapon_phase;
    player.weapon_ticks = options.weapon_ticks;
}

void place_players(World& world, const Level& level, const StartOptions& options) {
    const Rules& rules = world.rules();
    for (int slot = 0; slot < world.setup->slot_count; ++slot) {
        Pose pose = (level.is_arena() ? level.spawns()[slot % level.spawns().size()] : level.player()).pose();
        if (slot == 0 && options.start) pose = *options.start;
        Player& player = world.players[slot];
        player.present = true;
        player.pose = player.previous = {pose.at, wrap_angle(pose.theta)};
        player.health = kFullHealth;
        arm_player(player, rules, options);
        player.keys = {options.gold_key, options.silver_key};
    }
}

std::uint32_t enemy_seed(Vec2 start) {
    const auto seed =
        static_cast<std::uint32_t>(std::llround(1009 * start.x) * 7919 + std::llround(1013 * start.y));
    return seed == 0 ? 1 : seed;
}

void place_enemies(World& world, const Level& level) {
    int next_drop = count_of(level.pickups());
    for (int i = 0; i < count_of(world.enemies); ++i) {
        const Entity& entity = level.enemies()[i];
        Enemy& enemy = world.enemies[i];
        enemy.pose = enemy.previous = enemy.post = entity.pose();
        enemy.goal = entity.at;
        enemy.type = index_named(world.rules().enemies, entity.type);
        if (!enemy.known()) continue;
        const EnemyRules& type = world.rules_of(enemy);
        enemy.living = true;
        enemy.target = entity.target;
        enemy.health = enemy.full_health = type.health * world.setup->difficulty.enemy_health;
        enemy.patrol_radius = entity.patrol_radius;
        enemy.random = enemy_seed(entity.at);
        enemy.first_drop = next_drop;
        enemy.drop_count = count_of(type.drops);
        next_drop += enemy.drop_count;
        if (enemy.patrol_radius > 0) {
            enemy.state = EnemyState::Patrol;
            enemy.patrol_spot = choose_patrol_spot(world, enemy);
        }
    }
}

void place_pickups(World& world, const Level& level, std::uint64_t seed) {
    const Rules& rules = world.rules();
    for (int i = 0; i < count_of(level.pickups()); ++i) {
        const int type = index_named(rules.pickups, level.pickups()[i].type);
        world.pickups[i] = {level.pickups()[i].at, type, type < 0 ? PickupPhase::Absent : PickupPhase::Lying};
    }
    const std::uint64_t level_seed = seed ^ fnv1a(level.settings.map_file);
    for (std::uint64_t i = 0; i < world.enemies.size(); ++i) {
        const Enemy& enemy = world.enemies[i];
        for (int j = 0; j < enemy.drop_count; ++j) {
            const Drop& drop = world.rules_of(enemy).drops[j];
            std::uint64_t state = level_seed ^ (i * kSplitMixStep) ^ ((j + 1U) * kSplitMixFactor);
            const bool rolled = unit_draw(splitmix64(state)) < drop.chance * world.setup->difficulty.supplies;
            const int type = index_named(rules.pickups, drop.pickup);
            world.pickups[enemy.first_drop + j] = {
                enemy.pose.at, type, rolled && type >= 0 ? PickupPhase::Carried : PickupPhase::Absent};
        }
    }
}

}  // namespace

EnemyTimes enemy_times(const EnemyRules& type, const FigureClips& clips) {
    return {.aim = ticks_to_exceed(type.weapon.interval_seconds),
            // Attack tests its timer before adding to it.
            .attack = ticks_to_exceed(type.weapon.attack_seconds) + 1,
            .alert = ticks_to_count_down(type.ai.alert_seconds),
            .pain_cooldown = ticks_to_reach(type.ai.pain_cooldown_seconds),
            .death = death_ticks(type, clips)};
}

World start_still_world(const Level& level, const Rules& rules, const StartOptions& options) {
    if (options.match != MatchRole::None && !(level.enemies().empty() && level.settings.objectives.empty())) {
        Level arena = level;
        arena.entities.of(EntityKind::Enemy).clear();
        arena.settings.objectives.clear();
        return start_still_world(arena, rules, options);
    }
    World world;
    world.terrain = Terrain(level);
    world.setup = make_setup(level, rules, options, world.terrain);
    allocate_state(world, level.enemies().size(), count_pickups(level, rules));
    allocate_scratch(world);
    if (!world.match) place_players(world, level, options);
    place_enemies(world, level);
    place_pickups(world, level, options.seed);
    track_entities(world);
    if (!world.match) run_outcome(world);
    return world;
}

World copy_world(const World& world) {
    World copy{.setup = world.setup, .terrain = world.terrain};
    allocate_state(copy, world.enemies.size(), world.pickups.size());
    allocate_scratch(copy);
    std::ranges::copy(world.arena.used(), copy.arena.used().begin());
    track_entities(copy);
    return copy;
}

World start_world(const Level& level, const Rules& rules, const StartOptions& options) {
    World world = start_still_world(level, rules, options);
    world.scratch.planner = RoutePlanner(world.paths);
    world.scratch.noise = NoiseFlood(world.terrain.size());
    return world;
}

void begin_tick(World& world, std::span<const Command> commands) {
    Progress& progress = *world.progress;
    world.events.clear();
    ++progress.tick;
    if (progress.kills < world.setup->enemy_count) ++progress.clock_ticks;
    world.scratch.cheats = {};
    for (int slot = 0; slot < std::min(kMaxPlayers, count_of(commands)); ++slot)
        world.scratch.cheats[slot] = commands[slot].cheats;
}

void end_tick(World& world, std::span<const Command> commands) {
    static constexpr Command kStandStill;
    const auto command_of = [&](int slot) -> const Command& {
        return slot < count_of(commands) ? commands[slot] : kStandStill;
    };
    const int slots = world.setup->slot_count;
    for (int slot = 0; slot < slots; ++slot) run_player(world, slot, command_of(slot));
    run_projectiles(world);
    if (world.setup->match != MatchRole::Client) collect_pickups(world);
    for (int slot = 0; slot < slots; ++slot) read_intel(world, slot);
    for (int slot = 0; slot < slots; ++slot) run_use(world, slot, command_of(slot).use);
    run_secrets(world);
    run_doors(world);
    if (world.setup->match == MatchRole::None) run_outcome(world);
    if (world.setup->match == MatchRole::Server) run_fighters(world, commands);
}

void tick(World& world, std::span<const Command> commands) {
    begin_tick(world, commands);
    run_enemies(world);
    end_tick(world, commands);
}

Snapshot snapshot(const World& world) {
    return {world.arena.used().begin(), world.arena.used().end()};
}

bool restore(World& world, std::span<const std::byte> snapshot) {
    if (snapshot.size() != world.arena.used().size()) return false;
    std::ranges::copy(snapshot, world.arena.used().begin());
    world.events.clear();
    sync_doors_and_secrets(world);
    track_entities(world);
    return true;
}

std::uint64_t state_hash(const World& world) {
    const std::span<const std::byte> bytes = world.arena.used();
    std::uint64_t hash = bytes.size();
    for (std::size_t at = 0; at < bytes.size(); at += sizeof hash) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes[at], std::min(sizeof word, bytes.size() - at));
        word ^= hash;
        hash = splitmix64(word);
    }
    return hash;
}

}  // namespace earshot
