#include <gmock/gmock.h>

#include "editor/playtest/runs/skill_file.h"
#include "formats/project/project_folder.h"
#include "tests/editor/editor_driver.h"

namespace earshot {
namespace {

class PlaytestPanel : public EditorTest {
protected:
    PlaytestPanel() {
        open({"##########", "#@..d.e..#", "#...d.e..#", "#...d.e..#", "##########"});
        editor.play.difficulty = "hard";
        board().runs = 5;
    }

    PlaytestState& board() const { return tab().playtests; }
    void playtest() {
        run("playtest.run");
        wait_for_jobs();
    }
    void remove_enemies_but_one() {
        Level emptier = level();
        emptier.entities.of(EntityKind::Enemy)
            .erase(emptier.entities.of(EntityKind::Enemy).begin(),
                   emptier.entities.of(EntityKind::Enemy).end() - 1);
        Transaction edit(document(), "Thin them out");
        edit.set_level(std::move(emptier));
        edit.commit();
    }
};

TEST_F(PlaytestPanel, AnEditMakesResultsStaleAndTheNextBatchIsComparedWithThem) {
    playtest();
    EXPECT_EQ(board().shown()->results.count(ReplayEnding::Died), 5);
    EXPECT_FALSE(board().stale());
    remove_enemies_but_one();
    wait_for_jobs();
    EXPECT_TRUE(board().stale());
    run("edit.undo");
    wait_for_jobs();
    EXPECT_FALSE(board().stale());

    run("edit.redo");
    playtest();
    EXPECT_FALSE(board().stale());
    EXPECT_EQ(board().comparisons().at(0).values, "0% to 100%");
    EXPECT_EQ(board().comparisons().at(0).significance, Significance::BeyondChance);
    editor.play.difficulty = "easy";
    playtest();
    EXPECT_EQ(board().earlier(), nullptr);
}

TEST_F(PlaytestPanel, ClickingADeathPlaysThatRunBackAndPaintsNothing) {
    playtest();
    const Hotspot site = board().shown()->findings.of(HotspotKind::Death).at(0);
    click(cell_of(site.at));
    ASSERT_TRUE(editor.play.state());
    EXPECT_EQ(editor.play.state()->recording().replay.hash,
              board().shown()->results.runs[site.runs.front()].hash);
    EXPECT_FALSE(document().can_undo());

    editor.play.stop();
    run("view.playtest_panel");
    click(cell_of(site.at));
    EXPECT_FALSE(editor.play.state());
    EXPECT_TRUE(document().can_undo());
}

TEST_F(PlaytestPanel, WhyTurnsToTheKillerOfTheRunThatIsWatched) {
    playtest();
    for (const std::size_t watched : {0, 1}) {
        document().select({.entities = {level().enemies().at(watched + 3).id}});
        editor.playtests.watch_run(watched);
        const PlayState& play = *editor.play.state();
        wait_until([&] { return play.playback.indexed() == play.playback.ticks(); });
        editor.play.seek(play.playback.ticks());
        wait_until([&] { return play.now() == play.playback.ticks(); });
        const World& world = play.shown_world();
        const auto death = std::ranges::find(world.events, EventKind::PlayerDied, &Event::kind);
        ASSERT_NE(death, world.events.end());
        EXPECT_EQ(play.asked_enemy(), &world.enemies[death->other.index]);
        editor.play.stop();
    }
}

TEST_F(PlaytestPanel, CancellingEndsALongBatch) {
    board().runs = kMaxRuns;
    run("playtest.run");
    wait_until([this] { return board().done() > 0; });
    board().cancel();
    wait_for_jobs();
    EXPECT_TRUE(board().shown()->cancelled);
    EXPECT_LT(board().shown()->results.runs.size(), kMaxRuns);
}

TEST_F(PlaytestPanel, ComparesWithAFileAndSavesAReport) {
    ASSERT_TRUE(write_level(level(), home / "before.earshot"));
    remove_enemies_but_one();
    playtest();
    run("playtest.compare");
    browse_to("before.earshot");
    wait_for_jobs();
    run("playtest.report");
    browse_to("page");
    wait_for_jobs();
    EXPECT_TRUE(read_file(home / "page.html").value().contains(">0% to 100%</td>"));
    home.write("page.html", "Somebody's page.");
    run("playtest.report");
    browse_to("page");
    wait_for_jobs();
    choose("Cancel");
}

TEST_F(PlaytestPanel, ASkillIsFittedToAFolderOfReplaysThenSavedAndChosen) {
    const PreparedLevel duel =
        prepare_level(sketch({"#######", "#@...e#", "#######"}), pack_rules(), nullptr).value();
    play_batch(duel, {.runs = 6, .jobs = 1, .record_folder = home / "runs", .record_name = "duel"}).value();
    run("playtest.fit_skill");
    dialogs.browser()->go_to(home / "runs");
    dialogs.accept_browser();
    browse_to(home / "club.json");
    wait_for_jobs();
    EXPECT_EQ(board().skill().name, "club");
    EXPECT_EQ(find_skill((home / "club.json").string()).value(), board().skill());
}

TEST_F(PlaytestPanel, FirstTimersPlayAtEachSkillAndAtOneFromAFile) {
    const Skill testers{"testers", 1, 6, 0.2, 0.4};
    home.write("testers.json", skill_file_text(testers));
    board().style = BotStyle::FirstTimer;
    board().runs = 1;
    run("playtest.skill");
    browse_to("testers.json");
    playtest();
    EXPECT_THAT(board().skill_table().headings,
                testing::ElementsAre("", "Novice", "Typical", "Expert", "Testers"));
    EXPECT_EQ(board().shown()->results.terms.skill, testers);

    remove_enemies_but_one();
    playtest();
    board().choose_skill(expert_skill());
    EXPECT_EQ(board().shown()->prepared->skill, expert_skill());
    EXPECT_EQ(board().earlier()->results.terms.skill, expert_skill());
    EXPECT_EQ(board().skill_table().rows.at(0).cells.at(3), board().shown()->findings.figures.at(0).value);
}

TEST_F(PlaytestPanel, TheLiveEstimateIsThatOfABatchAndStartsAgainAtEachEdit) {
    playtest();
    LiveEstimate& live = board().live;
    live.on = true;
    live.max_runs = 5;
    const auto completed = [&] { return live.count().runs == 5 && !live.busy(); };
    wait_until(completed);
    EXPECT_EQ(live.count().deaths, board().shown()->results.count(ReplayEnding::Died));

    press(centre_of({2, 3}));
    EXPECT_EQ(live.count().runs, 0);
    EXPECT_FALSE(live.busy());
    release(centre_of({2, 3}));
    remove_enemies_but_one();
    wait_until(completed);
    EXPECT_EQ(live.count().deaths, 0);
    EXPECT_EQ(live.before_edit().value().deaths, 5);
    editor.play.difficulty = "easy";
    wait_until([&] { return !live.before_edit(); });
}

TEST_F(PlaytestPanel, TheLiveEstimateGoesOnAfterAPauseAndCountsRunsThatGetStuck) {
    open({"#######", "#@.#..X", "#######"});
    workspace.layout().show(kPlaytestPanel);
    LiveEstimate& live = board().live;
    live.on = true;
    live.max_runs = 1'000'000;
    wait_until([&] { return live.count().runs >= 20; });
    live.pause();
    const int runs = live.count().runs;
    live.max_runs = runs + 1;
    wait_until([&] {
        EXPECT_GE(live.count().runs, runs);
        return live.count().runs > runs && !live.busy();
    });
    EXPECT_EQ(live.count(), (LiveEstimate::Count{.runs = runs + 1, .gave_up = runs + 1}));
}

TEST_F(PlaytestPanel, TheProjectPagePlotsDeathsAcrossTheCampaign) {
    Json config = parse_json(read_file(rules_path(builtin_pack_folder())).value(), "").value().root;
    config.erase("campaign");
    config.set("levels", Json::array({Json::string("calm.json"), Json::string("lost.json"),
                                      Json::string("grim.json")}));
    home.write("game/levels/config.json", print_json(config));
    home.write("game/levels/lost.json", "{");
    const Level calm = sketch({"#####", "#@..X", "#####"});
    write_level(calm, home / "game/levels/calm.earshot").value();
    write_level(level(), home / "game/levels/grim.earshot").value();
    workspace.set_project_page(plain_project(home / "game"));
    workspace.show_project_page();
    ProjectPage& page = *workspace.project_page();
    page.playtest_runs = 1;
    wait_for_jobs();
    run("playtest.campaign");
    wait_for_jobs();
    const PlotSeries& novice = std::get<LinePlot>(page.playtest()->difficulty.plots.at(0).chart).series.at(0);
    EXPECT_EQ(value_at(novice, 0), 0);
    EXPECT_EQ(value_at(novice, 1), std::nullopt);
    EXPECT_EQ(value_at(novice, 2), 100);
    EXPECT_THAT(page.playtest()->difficulty.warnings, testing::ElementsAre(testing::HasSubstr("lost.json")));
    EXPECT_FALSE(page.playtest()->stale);

    write_level(calm, home / "game/levels/grim.earshot").value();
    wait(1);
    EXPECT_TRUE(page.playtest()->stale);
}

TEST_F(PlaytestPanel, LoadsAFolderOfReplays) {
    playtest();
    const PlaytestResults recorded =
        play_batch(*board().shown()->prepared, {20, 2, 1, home / "testers", "run"}).value();
    run("playtest.load");
    dialogs.browser()->go_to(home / "testers");
    browse_to("");
    wait_for_jobs();
    EXPECT_TRUE(board().shown()->results.by_people());
    EXPECT_EQ(board().shown()->results.heat, recorded.heat);
}

}  // namespace
}  // namespace earshot
