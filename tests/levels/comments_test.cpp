#include <gmock/gmock.h>

#include "formats/json/json_comments.h"
#include "formats/native/native_file.h"
#include "formats/project/level_file.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

using testing::ElementsAre;
using testing::Pair;

constexpr std::string_view kCommentedLevel = R"({
  // Ask about the second guard.
  "name": "http://a/*b*/",
  "music": "level2", // too loud
  "map": "a.txt",
  "player": {"position": {"x": 1.5, "y": 1.5, "theta": 0.0}},
  "enemies": [
    /* Guards the exit,
       from "behind". */
    {"type": "soldier", "position": {"x": 3.5, "y": 1.5, "theta": 0.0}},
    {
      "type": "demon",
      "position": {"x": 4.5, "y": 2.5, "theta": 0.0}
    } // étrange
  ],
  "dynamicObjects": []
})";

std::vector<std::pair<Cell, std::string>> notes_by_cell(const Level& level) {
    std::vector<std::pair<Cell, std::string>> notes;
    notes.reserve(level.notes().size());
    for (const Entity& note : level.notes()) notes.emplace_back(note.cell(), note.text);
    return notes;
}

TEST(Comments, BecomeNotesBesideWhatTheyStoodByAndSurviveEverySave) {
    const TempFolder folder;
    folder.write("maps/a.txt", "height 1\nwidth 1\n0\n");
    const std::string native =
        R"({"earshot": 1, "grid": ["0"],)" + ("\n\"level\": " + std::string(kCommentedLevel)) + "}";
    for (const Path& file :
         {folder.write("levels/a.json", kCommentedLevel), folder.write("a.earshot", native)}) {
        const Level level = read_level(file).value().level;
        EXPECT_EQ(level.settings.name, "http://a/*b*/");
        for (const Path& saved : {file, folder / "b.tmj", folder / "b.tmx"}) {
            ASSERT_TRUE(write_level(level, saved));
            EXPECT_THAT(notes_by_cell(read_level(saved).value().level),
                        ElementsAre(Pair(Cell{0, 0}, "Ask about the second guard.\nmusic: too loud"),
                                    Pair(Cell{3, 1}, "Guards the exit,\nfrom \"behind\"."),
                                    Pair(Cell{4, 2}, "étrange")))
                << saved;
        }
        EXPECT_TRUE(read_level(file).value().remarks.empty());
    }
}

TEST(Comments, AreKeptWhereverTheyStandAndHoweverTheFileWasSaved) {
    const Level level =
        parse_native(
            "\xEF\xBB\xBF// first\r\n{\"earshot\": 1, \"grid\": [\r\n\"00\",\r\n\"00\" // caf\xE9\r\n],\r\n"
            R"("level": {"player": {"position": {"x": 1, "y": 1, "theta": 0}}}})"
            "\r\n//\r\n/* last */",
            "")
            .value();
    EXPECT_THAT(notes_by_cell(level),
                ElementsAre(Pair(Cell{0, 0}, "first\nlast"), Pair(Cell{0, 1}, "caf\uFFFD")));
}

TEST(Comments, LeaveNoTraceInAnExport) {
    const auto exported = [](std::string_view text) {
        return game_level_files(parse_game_level(text, "").value().level, "levels/a.json",
                                EditorKey::LeaveOut)
            .value()
            .back()
            .bytes;
    };
    const std::string clean = exported(kCommentedLevel);
    EXPECT_THAT(clean, testing::Not(testing::HasSubstr("guard")));
    const std::string wide = print_json(parse_json(clean, "")->root, {.indent = 4});
    EXPECT_EQ(exported("// {\"é\"}\n" + wide), wide);
}

TEST(Comments, CannotHoldAZeroByte) {
    using namespace std::string_view_literals;
    const auto json = parse_json("[\n1, // a\0 2,\n3 // b\n]"sv, "a.json");
    ASSERT_FALSE(json);
    EXPECT_EQ(json.error().place, "line 2");
    EXPECT_EQ(json.error().cause, "a comment holds a zero byte");
    EXPECT_EQ(parse_json("[1] // a\n\0\0"sv, "").value().comments.size(), 1U);
}

TEST(Comments, AreRemovedWithTheLinesThatHeldNothingElse) {
    const std::string text = "// a\r\n[\r\n  // b\r\n  1, // c\r\n  /* d */2, \"//\"\r\n] // e";
    EXPECT_EQ(without_comments(text, parse_json(text, "")->comments), "[\r\n  1,\r\n  2, \"//\"\r\n]");
}

}  // namespace
}  // namespace earshot
