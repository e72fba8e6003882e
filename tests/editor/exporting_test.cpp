// Exports run in the background, can be cancelled, and are never cut off by quitting.

#include "formats/files/data_folder.h"
#include "tests/editor/editor_driver.h"

namespace earshot {
namespace {

struct ExportTarget {
    const char* action;
    const char* typed;    ///< Into the file browser.
    const char* written;  ///< One of the files that it writes.
    bool warns = false;
};

/// It names each case.
std::ostream& operator<<(std::ostream& out, const ExportTarget& target) {
    return out << replaced_once(target.action, ".", "_");
}

// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest adds parameters to a fixture in this way
class Exporting : public EditorTest, public testing::WithParamInterface<ExportTarget> {
protected:
    Exporting() {
        Level room = sketch({"######", "#@...#", "#....X", "######"});
        room.settings.name = "Room";
        const Path file = home.write("game/levels/start.earshot", "");
        write_level(room, file).value();
        home.write("game/levels/config.json", read_file(rules_path(builtin_pack_folder())).value());
        make_folder(out).value();
        workspace.set_project_page(plain_project(home / "game"));
        editor.open(file).value();
    }

    void SetUp() override {
        if (std::string_view(GetParam().action).ends_with("_web") && !is_present(data_folder() / "web"))
            GTEST_SKIP() << "This build has no browser player.";
    }

    void begin_export() {
        if (!editor.actions[GetParam().action].enabled()) run("project.page");
        run(GetParam().action);
        browse_to(out / GetParam().typed);
    }

    Path out = home / "out";
};

TEST_P(Exporting, RunsInTheBackgroundOnTheLevelAsItWasWhenAskedFor) {
    const Tiles asked_for = level().tiles;
    begin_export();
    ASSERT_NE(editor.tasks.current(), nullptr);
    EXPECT_THAT(editor.tasks.current()->activity, testing::StartsWith("Exporting"));
    EXPECT_TRUE(std::filesystem::is_empty(out));

    workspace.show_tab(workspace.tabs().front());
    click({3, 2});
    wait_for_jobs();
    const Path written = out / GetParam().written;
    EXPECT_TRUE(is_present(written));
    EXPECT_TRUE(written.extension() == ".html" || read_level(written).value().level.tiles == asked_for);
    EXPECT_THAT(toast(), testing::StartsWith("Exported"));
    EXPECT_TRUE(document().modified());
}

TEST_P(Exporting, WritesNothingOnceItIsCancelled) {
    begin_export();
    editor.tasks.cancel_current();
    EXPECT_EQ(editor.tasks.current(), nullptr);
    wait_for_jobs();
    EXPECT_TRUE(std::filesystem::is_empty(out));
    EXPECT_FALSE(dialogs.is_open());
}

TEST_P(Exporting, EndsBeforeTheEditorQuits) {
    begin_export();
    key(Key::Q, kControl);
    EXPECT_FALSE(editor.has_quit());
    wait_for_jobs();
    EXPECT_TRUE(is_present(out / GetParam().written));
    EXPECT_EQ(editor.has_quit(), !GetParam().warns) << "it stays open only to show warnings";
    EXPECT_EQ(dialogs.is_open(), GetParam().warns);
}

INSTANTIATE_TEST_SUITE_P(Each, Exporting,
                         testing::Values(ExportTarget{"file.export", "", "levels/start.json"},
                                         ExportTarget{"file.export_tiled", "room.tmj", "room.tmj"},
                                         ExportTarget{"file.export_web", "", "start-web/index.html"},
                                         ExportTarget{"project.export", "", "levels/start.json", true}),
                         testing::PrintToStringParamName());

using Quitting = EditorTest;

TEST_F(Quitting, StopsAtAnExportThatFails) {
    open({"####", "#@.X", "####"});
    editor.exports.export_level(home.write("a file", "") / "game", "room");
    key(Key::Q, kControl);
    wait_for_jobs();
    EXPECT_FALSE(editor.has_quit());
    EXPECT_EQ(dialogs.prompts().at(0).tone, Tone::Error);
}

}  // namespace
}  // namespace earshot
