#include "editor/document/edit.h"

#include <algorithm>
#include <span>
#include <utility>

namespace earshot {
namespace {

void exchange_with(std::vector<TileSwap>& swaps, Level& level) {
    // One cell may appear twice, so each pass runs against the order of the one before.
    std::ranges::reverse(swaps);
    for (TileSwap& swap : swaps) std::swap(swap.tile, level.tiles.values()[swap.index]);
}

/// One pass over the list, however many entities come and go.
void merge_swaps(std::span<EntitySwap> swaps, std::vector<Entity>& list) {
    std::vector<Entity> merged;
    merged.reserve(list.size() + swaps.size());
    auto next = list.begin();
    for (EntitySwap& swap : swaps) {
        while (next != list.end() && next->id < swap.id) merged.push_back(std::move(*next++));
        std::optional<Entity> old;
        if (next != list.end() && next->id == swap.id) old = std::move(*next++);
        if (swap.entity) merged.push_back(std::move(*swap.entity));
        swap.entity = std::move(old);
    }
    std::move(next, list.end(), std::back_inserter(merged));
    list = std::move(merged);
}

void exchange_with(std::vector<EntitySwap>& swaps, Level& level) {
    for (const EntityKind kind : kEntityKinds) {
        const auto found =
            std::ranges::equal_range(swaps, kind, {}, [](const EntitySwap& swap) { return swap.id.kind; });
        const std::span<EntitySwap> group(found.begin(), found.end());
        std::vector<Entity>& list = level.entities.of(kind);
        const auto in_place = [&](const EntitySwap& swap) {
            return swap.entity && level.entities.find(swap.id);
        };
        if (std::ranges::all_of(group, in_place)) {
            for (EntitySwap& swap : group) std::swap(*swap.entity, list[*level.entities.index_of(swap.id)]);
        } else {
            merge_swaps(group, list);
        }
    }
}

void exchange_with(Tiles& tiles, Level& level) {
    std::swap(tiles, level.tiles);
}

void exchange_with(LevelSettings& settings, Level& level) {
    std::swap(settings, level.settings);
}

std::size_t held_bytes(const std::vector<TileSwap>& swaps) {
    return swaps.capacity() * sizeof(TileSwap);
}

std::size_t held_bytes(const std::vector<EntitySwap>& swaps) {
    std::size_t bytes = swaps.capacity() * sizeof(EntitySwap);
    for (const auto& [id, entity] : swaps) {
        if (!entity) continue;
        bytes += entity->title.size() + entity->text.size() + entity->name.size() + entity->foreign.size() +
                 entity->source.size();
    }
    return bytes;
}

std::size_t held_bytes(const Tiles& tiles) {
    return tiles.values().size_bytes();
}

std::size_t held_bytes(const LevelSettings& settings) {
    return settings.briefing.size() + settings.debrief.size() + settings.editor_foreign.size() +
           settings.pinned.size() * sizeof(PinnedCheck) + settings.style.foreign.size() +
           settings.style.spacing.size();
}

}  // namespace

void exchange(Step& step, Level& level) {
    // Unlike std::visit this cannot throw, and a transaction's destructor comes here.
    const auto exchange_if_held = [&](auto* values) {
        if (values) exchange_with(*values, level);
    };
    [&]<class... Values>(std::variant<Values...>& held) {
        (exchange_if_held(std::get_if<Values>(&held)), ...);
    }(step);
}

std::size_t memory_bytes_of(const Step& step) {
    return sizeof step + std::visit([](const auto& values) { return held_bytes(values); }, step);
}

}  // namespace earshot
