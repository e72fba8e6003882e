#include "formats/json/json.h"

#include <fmt/compile.h>

#include <algorithm>
#include <ranges>
#include <utility>

namespace earshot {

Json Json::boolean(bool value) {
    return {.kind = Kind::Bool, .number = value ? 1.0 : 0.0};
}

Json Json::integer(std::int64_t value) {
    return {.kind = Kind::Number, .number = static_cast<double>(value), .text = std::to_string(value)};
}

Json Json::real(double value) {
    std::string spelling = fmt::format(FMT_COMPILE("{}"), value);
    if (spelling.find_first_of(".e") == std::string::npos) spelling += ".0";
    return {.kind = Kind::Number, .number = value, .text = std::move(spelling)};
}

Json Json::string(std::string_view value) {
    return {.kind = Kind::String, .text = std::string(value)};
}

Json Json::array(std::vector<Json> items) {
    return {.kind = Kind::Array, .items = std::move(items)};
}

Json Json::object() {
    return {.kind = Kind::Object};
}

Json Json::verbatim(std::string text) {
    return {.kind = Kind::Number, .text = std::move(text)};
}

const Json* Json::find(std::string_view name) const {
    for (const Json& item : std::views::reverse(items)) {
        if (item.key == name) return &item;
    }
    return nullptr;
}

Json* Json::find(std::string_view name) {
    return const_cast<Json*>(std::as_const(*this).find(name));
}

Json& Json::set(std::string_view name, Json value) {
    value.key = name;
    if (Json* member = find(name)) {
        *member = std::move(value);
    } else {
        items.push_back(std::move(value));
    }
    return *this;
}

void Json::erase(std::string_view name) {
    std::erase_if(items, [&](const Json& item) { return item.key == name; });
}

int Json::depth() const {
    if (kind != Kind::Array && kind != Kind::Object) return 0;
    int deepest = 0;
    for (const Json& item : items) deepest = std::max(deepest, item.depth());
    return deepest + 1;
}

}  // namespace earshot
