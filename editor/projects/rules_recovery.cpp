#include "editor/projects/rules_recovery.h"

#include "formats/rules_json/rules_json.h"

namespace earshot {
namespace {

constexpr std::string_view kRulesCopyEnding = ".rules";

Result<LostRules> read_rules_copy(const Path& file) {
    const auto text = read_file(file);
    const auto json = text ? parse_json(*text, file.string()) : fail(text);
    if (!json) return fail(json);
    const auto member = [&](std::string_view key) {
        const Json* found = json->root.find(key);
        return found ? *found : Json();
    };
    auto stored = rules_from_json(member("stored"), file.string());
    auto rules = rules_from_json(member("rules"), file.string());
    if (!stored || !rules) return fail(stored ? rules : stored);
    return LostRules{nullptr, member("project").text, member("level").text, std::move(*stored),
                     std::move(*rules)};
}

}  // namespace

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
    if (!held_) {
        auto made = HeldCopy::make(folder_, "config", kRulesCopyEnding);
        if (!made) return fail(made);
        held_ = std::move(*made);
    }
    auto written =
        replace_file(held_->file(), print_json(Json::object()
                                                   .set("project", Json::string(draft.project().string()))
                                                   .set("level", Json::string(level.string()))
                                                   .set("rules", rules_to_json(draft.rules()))
                                                   .set("stored", rules_to_json(draft.stored()))));
    if (written) copied_revision_ = draft.revision();
    return written;
}

void RulesCopy::discard() {
    due_.reset();
    if (held_) held_->remove_files();
    held_.reset();
}

std::vector<LostRules> find_lost_rules(const Path& folder, std::vector<DamagedCopy>& damaged) {
    std::vector<LostRules> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        if (entry->path().extension() != kRulesCopyEnding) continue;
        auto held = HeldCopy::claim(entry->path());
        if (!held) continue;
        auto lost = read_rules_copy(entry->path());
        if (!lost && is_present(entry->path())) damaged.push_back({std::move(*held), lost.error()});
        if (!lost) continue;
        lost->copy = std::make_unique<RulesCopy>(std::move(*held));
        found.push_back(std::move(*lost));
    }
    return found;
}

}  // namespace earshot
