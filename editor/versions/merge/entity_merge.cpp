#include "editor/versions/merge/entity_merge.h"

#include <fmt/format.h>

#include <utility>

#include "editor/analysis/solver/naming.h"
#include "editor/versions/change_finders.h"
#include "editor/versions/merge/prefab_merge.h"
#include "formats/level_json/entity_json.h"
#include "formats/model/entity_matching.h"
#include "formats/model/limits.h"
#include "formats/native/fragment_text.h"
#include "formats/prefab/instance.h"

namespace earshot {
namespace {

/// One thing, in each version that has it.
struct ThingVersions {
    const Entity* base = nullptr;
    Sides<const Entity*> in;
};

bool is_in_place(const Entity& a, const Entity& b) {
    return distance(a.at, b.at) <= kRoundingSlack;
}

bool is_same_thing(Entity a, const Entity& b) {
    if (is_in_place(a, b)) a.at = b.at;
    a.id = b.id;
    a.number = b.number;
    return a == b;
}

/// The old things in the order of the side that rearranged them, then the new ones.
std::vector<ThingVersions> pair_things(const std::vector<Entity>& base,
                                       const Sides<const std::vector<Entity>*>& lists) {
    std::vector<ThingVersions> things(base.size());
    Sides<std::vector<const Entity*>> added;
    std::optional<MergeSide> rearranged;
    for (const MergeSide side : {MergeSide::Theirs, MergeSide::Ours}) {
        const std::vector<Entity>& list = *lists[side];
        auto became = match_entities(base, list);
        for (const Entity& entity : list) added[side].push_back(&entity);
        for (std::size_t i = 0; i < base.size(); ++i) {
            things[i].base = &base[i];
            if (became[i]) things[i].in[side] = std::exchange(added[side][*became[i]], nullptr);
        }
        std::erase(added[side], nullptr);
        std::erase(became, std::nullopt);
        if (!std::ranges::is_sorted(became)) rearranged = side;
    }
    if (rearranged)
        std::ranges::stable_sort(things, {},
                                 [&](const ThingVersions& thing) { return thing.in[*rearranged]; });

    // Whichever side is ours, the result is the same.
    const auto places = [](const std::vector<const Entity*>& list) {
        std::vector<std::pair<double, double>> all;
        all.reserve(list.size());
        for (const Entity* entity : list) all.emplace_back(entity->at.y, entity->at.x);
        return all;
    };
    const MergeSide first = places(added.theirs) < places(added.ours) ? MergeSide::Theirs : MergeSide::Ours;
    // Two that were added in one place are one thing.
    std::multimap<std::pair<double, double>, std::size_t> unpaired;
    for (const Entity* entity : added[first]) {
        unpaired.emplace(std::pair(entity->at.x, entity->at.y), things.size());
        things.emplace_back().in[first] = entity;
    }
    for (const Entity* entity : added[other_side(first)]) {
        const auto [twin, end] = unpaired.equal_range({entity->at.x, entity->at.y});
        (twin == end ? things.emplace_back() : things[unpaired.extract(twin).mapped()])
            .in[other_side(first)] = entity;
    }
    return things;
}

struct MergedFields {
    Entity entity;  ///< In a clash it has mine.
    bool clashed = false;
};

/// An instance was then made from the merged prefab, just as the prefab's own file comes out.
void merge_prefab_sources(const Entity& base, Entity& mine, Entity& theirs, const Rules& rules) {
    if (mine.source == base.source || theirs.source == base.source || mine.type != theirs.type) return;
    const auto was = parse_fragment(base.source, "");
    const auto ours = parse_fragment(mine.source, "");
    const auto other = parse_fragment(theirs.source, "");
    if (!was || !ours || !other) return;
    mine.source = make_prefab(merge_prefabs(*was, {*ours, *other}, rules).fragment)->source;
    theirs.source = mine.source;
}

MergedFields merge_fields(const Entity& base, Entity mine, Entity theirs, const Rules& rules) {
    merge_prefab_sources(base, mine, theirs, rules);
    // Half of each side's place or direction would be nobody's.
    if (is_in_place(theirs, base)) theirs.at = mine.at;
    const Vec2 at = is_in_place(mine, base) ? theirs.at : mine.at;
    bool clashed = distance(at, theirs.at) > kRoundingSlack;
    if (mine.direction != base.direction && theirs.direction != base.direction)
        clashed = std::exchange(theirs.direction, mine.direction) != mine.direction || clashed;

    const auto object_of = [&](Entity entity) {
        entity.at = at;
        return write_entity(entity);
    };
    const MergedJson merged = merge_json(object_of(base), object_of(mine), object_of(theirs));
    FirstError fault;
    Entity entity = read_entity(JsonReader(merged.value, fault), base.kind());
    if (fault.error) return {mine, true};
    if (mine.foreign.empty() && theirs.foreign.empty()) entity.foreign.clear();
    if (base.kind() == EntityKind::Marker) {
        // Its object does not say what kind of marker it is.
        const Entity& retyped = mine.type != base.type ? mine : theirs;
        clashed = clashed || (theirs.type != base.type && theirs.type != retyped.type);
        entity.type = retyped.type;
        entity.list = retyped.list;
    }
    return {std::move(entity), clashed || !merged.clashes.empty()};
}

bool fits(const Entity& entity, Tile tile) {
    return is_passive(entity.kind()) || (is_on_wall(entity.kind()) ? is_wall(tile) : tile == Tile::Floor);
}

class EntityMerge {
public:
    EntityMerge(const Sides<Level>& sides, const Tiles& tiles, const Rules& rules)
        : sides_(sides), tiles_(tiles), rules_(rules) {}

    MergedEntities merged;

    void add(const ThingVersions& thing, EntityKind kind) {
        const Sides<std::optional<Entity>> wanted = outcomes_of(thing);
        const std::optional<Entity>& kept = wanted.ours ? wanted.ours : wanted.theirs;
        if (!kept) return;
        Entity entity = *kept;
        entity.number = number_of(thing);
        const Entity& added = merged.entities.add(kind, std::move(entity));
        if (thing.base) merged.from_base[thing.base->id] = added.id;
        for (const MergeSide side : kBothSides) {
            if (thing.in[side]) merged.from[side][thing.in[side]->id] = added.id;
        }
        if (wanted.ours == wanted.theirs) {
            add_conflict_if_buried(thing, added);
            return;
        }
        MergeConflict conflict{.subject = fmt::format("both sides {} {}", thing.base ? "changed" : "added",
                                                      the(thing.base ? *thing.base : added, rules_)),
                               .at = added.at,
                               .kind = kind,
                               .number = added.number};
        for (const MergeSide side : kBothSides)
            conflict.values[side] = {.summary = summary_of(thing.base, thing.in[side]),
                                     .thing = wanted[side]};
        merged.conflicts.push_back(std::move(conflict));
    }

private:
    /// The thing as it would be if each side had its way. They are equal unless there is a conflict.
    Sides<std::optional<Entity>> outcomes_of(const ThingVersions& thing) const {
        const auto copy = [](const Entity* entity) { return entity ? std::optional(*entity) : std::nullopt; };
        const auto same = [](const Entity* a, const Entity* b) {
            return a && b ? is_same_thing(*a, *b) : a == b;
        };
        const auto [ours, theirs] = thing.in;
        if (same(theirs, thing.base) || same(ours, theirs)) return {copy(ours), copy(ours)};
        if (same(ours, thing.base)) return {copy(theirs), copy(theirs)};
        if (!thing.base || !ours || !theirs) return {copy(ours), copy(theirs)};
        const MergedFields with_ours = merge_fields(*thing.base, *ours, *theirs, rules_);
        return {with_ours.entity, with_ours.clashed ? merge_fields(*thing.base, *theirs, *ours, rules_).entity
                                                    : with_ours.entity};
    }

    /// A text editor renumbers what follows a deleted thing, and Earshot does not. A new thing takes the
    /// next.
    static int number_of(const ThingVersions& thing) {
        if (!thing.base) return 0;
        int number = thing.base->number;
        for (const MergeSide side : kBothSides) {
            if (thing.in[side]) number += thing.in[side]->number - thing.base->number;
        }
        return std::min(number, kMaxEntityNumber);
    }

    std::string summary_of(const Entity* base, const Entity* entity) const {
        if (!entity) return "deleted";
        if (!base) return thing_name(*entity, rules_, Unnamed::Plain);
        std::vector<std::string> parts = entity_differences(*base, *entity, rules_);
        if (!is_in_place(*base, *entity))
            parts.insert(parts.begin(), "moved to " + coordinates_of(entity->at));
        return parts.empty() ? "changed" : fmt::format("{}", fmt::join(parts, ", "));
    }

    /// One side put it where the other has built a wall, or taken one away.
    void add_conflict_if_buried(const ThingVersions& thing, const Entity& entity) {
        const Cell cell = entity.cell();
        if (fits(entity, tile_at(tiles_, cell)) || (thing.base && is_in_place(*thing.base, entity))) return;
        const MergeSide placer =
            thing.in.ours && is_in_place(*thing.in.ours, entity) ? MergeSide::Ours : MergeSide::Theirs;
        const Tile was = tile_at(sides_[placer].tiles, cell);
        if (!fits(entity, was)) return;

        MergeConflict conflict{
            .subject = fmt::format("one side put {} in a cell that the other changed", the(entity, rules_)),
            .at = entity.at,
            .kind = entity.kind(),
            .number = entity.number};
        conflict.values[placer] = {thing_name(entity, rules_, Unnamed::Plain), {{cell, was}}, entity};
        ConflictValue& other = conflict.values[other_side(placer)];
        other.summary = name_of(tile_at(tiles_, cell), rules_.game);
        if (const Entity* unmoved = thing.in[other_side(placer)]) {
            other.thing = entity;
            other.thing->at = unmoved->at;
        }
        merged.conflicts.push_back(std::move(conflict));
    }

    const Sides<Level>& sides_;
    const Tiles& tiles_;
    const Rules& rules_;
};

}  // namespace

MergedEntities merge_entities(const Level& base, const Sides<Level>& sides, const Tiles& tiles,
                              const Rules& rules) {
    EntityMerge merge(sides, tiles, rules);
    for (const EntityKind kind : kEntityKindsInListOrder) {
        const Sides<const std::vector<Entity>*> lists{&sides.ours.entities.of(kind),
                                                      &sides.theirs.entities.of(kind)};
        for (const ThingVersions& thing : pair_things(base.entities.of(kind), lists)) merge.add(thing, kind);
    }
    return std::move(merge.merged);
}

}  // namespace earshot
