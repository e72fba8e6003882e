#include <gmock/gmock.h>
#include <httplib.h>
// On Windows it brings in macros of these names.
#undef near
#undef far

#include "formats/files/data_folder.h"
#include "tests/cli/run_cli.h"
#include "tests/editor/editor_driver.h"
#include "tests/web/site.h"

namespace earshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::map<std::string, std::string> contents_of(const Path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder))
        files[entry.path().filename().string()] = read_file(entry.path()).value();
    return files;
}

class WebExport : public testing::Test {
protected:
    CliRun export_to_site(const Path& levels) const {
        return run_cli({"export", levels, "--to", "web", "-o", site, "--json"});
    }
    Path save(const Level& level, const Path& name) const {
        const Path file = folder.write(name, "");
        EXPECT_TRUE(write_level(level, file));
        return file;
    }

    TempFolder folder;
    Path site = folder / "сайт/one";
};

TEST_F(WebExport, ReplacesItsOwnFilesWithALaterDateAndLeavesOthers) {
    Level level = named_sketch("OLD");
    level.entities.add(EntityKind::Note, {.at = {1, 1}, .text = "for my eyes"});
    const CliRun first = export_to_site(save(level, "a.earshot"));
    ASSERT_EQ(first.status, 0) << first.err;
    const Json listed = *first.json().find("files");
    ASSERT_EQ(listed.items.size(), contents_of(site).size());
    for (const Json& file : listed.items) EXPECT_TRUE(is_present(file.text)) << file.text;
    EXPECT_TRUE(unpacked(contents_of(site).at("earshot.pack")).playlist.stages[0].level.notes().empty());

    folder.write("сайт/one/mine.txt", "keep");
    // MinGW sets whole seconds.
    const auto old_date =
        std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::now()) + std::chrono::minutes(10);
    std::filesystem::last_write_time(site / "earshot.pack", old_date);
    ASSERT_EQ(export_to_site(save(named_sketch("NEW"), "a.earshot")).status, 0);
    const auto files = contents_of(site);
    EXPECT_EQ(files.size(), 5U);
    EXPECT_EQ(files.at("mine.txt"), "keep");
    EXPECT_THAT(files.at("index.html"), HasSubstr("<title>NEW</title>"));
    EXPECT_THAT(level_names(unpacked(files.at("earshot.pack"))), ElementsAre("NEW"));
    EXPECT_TRUE(std::filesystem::last_write_time(site / "earshot.pack") >=
                old_date + std::chrono::seconds(1));
}

TEST_F(WebExport, OneLevelCarriesNothingOfItsCampaign) {
    Rules rules = pack_rules();
    rules.campaign = {.chapters = {{.levels = {"private.json"}}}, .ending = {{"private", "private"}}};
    rules.menu_music = "private";
    Level level = named_sketch("ONE");
    level.settings.style.foreign = R"({"todo": "private"})";
    WebPack pack{.playlist = {"private", rules, {{level, {}, "private"}}}};
    EXPECT_FALSE(encode_web_pack(pack)->contains("private"));

    pack.playlist.ending = {{"", {"The end", "Well done"}}};
    EXPECT_EQ(decode_web_pack(encode_web_pack(pack).value(), "")->playlist.rules.menu_music, "private");
}

TEST_F(WebExport, OneRefusedLevelStopsAWholeCampaign) {
    save(named_sketch("FINE"), "campaign/1.earshot");
    save(with_two_exits("BAD"), "campaign/2.earshot");
    const CliRun run = export_to_site(folder / "campaign");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, testing::AllOf(HasSubstr("2.earshot"), HasSubstr("second-exit")));
    EXPECT_FALSE(is_present(site));
}

TEST_F(WebExport, LeavesAPageThatIsNotItsOwn) {
    folder.write("сайт/one/index.html", "<h1>My home page</h1>");
    const CliRun run = export_to_site(save(named_sketch("A"), "a.earshot"));
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, testing::AllOf(HasSubstr("index.html: error: was not created by Earshot"),
                                        HasSubstr("--force")));
    EXPECT_THAT(contents_of(site), ElementsAre(testing::Pair("index.html", "<h1>My home page</h1>")));
}

TEST_F(WebExport, HoldsAStoryAndEachMusicFileOnce) {
    Level level = named_sketch("A");
    level.settings.music = "absent";
    const StoryScreen told{"1 / 1", {"Title", "Text"}};
    const auto made = make_web_site({{}, load_rules({}).value(), {{level, {told}}}, {told}}, "A");
    const WebPack pack = unpacked(made.value().files.at(1).bytes);
    EXPECT_EQ(pack.playlist.stages[0].story.at(0).page, told.page);
    EXPECT_EQ(pack.playlist.ending.at(0).kicker, told.kicker);
    EXPECT_TRUE(pack.pictures.texture("menu_background") != nullptr &&
                pack.pictures.texture("win") != nullptr);
    EXPECT_THAT(pack.tracks, ElementsAre(testing::Pair("absent", 0), testing::Pair("menu", 0)));
    ASSERT_EQ(pack.music_files.size(), 1U);
    EXPECT_TRUE(pack.music_files[0] == read_file(builtin_pack_folder() / "music/level2.mp3"));
}

using WebFromEditor = EditorTest;

TEST_F(WebFromEditor, ExportsACampaignWithItsUnsavedEditsAndPreviewsIt) {
    ASSERT_TRUE(write_level(named_sketch("ONE"), home.write("levels/1.earshot", "")));
    ASSERT_TRUE(write_level(named_sketch("TWO"), home / "levels/2.earshot"));
    open_plain(named_sketch("TWO, EDITED"));
    tab().file = home / "levels/2.earshot";
    std::string opened;
    editor.environment.host.open_in_browser = [&](const std::string& address) {
        return !(opened = address).empty();
    };

    run("file.export_campaign_web");
    browse_to("~");
    wait_for_jobs();
    const std::string packed = read_file(home / "levels-web/earshot.pack").value();
    EXPECT_THAT(level_names(unpacked(packed)), ElementsAre("ONE", "TWO, EDITED"));

    choose("Preview");
    ASSERT_THAT(opened, testing::StartsWith("http://127.0.0.1:"));
    httplib::Client client(opened.substr(0, opened.size() - 1));
    client.set_read_timeout(static_cast<int>(kPatienceSeconds));
    EXPECT_EQ(client.Get("/")->body, read_file(home / "levels-web/index.html"));
    const auto piece = client.Get("/earshot.pack", {{"Range", "bytes=100-199"}});
    EXPECT_EQ(piece->status, 206);
    EXPECT_EQ(piece->body, packed.substr(100, 100));
    EXPECT_EQ(client.Get("/../levels/1.earshot")->status, 404);
    EXPECT_EQ(client.Get("/", {{"Host", "elsewhere.invalid"}})->status, 403);

    run("file.preview_web");
    wait_for_jobs();
    const auto next = client.Get("/earshot.pack");
    EXPECT_THAT(level_names(unpacked(next->body)), ElementsAre("TWO, EDITED"));
    EXPECT_NE(next->get_header_value("Last-Modified"), piece->get_header_value("Last-Modified"));
}

TEST_F(WebFromEditor, ATestersFileReachesTheTimelineAndHeatmapsOfEachLevel) {
    const Level den = named_sketch("DEN", {"######", "#@...X", "######"});
    BrowserPlayer player(pack_of({named_sketch("HALL"), den}));
    player.begin({}, "", 1).value();
    for (const char* code : {"Enter", "KeyE"}) press_key(player, code);
    play_until_results(player);
    for (const char* code : {"Enter", "Enter"}) press_key(player, code);
    player.game().advance(0.1);
    for (const char* code : {"Escape", "ArrowDown", "Enter", "KeyW"}) press_key(player, code);
    player.game().advance(0.2);
    ASSERT_TRUE(player.runs().add_note("dark here"));
    const Path file = home.write("tester.replay", player.runs().encode().value());

    open_plain(named_sketch("HALL"));
    open_plain(den);
    drop(file);
    ASSERT_TRUE(editor.play.state());
    EXPECT_EQ(tab().name(), "DEN");
    EXPECT_EQ(editor.play.state()->recording().replay.notes.at(0).text, "dark here");

    editor.replays.show(editor.replays.list().at(0));
    EXPECT_TRUE(editor.play.state()->recording().replay.notes.empty());
    EXPECT_EQ(editor.replays.list().size(), 2U);

    editor.playtests.load_opened_replays();
    const PlaytestState& board = tab().playtests;
    wait_for_jobs();
    ASSERT_NE(board.shown(), nullptr);
    EXPECT_EQ(board.shown()->results.runs.size(), 2U);
    EXPECT_TRUE(board.shown()->skipped.empty());
    editor.playtests.watch_run(1);
    EXPECT_EQ(editor.play.state()->recording().replay.notes.size(), 1U);

    workspace.show_tab(workspace.tabs().at(0));
    EXPECT_EQ(editor.replays.list().size(), 1U);
}

TEST_F(WebFromEditor, TheProjectPageExportsItsUnsavedOrder) {
    std::string config = read_file(rules_path(builtin_pack_folder())).value();
    const std::string listed = R"("start.json")";
    home.write("game/levels/config.json",
               config.replace(config.find(listed), listed.size(), R"("a.json", "b.json")"));
    ASSERT_TRUE(write_level(named_sketch("A"), home / "game/levels/a.earshot"));
    ASSERT_TRUE(write_level(named_sketch("B"), home / "game/levels/b.earshot"));
    ASSERT_TRUE(editor.opening.open_project(home / "game"));
    ASSERT_TRUE(editor.campaign.arrange("Reverse", [](Rules& rules) -> Result<> {
        std::ranges::reverse(rules.campaign.chapters.at(0).levels);
        return {};
    }));
    run("file.export_campaign_web");
    browse_to("~");
    wait_for_jobs();
    EXPECT_THAT(level_names(unpacked(read_file(home / "game-web/earshot.pack").value())),
                ElementsAre("B", "A"));
}

TEST_F(WebFromEditor, SaysWhyALevelIsRefused) {
    open_plain(with_two_exits("BAD"));
    run("file.preview_web");
    wait_for_jobs();
    EXPECT_THAT(dialogs.prompts().at(0).details, ElementsAre(HasSubstr("second-exit")));
    EXPECT_EQ(dialogs.prompts().size(), 1U) << "a preview would give its address in another";
}

}  // namespace
}  // namespace earshot
