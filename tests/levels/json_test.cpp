#include <gmock/gmock.h>

#include "formats/json/json_reader.h"
#include "formats/model/limits.h"

namespace earshot {
namespace {

using testing::HasSubstr;

std::string json_error(std::string_view text) {
    const auto parsed = parse_json(text, "f.json");
    return parsed ? "none" : describe(parsed.error());
}

TEST(Json, NamesTheLineOfAFault) {
    EXPECT_THAT(json_error("{\n\"a\": 1,\n\"b\" 2\n}"), testing::StartsWith("f.json: line 3: invalid JSON"));
    EXPECT_THAT(json_error("{\r\n\"a\": [1,\r\n 2,\r\n\r\n]}"),
                HasSubstr("line 3: invalid JSON: a comma follows the last item"));
    EXPECT_THAT(json_error("{\n\"a\": \"unfini"), HasSubstr("line 2: the JSON ends unexpectedly"));
    EXPECT_THAT(json_error(" \n"), HasSubstr("the file is empty"));
    EXPECT_THAT(json_error(""), HasSubstr("the file is empty"));
    EXPECT_THAT(json_error(std::string("\xFF\xFE{\0}\0", 6)), HasSubstr("UTF-16"));
    EXPECT_THAT(json_error("[1e999]"), HasSubstr("number overflow"));
    EXPECT_THAT(json_error("[\"caf\xE9\"]"), HasSubstr("UTF-8"));
}

TEST(Json, CountsLinesThroughRunsOfBlanks) {
    const std::string blanks = "\n \n\t\t\r\n\n  ";
    EXPECT_THAT(json_error("[" + blanks + "x]"), HasSubstr("line 5: invalid JSON: x is not a value"));
    EXPECT_THAT(json_error("[" + blanks), HasSubstr("line 5: the JSON ends unexpectedly"));
    EXPECT_THAT(json_error("[\"" + blanks + "\"]"), HasSubstr("line 1: invalid JSON"));
    const Json list = parse_json("[1, // one\t\t" + blanks + "2" + blanks + "]", "").value().root;
    ASSERT_EQ(list.items.size(), 2U);
    EXPECT_EQ(list.items[1].line, 5);
}

TEST(Json, RefusesNestingPastTheLimit) {
    const auto nested = [](int depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    EXPECT_EQ(json_error(nested(kMaxJsonDepth)), "none");
    EXPECT_THAT(json_error(nested(kMaxJsonDepth + 1)), HasSubstr("deeper than the limit of 64"));
    EXPECT_THAT(json_error(nested(100'000)), HasSubstr("deeper than the limit of 64"));
}

TEST(Json, CountsTheItemsOfLimitedListsTogether) {
    const JsonListLimit limit{{"a", "b.c"}, 3, "too many"};
    const auto fault = [&](std::string_view last) {
        const auto parsed = parse_json(
            R"({"a": [[1, 2], {"a": [3, 4]}], "c": [5, 6], "b": {"a": [7, 8], "c":)" + std::string(last), "",
            limit);
        return parsed ? "none" : describe(parsed.error());
    };
    EXPECT_EQ(fault("[9]}}"), "none");
    EXPECT_EQ(fault("[9,\n10"), "line 2: too many");
}

TEST(Json, TakesAByteOrderMarkAndComments) {
    const auto parsed = parse_json("\xEF\xBB\xBF{ // why\n \"a\": /* not */ \"//\" }", "");
    ASSERT_TRUE(parsed);
    EXPECT_EQ(parsed->comments.size(), 2U);
    EXPECT_EQ(print_json_line(parsed->root), R"({"a": "//"})");
    EXPECT_TRUE(parse_json(R"({"a": "//", "b\"/*": "\\"})", "")->comments.empty());
}

TEST(Json, KeepsTheSpellingOfNumbersAndRepeatedKeys) {
    const std::string text = R"({"a": 1.10, "b": 1E5, "a": 18446744073709551615, "c": -0.0})";
    EXPECT_EQ(print_json_line(parse_json(text, "")->root), text);
}

TEST(Json, WritesRealsAsTheGameFilesDo) {
    EXPECT_EQ(Json::real(5).text, "5.0");
    EXPECT_EQ(Json::real(-2.03).text, "-2.03");
    EXPECT_EQ(Json::real(100'000).text, "100000.0");
    EXPECT_EQ(print_json(Json::string("5°\n"), {.ascii_only = true}), "\"5\\u00b0\\n\"\n");
}

TEST(JsonReader, NamesThePathAndLineOfTheFirstFault) {
    const auto parsed = parse_json("{\"list\": [\n{\"n\": 1},\n{\"n\": \"two\"},\n{}]}", "");
    FirstError fault{"f.json"};
    for (const JsonReader& item : JsonReader(parsed->root, fault).list("list")) item["n"].number(0, 9);
    ASSERT_TRUE(fault.error);
    EXPECT_EQ(describe(*fault.error), "f.json: line 3, list[1].n: must be a number, not text");
}

}  // namespace
}  // namespace earshot
