#include "editor/versions/rules_diff.h"

#include <fmt/core.h>

#include "formats/config/json_changes.h"
#include "formats/rules_json/rules_json.h"

namespace earshot {
namespace {

/// Its key in an object, or else its own name or its number in the list.
std::string member_name(const Json& parent, std::size_t index) {
    if (parent.kind == Json::Kind::Object) return parent.items[index].key;
    const Json* name = parent.items[index].find("name");
    return name != nullptr && !name->text.empty() ? name->text : std::to_string(index + 1);
}

void add_value_changes(const Json& before, const Json& after, const std::string& path,
                       std::vector<LevelChange>& changes) {
    if (same_json(before, after)) return;
    const auto holds_members = [](const Json& value) {
        return value.kind == Json::Kind::Object ||
               (!value.items.empty() && value.items.front().kind == Json::Kind::Object);
    };
    if (before.kind != after.kind || (!holds_members(before) && !holds_members(after))) {
        changes.push_back(
            {ChangeKind::Changed, "rules",
             fmt::format("{} changed from {} to {}", path, print_json_line(before), print_json_line(after))});
        return;
    }
    const auto inner = [&](const std::string& name) { return path.empty() ? name : path + '.' + name; };
    const auto find = [](const Json& parent, const std::string& name) -> const Json* {
        for (std::size_t i = 0; i < parent.items.size(); ++i) {
            if (member_name(parent, i) == name) return &parent.items[i];
        }
        return nullptr;
    };
    const std::size_t count_before = changes.size();
    for (std::size_t i = 0; i < before.items.size(); ++i) {
        const std::string name = member_name(before, i);
        if (const Json* other = find(after, name)) {
            add_value_changes(before.items[i], *other, inner(name), changes);
        } else {
            changes.push_back({ChangeKind::Removed, "rules", inner(name) + " removed"});
        }
    }
    for (std::size_t i = 0; i < after.items.size(); ++i) {
        if (const std::string name = member_name(after, i); !find(before, name))
            changes.push_back({ChangeKind::Added, "rules", inner(name) + " added"});
    }
    if (changes.size() == count_before) changes.push_back({ChangeKind::Moved, "rules", path + " reordered"});
}

}  // namespace

std::vector<LevelChange> diff_rules(const Rules& before, const Rules& after) {
    std::vector<LevelChange> changes;
    add_value_changes(rules_to_json(before), rules_to_json(after), "", changes);
    return changes;
}

}  // namespace earshot
