#include "formats/prefab/instance.h"

#include <fmt/core.h>

#include <algorithm>

#include "formats/model/limits.h"
#include "formats/model/names.h"
#include "formats/native/fragment_text.h"

namespace earshot {
namespace {

GridTransform place_of(const Entity& link) {
    const Cell x_axis = link.direction;
    GridTransform place{x_axis, Cell{-x_axis.y, x_axis.x} * (link.mirrored ? -1 : 1)};
    place.shift = link.cell() - place(Cell());
    return place;
}

/// Null unless the text is a fragment.
SharedPrefab read_source(const std::string& source) {
    const auto fragment = parse_fragment(source, "");
    return fragment ? make_prefab(*fragment) : nullptr;
}

/// What brings an instance to another version of its prefab, and keeps its own changes.
PieceMerge plan_update(const Level& level, const Instance& instance, const Prefab& prefab,
                       const std::set<EntityId>& spared, const GameDefinition& game) {
    const Piece from = instance.pristine(game);
    const Piece to = transformed(prefab.piece(game), instance.place, game);
    Piece present = cut_from(level, from);
    present.tiles.merge(cut_from(level, to).tiles);
    PieceMerge merge = merge_changes(from, to, present, spared);
    std::erase_if(merge.patch.added,
                  [&](const Entity& thing) { return !level.tiles.contains(thing.cell()); });
    Entity& link = merge.patch.changed.emplace_back(*instance.link);
    link.source = prefab.source;
    return merge;
}

}  // namespace

SharedPrefab make_prefab(const Fragment& fragment) {
    // The way back undoes the shift of the things, so their points need not move.
    Piece shape = piece_of(fragment, {});
    Fragment content = fragment_of(shape, {});
    shape.things = {};
    std::string source = print_fragment(content, FragmentLayout::OneLine);
    return std::make_shared<const Prefab>(Prefab{std::move(content), std::move(shape), std::move(source)});
}

std::vector<Instance> instances_of(const Level& level) {
    std::map<std::string_view, SharedPrefab> read;
    std::vector<Instance> instances;
    for (const Entity& link : level.instances()) {
        const auto [entry, is_new] = read.try_emplace(link.source);
        if (is_new) entry->second = read_source(link.source);
        if (entry->second && std::ranges::count(kSides, link.direction) > 0)
            instances.push_back({&link, entry->second, place_of(link)});
    }
    return instances;
}

const Instance* instance_over(std::span<const Instance> instances, std::span<const Cell> cells) {
    const auto area = [](const Instance& instance) {
        const Cell size = instance.made_from->shape.bounds.size();
        return size.x * size.y;
    };
    const Instance* smallest = nullptr;
    for (const Instance& instance : instances) {
        if ((smallest == nullptr || area(instance) < area(*smallest)) && !cells.empty() &&
            std::ranges::all_of(cells, [&](Cell cell) { return instance.covers(cell); }))
            smallest = &instance;
    }
    return smallest;
}

Entity link_to(const std::string& name, const Prefab& prefab, Cell origin) {
    return {.id = {EntityKind::Instance},
            .type = name,
            .at = centre_of(origin),
            .direction = {1, 0},
            .source = prefab.source};
}

Fragment linked_fragment(const std::string& name, const Prefab& prefab) {
    Fragment fragment = prefab.fragment;
    fragment.entities.add(EntityKind::Instance, link_to(name, prefab, fragment.origin));
    fragment.origin = {};
    return fragment;
}

std::set<EntityId> things_to_spare(const Level& level) {
    std::set<EntityId> spared;
    level.entities.for_each([&](const Entity& entity) {
        if (is_named(entity)) spared.insert(entity.id);
    });
    for (const PinnedCheck& check : level.settings.pinned) {
        for (const auto* id : {std::get_if<EntityId>(&check.from), std::get_if<EntityId>(&check.to)}) {
            if (id) spared.insert(*id);
        }
    }
    return spared;
}

InstanceUpdates plan_updates(const Level& level, const GameDefinition& game,
                             const std::function<SharedPrefab(const Instance&)>& latest) {
    InstanceUpdates updates;
    const std::set<EntityId> spared = things_to_spare(level);
    for (const Instance& instance : instances_of(level)) {
        const SharedPrefab prefab = latest(instance);
        if (!prefab || prefab->source == instance.made_from->source) continue;
        PieceMerge merge = plan_update(level, instance, *prefab, spared, game);
        // A level with more could not be opened again.
        if (level.entities.size() + updates.patch.added.size() + merge.patch.added.size() > kMaxEntities)
            break;
        updates.patch.append(std::move(merge.patch));
        updates.kept += merge.kept;
        ++updates.updated[instance.prefab_name()];
    }
    return updates;
}

std::string describe(const InstanceUpdates& updates) {
    std::string text;
    for (const auto& [name, count] : updates.updated) {
        text += fmt::format("{} {} instance{} of \"{}\"", text.empty() ? "updated" : ",", count,
                            count == 1 ? "" : "s", one_short_line(name));
    }
    if (updates.kept > 0)
        text += fmt::format("; kept {} local change{}", updates.kept, updates.kept == 1 ? "" : "s");
    return text;
}

}  // namespace earshot
