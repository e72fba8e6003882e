#include <gmock/gmock.h>

#include "formats/project/level_file.h"
#include "formats/saving/file_history.h"
#include "formats/saving/level_save.h"
#include "formats/saving/settings_update.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

class History : public testing::Test {
protected:
    void keep(const std::string& name, const std::string& bytes, WallTime time,
              HistoryLimits limits = {}) const {
        FileHistory(state, limits).keep(std::array{work.write(name, bytes)}, time).value();
    }
    std::vector<std::string> kept_of(const std::string& name) const {
        std::vector<std::string> texts;
        for (const FileVersion& version : FileHistory(state).versions_of(work / name))
            texts.push_back(read_file(version.file).value());
        return texts;
    }

    TempFolder work;
    Path state = work / "state/earshot";
    WallTime start = std::chrono::system_clock::now();
};

TEST_F(History, ListsAFilesOwnVersionsNewestFirstAndEachOnce) {
    keep("a.earshot", "one", start);
    keep("other/a.earshot", "elsewhere", start + 1s);
    keep("a.earshot", "two", start + 2s);
    keep("a.earshot", "two", start + 3s);
    EXPECT_THAT(kept_of("a.earshot"), ElementsAre("two", "one"));
}

TEST_F(History, ForgetsVersionsAfterThirtyDays) {
    keep("a.earshot", "old", start);
    keep("b.earshot", "b", start + 24h * 29);
    EXPECT_THAT(kept_of("a.earshot"), ElementsAre("old"));
    keep("b.earshot", "c", start + 24h * 31);
    EXPECT_THAT(kept_of("a.earshot"), ElementsAre());
    EXPECT_THAT(kept_of("b.earshot"), ElementsAre("c", "b"));
}

TEST_F(History, ALargeFileGivesUpItsOwnVersionsFirst) {
    constexpr HistoryLimits kLimits{.max_bytes = 1'000'000};
    keep("small.earshot", "small", start, kLimits);
    for (int i = 1; i <= 9; ++i)
        keep("large.earshot", std::string(300'000, static_cast<char>('0' + i)), start + 1s * i, kLimits);
    EXPECT_THAT(kept_of("small.earshot"), ElementsAre("small"));
    std::string digits;
    for (const std::string& text : kept_of("large.earshot")) digits += text.front();
    EXPECT_EQ(digits, "987");
    keep("huge.earshot", std::string(2'000'000, 'x'), start + 1min, kLimits);
    EXPECT_EQ(kept_of("huge.earshot").size(), 1) << "what has just been replaced stays, whatever its size";
}

TEST_F(History, AGameLevelIsKeptWithItsMapThoughOnlyTheMapChanged) {
    Level level = sketch({"#####", "#@..X", "#####"});
    level.settings.map_file = "a.txt";
    work.write("maps/a.txt", "");
    const Path file = work.write("levels/a.json", "");
    write_level(level, file).value();
    const Tiles before = level.tiles;
    level.tiles[{2, 1}] = Tile::Brick;
    LevelSave save = plan_level_save(level, file).value();
    save.plan.known = known_level_files(file);
    ASSERT_TRUE(write_or_refuse(save.plan, {state}, false));
    EXPECT_EQ(read_level(FileHistory(state).versions_of(file).at(0).file).value().level.tiles, before);
    EXPECT_EQ(kept_of("maps/a.txt").size(), 1);
}

TEST_F(History, WithNoPlaceForItASaveGoesOnButNothingUnknownIsReplaced) {
    const Path blocked = work.write("a file", "") / "state";
    WritePlan plan = plan_edit(work.write("a.earshot", "theirs"), "mine");
    EXPECT_FALSE(write_plan(plan, {blocked}));
    EXPECT_EQ(read_file(work / "a.earshot"), "theirs");
    plan.known.add(work / "a.earshot", "theirs");
    EXPECT_EQ(write_plan(plan, {blocked}).value().size(), 1);
    EXPECT_EQ(read_file(work / "a.earshot"), "mine");
}

TEST(SettingsFile, TakesOnlyTheChangesAndKeepsWhatOthersWrote) {
    const TempFolder folder;
    const auto json = [](std::string_view text) { return parse_json(text, "").value().root; };
    const Path file = folder.write("a.json", "{\"a\": 1, // Mine.\n\"keys\": {\"x\": [\"X\"]}, \"b\": 5}");
    ASSERT_TRUE(update_settings_file(file, json(R"({"a": 1, "keys": {}, "b": 2})"),
                                     json(R"({"a": 3, "keys": {}, "b": 2})")));
    EXPECT_EQ(read_file(file), "{\"a\": 3, // Mine.\n\"keys\": {\"x\": [\"X\"]}, \"b\": 5}");
    folder.write("a.json", "{\"a\": ");
    EXPECT_FALSE(update_settings_file(file, json("{}"), json(R"({"a": 4})")));
    EXPECT_EQ(read_file(file), "{\"a\": ");
}

}  // namespace
}  // namespace earshot
