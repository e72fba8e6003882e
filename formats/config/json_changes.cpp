#include "formats/config/json_changes.h"

#include <algorithm>
#include <map>

namespace earshot {
namespace {

using ItemOrigins = std::vector<std::optional<std::size_t>>;

/// How many members two objects share. A name counts for more than all the others.
std::size_t json_similarity(const Json& a, const Json& b) {
    std::size_t likeness = 0;
    for (const Json& member : a.items) {
        const Json* other = b.find(member.key);
        if (other != nullptr && same_json(member, *other))
            likeness += member.key == "name" ? a.items.size() : 1;
    }
    return likeness;
}

void match_equal_items(const Json& before, const Json& after, ItemOrigins& origins,
                       std::vector<bool>& taken) {
    std::multimap<std::string, std::size_t> by_text;
    for (std::size_t i = 0; i < before.items.size(); ++i)
        by_text.emplace(print_json_line(before.items[i]), i);
    for (std::size_t i = 0; i < after.items.size(); ++i) {
        const std::string text = print_json_line(after.items[i]);
        const auto found = by_text.lower_bound(text);
        if (found == by_text.end() || found->first != text) continue;
        origins[i] = found->second;
        taken[found->second] = true;
        by_text.erase(found);
    }
}

void match_alike_objects(const Json& before, const Json& after, ItemOrigins& origins,
                         std::vector<bool>& taken) {
    for (std::size_t i = 0; i < after.items.size(); ++i) {
        if (origins[i] || after.items[i].kind != Json::Kind::Object) continue;
        std::size_t best = 0;
        for (std::size_t old = 0; old < before.items.size(); ++old) {
            const std::size_t likeness = taken[old] ? 0 : json_similarity(after.items[i], before.items[old]);
            if (likeness > best) origins[i] = old;
            best = std::max(best, likeness);
        }
        if (origins[i]) taken[*origins[i]] = true;
    }
}

bool keeps_every_place(const ItemOrigins& origins, std::size_t count) {
    for (std::size_t i = 0; i < origins.size(); ++i) {
        if (origins[i] != i) return false;
    }
    return origins.size() == count;
}

/// One side's version of a list.
struct ListSide {
    const Json& list;
    ItemOrigins origins;

    const Json* successor_of(std::size_t origin) const {
        const auto found = std::ranges::find(origins, std::optional(origin));
        return found == origins.end() ? nullptr : &list.items[found - origins.begin()];
    }
};

struct JsonMerge {
    std::vector<std::string>& clashes;

    /// Null stands for a value that is absent.
    std::optional<Json> value(const Json* base, const Json* mine, const Json* theirs,
                              const std::string& path) {
        const auto same = [](const Json* a, const Json* b) {
            return a != nullptr && b != nullptr ? same_json(*a, *b) : a == b;
        };
        const auto copy = [](const Json* side) { return side ? std::optional(*side) : std::nullopt; };
        if (same(mine, base)) return copy(theirs);
        if (same(theirs, base) || same(mine, theirs)) return copy(mine);
        if (mine != nullptr && theirs != nullptr && mine->kind == theirs->kind) {
            const Json nothing{.kind = mine->kind};
            if (mine->kind == Json::Kind::Object) return object(base ? *base : nothing, *mine, *theirs, path);
            if (mine->kind == Json::Kind::Array) return array(base ? *base : nothing, *mine, *theirs, path);
        }
        clashes.push_back(path);
        return copy(mine);
    }

    Json object(const Json& base, const Json& mine, const Json& theirs, const std::string& path) {
        Json merged = Json::object();
        for (const Json* side : {&theirs, &mine}) {
            for (const Json& member : side->items) {
                const std::string& key = member.key;
                if (side == &mine && theirs.find(key) != nullptr) continue;
                auto kept = value(base.find(key), mine.find(key), theirs.find(key), step(path, key));
                if (kept) merged.set(key, std::move(*kept));
            }
        }
        return merged;
    }

    /// In the order of the side that rearranged the list, with the other's new items after those they
    /// followed.
    Json array(const Json& base, const Json& mine, const Json& theirs, const std::string& path) {
        const ListSide my_side{mine, origins_of_items(base, mine)};
        const ListSide their_side{theirs, origins_of_items(base, theirs)};
        const bool i_lead = !keeps_every_place(my_side.origins, base.items.size());
        const ListSide& lead = i_lead ? my_side : their_side;
        const ListSide& other = i_lead ? their_side : my_side;
        Json merged = Json::array();
        ItemOrigins placed;
        for (std::size_t i = 0; i < lead.origins.size(); ++i) {
            const std::optional<std::size_t> origin = lead.origins[i];
            std::optional<Json> kept = lead.list.items[i];
            if (origin) {
                const Json* name = base.items[*origin].find("name");
                kept = value(&base.items[*origin], my_side.successor_of(*origin),
                             their_side.successor_of(*origin),
                             step(path, name ? name->text : std::to_string(*origin)));
            }
            if (!kept) continue;
            merged.items.push_back(std::move(*kept));
            placed.push_back(origin);
        }
        add_what_is_left(base, other, lead, merged, placed);
        return merged;
    }

    /// An item that the leading side removed comes back if the other has edited it.
    static void add_what_is_left(const Json& base, const ListSide& other, const ListSide& lead, Json& merged,
                                 ItemOrigins& placed) {
        std::ptrdiff_t next = 0;
        for (std::size_t i = 0; i < other.origins.size(); ++i) {
            const Json& item = other.list.items[i];
            const std::optional<std::size_t> origin = other.origins[i];
            if (const auto at = std::ranges::find(placed, origin); origin && at != placed.end())
                next = at - placed.begin() + 1;
            if (origin && (lead.successor_of(*origin) != nullptr || same_json(item, base.items[*origin])))
                continue;
            if (std::ranges::any_of(merged.items, [&](const Json& kept) { return same_json(kept, item); }))
                continue;
            merged.items.insert(merged.items.begin() + next, item);
            placed.emplace(placed.begin() + next++);
        }
    }

    static std::string step(const std::string& path, const std::string& key) {
        return path.empty() ? key : path + '.' + key;
    }
};

}  // namespace

bool same_json(const Json& a, const Json& b) {
    if (a.kind != b.kind || a.number != b.number || a.items.size() != b.items.size()) return false;
    if (a.kind == Json::Kind::String) return a.text == b.text;
    for (std::size_t i = 0; i < a.items.size(); ++i) {
        const Json* other = a.items[i].key == b.items[i].key ? &b.items[i] : b.find(a.items[i].key);
        if (other == nullptr || !same_json(a.items[i], *other)) return false;
    }
    return true;
}

std::vector<std::optional<std::size_t>> origins_of_items(const Json& before, const Json& after) {
    ItemOrigins origins(after.items.size());
    std::vector<bool> taken(before.items.size());
    // A number means what it does by its place, as in [near, far].
    if (!after.items.empty() && after.items.front().kind != Json::Kind::Number) {
        match_equal_items(before, after, origins, taken);
        match_alike_objects(before, after, origins, taken);
    }
    std::size_t next = 0;
    for (std::optional<std::size_t>& origin : origins) {
        if (!origin && next < taken.size() && !taken[next]) {
            origin = next;
            taken[next] = true;
        }
        if (origin) next = *origin + 1;
    }
    return origins;
}

Json merge_json(const Json& base, const Json& mine, const Json& theirs, std::vector<std::string>& clashes) {
    return JsonMerge{clashes}.value(&base, &mine, &theirs, "").value_or(mine);
}

}  // namespace earshot
