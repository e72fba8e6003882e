#include "formats/tiled/placed_object.h"

#include <fmt/core.h>

#include <numbers>

#include "formats/level_json/entity_json.h"
#include "formats/level_json/level_json.h"
#include "formats/model/limits.h"
#include "formats/model/parse_real.h"
#include "formats/model/text.h"
#include "formats/tiled/kept_settings.h"
#include "formats/tiled/words.h"

namespace earshot::tiled {
namespace {

double degrees_of(double radians) {
    return radians / std::numbers::pi * 180;
}
double radians_of(double degrees) {
    return degrees / 180 * std::numbers::pi;
}

/// As Tiled writes a position in a .tmx file: to six significant digits.
double rounded(double value) {
    if (value == std::trunc(value) && std::abs(value) < 1e6) return value;
    return parse_real(fmt::format("{:.6g}", value)).value_or(value);
}

/// Whether `shown` is no further from `exact` than that rounding can take it.
bool stands_for(double shown, double exact) {
    return std::abs(shown - exact) <= std::abs(exact) * 5.01e-6 + 1e-12;
}

/// The game's angles have two decimals, so one that rounds to the rotation is the one that was meant.
double theta_of(double rotation) {
    const double round_theta = std::round(radians_of(rotation) * 100) / 100;
    return stands_for(rotation, degrees_of(round_theta)) ? round_theta : radians_of(rotation);
}

Cell direction_of(double rotation) {
    const auto quarters = static_cast<int>(std::round(std::fmod(rotation, 360) / 90));
    return kSides[(quarters + 4) % 4];
}

double rotation_of(const Entity& entity) {
    if (has_facing(entity.kind())) return degrees_of(entity.theta);
    return 90.0 * static_cast<double>((std::ranges::find(kSides, entity.direction) - kSides.begin()) % 4);
}

/// Reads typed properties, and keeps the first complaint.
struct PropertyReader {
    const PlacedObject& object;
    std::string complaint;

    void refuse(std::string_view name, std::string_view wanted, std::string_view value) {
        if (complaint.empty())
            complaint = fmt::format("its property {} must be {}, not \"{:.40}\"", name, wanted, value);
    }
    std::string text(std::string_view name, std::string_view absent = {}) const {
        const std::string* value = object.property(name);
        return value ? *value : std::string(absent);
    }
    double number(std::string_view name, double absent) {
        const std::string* value = object.property(name);
        const std::string_view digits = value ? trimmed(*value) : std::string_view();
        if (digits.empty()) return absent;
        const std::optional<double> read = parse_real(digits);
        if (read && std::abs(*read) <= kMaxCoordinate) return *read;
        refuse(name, fmt::format("a number from -{0} to {0}", kMaxCoordinate), digits);
        return absent;
    }
    bool flag(std::string_view name) {
        const std::string* value = object.property(name);
        const std::string word = value ? as_word(*value) : std::string();
        if (word == "true" || word == "1") return true;
        if (word != "false" && word != "0" && !word.empty()) refuse(name, "true or false", word);
        return false;
    }
};

/// Nothing if the object was of another kind when it was written.
Result<std::optional<Entity>> kept_entity(const std::string& text, EntityKind kind) {
    const auto json = parse_json(text, "");
    const Json* object = json ? json->root.find(key_of(kind)) : nullptr;
    if (json && !object) return std::nullopt;
    FirstError fault;
    if (object) {
        Entity entity = read_entity(JsonReader(*object, fault), kind);
        if (!fault.error) return entity;
    }
    return fail("", "",
                fmt::format("its property {} is damaged: {}", kKeptProperty,
                            json ? fault.error->cause : json.error().cause),
                "Remove the property.");
}

void restore_unchanged(Entity& entity, Entity kept, const PlacedObject& object) {
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        // Tiled rounds what is counted from the layer's corner, which was the map's in release 0.1.
        if (stands_for(object.centre.*axis - 0.5, kept.at.*axis - 0.5) ||
            stands_for(object.centre.*axis, kept.at.*axis))
            entity.at.*axis = kept.at.*axis;
    }
    if (stands_for(entity.patrol_radius, kept.patrol_radius)) entity.patrol_radius = kept.patrol_radius;
    if (stands_for(object.rotation, rotation_of(kept))) {
        entity.theta = kept.theta;
        entity.direction = kept.direction;
    }
    for (const auto field : {&Entity::type, &Entity::title, &Entity::text, &Entity::name}) {
        if (entity.*field == portable_text(kept.*field)) entity.*field = std::move(kept.*field);
    }
    entity.foreign = std::move(kept.foreign);
    entity.mirrored = kept.mirrored;
    entity.source = std::move(kept.source);
    if (info_of(entity.kind()).has_source) entity.type = std::move(kept.type);
}

/// From where a tile object stands to the middle of what Tiled draws. Gives it its tile's size if it has
/// none.
Vec2 middle_of_tile(const FoundTile& tile, const Map& map, Vec2& size) {
    const Tileset plain{.tile_size = map.tile_size};
    const Tileset& tileset = tile.tileset ? *tile.tileset : plain;
    const Vec2 natural =
        tile.info != nullptr && tile.info->size != Vec2() ? tile.info->size : corner_of(tileset.tile_size);
    if (size == Vec2()) size = natural;
    // The offset is stretched with the picture.
    return {size.x * (0.5 - tileset.anchor.x + tileset.offset.x / std::max(natural.x, 1.0)),
            size.y * (0.5 - tileset.anchor.y + tileset.offset.y / std::max(natural.y, 1.0))};
}

/// On a layer that lies half a cell off.
double layer_pixels(double cells) {
    const double pixels = cells * kCellPixels - kHalfCellPixels;
    return rounded(pixels) + kHalfCellPixels == cells * kCellPixels ? rounded(pixels) : pixels;
}

bool survives_tiled(const Entity& entity, const Object& object) {
    const auto exact = [](double value) {
        return value == 0 ? !std::signbit(value) : rounded(value) == value && std::abs(value) > 1e-9;
    };
    const auto portable = [](const std::string& text) { return portable_text(text) == text; };
    const auto comes_back = [](double pixels, double cells) {
        return (pixels + kHalfCellPixels) / kCellPixels == cells && (cells != 0 || !std::signbit(cells));
    };
    return comes_back(object.at.x, entity.at.x) && comes_back(object.at.y, entity.at.y) &&
           entity.foreign.empty() && !info_of(entity.kind()).has_source && portable(entity.name) &&
           exact(object.at.x) && exact(object.at.y) && exact(entity.patrol_radius) &&
           exact(*object.rotation) &&
           (!has_facing(entity.kind()) || theta_of(*object.rotation) == entity.theta) &&
           (!is_on_wall(entity.kind()) || direction_of(*object.rotation) == entity.direction) &&
           portable(entity.type) && portable(entity.title) && portable(entity.text);
}

}  // namespace

const std::string* PlacedObject::property(std::string_view key) const {
    for (const Properties* source : properties) {
        if (const std::string* value = source ? find_property(*source, key) : nullptr) return value;
    }
    return nullptr;
}

PlacedObject place_object(const Object& object, const Map& map, Vec2 origin) {
    const Object& model = object.pattern ? object.pattern->object : object;
    const bool own_tile = object.gid != 0 || !object.pattern;
    const Gid gid = own_tile ? object.gid : model.gid;
    const FoundTile tile = find_tile(own_tile ? map.tilesets : object.pattern->tilesets, gid);
    const std::optional<std::string>& text = object.text ? object.text : model.text;
    PlacedObject placed{
        .name = object.name.empty() ? model.name : object.name,
        .type = object.type.empty() ? model.type : object.type,
        .tile = tile.info,
        .text = text ? &*text : nullptr,
        .rotation = object.rotation.value_or(model.rotation.value_or(0)),
        .properties = {&object.properties, &model.properties, tile.info ? &tile.info->properties : nullptr}};

    if (const auto defaults = map.classes.find(placed.type); defaults != map.classes.end())
        placed.properties[3] = &defaults->second;

    Vec2& size = placed.size = object.size.value_or(model.size.value_or(Vec2()));
    Vec2 middle = size / 2;
    if (gid != 0) middle = middle_of_tile(tile, map, size);
    const Object& shape = object.outline.empty() ? model : object;
    middle = shape.middle.value_or(middle);
    if (shape.middle) size = shape.size.value_or(Vec2());
    const Vec2 along{std::cos(radians_of(placed.rotation)), std::sin(radians_of(placed.rotation))};
    // A quarter turn must not leave a thing a hair's breadth off the centre of its cell.
    const auto tidy = [](double pixels) { return std::round(pixels * 1e6) / 1e6; };
    const Vec2 pixel =
        object.at - origin +
        Vec2{tidy(along.x * middle.x - along.y * middle.y), tidy(along.y * middle.x + along.x * middle.y)};
    placed.centre = {pixel.x / map.tile_size.x, pixel.y / map.tile_size.y};
    if ((gid & kMirroredBit) != 0) placed.rotation += placed.rotation > 0 ? -180 : 180;
    return placed;
}

bool is_entity_property(EntityKind kind, std::string_view name) {
    if (name == "target" || name == "patrol_radius") return info_of(kind).has_patrol;
    if (name == "text") return info_of(kind).has_text;
    if (name == "title") return info_of(kind).has_title;
    if (name == "dx" || name == "dy") return is_on_wall(kind);
    if (name == "theta") return has_facing(kind);
    return name == kKeptProperty || name == kNumberKey || name == kKindProperty ||
           (name == "type" && has_type_key(kind));
}

Result<Entity> entity_of(const PlacedObject& object, EntityKind kind, std::string type) {
    PropertyReader properties{object};
    Entity entity{.id = {kind}, .type = std::move(type), .at = object.centre};
    if (has_facing(kind)) entity.theta = properties.number("theta", theta_of(object.rotation));
    if (info_of(kind).has_patrol) {
        entity.target = properties.flag("target");
        entity.patrol_radius = properties.number("patrol_radius", 0);
    }
    if (is_on_wall(kind)) {
        entity.direction = {static_cast<int>(properties.number("dx", 0)),
                            static_cast<int>(properties.number("dy", 0))};
        if (entity.direction == Cell()) entity.direction = direction_of(object.rotation);
    }
    if (info_of(kind).has_source) entity.direction = direction_of(object.rotation);
    if (info_of(kind).has_title) entity.title = properties.text("title");
    if (info_of(kind).has_text)
        entity.text = properties.text("text", object.text ? *object.text : std::string_view());
    entity.name = object.thing_name;
    entity.number = static_cast<int>(properties.number(kNumberKey, 0));
    if (!properties.complaint.empty()) return fail("", "", properties.complaint);

    if (const std::string* text = object.property(kKeptProperty)) {
        auto kept = kept_entity(*text, kind);
        if (!kept) return fail(kept);
        if (*kept) restore_unchanged(entity, std::move(**kept), object);
    }
    // A wall's centre may be half a cell further out than its number.
    const Vec2 stored = is_on_wall(kind) ? Vec2{std::floor(entity.at.x), std::floor(entity.at.y)} : entity.at;
    if (std::max({std::abs(stored.x), std::abs(stored.y), std::abs(entity.theta)}) > kMaxCoordinate)
        return fail("", "", fmt::format("its position or angle is past the limit of {}", kMaxCoordinate));
    if (is_on_wall(kind) || info_of(kind).has_source) entity.at = centre_of(entity.cell());
    return entity;
}

Object object_of(const Entity& entity) {
    const EntityKind kind = entity.kind();
    Object object{.type = has_type(kind) ? portable_text(entity.type) : std::string(word_for(kind)),
                  .at = {layer_pixels(entity.at.x), layer_pixels(entity.at.y)},
                  .size = Vec2{kCellPixels, kCellPixels},
                  .rotation = rounded(rotation_of(entity))};
    object.name = portable_text(entity.name);
    if (entity.target) object.properties["target"] = {"true", "bool"};
    if (entity.patrol_radius != 0)
        object.properties["patrol_radius"] = {fmt::format("{}", entity.patrol_radius), "float"};
    if (!entity.title.empty()) object.properties["title"] = {portable_text(entity.title)};
    if (!entity.text.empty()) object.properties["text"] = {portable_text(entity.text)};
    if (!survives_tiled(entity, object)) {
        object.properties[std::string(kKeptProperty)] = {
            kept_text(Json::object().set(key_of(kind), write_entity(entity)))};
    }
    return object;
}

}  // namespace earshot::tiled
