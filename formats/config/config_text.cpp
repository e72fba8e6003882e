#include "formats/config/config_text.h"

#include "formats/config/json_changes.h"
#include "formats/config/json_merge.h"
#include "formats/config/json_splice.h"
#include "formats/json/json_comments.h"
#include "formats/model/text.h"
#include "formats/rules_json/game_json.h"
#include "formats/rules_json/rules_json.h"

namespace earshot {
namespace {

Json level_names_json(const Campaign& campaign) {
    Json list = Json::array();
    for (const std::string& name : campaign.levels()) list.items.push_back(Json::string(name));
    return list;
}

Result<std::string> splice_rules(std::string_view text, const Json& root, const Rules& old,
                                 const Rules& rules, const std::string& file, const EarlierTexts& earlier) {
    Json before = rules_to_json(old);
    Json after = rules_to_json(rules);
    // A plain `levels` list stays one for as long as it can say all there is to say.
    if (root.find("campaign") == nullptr) {
        before.erase("campaign");
        if (rules.campaign == Campaign{.chapters = {{.levels = rules.campaign.levels()}}}) {
            after.erase("campaign");
            before.set("levels", level_names_json(old.campaign));
            after.set("levels", level_names_json(rules.campaign));
        }
    }
    return earlier.splice(text, std::move(before), after, file);
}

/// Gives each word of `typed` the spelling that it has in `read`, where only letter case and spaces differ.
void respell(Json& typed, const Json& read) {
    if (typed.kind == Json::Kind::String && lower_case(trimmed(typed.text)) == lower_case(read.text))
        typed.text = read.text;
    for (std::size_t i = 0; i < typed.items.size(); ++i) {
        const Json* same = typed.kind == Json::Kind::Object ? read.find(typed.items[i].key)
                           : i < read.items.size()          ? &read.items[i]
                                                            : nullptr;
        if (same) respell(typed.items[i], *same);
    }
}

}  // namespace

std::string text_for_game(std::string_view text, const GameDefinition& game) {
    const auto json = parse_json(text, "");
    if (!json) return std::string(text);
    std::string clean = without_comments(text, json->comments);
    const auto rules = rules_from_json(json->root, "", game);
    if (!rules) return clean;
    Json respelled = json->root;
    respell(respelled, rules_to_json(*rules));
    return splice_json(clean, json->root, respelled, "").value_or(clean);
}

Result<std::string> config_text_with(std::string_view text, const Rules& rules, const std::string& file,
                                     const EarlierTexts& earlier) {
    // A default can follow another value, as an enemy's radius follows its width. The second pass pins it.
    constexpr int kPasses = 2;
    std::string spliced(text);
    for (int pass = 0;; ++pass) {
        const auto json = parse_json(spliced, file);
        if (!json) return fail(json);
        const auto read = rules_from_json(json->root, file, rules.game);
        if (!read) return fail(read);
        if (same_json(rules_to_json(*read), rules_to_json(rules))) return spliced;
        if (pass == kPasses) return fail(file, "", "cannot hold these rules", "Nothing was changed.");
        auto next = splice_rules(spliced, json->root, *read, rules, file, earlier);
        if (!next) return next;
        spliced = std::move(*next);
    }
}

Result<std::string> game_text_with(std::string_view text, const GameDefinition& game, const std::string& file,
                                   const EarlierTexts& earlier) {
    if (text.empty()) {
        Json root = game_to_json(game);
        const Json stock = game_to_json({});
        std::erase_if(root.find("design")->items, [&](const Json& figure) {
            return same_json(figure, *stock.find("design")->find(figure.key));
        });
        std::erase_if(root.items,
                      [](const Json& item) { return item.key != kGameVersionKey && item.items.empty(); });
        return print_json(root, {.one_line_from = 2});
    }
    const Result<GameDefinition> old = parse_game_definition(text, file);
    if (!old) return fail(old);
    return earlier.splice(text, game_to_json(*old), game_to_json(game), file);
}

MergedRules merge_rules(const Rules& base, const Rules& mine, const Rules& theirs) {
    if (mine == base) return {theirs};
    if (theirs == base) return {mine};
    std::vector<std::string> clashes;
    // With the stock game spelled out too, two first changes to it merge.
    const auto whole = [](const Rules& rules) -> Json {
        return rules_to_json(rules).set(kGameFile, game_to_json(rules.game));
    };
    const MergedJson json = merge_json(whole(base), whole(mine), whole(theirs));
    std::ranges::transform(json.clashes, std::back_inserter(clashes), &JsonClash::path_text);
    auto merged = rules_from_json(json.value, "");
    if (!merged)
        return {mine, {"everything, as the two together cannot be used: " + describe(merged.error())}};
    return {std::move(*merged), std::move(clashes)};
}

}  // namespace earshot
