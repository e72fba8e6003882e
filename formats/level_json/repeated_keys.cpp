#include "formats/level_json/repeated_keys.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <span>

namespace earshot {
namespace {

struct TypedKey {
    std::string_view name;
    Json::Kind kind;
};

constexpr auto kRootKeys = std::to_array<TypedKey>({{"name", Json::Kind::String},
                                                    {"briefing", Json::Kind::String},
                                                    {"debrief", Json::Kind::String},
                                                    {"music", Json::Kind::String},
                                                    {"map", Json::Kind::String},
                                                    {"player", Json::Kind::Object},
                                                    {"spawns", Json::Kind::Array},
                                                    {"enemies", Json::Kind::Array},
                                                    {"dynamicObjects", Json::Kind::Array},
                                                    {"pickups", Json::Kind::Array},
                                                    {"objectives", Json::Kind::Array},
                                                    {"secrets", Json::Kind::Array},
                                                    {"intel", Json::Kind::Array}});
constexpr auto kInnerKeys = std::to_array<TypedKey>({{"x", Json::Kind::Number},
                                                     {"y", Json::Kind::Number},
                                                     {"type", Json::Kind::String},
                                                     {"position", Json::Kind::Object},
                                                     {"theta", Json::Kind::Number},
                                                     {"dx", Json::Kind::Number},
                                                     {"dy", Json::Kind::Number},
                                                     {"target", Json::Kind::Bool},
                                                     {"patrol_radius", Json::Kind::Number},
                                                     {"title", Json::Kind::String},
                                                     {"text", Json::Kind::String}});

/// `overridden` is whether a later value replaces this whole object.
void remove_from(Json& object, std::span<const TypedKey> keys, bool overridden,
                 std::optional<Error>& remark) {
    std::bitset<kRootKeys.size()> seen;
    std::vector<bool> refused;
    for (std::size_t i = object.items.size(); i-- > 0;) {
        Json& member = object.items[i];
        const auto key = std::ranges::find(keys, member.key, &TypedKey::name);
        if (key == keys.end()) continue;
        const bool replaced = overridden || seen[key - keys.begin()];
        seen[key - keys.begin()] = true;
        if (member.kind == key->kind) {
            if (member.kind == Json::Kind::Object) remove_from(member, kInnerKeys, replaced, remark);
            if (member.kind != Json::Kind::Array) continue;
            for (Json& item : member.items) remove_from(item, kInnerKeys, false, remark);
        } else if (replaced) {
            remark = {"", fmt::format("line {}", member.line),
                      fmt::format(R"(the game refuses this value of "{}", although a later one replaces it)",
                                  key->name),
                      "Saving removes it."};
            refused.resize(object.items.size());
            refused[i] = true;
        }
    }
    if (refused.empty()) return;
    std::vector<Json> kept;
    for (std::size_t i = 0; i < refused.size(); ++i) {
        if (!refused[i]) kept.push_back(std::move(object.items[i]));
    }
    object.items = std::move(kept);
}

}  // namespace

std::optional<Error> remove_mistyped_repeats(Json& level_object, const std::string& file) {
    std::optional<Error> remark;
    remove_from(level_object, kRootKeys, false, remark);
    if (remark) remark->file = file;
    return remark;
}

}  // namespace earshot
