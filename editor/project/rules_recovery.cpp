#include "editor/project/rules_recovery.h"

#include "formats/rules_json/rules_json.h"

namespace earshot {
namespace {

constexpr std::string_view kRulesCopyEnding = ".rules";

}  // namespace

std::optional<UnsavedWork> unsaved_rules(const ProjectSession& session, const Path& level) {
    if (!session.modified()) return std::nullopt;
    const auto snapshot = [&session, level]() -> UnsavedWork::Writer {
        return [json = Json::object()
                           .set("project", Json::string(session.folder().string()))
                           .set("level", Json::string(level.string()))
                           .set("rules", rules_to_json(session.rules()))
                           .set("stored", rules_to_json(session.saved_rules()))](const Path& copy) {
            return replace_file(copy, print_json(json));
        };
    };
    return UnsavedWork{session.revision(), "config", kRulesCopyEnding, snapshot};
}

std::vector<RecoverableRules> find_recoverable_rules(const Path& folder, std::vector<DamagedCopy>& damaged) {
    std::vector<RecoverableRules> found;
    for (RecoveryFile& copy : RecoveryFile::claim_all(folder, kRulesCopyEnding)) {
        const std::string name = copy.file().string();
        const auto text = read_file(copy.file());
        const auto json = text ? parse_json(*text, name) : fail(text);
        const auto member = [&](std::string_view key) {
            const Json* value = json->root.find(key);
            return value ? *value : Json();
        };
        auto saved = json ? rules_from_json(member("stored"), name) : fail(json);
        auto rules = saved ? rules_from_json(member("rules"), name) : fail(saved);
        if (rules) {
            found.push_back({std::move(copy), member("project").text, member("level").text, std::move(*saved),
                             std::move(*rules)});
        } else {
            damaged.push_back({std::move(copy), rules.error()});
        }
    }
    return found;
}

}  // namespace earshot
