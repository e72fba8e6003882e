#include "formats/game/map_text.h"

#include <gmock/gmock.h>

#include "tests/support/sketch.h"

namespace earshot {
namespace {

constexpr std::string_view kCleanMap = "height 3\nwidth 5\n11111\n2D0S3\n114X1\n";

TEST(MapText, IsTheTransposeOfTheScreen) {
    const auto map = parse_map_text("height 3\nwidth 5\n11111\n20003\n11411\n", "");
    EXPECT_THAT(sketch_of(map->tiles), testing::ElementsAre("#2#", "#.#", "#.4", "#.#", "#3#"));
    EXPECT_EQ(print_map_text(parse_map_text(kCleanMap, "")->tiles), kCleanMap);
}

TEST(MapText, ReadsWhatTheGameReadsWithNoRemark) {
    for (const char* text : {"height 3\nwidth 5\n11111\n2D0S3\n114X1",
                             "height 3\nwidth 5\n\n11111\r\n\r\n2D0S3\r\n114X1\r\n\n"}) {
        const auto map = parse_map_text(text, "");
        ASSERT_TRUE(map) << text;
        EXPECT_EQ(print_map_text(map->tiles), kCleanMap);
        EXPECT_FALSE(map->remark) << text;
    }
}

TEST(MapText, ReadsHandEditedFormsAndSaysThatTheGameWouldNot) {
    for (const auto& [text, remark] : std::to_array<std::pair<const char*, const char*>>({
             {"\xEF\xBB\xBFheight 3\nwidth 5\n11111\n2D0S3\n114X1\n",
              "line 1: the game refuses a byte order mark"},
             {"height 3\r\nwidth 5\r\n11111\r\n2D0S3\r\n114X1\r\n",
              "line 1: the game refuses Windows line ends"},
             {"height 3\rwidth 5\r11111\r2D0S3\r114X1\r", "line 1: the game refuses lines that end in CR"},
             {"\nheight 3\nwidth 5\n11111\n2D0S3\n114X1\n", "line 2: the game refuses a blank line"},
             {"height 3\nWidth  5 \n11111\n2D0S3\n114X1\n",
              "line 2: the game refuses anything but \"width 5\""},
             {"height 3\nwidth 5\n11111\n2D0S3 \n114X1\n", "line 4: the game refuses spaces"},
             {"height 3\nwidth 5\n11111\n2D0S3\n114x1\n", "line 5: the game refuses lower-case"},
         })) {
        const auto map = parse_map_text(text, "");
        ASSERT_TRUE(map) << text;
        EXPECT_EQ(print_map_text(map->tiles), kCleanMap);
        EXPECT_THAT(describe(map->remark.value_or(Error())), testing::StartsWith(remark));
    }
}

TEST(MapText, NamesTheLineOfWhatIsAmbiguous) {
    for (const auto& [text, fault] : std::to_array<std::pair<const char*, const char*>>({
             {"", "line 1: expected \"height\""},
             {"height 2\nwidth x\n", "line 2: expected \"width\""},
             {"height 65535\nwidth 65535\n", "line 1: the height must be from 1 to the limit of 1024"},
             {"height 99999999999999999999999\n", "line 1: the height must be from 1"},
             {"height 2\nwidth 3\n111\n11\n", "line 4: the row has 2 cells, but the map's width is 3"},
             {"height 2\nwidth 3\n111\n161\n", "line 4: unknown letter '6' in column 2"},
             {"height 2\nwidth 3\n111\n1Ж1\n", "line 4: unknown letter 'Ж' in column 2"},
             {"height 2\nwidth 3\n111\n", "line 3: the map ends after 1 rows"},
             {"height 1\nwidth 3\n111\n111\n", "line 4: there are more rows"},
         })) {
        const auto map = parse_map_text(text, "m.txt");
        ASSERT_FALSE(map) << text;
        EXPECT_THAT(describe(map.error()), testing::StartsWith(std::string("m.txt: ") + fault));
    }
}

}  // namespace
}  // namespace earshot
