#include "editor/playtest/runs/trial.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "runtime/core/random.h"
#include "runtime/sim/loadout.h"

namespace earshot {
namespace {

constexpr int kLeastTimeLimit = 15 * 60 * kTicksPerSecond;
/// Time to cross each cell twice.
constexpr int kTicksPerFloorCell = kTicksPerSecond;

Level playable_part(const Level& level) {
    Level part{.settings = {.map_file = level.settings.map_file}, .tiles = level.tiles};
    for (const Objective& objective : level.settings.objectives)
        part.settings.objectives.push_back({objective.type});
    level.entities.for_each([&](Entity entity) {
        if (is_editor_only(entity.kind())) return;
        entity.title = entity.text = entity.foreign = {};
        const EntityKind kind = entity.kind();
        part.entities.add(kind, std::move(entity));
    });
    return part;
}

int usual_time_limit(const Level& level) {
    const auto floor = static_cast<int>(std::ranges::count(level.tiles.values(), Tile::Floor));
    return std::clamp(floor * kTicksPerFloorCell, kLeastTimeLimit, kMostReplayTicks);
}

}  // namespace

PlaytestResults Trial::empty_results() const {
    return {.terms = terms,
            .taken = std::vector<std::int64_t>(level.pickups().size()),
            .entered = std::vector<std::int64_t>(rooms.list.size())};
}

Result<Trial> prepare_trial(Level level, Rules rules, std::shared_ptr<const AssetPack> pictures,
                            const TrialSettings& settings) {
    auto bundle = encode_bundle(level, rules, pictures.get());
    if (!bundle) return fail(bundle);
    const auto essence = encode_bundle(playable_part(level), rules, pictures.get());
    if (!essence) return fail(essence);

    Trial trial{.level = std::move(level),
                .rules = std::move(rules),
                .style = settings.style,
                .start = {.difficulty = settings.difficulty,
                          .loadout = settings.loadout,
                          .pictures = std::move(pictures)},
                .bundle = std::make_shared<const std::string>(std::move(*bundle))};
    const World world = start_world(trial.level, trial.rules, trial.start);
    trial.atlas = make_atlas(world);
    trial.unread_levels = settings.unread_levels;
    trial.rooms = find_rooms(trial.level.tiles);
    trial.terms = {
        .version = fmt::format("{:016x}", fnv1a(*essence)),
        .bot = std::string(name_of(settings.style)),
        .difficulty = world.setup->difficulty.name,
        .most_ticks = settings.most_ticks > 0 ? settings.most_ticks : usual_time_limit(trial.level)};
    for (std::size_t i = 0; i < trial.rules.weapons.size(); ++i) {
        if (world.players[0].loadout.owned[i]) trial.terms.weapons.push_back(trial.rules.weapons[i].name);
    }
    return trial;
}

}  // namespace earshot
