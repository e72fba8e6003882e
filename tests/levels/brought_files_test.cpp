#include <gmock/gmock.h>

#include "formats/model/limits.h"
#include "formats/native/native_file.h"
#include "formats/project/level_file.h"
#include "formats/rules_json/rules_json.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

// Files as people bring them: edited by hand, or past a limit.

namespace earshot {
namespace {

using testing::HasSubstr;

std::string all_replaced(std::string text, std::string_view from, std::string_view to) {
    EXPECT_TRUE(text.contains(from)) << from;
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

/// The forms that any text file takes.
std::vector<std::string> retyped(const std::string& text) {
    return {all_replaced(text, "\n", "\r\n"),  "\xEF\xBB\xBF" + text,
            all_replaced(text, "\n", " \t\n"), all_replaced(text, "\n", "\n\n"),
            text.substr(0, text.size() - 1),   "\n" + text};
}

std::vector<std::string> retyped_json(const std::string& text) {
    std::vector<std::string> forms = retyped(text);
    forms.push_back("// above\n" + all_replaced(text, ",\n", ", /* why */ // not\n"));
    forms.push_back(all_replaced(text, ".0,", ","));
    return forms;
}

std::string repeated_item(const std::string& item, std::size_t count) {
    std::string list;
    for (std::size_t i = 0; i < count; ++i) list.append(i == 0 ? "" : ",").append(item);
    return list;
}

std::string error_in_level(const std::string& text) {
    const auto level = parse_native(text, "f");
    return level ? "none" : describe(level.error());
}

TEST(HandEdited, AGameLevelReadsAsTheCleanOneAndIsWrittenClean) {
    Level level = sketch({"#######", "#@D.Ge#", "#####X#"});
    level.settings.map_file = "моя карта.txt";
    level.entities.add(EntityKind::Enemy, {.type = "demon", .at = {3, 1}});
    const TempFolder folder;
    const Path file = folder / "моя игра/levels/a b.json";
    const std::vector<FileContent> clean = game_level_files(level, file, EditorKey::Keep).value();
    std::vector<std::string> maps = retyped(clean[0].bytes);
    maps.push_back(all_replaced(clean[0].bytes, "height ", "Height  "));
    maps.push_back(all_replaced(all_replaced(clean[0].bytes, "D", "d"), "G", "g"));

    for (const auto& [edited, forms] : {std::pair{0, maps}, {1, retyped_json(clean[1].bytes)}}) {
        for (const std::string& form : forms) {
            for (const FileContent& part : clean) folder.write(part.path, part.bytes);
            folder.write(clean[edited].path, form);
            const auto loaded = read_level(file);
            ASSERT_TRUE(loaded) << describe(loaded.error());
            const std::vector<FileContent> saved =
                game_level_files(loaded->level, file, EditorKey::LeaveOut).value();
            EXPECT_EQ(saved[0].bytes, clean[0].bytes) << form;
            EXPECT_EQ(saved[1].bytes, clean[1].bytes) << form;
        }
    }
}

TEST(HandEdited, ANativeLevelReadsAsTheCleanOne) {
    const std::string clean = read_file(source_folder() / "samples/first_steps.earshot").value();
    std::vector<std::string> forms = retyped(clean);
    forms.push_back("/* */" + all_replaced(clean, ".0}", "}"));
    forms.push_back(all_replaced(clean, "0D0", "0d0"));
    for (const std::string& form : forms)
        EXPECT_TRUE(parse_native(form, "") == parse_native(clean, "").value()) << form;
}

TEST(HandEdited, RulesReadAsTheCleanOnesWithARemarkWhereTheGameWouldRefuse) {
    const std::string clean = read_file(source_folder() / "assets/pack/levels/config.json").value();
    const Rules rules = parse_rules(clean, "").value();
    for (const std::string& form : retyped_json(clean)) {
        EXPECT_TRUE(parse_rules(form, "") == rules);
        EXPECT_EQ(rules_remarks(form, "").size(), form.starts_with("//") ? 1 : 0);
    }
    for (const auto& [from, to] :
         std::vector<std::pair<std::string, std::string>>{{R"("linear")", R"("Linear")"},
                                                          {R"("gold")", R"(" GOLD ")"},
                                                          {R"("sound": "pistol")", R"("sound": "Pistol")"},
                                                          {R"("weapon": "mp5")", R"("weapon": "MP5 ")"}}) {
        const std::string form = all_replaced(clean, from, to);
        EXPECT_TRUE(parse_rules(form, "") == rules) << to;
        const std::vector<Error> remarks = rules_remarks(form, "");
        ASSERT_FALSE(remarks.empty()) << to;
        EXPECT_THAT(describe(remarks[0]), testing::MatchesRegex("line .+, .*: the game refuses .*"));
    }
}

TEST(HandEdited, WhatIsNotJsonIsNamedWithItsLine) {
    EXPECT_THAT(error_in_level("{\n\"a\": NaN,\n}"), HasSubstr("line 2: invalid JSON: NaN is not a value"));
    EXPECT_THAT(error_in_level("{\n\n“a”: 1}"), HasSubstr("line 3: invalid JSON: a letter outside quotes"));
    EXPECT_THAT(error_in_level("{\n<<<<<<< HEAD\n"), HasSubstr("line 2: there are merge conflict markers"));
    EXPECT_THAT(error_in_level("{\n\"a\": \"\xCF\xF0\xE8\"}"), HasSubstr("line 2: the text is not UTF-8"));
    EXPECT_THAT(error_in_level(std::string("{\0\n\0}\0", 6)), HasSubstr("line 1: the file is UTF-16"));
    EXPECT_THAT(error_in_level(std::string("\0{\0\n\0}", 6)), HasSubstr("line 1: the file is UTF-16"));
}

TEST(PastALimit, AFileIsRefusedByTheLimitThatItPasses) {
    const std::string half = repeated_item("{}", kMaxEntities / 2);
    const std::string at_limit = R"({"notes": [)" + half + R"(], "level": {"pickups": [)" + half;
    EXPECT_THAT(error_in_level(at_limit), HasSubstr("ends unexpectedly"));
    EXPECT_THAT(error_in_level(at_limit + ",\n{}"),
                HasSubstr("line 2: more than the limit of 100000 entities"));

    const auto grid = [](std::size_t width, std::size_t lines) {
        return R"({"earshot": 1, "grid": [)" + repeated_item('"' + std::string(width, '0') + '"', lines) +
               "]}";
    };
    EXPECT_THAT(error_in_level(grid(1025, 2)), HasSubstr("past the limit of 1024 by 1024"));
    EXPECT_THAT(error_in_level(grid(2, 1025)), HasSubstr("past the limit of 1024 by 1024"));
    EXPECT_THAT(error_in_level("[" + repeated_item("0", kMaxJsonValues)), HasSubstr("1500000 JSON values"));
}

TEST(PastALimit, ANewerFileThatCannotBeParsedIsStillNotReplaced) {
    const TempFolder folder;
    const Path file = folder.write("a.earshot", R"({"earshot": 99, "new": )" + std::string(100, '['));
    EXPECT_FALSE(write_level(blank_level({3, 3}), file));
    folder.write(file, R"({"earshot": 1, "cut": [)");
    EXPECT_TRUE(write_level(blank_level({3, 3}), file));
}

}  // namespace
}  // namespace earshot
