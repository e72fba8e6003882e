#include "formats/properties/links.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "formats/model/limits.h"
#include "formats/rules_json/property_value.h"

namespace earshot {
namespace {

/// Calls `visit(property, value)` for each property of that type that the keys have.
template <class Visit>
void for_each_value(const Entity* owner, const Json& keys, const GameDefinition& game, PropertyType type,
                    const Visit& visit) {
    if (keys.items.empty()) return;
    for (const PropertyDefinition* property : properties_of(owner, game)) {
        const Json* value = property->type == type ? keys.find(property->name) : nullptr;
        if (value) visit(*property, *value);
    }
}

template <class Set>
void move_points_of(const Entity* owner, const Json& keys, const GameDefinition& game, const PointMove& move,
                    const Set& set) {
    for_each_value(
        owner, keys, game, PropertyType::Point, [&](const PropertyDefinition& property, Json value) {
            const std::optional<Vec2> point = point_from_json(value);
            const Vec2 moved = point ? move(*point) : Vec2();
            if (!point || moved == *point) return;
            for (const auto& [key, axis] : {std::pair{"x", &Vec2::x}, {"y", &Vec2::y}}) {
                if (moved.*axis != (*point).*axis)
                    value.set(key, Json::real(std::clamp(moved.*axis, -kMaxCoordinate, kMaxCoordinate)));
            }
            set(property.name, std::move(value));
        });
}

bool has_properties_of(const GameDefinition& game, PropertyType type) {
    return std::ranges::count(game.properties, type, &PropertyDefinition::type) > 0;
}

}  // namespace

ThingsById::ThingsById(const Level& level) {
    // A reference to a thing that is gone must not come to mean a new one.
    const auto reserve = [this](const Json& keys) {
        for (const Json& member : keys.items) {
            if (member.kind == Json::Kind::String) things_[print_json_line(member)];
        }
    };
    reserve(custom_keys(level, {}));
    level.entities.for_each([&](const Entity& entity) {
        const Json keys = custom_keys(entity);
        reserve(keys);
        if (const Json* id = keys.find(kReferenceKey); id != nullptr && id->kind != Json::Kind::Null)
            things_[print_json_line(*id)].push_back(&entity);
    });
}

const std::vector<const Entity*>& ThingsById::named_by(const Json& id) const {
    static const std::vector<const Entity*> kNone;
    const auto found = things_.find(print_json_line(id));
    return found == things_.end() ? kNone : found->second;
}

Json ThingsById::new_id(const Entity& entity) {
    const std::string stem = entity.type.empty() ? std::string(info_of(entity.kind()).word) : entity.type;
    while (true) {
        Json id = Json::string(fmt::format("{}-{}", stem, ++last_number_[stem]));
        if (things_.try_emplace(print_json_line(id)).second) return id;
    }
}

std::optional<Json> id_of(const Entity& entity) {
    const Json keys = custom_keys(entity);
    const Json* id = keys.find(kReferenceKey);
    return id != nullptr && id->kind != Json::Kind::Null ? std::optional(*id) : std::nullopt;
}

void give_own_id(Entity& entity, ThingsById& things) {
    const std::optional<Json> id = id_of(entity);
    if (!id || (!things.named_by(*id).empty() && things.named_by(*id).front()->id != entity.id))
        set_custom_key(entity, kReferenceKey, things.new_id(entity));
}

bool can_refer_to(const PropertyDefinition& property, const Entity& target) {
    return !is_editor_only(target.kind()) && (property.to.empty() || is_one_of(target, property.to));
}

void renew_ids(std::vector<Entity>& copies, const Level& level, const GameDefinition& game) {
    const auto has_id = [](const Entity& copy) { return id_of(copy).has_value(); };
    if (!has_properties_of(game, PropertyType::Reference) || std::ranges::none_of(copies, has_id)) return;
    ThingsById things(level);
    std::set<std::string> brought;
    for (const Entity& copy : copies) {
        if (const auto id = id_of(copy)) brought.insert(print_json_line(*id));
    }
    std::set<std::string> kept;
    std::map<std::string, Json> renamed;
    for (Entity& copy : copies) {
        const std::optional<Json> id = id_of(copy);
        if (!id) continue;
        const std::string text = print_json_line(*id);
        if (things.named_by(*id).empty() && kept.insert(text).second) continue;
        Json fresh = things.new_id(copy);
        while (brought.contains(print_json_line(fresh))) fresh = things.new_id(copy);
        if (!kept.contains(text)) renamed.try_emplace(text, fresh);
        set_custom_key(copy, kReferenceKey, std::move(fresh));
    }
    for (Entity& copy : copies) {
        for_each_value(&copy, custom_keys(copy), game, PropertyType::Reference,
                       [&](const PropertyDefinition& property, const Json& value) {
                           if (const auto found = renamed.find(print_json_line(value));
                               found != renamed.end())
                               set_custom_key(copy, property.name, found->second);
                       });
    }
}

std::vector<PropertyLink> links_of(const Level& level, const GameDefinition& game) {
    std::vector<PropertyLink> links;
    if (!has_properties_of(game, PropertyType::Reference) && !has_properties_of(game, PropertyType::Point))
        return links;
    const ThingsById things(level);
    const auto add_links = [&](const Entity* owner, const Json& keys) {
        const auto add = [&](const PropertyDefinition& property, Vec2 to) -> PropertyLink& {
            return links.emplace_back(PropertyLink{owner ? std::optional(owner->id) : std::nullopt,
                                                   property.name, owner ? owner->at : to, to});
        };
        for_each_value(owner, keys, game, PropertyType::Point, [&](const auto& property, const Json& value) {
            if (const auto point = point_from_json(value)) add(property, *point);
        });
        for_each_value(owner, keys, game, PropertyType::Reference,
                       [&](const auto& property, const Json& value) {
                           const std::vector<const Entity*>& named = things.named_by(value);
                           if (named.empty()) return;
                           PropertyLink& link = add(property, named.front()->at);
                           link.target = named.front()->id;
                           link.id = print_json_line(value);
                       });
    };
    add_links(nullptr, custom_keys(level, game));
    level.entities.for_each([&](const Entity& entity) { add_links(&entity, custom_keys(entity)); });
    return links;
}

void move_points(Entity& entity, const GameDefinition& game, const PointMove& move) {
    if (!has_properties_of(game, PropertyType::Point)) return;
    move_points_of(&entity, custom_keys(entity), game, move, [&](const std::string& key, Json value) {
        set_custom_key(entity, key, std::move(value));
    });
}

void move_points(const Level& level, LevelSettings& settings, const GameDefinition& game,
                 const PointMove& move) {
    if (!has_properties_of(game, PropertyType::Point)) return;
    move_points_of(nullptr, custom_keys(level, game), game, move, [&](const std::string& key, Json value) {
        set_custom_key(level, settings, key, std::move(value));
    });
}

}  // namespace earshot
