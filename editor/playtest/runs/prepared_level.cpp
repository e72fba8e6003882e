#include "editor/playtest/runs/prepared_level.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "runtime/core/random.h"
#include "runtime/sim/loadout.h"

namespace earshot {
namespace {

constexpr int kMinTimeLimit = 15 * 60 * kTicksPerSecond;
/// Time to cross each cell twice.
constexpr int kTicksPerFloorCell = kTicksPerSecond;
/// A first-timer may explore it all, search it all, and then walk back.
constexpr int kFirstTimerRounds = 3;

Level playable_part(const Level& level) {
    Level part{.settings = {.map_file = level.settings.map_file}, .tiles = level.tiles};
    for (const Objective& objective : level.settings.objectives)
        part.settings.objectives.push_back({objective.type});
    level.entities.for_each([&](Entity entity) {
        if (is_passive(entity.kind())) return;
        entity.title = entity.text = entity.foreign = {};
        const EntityKind kind = entity.kind();
        part.entities.add(kind, std::move(entity));
    });
    return part;
}

int default_time_limit(const Level& level, BotStyle style) {
    const auto floor = static_cast<int>(std::ranges::count(level.tiles.values(), Tile::Floor));
    const int rounds = style == BotStyle::FirstTimer ? kFirstTimerRounds : 1;
    return std::clamp(floor * kTicksPerFloorCell * rounds, kMinTimeLimit, kMaxReplayTicks);
}

}  // namespace

PlaytestResults PreparedLevel::empty_results() const {
    return {.terms = terms,
            .taken = std::vector<std::int64_t>(level.pickups().size()),
            .entered = std::vector<std::int64_t>(rooms.list.size()),
            .pacing = {.encounters = std::vector<EncounterTotals>(encounters.enemies.size()),
                       .enemies = std::vector<EnemyTotals>(level.enemies().size())}};
}

Result<std::string> level_version(const Level& level, const Rules& rules, const AssetPack* pictures) {
    const auto essence = encode_bundle(playable_part(level), rules, pictures);
    if (!essence) return fail(essence);
    return fmt::format("{:016x}", fnv1a(*essence));
}

Result<PreparedLevel> prepare_level(Level level, Rules rules, std::shared_ptr<const AssetPack> pictures,
                                    const PlaytestSettings& settings) {
    auto bundle = encode_bundle(level, rules, pictures.get());
    if (!bundle) return fail(bundle);
    const auto version = level_version(level, rules, pictures.get());
    if (!version) return fail(version);

    PreparedLevel prepared{.level = std::move(level),
                           .rules = std::move(rules),
                           .style = settings.style,
                           .skill = settings.skill.value_or(default_skill(settings.style)),
                           .start = {.difficulty = settings.difficulty,
                                     .loadout = settings.loadout,
                                     .pictures = std::move(pictures)},
                           .bundle = std::make_shared<const std::string>(std::move(*bundle))};
    const World world = start_world(prepared.level, prepared.rules, prepared.start);
    prepared.nav = make_nav_data(world);
    prepared.unread_levels = settings.unread_levels;
    prepared.rooms = find_rooms(prepared.level.tiles);
    prepared.encounters = find_encounters(prepared.level, prepared.rules, prepared.rooms);
    prepared.terms = {.version = *version,
                      .bot = std::string(name_of(settings.style)),
                      .difficulty = world.setup->difficulty.name,
                      .max_ticks = settings.max_ticks > 0
                                       ? settings.max_ticks
                                       : default_time_limit(prepared.level, settings.style),
                      .skill = prepared.skill};
    for (std::size_t i = 0; i < prepared.rules.weapons.size(); ++i) {
        if (world.players[0].loadout.owned[i])
            prepared.terms.weapons.push_back(prepared.rules.weapons[i].name);
    }
    return prepared;
}

}  // namespace earshot
