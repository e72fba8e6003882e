#include "formats/tiled/xml_tree.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <pugixml.hpp>

#include "formats/json/line_counter.h"
#include "formats/model/limits.h"
#include "formats/model/text.h"
#include "formats/tiled/map_tree.h"
#include "formats/tiled/view_settings.h"

namespace earshot::tiled {
namespace {

/// Of tags, and of attributes. pugixml has no limit of its own, and takes up to 128 bytes for a tag with the
/// text after it and 40 for an attribute. This is enough for kMaxEntities objects with five properties each.
constexpr std::ptrdiff_t kMaxXmlTags = 1'600'000;
constexpr std::ptrdiff_t kMaxXmlAttributes = 2'700'000;

constexpr auto kTextAttributes =
    std::to_array<std::string_view>({"name", "type", "value", "template", "source", "orientation",
                                     "objectalignment", "infinite", "propertytype"});
constexpr auto kLayerTypes =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"layer", "tilelayer"},
                                                                  {"objectgroup", "objectgroup"},
                                                                  {"imagelayer", "imagelayer"},
                                                                  {"group", "group"}});

/// Tiled's oldest encoding spends an element on each tile, and a tree of those would take 100 MB a layer.
/// Each becomes a number and a comma, padded so that nothing moves.
void flatten_tile_elements(std::string& text) {
    constexpr std::string_view kEmpty = "<tile/>";
    constexpr std::string_view kOpening = "<tile gid=\"";
    for (std::size_t at = text.find("<tile"); at != std::string::npos; at = text.find("<tile", at + 1)) {
        const std::string_view rest = std::string_view(text).substr(at);
        if (rest.starts_with(kEmpty)) {
            std::ranges::copy(std::string_view("0,     "), &text[at]);
        } else if (rest.starts_with(kOpening)) {
            const std::size_t end = rest.find_first_not_of("0123456789", kOpening.size());
            if (end == kOpening.size() || end == std::string_view::npos) continue;
            if (!rest.substr(end).starts_with("\"/>")) continue;
            std::fill_n(&text[at], kOpening.size(), ' ');
            std::ranges::copy(std::string_view(",  "), &text[at + end]);
        }
    }
}

struct DepthCounter : pugi::xml_tree_walker {
    pugi::xml_node too_deep;

    bool for_each(pugi::xml_node& node) override {
        if (depth() >= kMaxJsonDepth && node.type() == pugi::node_element) too_deep = node;
        return too_deep.empty();
    }
};

class XmlConverter {
public:
    XmlConverter(LineCounter& lines, const std::string& file, const JsonBulk& bulk)
        : lines_(lines), file_(file), bulk_(bulk) {}

    Result<Json> convert_root(pugi::xml_node root) {
        Json tree = convert(root);
        if (error_) return std::unexpected(*error_);
        tree.set("type", Json::string(root.name()));
        return tree;
    }

private:
    void refuse(int line, std::string cause, std::string advice = {}) {
        if (!error_) error_ = Error{file_, fmt::format("line {}", line), std::move(cause), std::move(advice)};
    }

    Json& add(Json& parent, std::string_view key, Json value) {
        if (value.line == 0) value.line = parent.line;
        if (++count_ > bulk_.max_values)
            refuse(value.line, fmt::format("more than the limit of {} values", bulk_.max_values));
        if (value.kind == Json::Kind::String && !is_utf8(value.text))
            refuse(value.line, "the text is not UTF-8", "Save the file as UTF-8.");
        value.key = key;
        return parent.items.emplace_back(std::move(value));
    }

    void append(Json& parent, std::string_view key, Json value) {
        Json* list = parent.find(key);
        add(list ? *list : add(parent, key, Json::array()), "", std::move(value));
    }

    /// Of a key that stands twice, the reader takes the last.
    void add_attributes(pugi::xml_node element, Json& object) {
        for (const pugi::xml_attribute attribute : element.attributes()) {
            const std::string_view name = attribute.name();
            if (error_) return;
            if (is_number_key(name) || is_view_setting(name) || std::ranges::count(kTextAttributes, name) > 0)
                add(object, name, Json::string(attribute.value()));
        }
    }

    /// Keeps to the lines of the file, so that a fault in a row can be told by its line.
    void add_tiles(pugi::xml_node data, Json& object, bool base64) {
        Json tiles = base64 ? Json::string("") : Json::array();
        for (const pugi::xml_node part : data.children()) {
            if (tiles.line == 0) tiles.line = lines_.line_at(part.offset_debug());
            tiles.text += part.value();
            if (std::string_view(part.name()) == "tile")
                tiles.text.append(part.attribute("gid").as_string("0")).append(",");
        }
        add(object, "data", std::move(tiles));
    }

    void add_data(pugi::xml_node data, Json& layer) {
        add_attributes(data, layer);
        const bool base64 = lower_case(trimmed(data.attribute("encoding").value())) == "base64";
        if (data.child("chunk").empty()) add_tiles(data, layer, base64);
        for (const pugi::xml_node chunk : data.children("chunk")) {
            if (error_) return;
            Json object = convert(chunk, false);
            add_tiles(chunk, object, base64);
            append(layer, "chunks", std::move(object));
        }
    }

    void add_outline(pugi::xml_node outline, Json& object) {
        Json& points = add(object, outline.name(), Json::array());
        std::string_view rest = trimmed(outline.attribute("points").value());
        while (!rest.empty() && !error_) {
            const std::string_view pair = rest.substr(0, rest.find(' '));
            const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
            Json& point = add(points, "", Json::object());
            add(point, "x", Json::string(pair.substr(0, comma)));
            add(point, "y", Json::string(pair.substr(comma + 1)));
            rest = trimmed(rest.substr(pair.size()));
        }
    }

    /// Of a property, or of an item of a list.
    void add_value(pugi::xml_node property, std::string_view key, Json& parent) {
        const std::string_view type = property.attribute("type").value();
        const pugi::xml_attribute plain = property.attribute("value");
        Json& value =
            add(parent, key,
                type == "class"  ? Json::object()
                : type == "list" ? Json::array()
                                 : Json::string(plain.empty() ? property.child_value() : plain.value()));
        for (const pugi::xml_node member : property.child("properties").children("property")) {
            if (!error_ && type == "class") add_value(member, member.attribute("name").value(), value);
        }
        for (const pugi::xml_node item : property.children("item")) {
            if (!error_ && type == "list") add_value(item, "", value);
        }
    }

    void add_properties(pugi::xml_node properties, Json& object) {
        for (const pugi::xml_node property : properties.children("property")) {
            if (error_) return;
            Json item = convert(property, false);
            if (!item.find("value")) add_value(property, "value", item);
            append(object, "properties", std::move(item));
        }
    }

    void add_detail(pugi::xml_node child, std::string_view parent, Json& object) {
        const std::string_view name = child.name();
        if (name == "polygon" || name == "polyline") {
            add_outline(child, object);
        } else if (name == "ellipse") {
            add(object, name, Json::boolean(true));
        } else if (name == "text") {
            add(add(object, name, Json::object()), name, Json::string(child.child_value()));
        } else if (name == "wangsets" || name == "animation") {
            add(object, name, Json::array());
        } else if (name == "objectgroup" && !child.child("object").empty()) {
            add(add(add(object, name, Json::object()), "objects", Json::array()), "", Json::boolean(true));
        } else if (name == "image" && parent == "tile") {
            add(object, "imagewidth", Json::string(child.attribute("width").as_string("0")));
            add(object, "imageheight", Json::string(child.attribute("height").as_string("0")));
        } else if (name == "tileoffset" || is_view_setting(name)) {
            add(object, name, convert(child));
        }
    }

    void add_object(pugi::xml_node element, Json& layer) {
        const std::size_t count_before = count_;
        Json object = convert(element);
        if (error_) return;
        if (auto taken = bulk_.on_object(object); !taken) error_ = taken.error();
        count_ = count_before;
        append(layer, bulk_.objects_key, std::move(object));
    }

    void add_child(pugi::xml_node child, std::string_view parent, Json& object) {
        const std::string_view name = child.name();
        const auto* layer =
            std::ranges::find(kLayerTypes, name, [](const auto& entry) { return entry.first; });
        if (name == "object" && parent == "objectgroup") {
            add_object(child, object);
        } else if (name == "properties") {
            add_properties(child, object);
        } else if (parent == "template" && (name == "object" || name == "tileset")) {
            add(object, name, convert(child));
        } else if (name == "tileset" || name == "tile") {
            append(object, std::string(name) + 's', convert(child));
        } else if (layer != kLayerTypes.end() && parent != "tile") {
            append(object, "layers", std::move(convert(child).set("type", Json::string(layer->second))));
        } else if (name == "data" && parent == "layer") {
            add_data(child, object);
        } else {
            add_detail(child, parent, object);
        }
    }

    Json convert(pugi::xml_node element, bool with_children = true) {
        Json object = Json::object();
        object.line = lines_.line_at(element.offset_debug());
        add_attributes(element, object);
        for (const pugi::xml_node child : element.children()) {
            if (error_ || !with_children) break;
            add_child(child, element.name(), object);
        }
        return object;
    }

    LineCounter& lines_;
    const std::string& file_;
    const JsonBulk& bulk_;
    std::size_t count_ = 0;
    std::optional<Error> error_;
};

}  // namespace

Result<Json> parse_xml_tree(std::string text, const std::string& file, const JsonBulk& bulk) {
    flatten_tile_elements(text);
    if (std::ranges::count(text, '<') > kMaxXmlTags || std::ranges::count(text, '=') > kMaxXmlAttributes) {
        return fail(
            file, "",
            fmt::format("is past the limit of {} XML tags or {} attributes", kMaxXmlTags, kMaxXmlAttributes));
    }
    LineCounter lines(text);
    const auto line_at = [&](std::ptrdiff_t offset) { return fmt::format("line {}", lines.line_at(offset)); };
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
    if (parsed.status != pugi::status_ok)
        return fail(file, line_at(parsed.offset), "invalid XML: " + lower_case(parsed.description()));

    DepthCounter counter;
    if (!document.traverse(counter)) {
        return fail(file, line_at(counter.too_deep.offset_debug()),
                    fmt::format("nested deeper than the limit of {}", kMaxJsonDepth));
    }
    return XmlConverter(lines, file, bulk).convert_root(document.document_element());
}

}  // namespace earshot::tiled
