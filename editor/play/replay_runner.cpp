#include "editor/play/replay_runner.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "formats/model/hit_mask.h"

namespace earshot {
namespace {

constexpr std::size_t kDecodedBytesKept = std::size_t{12} << 20U;
/// For the rules and the lists of a pack.
constexpr std::size_t kBytesBesideTheLevel = std::size_t{96} << 10U;
/// Above the serials that `adopt_replay` makes up.
constexpr std::uint32_t kFirstFillerSerial = 0xF000'0000;

bool same_shapes(const Clip& a, const Clip& b) {
    return std::ranges::equal(a, b, [](const SharedPicture& one, const SharedPicture& other) {
        return one->size() == other->size() &&
               std::ranges::equal(one->values(), other->values(), {}, is_solid, is_solid);
    });
}

/// Gives the bytes of the silhouettes that had to stay.
std::size_t apply_pictures(const AssetPack& art, Bundle& bundle) {
    std::set<std::string> figures{bundle.rules.player.figure_clips};
    for (const Entity& enemy : bundle.level.enemies()) figures.insert(enemy.type);
    AssetPack pack = art;
    for (const std::string& figure : figures) {
        for (const std::string_view ending : kFigureClipEndings) {
            const std::string front = figure + std::string(ending);
            pack.clips.erase(front);
            for (int side = 2; side <= kFigureViews; ++side)
                pack.clips.erase(front + "@" + std::to_string(side));
        }
    }
    std::size_t bytes = 0;
    for (const auto& [name, masks] : bundle.pictures ? bundle.pictures->clips : decltype(pack.clips)()) {
        const Clip* drawn = art.clip(name);
        const bool fits = drawn != nullptr && same_shapes(*drawn, masks);
        pack.clips[name] = fits ? *drawn : masks;
        if (!fits) bytes += masks.size() * masks.front()->values().size_bytes();
    }
    bundle.pictures = std::make_shared<const AssetPack>(std::move(pack));
    return bytes;
}

void fit_id_map(EntityIdMap& id_map, const Level& level) {
    for (std::size_t kind = 0; kind < kCarriedKinds.size(); ++kind) {
        std::vector<std::uint32_t>& serials = id_map.serials[kind];
        const std::size_t count = level.entities.of(kCarriedKinds[kind]).size();
        while (serials.size() < count)
            serials.push_back(kFirstFillerSerial + static_cast<std::uint32_t>(serials.size()));
        serials.resize(count);
    }
}

void apply_names(const EntityIdMap& id_map, Level& level) {
    std::vector<Entity>& enemies = level.entities.of(EntityKind::Enemy);
    for (std::size_t i = 0; i < enemies.size(); ++i) {
        const auto named = id_map.enemy_names.find(id_map.enemies()[i]);
        if (named != id_map.enemy_names.end()) enemies[i].name = named->second;
    }
}

}  // namespace

Result<std::shared_ptr<const Bundle>> ReplayRunner::bundle(std::size_t edits) {
    if (const auto found = std::ranges::find(decoded_, edits, &Decoded::edits); found != decoded_.end())
        return found->bundle;
    Result<Bundle> read = bundle_after(recording.replay, edits, recording.source);
    if (!read) return fail(read);
    fit_id_map(recording.id_maps[edits], read->level);
    apply_names(recording.id_maps[edits], read->level);
    const std::size_t bytes = apply_pictures(*pictures_, *read) + kBytesBesideTheLevel +
                              read->level.tiles.values().size_bytes() +
                              read->level.entities.size() * sizeof(Entity);
    decoded_.push_back({edits, std::make_shared<const Bundle>(std::move(*read)), bytes});
    const auto add = [](std::size_t sum, const Decoded& one) { return sum + one.bytes; };
    while (decoded_.size() > 2 &&
           std::accumulate(decoded_.begin(), decoded_.end(), std::size_t{0}, add) > kDecodedBytesKept)
        decoded_.pop_front();
    return decoded_.back().bundle;
}

Result<> ReplayRunner::load_world(World& world, WorldSource& world_source, std::size_t edits) {
    auto found = bundle(edits);
    if (!found) return fail(found);
    world = start_replay(recording.replay, **found);
    world_source = {edits, std::move(*found), snapshot(world)};
    return {};
}

Result<bool> ReplayRunner::make_due_edit(World& world, WorldSource& world_source) {
    const std::vector<ReplayEdit>& edits = recording.replay.edits;
    if (world_source.edits == edits.size() || edits[world_source.edits].tick != world.now()) return false;
    World fresh;
    WorldSource next;
    if (const auto loaded = load_world(fresh, next, world_source.edits + 1); !loaded) return fail(loaded);
    carry_over(world, world_source.bundle->level, fresh, next.bundle->level,
               edits[world_source.edits].entity_origins);
    world = std::move(fresh);
    world_source = std::move(next);
    return true;
}

void ReplayRunner::cut(int tick) {
    Replay& replay = recording.replay;
    replay.commands.truncate(tick);
    replay.track.truncate(tick);
    std::erase_if(replay.edits, [&](const ReplayEdit& edit) { return edit.tick >= tick; });
    std::erase_if(replay.notes, [&](const ReplayNote& note) { return note.tick > tick; });
    recording.id_maps.resize(replay.edits.size() + 1);
    std::erase_if(decoded_, [&](const Decoded& one) { return one.edits > replay.edits.size(); });
}

}  // namespace earshot
