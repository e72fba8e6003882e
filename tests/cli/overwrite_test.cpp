// What the commands replace with no flag, what they refuse, and what they keep.

#include <gmock/gmock.h>

#include "formats/files/data_folder.h"
#include "formats/media/picture_file.h"
#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"
#include "tests/cli/run_cli.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class Overwrite : public testing::Test {
protected:
    Overwrite() { write_source("first"); }

    void write_source(const std::string& briefing, const Path& file = {},
                      const std::string& name = "CRYPT") const {
        Level level = sketch({"##########", "#@......eX", "##########"});
        level.settings.name = name;
        level.settings.briefing = briefing;
        write_level(level, file.empty() ? source : file).value();
    }
    void edit_by_hand(const Path& file, std::string_view from, std::string_view to) const {
        work.write(file, replaced_once(read_file(file).value(), from, to));
    }
    static void age(const Path& file) {
        std::filesystem::last_write_time(file,
                                         std::filesystem::last_write_time(file) - std::chrono::hours(1));
    }
    /// As on another machine, which has no record of what was exported.
    void forget_exports() const { std::filesystem::remove_all(work / "state"); }

    CliRun run(const Words& arguments) const {
        return run_command(Words{built_program("earshot")}.then(arguments),
                           {"XDG_STATE_HOME=" + (work / "state").string()});
    }
    Words exporting(const Path& what = {}) const {
        return {"export", what.empty() ? source : what, "--to", "game", "-o", game};
    }
    std::vector<std::string> history_of(const Path& file) const {
        std::vector<std::string> texts;
        const Json answer = run({"history", file, "--json"}).json();
        for (const Json& version : answer.find("versions")->items)
            texts.push_back(read_file(version.find("file")->text).value());
        return texts;
    }
    /// The command refuses and changes nothing; with --force it replaces the file, whose bytes are kept.
    void expect_needs_force(Words command, const Path& file, const std::string& reason) const {
        const std::string before = read_file(file).value();
        const CliRun refused = run(command);
        EXPECT_NE(refused.status, 0);
        EXPECT_THAT(refused.err, AllOf(HasSubstr(Path(file).make_preferred().string()), HasSubstr(reason),
                                       HasSubstr("--force")));
        EXPECT_EQ(read_file(file), before);
        command.emplace_back("--force");
        EXPECT_EQ(run(command).status, 0);
        EXPECT_NE(read_file(file), before);
        EXPECT_THAT(history_of(file), Contains(before));
    }

    TempFolder work;
    Path source = work / "crypt.earshot";
    Path game = work / "game";
    Path exported = game / "levels/crypt.json";
    Path map = game / "maps/crypt.txt";
};

TEST_F(Overwrite, AnEditedSourceIsExportedAgainWithNoFlag) {
    ASSERT_EQ(run(exporting()).status, 0);
    write_source("second", {}, "A NEW TITLE");
    ASSERT_EQ(run(exporting()).status, 0);
    age(exported);
    forget_exports();
    write_source("third", {}, "A NEW TITLE");
    ASSERT_EQ(run(exporting()).status, 0);
    EXPECT_EQ(read_level(exported)->level.settings.briefing, "third");
    EXPECT_THAT(history_of(exported), testing::ElementsAre(HasSubstr("second")));
}

TEST_F(Overwrite, AnExportThatWasEditedStaysEvenIfItsSourceIsNewer) {
    ASSERT_EQ(run(exporting()).status, 0);
    edit_by_hand(exported, "first", "by hand");
    age(exported);
    write_source("second");
    expect_needs_force(exporting(), exported, "has been edited");
    edit_by_hand(map, "101", "102");
    expect_needs_force(exporting(), map, "has been edited");
}

TEST_F(Overwrite, WithNoRecordANewerFileOrAnotherLevelStays) {
    ASSERT_EQ(run(exporting()).status, 0);
    edit_by_hand(exported, "first", "by hand");
    forget_exports();
    expect_needs_force(exporting(), exported, "is newer than crypt.earshot");
    age(exported);
    write_source("other", work.write("elsewhere/crypt.earshot", ""), "TOWER");
    expect_needs_force(exporting(work / "elsewhere/crypt.earshot"), exported,
                       "holds another level, \"CRYPT\"");
}

TEST_F(Overwrite, AColleaguesExportOfAnEarlierVersionIsReplaced) {
    ASSERT_EQ(run(exporting()).status, 0);
    // Version control brings both files.
    write_source("theirs");
    edit_by_hand(exported, "first", "theirs");
    write_source("mine", work / "mine.earshot");
    age(source);
    ASSERT_EQ(run({"convert", work / "mine.earshot", source}).status, 0);
    EXPECT_EQ(run(exporting()).status, 0);
    EXPECT_EQ(read_level(exported)->level.settings.briefing, "mine");
}

TEST_F(Overwrite, WithNoRecordGitTellsAnEarlierExportFromAnEditedOne) {
    const auto commit_source = [&] {
        for (const Words& words : {Words{"init", "-q"}, Words{"add", "crypt.earshot"},
                                   Words{"-c", "user.name=a", "-c", "user.email=a@b", "commit", "-qmv"}}) {
            ASSERT_EQ(run_command(Words{"git", "-C", work.path()}.then(words),
                                  {"GIT_CONFIG_GLOBAL=/dev/null", "GIT_DIR", "GIT_INDEX_FILE"})
                          .status,
                      0);
        }
    };
    ASSERT_EQ(run(exporting()).status, 0);
    commit_source();
    write_source("second");
    commit_source();
    age(source);
    forget_exports();
    ASSERT_EQ(run(exporting()).status, 0);

    edit_by_hand(exported, "second", "by hand");
    age(exported);
    write_source("third");
    forget_exports();
    expect_needs_force(exporting(), exported, "matches no recent commit of crypt.earshot");
}

TEST_F(Overwrite, ConvertKeepsAnotherLevelAnEditedMapAndWhatItCannotRead) {
    write_source("other", work / "tower.earshot", "TOWER");
    age(work / "tower.earshot");
    expect_needs_force({"convert", source, work / "tower.earshot"}, work / "tower.earshot",
                       "holds another level");
    const Path broken = work.write("broken.earshot", "<<<<<<< ours");
    expect_needs_force({"convert", source, broken}, broken, "cannot be read");
    const Path tiled = work / "crypt.tmx";
    ASSERT_EQ(run({"convert", source, tiled}).status, 0);
    edit_by_hand(tiled, "first", "in Tiled");
    expect_needs_force({"convert", source, tiled}, tiled, "has been edited");
}

TEST_F(Overwrite, ATripThroughTiledNeedsNoFlagUnlessBothSidesWereEdited) {
    const Path tiled = work / "crypt.tmj";
    ASSERT_EQ(run({"convert", source, tiled}).status, 0);
    edit_by_hand(tiled, "first", "in Tiled");
    ASSERT_EQ(run({"convert", tiled, source}).status, 0);
    edit_by_hand(source, "in Tiled", "in Earshot");
    ASSERT_EQ(run({"convert", source, tiled}).status, 0);
    edit_by_hand(source, "in Earshot", "here");
    age(source);
    edit_by_hand(tiled, "in Earshot", "there");
    expect_needs_force({"convert", tiled, source}, source, "has been edited");
}

TEST_F(Overwrite, AnExportIsNotConvertedBackOverTheNotesOfItsSource) {
    Level level = read_level(source).value().level;
    level.entities.add(EntityKind::Note, {.at = {2.5, 1.5}, .text = "Ask about the guard"});
    write_level(level, source).value();
    age(source);
    ASSERT_EQ(run(exporting()).status, 0);
    expect_needs_force({"convert", exported, source}, source, "has notes");
}

TEST_F(Overwrite, AProjectExportKeepsRulesThatWereEditedInTheGame) {
    const Path config =
        work.write("mine/levels/config.json", read_file(rules_path(builtin_pack_folder())).value());
    write_source("first", work / "mine/levels/start.earshot");
    ASSERT_EQ(run(exporting(work / "mine")).status, 0);
    edit_by_hand(config, "{", "{ ");
    ASSERT_EQ(run(exporting(work / "mine")).status, 0);
    edit_by_hand(rules_path(game), "{", "{\"theirs\": 1,");
    expect_needs_force(exporting(work / "mine"), rules_path(game), "has been edited");
}

TEST_F(Overwrite, APictureReplacesOnlyAnEarlierOne) {
    const Path picture = work / "map.png";
    ASSERT_EQ(run({"render", source, "-o", picture, "--size", "200x100"}).status, 0);
    forget_exports();
    ASSERT_EQ(run({"render", source, "-o", picture, "--size", "160x100"}).status, 0);
    // As release 0.1 wrote it.
    work.write("map.png", encode_png(read_picture(picture).value(), PngFilters::Best));
    forget_exports();
    ASSERT_EQ(run({"render", source, "-o", picture, "--size", "200x100"}).status, 0);
    const Path sketch_file =
        work.write("sketch.png", read_file(source_folder() / "assets/desktop/earshot.png").value());
    expect_needs_force({"render", source, "-o", sketch_file, "--size", "160x100"}, sketch_file,
                       "was not created by Earshot");
}

TEST_F(Overwrite, ARecordingReplacesOnlyAnEarlierOne) {
    const Words recording{"playtest", source, "--runs", "1", "--seed", "1", "--record", work / "runs"};
    for (int pass = 0; pass < 2; ++pass) ASSERT_EQ(run(recording).status, 0);
    const Path with_notes = work.write(
        "runs/crypt-1.replay", read_file(source_folder() / "tests/play/fixtures/version1.replay").value());
    expect_needs_force(recording, with_notes, "holds notes");
}

TEST_F(Overwrite, LevelsThatShareAMapAreReportedAndAnExportLeavesItToTheOther) {
    ASSERT_EQ(run(exporting()).status, 0);
    const Path copy = work.write("game/levels/copy.json", read_file(exported).value());
    EXPECT_THAT(run({"check", copy}).out, AllOf(HasSubstr("[shared-map]"), HasSubstr("crypt.json")));
    const std::string before = read_file(map).value();
    edit_by_hand(source, "1000", "1001");
    ASSERT_EQ(run(exporting()).status, 0);
    EXPECT_EQ(read_file(map), before);
    EXPECT_EQ(map_named_by(exported), "crypt_2.txt");
    EXPECT_THAT(run({"check", game}).out, Not(HasSubstr("[shared-map]")));
}

TEST_F(Overwrite, AProjectChecksTheSourceAndReportsItsStaleExport) {
    work.write("game/levels/config.json", read_file(rules_path(builtin_pack_folder())).value());
    const Path inside = game / "levels/start.earshot";
    write_source("", inside);
    ASSERT_EQ(run(exporting(inside)).status, 0);
    EXPECT_THAT(run({"check", game}).out,
                AllOf(HasSubstr("[no-briefing]"), Not(HasSubstr("[stale-export]"))));
    write_source("Go.", inside);
    EXPECT_THAT(run({"check", game}).out,
                AllOf(Not(HasSubstr("[no-briefing]")), HasSubstr("[stale-export]")));
    EXPECT_EQ(listed_level_file(game, "start.json"), inside);
}

}  // namespace
}  // namespace earshot
