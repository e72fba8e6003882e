#include "editor/project/rules_recovery.h"

#include <fstream>

#include "formats/config/config_text.h"
#include "formats/json/json_reader.h"
#include "formats/model/limits.h"
#include "formats/rules_json/rules_json.h"

namespace earshot {
namespace {

constexpr std::string_view kRulesCopyEnding = ".rules";

Json renames_json(const TypeRenames& renames) {
    Json list = Json::array();
    for (const TypeRename& rename : renames) {
        Json on = Json::array();
        for (const std::string& word : rename.on) on.items.push_back(Json::string(word));
        list.items.push_back(Json::object()
                                 .set("kind", Json::integer(static_cast<int>(rename.kind)))
                                 .set("from", Json::string(rename.from))
                                 .set("to", Json::string(rename.to))
                                 .set("on", std::move(on)));
    }
    return list;
}

Result<> write_rules_copy(const Path& copy, Json json, const FileChanges& changes) {
    Json files = Json::array();
    std::string bytes;
    for (const auto& [name, change] : changes) {
        Json& file = files.items.emplace_back(Json::object()).set("name", Json::string(name));
        // Only a text can be merged, and so needs what it was made from.
        if (change.before && name == kPictureListName) file.set("stored", Json::string(*change.before));
        if (!change.after) continue;
        file.set("size", Json::integer(std::ssize(*change.after)));
        bytes += *change.after;
    }
    std::vector<FileContent> parts{{copy, print_json(json.set("files", std::move(files)))}};
    if (!changes.empty()) parts.insert(parts.begin(), {origin_of_copy(copy), std::move(bytes)});
    return replace_files(parts);
}

Result<> read_unsaved_content(const Json& json, RecoverableRules& work) {
    FirstError fault{work.copy.file().string()};
    const JsonReader root(json, fault);
    for (const JsonReader& item : root.list("renames")) {
        work.renames.push_back(
            {static_cast<TypeKind>(item["kind"].integer(0, static_cast<int>(TypeKind::Marker))),
             item["from"].string(), item["to"].string()});
        for (const JsonReader& word : item.list("on")) work.renames.back().on.push_back(word.string());
    }
    work.texts = EarlierTexts::from_json(root.list("texts"));
    std::ifstream bytes(origin_of_copy(work.copy.file()), std::ios::binary);
    for (const JsonReader& item : root.list("files")) {
        FileChange& change = work.files[item["name"].string()];
        if (item["stored"].present())
            change.before = std::make_shared<const std::string>(item["stored"].string());
        if (!item["size"].present()) continue;
        std::string own(item["size"].integer(0, kMaxFileBytes), '\0');
        if (!bytes.read(own.data(), std::ssize(own))) item.refuse("is missing from the file beside this one");
        change.after = std::make_shared<const std::string>(std::move(own));
    }
    return fault.error ? std::unexpected(*fault.error) : Result<>();
}

}  // namespace

std::optional<UnsavedWork> unsaved_rules(const ProjectSession& session, const Path& level) {
    if (!session.modified()) return std::nullopt;
    const auto snapshot = [&session, level]() -> UnsavedWork::Writer {
        return [json = Json::object()
                           .set("project", Json::string(session.folder().string()))
                           .set("level", Json::string(level.string()))
                           .set("rules", rules_to_json(session.rules()))
                           .set("stored", rules_to_json(session.saved_rules()))
                           .set("texts", session.earlier_texts.to_json())
                           .set("renames", renames_json(session.project().unsaved->renames)),
                files = session.file_changes()](const Path& copy) {
            return write_rules_copy(copy, json, files);
        };
    };
    return UnsavedWork{session.revision(), "config", kRulesCopyEnding, snapshot};
}

std::vector<std::string> apply_recovered(const RecoverableRules& work, ProjectDraft& draft) {
    Rules base = work.saved;
    for (Rules* rules : {&base, &draft.rules}) apply_renames(work.renames, *rules);
    auto [merged, conflicts] = merge_rules(base, work.rules, draft.rules);
    draft.rules = std::move(merged);
    draft.renames = work.renames;
    apply_file_changes(work.files, draft.files, false);
    return conflicts;
}

std::vector<RecoverableRules> find_recoverable_rules(const Path& folder, std::vector<DamagedCopy>& damaged) {
    std::vector<RecoverableRules> found;
    for (RecoveryFile& copy : RecoveryFile::claim_all(folder, kRulesCopyEnding)) {
        const std::string name = copy.file().string();
        const auto finished = finish_interrupted_replace(copy.file());
        const auto text = finished ? read_file(copy.file()) : fail(finished);
        const auto json = text ? parse_json(*text, name) : fail(text);
        const auto member = [&](std::string_view key) {
            const Json* value = json->root.find(key);
            return value ? *value : Json();
        };
        auto saved = json ? rules_from_json(member("stored"), name) : fail(json);
        auto rules = saved ? rules_from_json(member("rules"), name) : fail(saved);
        if (!rules) {
            damaged.push_back({std::move(copy), rules.error()});
            continue;
        }
        RecoverableRules work{std::move(copy), member("project").text, member("level").text,
                              std::move(*saved), std::move(*rules)};
        const Result<> read = read_unsaved_content(json->root, work);
        read ? found.push_back(std::move(work)) : damaged.push_back({std::move(work.copy), read.error()});
    }
    return found;
}

}  // namespace earshot
