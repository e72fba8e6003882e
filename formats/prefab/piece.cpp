#include "formats/prefab/piece.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <tuple>

#include "formats/model/entity_matching.h"
#include "formats/prefab/thing_fields.h"

namespace earshot {
namespace {

using Matches = std::vector<std::optional<std::size_t>>;

/// Which of `count` entities nothing has become.
std::vector<bool> unmatched(const Matches& matches, std::size_t count) {
    std::vector<bool> left(count, true);
    for (const auto& match : matches) {
        if (match) left[*match] = false;
    }
    return left;
}

/// Two versions of a prefab have their things' numbers too, which tell a thing that was both moved and
/// changed.
Matches match_versions(std::span<const Entity> from, std::span<const Entity> to) {
    Matches matches = match_entities(from, to);
    const std::vector<bool> is_new = unmatched(matches, to.size());
    for (std::size_t i = 0; i < from.size(); ++i) {
        const auto same = std::ranges::lower_bound(to, from[i].number, {}, &Entity::number);
        if (!matches[i] && same != to.end() && same->number == from[i].number && is_new[same - to.begin()])
            matches[i] = same - to.begin();
    }
    return matches;
}

/// One thing in the three versions of a merge. It is missing from those in which it is null.
struct ThingVersions {
    const Entity* from = nullptr;
    const Entity* to = nullptr;
    const Entity* target = nullptr;
};

void match_things(std::span<const Entity> from, std::span<const Entity> to, std::span<const Entity> target,
                  std::vector<ThingVersions>& things) {
    const Matches in_to = match_versions(from, to);
    const Matches in_target = match_entities(from, target);
    for (std::size_t i = 0; i < from.size(); ++i) {
        if (in_target[i])
            things.push_back({&from[i], in_to[i] ? &to[*in_to[i]] : nullptr, &target[*in_target[i]]});
    }
    // A new thing that the target has placed for itself is not placed twice.
    const std::vector<bool> is_own = unmatched(in_target, target.size());
    std::map<std::tuple<double, double, std::string_view>, const Entity*> own;
    for (std::size_t i = 0; i < target.size(); ++i) {
        if (is_own[i]) own[{target[i].at.x, target[i].at.y, target[i].type}] = &target[i];
    }
    const std::vector<bool> is_new = unmatched(in_to, to.size());
    for (std::size_t i = 0; i < to.size(); ++i) {
        if (is_new[i]) things.push_back({nullptr, &to[i], own[{to[i].at.x, to[i].at.y, to[i].type}]});
    }
}

/// From the ids of things in one version to those that they have, or are to have, in the target.
std::map<std::string, std::string> target_ids(std::span<const ThingVersions> things,
                                              const Entity* ThingVersions::* version) {
    std::map<std::string, std::string> ids;
    for (const ThingVersions& thing : things) {
        const std::string id = thing.*version ? reference_id(*(thing.*version)) : "";
        if (id.empty()) continue;
        const std::string own = thing.target ? reference_id(*thing.target) : "";
        const Cell cell = (thing.target ? thing.target : thing.to)->cell();
        ids[id] = own.empty() ? fmt::format("{}@{},{}", id.substr(0, id.find('@')), cell.x, cell.y) : own;
    }
    return ids;
}

void merge_things(std::span<const ThingVersions> things, const std::set<EntityId>& spared,
                  PieceMerge& merge) {
    const auto old_ids = target_ids(things, &ThingVersions::from);
    const auto new_ids = target_ids(things, &ThingVersions::to);
    for (const auto& [from, to, target] : things) {
        if (!target) {
            merge.patch.added.push_back(with_ids(*to, new_ids));
        } else if (!to) {
            const bool goes =
                !spared.contains(target->id) && is_same_thing(with_ids(*from, old_ids), *target);
            if (goes) merge.patch.removed.push_back(target->id);
            merge.kept += goes ? 0 : 1;
        } else {
            const Entity wanted = with_ids(*to, new_ids);
            MergedThing merged = merge_thing(from ? with_ids(*from, old_ids) : wanted, wanted, *target);
            if (const std::string id = reference_id(wanted); !id.empty()) set_reference_id(merged.thing, id);
            merge.kept += merged.kept ? 1 : 0;
            if (merged.thing != *target) merge.patch.changed.push_back(std::move(merged.thing));
        }
    }
}

void merge_tiles(const Piece& from, const Piece& to, const Piece& target, PieceMerge& merge) {
    for (const auto& [cell, tile] : to.tiles) {
        const auto own = target.tiles.find(cell);
        const auto old = from.tiles.find(cell);
        const bool grown = old == from.tiles.end();
        if (own == target.tiles.end() || own->second == tile || (!grown && old->second == tile)) continue;
        if (grown ? !is_door(own->second) : own->second == old->second) {
            merge.patch.tiles[cell] = tile;
        } else {
            ++merge.kept;
        }
    }
}

}  // namespace

Piece piece_of(const Fragment& fragment, const GameDefinition& game) {
    const GridTransform to_origin{.shift = fragment.origin * -1};
    Piece piece{.bounds = {to_origin.shift, fragment.tiles.size() + to_origin.shift}};
    for_each_cell(fragment.tiles.bounds(), [&](Cell cell) {
        if (const auto tile = fragment.tiles[cell]; tile && tile != Tile::Exit)
            piece.tiles[cell - fragment.origin] = *tile;
    });
    fragment.entities.for_each([&](Entity thing) {
        const EntityKind kind = thing.kind();
        thing.name.clear();
        if (is_prefab_content(kind)) piece.things.add(kind, moved_thing(std::move(thing), to_origin, game));
    });
    return piece;
}

Fragment fragment_of(const Piece& piece, const GameDefinition& game) {
    Fragment fragment{.tiles = Grid<std::optional<Tile>>(piece.bounds.size()),
                      .origin = piece.bounds.begin * -1};
    for (const auto& [cell, tile] : piece.tiles) fragment.tiles[cell + fragment.origin] = tile;
    piece.things.for_each([&](Entity thing) {
        const EntityKind kind = thing.kind();
        thing.name.clear();
        fragment.entities.add(kind, moved_thing(std::move(thing), {.shift = fragment.origin}, game));
    });
    return fragment;
}

Piece transformed(const Piece& piece, const GridTransform& move, const GameDefinition& game) {
    Piece moved{.bounds = move(piece.bounds)};
    for (const auto& [cell, tile] : piece.tiles) moved.tiles[move(cell)] = tile;
    piece.things.for_each([&](const Entity& thing) {
        moved.things.of(thing.kind()).push_back(moved_thing(thing, move, game));
    });
    return moved;
}

Piece cut_from(const Level& level, const Piece& shape) {
    Piece piece{.bounds = shape.bounds};
    for (const Cell cell : std::views::keys(shape.tiles)) {
        if (level.tiles.value_or(cell, Tile::Exit) != Tile::Exit) piece.tiles[cell] = level.tiles[cell];
    }
    level.entities.for_each([&](const Entity& thing) {
        if (is_prefab_content(thing.kind()) && shape.bounds.contains(thing.cell()) &&
            shape.covers(thing.cell()))
            piece.things.of(thing.kind()).push_back(thing);
    });
    return piece;
}

PieceMerge merge_changes(const Piece& from, const Piece& to, const Piece& target,
                         const std::set<EntityId>& spared) {
    PieceMerge merge;
    merge_tiles(from, to, target, merge);
    std::vector<ThingVersions> things;
    for (const EntityKind kind : kEntityKinds)
        match_things(from.things.of(kind), to.things.of(kind), target.things.of(kind), things);
    merge_things(things, spared, merge);
    return merge;
}

Piece with_changes(Piece target, const Piece& from, const Piece& to) {
    const LevelPatch patch = merge_changes(from, to, target).patch;
    apply_patch(patch, target.things);
    for (const auto& [cell, tile] : patch.tiles) target.tiles[cell] = tile;
    if (from.bounds == to.bounds) return target;
    std::erase_if(target.tiles, [&](const auto& entry) { return !to.tiles.contains(entry.first); });
    target.tiles.insert(to.tiles.begin(), to.tiles.end());
    target.bounds = to.bounds;
    return target;
}

}  // namespace earshot
