#include "formats/prefab/thing_fields.h"

#include <functional>
#include <set>
#include <tuple>

#include "formats/properties/links.h"
#include "formats/rules_json/property_value.h"

namespace earshot {
namespace {

constexpr std::tuple kExactFields{&Entity::type,  &Entity::target, &Entity::patrol_radius, &Entity::direction,
                                  &Entity::title, &Entity::text,   &Entity::list};

/// Moving a thing rounds its place.
bool is_same_place(Vec2 a, Vec2 b) {
    return distance(a, b) < 1e-6;
}

bool is_same_key_value(const Json* a, const Json* b) {
    if (a == nullptr || b == nullptr) return a == b;
    const auto one = point_from_json(*a);
    const auto other = point_from_json(*b);
    if (!one || !other) return print_json_line(*a) == print_json_line(*b);
    const auto rest = [](Json point) { return print_json_line(point.set("x", {}).set("y", {})); };
    return is_same_place(*one, *other) && rest(*a) == rest(*b);
}

/// Whether the change of one value is to be made.
template <class Value, class Equal>
bool takes_change(const Value& from, const Value& to, const Value& target, Equal equal, MergedThing& merged) {
    if (equal(from, to) || equal(target, to)) return false;
    merged.kept = merged.kept || !equal(target, from);
    return equal(target, from);
}

void merge_custom_keys(const Entity& from, const Entity& to, MergedThing& merged) {
    if (from.foreign == to.foreign) return;
    const Json old = custom_keys(from);
    const Json wanted = custom_keys(to);
    const Json own = custom_keys(merged.thing);
    std::set<std::string_view> keys{kReferenceKey};
    for (const Json* object : {&wanted, &old}) {
        for (const Json& member : object->items) {
            const Json* value = wanted.find(member.key);
            if (keys.insert(member.key).second &&
                takes_change(old.find(member.key), value, own.find(member.key), is_same_key_value, merged))
                set_custom_key(merged.thing, member.key, value ? std::optional(*value) : std::nullopt);
        }
    }
}

}  // namespace

Entity moved_thing(Entity thing, const GridTransform& move, const GameDefinition& game) {
    thing = move(std::move(thing));
    move_points(thing, game,
                [&](Vec2 point) { return move(point) == point ? point : round_position(move(point)); });
    return thing;
}

std::string reference_id(const Entity& thing) {
    const std::optional<Json> id = thing.foreign.empty() ? std::nullopt : id_of(thing);
    return id && id->kind == Json::Kind::String ? id->text : "";
}

void set_reference_id(Entity& thing, const std::string& id) {
    set_custom_key(thing, kReferenceKey, Json::string(id));
}

Entity with_ids(Entity thing, const std::map<std::string, std::string>& ids) {
    if (ids.empty() || thing.foreign.empty()) return thing;
    const Json keys = custom_keys(thing);
    for (const Json& member : keys.items) {
        const auto found = member.kind == Json::Kind::String ? ids.find(member.text) : ids.end();
        if (found != ids.end()) set_custom_key(thing, member.key, Json::string(found->second));
    }
    return thing;
}

MergedThing merge_thing(const Entity& from, const Entity& to, const Entity& target) {
    MergedThing merged{target};
    const auto merge_field = [&](auto field, auto equal) {
        if (takes_change(from.*field, to.*field, target.*field, equal, merged))
            merged.thing.*field = to.*field;
    };
    std::apply([&](auto... fields) { (merge_field(fields, std::equal_to()), ...); }, kExactFields);
    merge_field(&Entity::at, is_same_place);
    merge_field(&Entity::theta, is_same_facing);
    merge_custom_keys(from, to, merged);
    return merged;
}

bool is_same_thing(const Entity& a, const Entity& b) {
    return merge_thing(a, b, a).thing == a;
}

}  // namespace earshot
