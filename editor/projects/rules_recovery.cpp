#include "editor/projects/rules_recovery.h"

#include <fmt/core.h>

#include <random>

#include "editor/document/recovery.h"
#include "formats/rules_json/rules_json.h"

namespace earshot {
namespace {

constexpr std::string_view kRulesCopyEnding = ".rules";

Path lock_of_rules_copy(Path copy) {
    return copy.replace_extension(".lock");
}

std::optional<LostRules> read_rules_copy(const Path& file) {
    const auto json = parse_json(read_file(file).value_or(""), "");
    if (!json) return std::nullopt;
    const auto member = [&](std::string_view key) {
        const Json* found = json->root.find(key);
        return found ? *found : Json();
    };
    auto stored = rules_from_json(member("stored"), "");
    auto rules = rules_from_json(member("rules"), "");
    if (!stored || !rules) return std::nullopt;
    return LostRules{nullptr, member("project").text, member("level").text, std::move(*stored),
                     std::move(*rules)};
}

}  // namespace

std::unique_ptr<RulesCopy> RulesCopy::claim(const Path& copy) {
    auto claimed = std::make_unique<RulesCopy>(copy.parent_path());
    claimed->file_ = copy;
    claimed->lock_ = FileLock::try_take(lock_of_rules_copy(copy));
    return claimed->lock_ ? std::move(claimed) : nullptr;
}

Result<> RulesCopy::update(const RulesDraft& draft, const Path& level, double now) {
    if (draft.revision() == copied_revision_) return {};
    if (!draft.modified()) {
        discard();
        copied_revision_ = draft.revision();
        return {};
    }
    if (!due_) due_ = now + kRecoveryDelaySeconds;
    if (now < *due_) return {};
    due_.reset();
    if (file_.empty()) {
        if (auto made = make_folder(folder_); !made) return made;
        std::random_device random;
        const Path file =
            folder_ / fmt::format("config-{:08x}{:08x}{}", random(), random(), kRulesCopyEnding);
        lock_ = FileLock::try_take(lock_of_rules_copy(file));
        if (!lock_) return fail(folder_.string(), "", "cannot be written");
        file_ = file;
    }
    auto written = replace_file(file_, print_json(Json::object()
                                                      .set("project", Json::string(draft.project().string()))
                                                      .set("level", Json::string(level.string()))
                                                      .set("rules", rules_to_json(draft.rules()))
                                                      .set("stored", rules_to_json(draft.stored()))));
    if (written) copied_revision_ = draft.revision();
    return written;
}

void RulesCopy::discard() {
    due_.reset();
    if (file_.empty()) return;
    std::error_code ignored;
    for (const Path& file : {file_, lock_of_rules_copy(file_)}) std::filesystem::remove(file, ignored);
    lock_.reset();
    file_.clear();
}

std::vector<LostRules> find_lost_rules(const Path& folder) {
    std::vector<LostRules> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        if (entry->path().extension() != kRulesCopyEnding) continue;
        auto copy = RulesCopy::claim(entry->path());
        auto lost = copy ? read_rules_copy(entry->path()) : std::nullopt;
        if (!lost) continue;
        lost->copy = std::move(copy);
        found.push_back(std::move(*lost));
    }
    return found;
}

}  // namespace earshot
