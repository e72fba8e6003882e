#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "editor/project/campaign_edits.h"
#include "formats/config/config_text.h"
#include "formats/config/json_changes.h"
#include "formats/config/json_splice.h"
#include "tests/projects/game_folder.h"

namespace earshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Json tree_of(std::string_view text) {
    return parse_json(text, "").value().root;
}

std::string spliced_to(std::string_view text, std::string_view before, std::string_view after) {
    return splice_json(text, tree_of(before), tree_of(after), "").value();
}

std::string config_after(const std::string& text, const std::function<void(Rules&)>& change) {
    Rules rules = parse_rules(text, "").value();
    change(rules);
    return config_text_with(text, rules, "").value();
}

std::string builtin_config() {
    return read_file(rules_path(builtin_pack_folder())).value();
}

TEST(Splicing, ChangesOneValueAndKeepsEveryOddityRoundIt) {
    const std::string text =
        "\xEF\xBB\xBF{ /* \"a\": 9 */ \"x\\\"}\" : 1.50 ,\r\n\t\"a\":1, // ]\r\n\t\"a\" :  2 , \"b\":1E2}  ";
    EXPECT_EQ(spliced_to(text, R"({"a": 2, "b": 100})", R"({"a": 7.0, "b": 100.0})"),
              replaced_once(text, ":  2", ":  7"));
}

TEST(Splicing, ANewItemFollowsTheLayoutAndLineEndsOfItsList) {
    EXPECT_EQ(spliced_to(R"(["a"])", R"(["a"])", R"(["a", "b"])"), R"(["a", "b"])");
    EXPECT_EQ(spliced_to(R"(["a","b"])", R"(["a", "b"])", R"(["c", "a", "b"])"), R"(["c","a","b"])");
    EXPECT_EQ(spliced_to("[\r\n\t\"a\"\r\n]", R"(["a"])", R"(["a", "b"])"), "[\r\n\t\"a\",\r\n\t\"b\"\r\n]");
    EXPECT_EQ(spliced_to("{\n  \"a\": 1\n}\n", R"({"a": 1})", R"({"a": 1, "b": [{"c": [1, 2]}]})"),
              "{\n  \"a\": 1,\n  \"b\": [\n    {\n      \"c\": [1, 2]\n    }\n  ]\n}\n");
}

TEST(Splicing, TheCommentsOfARemovedItemStayInItsList) {
    EXPECT_EQ(spliced_to("[\n  \"a\",\n  // Too hard?\n  \"b\"\n]", R"(["a", "b"])", R"(["a"])"),
              "[\n  \"a\"\n  // Too hard?\n]");
}

TEST(Splicing, NoChangeLosesOrRepeatsAComment) {
    const std::string text =
        "{/*0*/\"a\"/*1*/: [ //2\n\"x\"/*3*/, //4\n{/*5*/\"k\": 1}, /*6*/\"z\" //7\n], //8\n\"b\": [/*9*/], "
        "\"c\": {/*9*/}}";
    const auto comments = [](std::string_view json) {
        std::vector<std::string> texts;
        for (const JsonComment& comment : parse_json(json, "").value_or(JsonFile()).comments)
            texts.push_back(comment.text);
        return texts;
    };
    ASSERT_EQ(comments(text).size(), 11U);
    for (const std::string_view after :
         {R"({"a": [], "b": [], "c": {}})", R"({"a": ["z", {"k": 2}, "x"], "b": [1], "c": {"d": 1}})",
          R"({"a": [{"k": 1}], "b": []})", R"({"a": 1, "b": "}", "c": null})"}) {
        const std::string spliced = spliced_to(text, text, after);
        EXPECT_TRUE(same_json(tree_of(spliced), tree_of(after))) << spliced;
        EXPECT_THAT(comments(spliced), testing::UnorderedElementsAreArray(comments(text))) << spliced;
    }
}

TEST(Splicing, AnItemThatMovesTakesItsUnknownKeysAlong) {
    EXPECT_EQ(spliced_to(R"([{"name":"a","n":1,"mine":1.0}, {"name":"b","n":2}])",
                         R"([{"name": "a", "n": 1}, {"name": "b", "n": 2}])",
                         R"([{"name": "b", "n": 2}, {"name": "a", "n": 5}])"),
              R"([{"name":"b","n":2}, {"name":"a","n":5,"mine":1.0}])");
}

Json random_json(int depth) {
    const int kind = *rc::gen::inRange(0, depth > 0 ? 6 : 3);
    if (kind == 0) return Json::real(*rc::gen::inRange(-4, 5) / 2.0);
    if (kind == 1) return Json::string(*rc::gen::element<std::string>("a", "b", "\"]", "\\", "é", "//"));
    if (kind == 2) return Json::boolean(*rc::gen::arbitrary<bool>());
    Json container = kind == 3 ? Json::object() : Json::array();
    for (int count = *rc::gen::inRange(0, 5); count > 0; --count) {
        // An array that a reader leaves out is kept as an empty one, so a member that may vanish is no array.
        const std::string key = *rc::gen::element<std::string>("name", "p", "q");
        Json item = random_json(depth - 1);
        if (kind != 3) {
            container.items.push_back(std::move(item));
        } else if (item.kind != Json::Kind::Array) {
            container.set(key, std::move(item));
        }
    }
    return container;
}

RC_GTEST_PROP(Splicing, AnyTextComesToReadAsAnyTree, ()) {
    const Json before = Json::array({random_json(3), random_json(3)});
    const Json after = Json::array({random_json(3), before.items[0], random_json(3)});
    const std::string text = print_json(before, {.one_line_from = *rc::gen::inRange(0, 5)});
    RC_ASSERT(splice_json(text, before, before, "").value() == text);
    RC_ASSERT(same_json(tree_of(splice_json(text, before, after, "").value()), after));
}

TEST(ConfigText, TheGamesOwnFileChangesOnlyWhereItIsEdited) {
    EARSHOT_NEEDS_GAME_ASSETS();
    const std::string text = read_file(rules_path(game_assets_folder())).value();
    EXPECT_EQ(config_after(text, [](Rules&) {}), text);
    EXPECT_EQ(config_after(text, [](Rules& rules) { rules.arenas.emplace_back("pit.json"); }),
              replaced_once(text, R"(["bazaar.json"])", R"(["bazaar.json", "pit.json"])"));
    EXPECT_EQ(config_after(text, [](Rules& rules) { rules.enemies[0].health = 75; }),
              replaced_once(text, R"("health": 60)", R"("health": 75)"));
}

TEST(ConfigText, ADefaultIsWrittenOnlyWhenItWouldOtherwiseChange) {
    Json root = rules_to_json(two_chapter_rules());
    Json& enemy = root.find("config_enemy")->items[0];
    enemy.erase("radius");
    enemy.erase("hit_zones");
    const std::string text = print_json(root);
    const double radius = parse_rules(text, "")->enemies[0].radius;
    const Json after = tree_of(config_after(text, [](Rules& rules) {
        rules.enemies[0].size.width = 2;
        rules.enemies[0].hit_zones.head_damage = 3;
    }));
    const Json& written = after.find("config_enemy")->items[0];
    EXPECT_EQ(written.find("radius")->number, radius);
    EXPECT_EQ(print_json_line(*written.find("hit_zones")), R"({"head_damage": 3.0})");
}

TEST(ConfigText, APlainListOfLevelsStaysOneUntilItGetsAStory) {
    const std::string longer = config_after(
        builtin_config(), [](Rules& rules) { rules.campaign.chapters[0].levels.emplace_back("next.json"); });
    EXPECT_EQ(tree_of(longer).find("campaign"), nullptr);
    EXPECT_EQ(tree_of(longer).find("levels")->items.size(), 2U);
    const std::string told =
        config_after(longer, [](Rules& rules) { rules.campaign.opening = {{"A", "B"}}; });
    EXPECT_THAT(parse_rules(told, "")->campaign.levels(), ElementsAre("start.json", "next.json"));
    EXPECT_EQ(parse_rules(told, "")->campaign.opening.size(), 1U);
}

TEST(ConfigText, RulesThatTheGameRefusesAreNotWritten) {
    Rules rules = two_chapter_rules();
    rules.campaign.chapters[1].levels.clear();
    EXPECT_THAT(config_text_with(builtin_config(), rules, "").error().cause, HasSubstr("at least one level"));
}

RC_GTEST_PROP(ConfigText, AnyArrangingIsReadBackAndKeepsUnknownKeys, ()) {
    static const Rules kStart = two_chapter_rules();
    static const std::string kText =
        replaced_once(print_json(rules_to_json(kStart)), R"("chapters")", R"("by": "us", "chapters")");
    Rules rules = kStart;
    for (int step = 0; step < 6; ++step) {
        const auto name = *rc::gen::element<std::string>("one.json", "two.json", "three.json", "four.json");
        const CampaignPlace from = place_of_level(rules, name).value_or(CampaignPlace());
        const auto index = *rc::gen::inRange<std::size_t>(0, 3);
        const auto kind = *rc::gen::element(CampaignSection::Kind::Chapter, CampaignSection::Kind::Arenas,
                                            CampaignSection::Kind::Unlisted);
        const Rules before = rules;
        const int edit = *rc::gen::inRange(0, 4);
        const Result<> done = edit == 0   ? add_chapter(rules, name, from)
                              : edit == 1 ? remove_chapter(rules, index)
                              : edit == 2 ? split_chapter(rules, from)
                                          : move_level(rules, name, from, {{kind, index}, index});
        RC_ASSERT(done.has_value() || rules == before);
    }
    const std::string text = config_text_with(kText, rules, "").value();
    RC_ASSERT(parse_rules(text, "").value() == rules);
    RC_ASSERT(text.contains(R"("by": "us", "chapters")"));
}

TEST(Merging, KeepsTheChangesOfBothSidesAndNamesAClash) {
    const Rules base = two_chapter_rules();
    Rules mine = base;
    Rules theirs = base;
    mine.weapons[0].damage.near = 40;
    mine.weapons[1].range = 3;
    std::ranges::reverse(mine.campaign.chapters);
    theirs.weapons[0].damage.far = 2;
    theirs.weapons[1].range = 4;
    theirs.campaign.chapters[0].levels.emplace_back("four.json");
    std::swap(theirs.weapons[0], theirs.weapons[2]);

    const MergedRules merged = merge_rules(base, mine, theirs);
    EXPECT_EQ(merged.rules.weapons[2].damage, (Damage{40, 2}));
    EXPECT_EQ(merged.rules.weapons[1].range, 3);
    EXPECT_THAT(merged.rules.campaign.levels(),
                ElementsAre("three.json", "one.json", "two.json", "four.json"));
    EXPECT_THAT(merged.clashes, ElementsAre("weapons." + base.weapons[1].name + ".range"));
}

TEST(Merging, BothSidesMayAddToOneList) {
    const Rules base = two_chapter_rules();
    Rules mine = base;
    Rules theirs = base;
    mine.campaign.chapters[0].levels = {"two.json", "one.json", "mine.json"};
    theirs.campaign.chapters[0].levels = {"one.json", "two.json", "theirs.json"};
    mine.arenas = {"a.json"};
    theirs.arenas = {"b.json", "a.json"};
    const Rules merged = merge_rules(base, mine, theirs).rules;
    EXPECT_THAT(merged.campaign.chapters[0].levels,
                ElementsAre("two.json", "theirs.json", "one.json", "mine.json"));
    EXPECT_THAT(merged.arenas, ElementsAre("b.json", "a.json"));
}

}  // namespace
}  // namespace earshot
