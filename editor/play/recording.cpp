#include "editor/play/recording.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>

#include "formats/model/names.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

static_assert(kCarriedKinds.back() == EntityKind::Enemy);

/// Far above any that a document hands out.
constexpr std::uint32_t kFirstUnmatchedSerial = 0x8000'0000;

auto played_fields(const Entity& entity) {
    return std::tie(entity.type, entity.at.x, entity.at.y, entity.theta, entity.target, entity.patrol_radius,
                    entity.direction, entity.title, entity.text);
}

/// Gives each of `recorded` that has no serial yet that of the first unclaimed one of `open` with the same
/// key.
template <class KeyOf>
void match_by(KeyOf key_of, const std::vector<Entity>& recorded, const std::vector<Entity>& open,
              std::vector<std::uint32_t>& serials, std::vector<bool>& claimed) {
    std::multimap<decltype(key_of(open.front())), std::size_t> waiting;
    for (std::size_t i = 0; i < open.size(); ++i) {
        if (!claimed[i]) waiting.emplace(key_of(open[i]), i);
    }
    for (std::size_t i = 0; i < recorded.size(); ++i) {
        const auto key = key_of(recorded[i]);
        const auto found = waiting.lower_bound(key);
        if (serials[i] < kFirstUnmatchedSerial || found == waiting.end() || found->first != key) continue;
        serials[i] = open[found->second].id.serial;
        claimed[found->second] = true;
        waiting.erase(found);
    }
}

/// Only those that differ from what `serials` alone would give them.
void name_enemies(EntityIdMap& id_map, const Level& open) {
    for (int i = 0; i < count_of(id_map.enemies()); ++i) {
        const std::uint32_t serial = id_map.enemies()[i];
        const Entity* enemy = open.entities.find({EntityKind::Enemy, serial});
        if (enemy != nullptr && (is_named(*enemy) || enemy->number != i))
            id_map.enemy_names[serial] = thing_name(*enemy, {}, Unnamed::Numbered);
    }
}

}  // namespace

int EntityIdMap::index_of_enemy(std::uint32_t serial) const {
    const auto found = std::ranges::find(enemies(), serial);
    return found == enemies().end() ? -1 : static_cast<int>(found - enemies().begin());
}

EntityIdMap id_map_of(const Level& level) {
    EntityIdMap id_map;
    for (std::size_t kind = 0; kind < kCarriedKinds.size(); ++kind) {
        for (const Entity& entity : level.entities.of(kCarriedKinds[kind]))
            id_map.serials[kind].push_back(entity.id.serial);
    }
    name_enemies(id_map, level);
    return id_map;
}

EntityOrigins origins_between(const EntityIdMap& before, const EntityIdMap& after) {
    EntityOrigins entity_origins;
    for (std::size_t kind = 0; kind < kCarriedKinds.size(); ++kind) {
        std::unordered_map<std::uint32_t, int> places;
        for (int i = 0; i < count_of(before.serials[kind]); ++i) places.emplace(before.serials[kind][i], i);
        for (const std::uint32_t serial : after.serials[kind]) {
            const auto found = places.find(serial);
            entity_origins.origins[kind].push_back(found == places.end() ? -1 : found->second);
        }
    }
    return entity_origins;
}

Result<Recording> begin_recording(const EditedLevel& edited, StartOptions start) {
    auto bytes = encode_bundle(edited.level, edited.rules, edited.pictures.get());
    if (!bytes) return fail(bytes);
    start.pictures = nullptr;
    return Recording{
        {.bundle = std::make_shared<const std::string>(std::move(*bytes)), .start = std::move(start)},
        {id_map_of(edited.level)}};
}

std::optional<int> tick_decided(const World& world) {
    return world.progress->outcome == Outcome::Playing ? std::nullopt
                                                       : std::optional(world.progress->ended_at);
}

void end_recording(Recording& recording, const World& world) {
    end_replay(recording.replay, world);
    recording.decided_at = tick_decided(world);
}

Recording adopt_replay(Replay replay, const Level& last, const Level& open) {
    std::vector<EntityIdMap> id_maps(replay.edits.size() + 1);
    std::uint32_t unmatched = kFirstUnmatchedSerial;
    for (std::size_t kind = 0; kind < kCarriedKinds.size(); ++kind) {
        const std::vector<Entity>& recorded = last.entities.of(kCarriedKinds[kind]);
        const std::vector<Entity>& present = open.entities.of(kCarriedKinds[kind]);
        std::vector<std::uint32_t>& serials = id_maps.back().serials[kind];
        while (serials.size() < recorded.size()) serials.push_back(unmatched++);
        std::vector<bool> claimed(present.size());
        match_by(played_fields, recorded, present, serials, claimed);
        match_by([](const Entity& entity) { return std::tie(entity.type); }, recorded, present, serials,
                 claimed);

        // Backwards through the edits. ReplayRunner fits each list to its level, which is not known here.
        for (std::size_t edit = replay.edits.size(); edit-- > 0;) {
            const std::vector<int>& origins = replay.edits[edit].entity_origins.origins[kind];
            const std::vector<std::uint32_t>& later = id_maps[edit + 1].serials[kind];
            std::vector<std::uint32_t>& earlier = id_maps[edit].serials[kind];
            const int count = edit > 0 ? count_of(replay.edits[edit - 1].entity_origins.origins[kind])
                              : origins.empty() ? 0
                                                : std::ranges::max(origins) + 1;
            while (count_of(earlier) < count) earlier.push_back(unmatched++);
            for (std::size_t i = 0; i < std::min(origins.size(), later.size()); ++i) {
                if (origins[i] >= 0 && origins[i] < count) earlier[origins[i]] = later[i];
            }
        }
    }
    for (EntityIdMap& id_map : id_maps) name_enemies(id_map, open);
    const std::optional<int> decided_at = replay.track.totals().decided_at;
    return {.replay = std::move(replay),
            .id_maps = std::move(id_maps),
            .decided_at = decided_at,
            .borrowed = true};
}

std::string describe_ending(const Replay& replay, std::optional<int> decided_at) {
    constexpr auto kWords =
        std::to_array<std::string_view>({"stopped", "finished", "died", "got stuck", "ran out of time"});
    return fmt::format("{} at {}", kWords[static_cast<std::size_t>(replay.ending)],
                       time_at_tick(decided_at.value_or(replay.ticks())));
}

}  // namespace earshot
