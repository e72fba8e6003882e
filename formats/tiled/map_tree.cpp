#include "formats/tiled/map_tree.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "formats/model/limits.h"
#include "formats/model/parse_real.h"
#include "formats/model/text.h"
#include "formats/tiled/xml_tree.h"

namespace earshot::tiled {
namespace {

/// Enough for the chunks of sixteen infinite layers of the largest size.
constexpr std::size_t kMaxTreeValues = 500'000;
/// The largest layer takes 5.4 MB, and twice that with each slash escaped.
constexpr std::size_t kMaxBase64Layer = std::size_t{12} << 20U;
constexpr std::size_t kMaxObjectProperties = 5 * kMaxEntities;

void add_members(const Json& value, const std::string& class_name, Properties& properties) {
    for (const Json& member : value.items) {
        if (member.kind == Json::Kind::Object) add_members(member, "", properties);
        if (member.kind != Json::Kind::Object)
            properties.try_emplace(member.key,
                                   Property{.value = property_text(member), .class_name = class_name});
    }
}

void read_outline(const JsonReader& outline, Object& object) {
    Vec2 min{kMaxPixels, kMaxPixels};
    Vec2 max = min * -1;
    for (const JsonReader& corner : outline.items()) {
        const Vec2 point = object.outline.emplace_back(read_pair(corner, "x", "y"));
        min = {std::min(min.x, point.x), std::min(min.y, point.y)};
        max = {std::max(max.x, point.x), std::max(max.y, point.y)};
    }
    if (object.outline.empty()) return;
    object.middle = (min + max) / 2;
    object.size = max - min;
    for (Vec2& point : object.outline) point = point - *object.middle;
}

/// As Tiled does, takes a number that is spelt as text, and a null for a key that is not there. A null in
/// place of a number stays, as do words, for the reader to complain of.
void resolve_types(Json& parent) {
    std::erase_if(parent.items, [](const Json& item) {
        return item.kind == Json::Kind::Null && !item.key.empty() && !is_number_key(item.key);
    });
    for (Json& item : parent.items) {
        resolve_types(item);
        if (item.kind != Json::Kind::String || !(is_number_key(item.key) || parent.key == "data")) continue;
        if (const std::optional<double> number = parse_real(trimmed(item.text))) {
            item.number = *number;
            item.kind = Json::Kind::Number;
        }
    }
}

bool is_xml(std::string_view text) {
    return trimmed(without_byte_order_mark(text)).starts_with('<');
}

}  // namespace

bool is_number_key(std::string_view key) {
    static constexpr auto kKeys = std::to_array<std::string_view>(
        {"id", "gid", "x", "y", "width", "height", "rotation", "firstgid", "offsetx", "offsety", "tilewidth",
         "tileheight", "imagewidth", "imageheight"});
    return std::ranges::find(kKeys, key) != kKeys.end();
}

Vec2 read_pair(const JsonReader& object, std::string_view x, std::string_view y) {
    return {object[x].number_or(0, -kMaxPixels, kMaxPixels), object[y].number_or(0, -kMaxPixels, kMaxPixels)};
}

Gid read_gid(const JsonReader& gid) {
    const double number = gid.number(0, std::numeric_limits<Gid>::max());
    if (number != std::trunc(number)) gid.refuse(fmt::format("must be a whole number, not {}", number));
    return static_cast<Gid>(number);
}

std::string read_keyword(const JsonReader& keyword, std::string_view absent) {
    return lower_case(trimmed(keyword.string_or(absent)));
}

std::string read_type(const JsonReader& owner) {
    std::string type = owner["class"].string_or("");
    return type.empty() ? owner["type"].string_or("") : type;
}

std::string property_text(const Json& value) {
    if (value.kind == Json::Kind::Bool) return value.number != 0 ? "true" : "false";
    std::string text = value.text;
    for (const Json& item : value.items) {
        // In a list, each has its type beside it.
        const Json* inner = value.kind == Json::Kind::Array ? item.find("value") : nullptr;
        text.append(text.empty() ? "" : " ").append(property_text(inner ? *inner : item));
    }
    return text;
}

Properties read_properties(const JsonReader& owner, std::string_view key) {
    Properties properties;
    const JsonReader list = owner[key];
    if (!list.present()) return properties;
    // Before Tiled 1.2 they were the members of one object.
    if (list.json()->kind == Json::Kind::Object) {
        add_members(*list.json(), "", properties);
        return properties;
    }
    for (const JsonReader& item : list.items()) {
        const Json* value = item["value"].json();
        const bool is_class = value != nullptr && value->kind == Json::Kind::Object;
        const std::string class_name = is_class ? item["propertytype"].string_or("") : "";
        if (is_class) add_members(*value, class_name, properties);
        if (!is_class || value->items.empty())
            properties[item["name"].string()] = {.value = value ? property_text(*value) : "",
                                                 .class_name = class_name};
    }
    return properties;
}

Object read_object(const JsonReader& object) {
    Object read{.id = object["id"].integer_or(0, 0, std::numeric_limits<int>::max()),
                .line = object.present() ? object.json()->line : 0,
                .name = object["name"].string_or(""),
                .type = read_type(object),
                .at = read_pair(object, "x", "y"),
                .properties = read_properties(object),
                .template_file = object["template"].string_or("")};
    if (const JsonReader gid = object["gid"]; gid.present()) read.gid = read_gid(gid);
    if (object["width"].present() || object["height"].present())
        read.size = read_pair(object, "width", "height");
    if (const JsonReader rotation = object["rotation"]; rotation.present())
        read.rotation = rotation.number(-kMaxPixels, kMaxPixels);
    for (const std::string_view shape : {"polygon", "polyline"}) {
        if (const JsonReader outline = object[shape]; outline.present()) read_outline(outline, read);
    }
    if (object["polyline"].present()) read.form = Object::Form::Line;
    if (const Json* round = object["ellipse"].json(); round != nullptr && round->number != 0)
        read.form = Object::Form::Ellipse;
    if (const JsonReader text = object["text"]; text.present()) read.text = text["text"].string_or("");
    return read;
}

std::vector<Object> Tree::extract_objects(const JsonReader& layer) {
    std::vector<Object> taken;
    const JsonReader list = layer["objects"];
    if (!list.present()) return taken;
    if (list.json()->kind != Json::Kind::Array) list.refuse("must be a list");
    taken.reserve(list.json()->items.size());
    for (const Json& item : list.json()->items) {
        // A number from a file has a spelling; one that stands for an object has none.
        if (item.kind != Json::Kind::Number || !item.text.empty()) list.refuse("must hold only objects");
        if (list.failed()) break;
        taken.push_back(std::move(objects[static_cast<std::size_t>(item.number)]));
    }
    return taken;
}

Result<Tree> parse_tree(std::string text, const std::string& file) {
    Tree tree;
    FirstError fault{file};
    std::size_t properties = 0;
    const auto on_object = [&](Json& object) -> Result<> {
        resolve_types(object);
        const JsonReader reader(object, fault);
        properties += tree.objects.emplace_back(read_object(reader)).properties.size();
        if (tree.objects.size() > kMaxEntities)
            reader.refuse(fmt::format("more than the limit of {} objects", kMaxEntities));
        if (properties > kMaxObjectProperties)
            reader.refuse(fmt::format("more than the limit of {} properties", kMaxObjectProperties));
        if (fault.error) return std::unexpected(*fault.error);
        object = {.kind = Json::Kind::Number, .number = static_cast<double>(tree.objects.size() - 1)};
        return {};
    };
    const JsonBulk bulk{"data", "objects", on_object, kMaxTreeValues, kMaxBase64Layer};
    auto root =
        is_xml(text) ? parse_xml_tree(std::move(text), file, bulk) : parse_bulk_json(text, file, bulk);
    if (!root) return fail(root);
    tree.root = std::move(*root);
    resolve_types(tree.root);
    return tree;
}

}  // namespace earshot::tiled
