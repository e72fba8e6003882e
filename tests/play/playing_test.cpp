

#include "tests/editor/editor_driver.h"
#include "tests/play/runs.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

class PlayingInTheEditor : public EditorTest {
protected:
    PlayState& play() { return *editor.play.state(); }
    const Player& player() { return play().shown_world().players[0]; }
    /// Plays forwards for a second, and pauses.
    void walk_and_pause() {
        key(Key::F5);
        game_key(Key::W);
        wait(1.25);
        game_key(Key::Tab);
    }
    std::vector<std::string> note_texts() const {
        std::vector<std::string> texts(level().notes().size());
        std::ranges::transform(level().notes(), texts.begin(), &Entity::text);
        return texts;
    }
    void settle() {
        wait_until([this] { return !editor.play.busy() || play().mode() != PlayMode::Paused; });
    }
};

std::vector<std::string> long_hall() {
    return {"##############", "#@...........#", "#...........e#", "##############"};
}

TEST_F(PlayingInTheEditor, StartsWithTheWeaponsOfEarlierLevelsAndNamesThoseThatCannotBeRead) {
    Level first = sketch(long_hall());
    first.entities.add(EntityKind::Pickup, {.type = "shotgun", .at = {2.5, 1.5}});
    write_level(first, home / "1.earshot").value();
    home.write("2.earshot", "{");
    open(long_hall());
    tab().file = home / "3.earshot";
    key(Key::F5);
    EXPECT_EQ(weapons_owned(player().loadout),
              starting_weapons(pack_rules()).set(index_named(pack_rules().weapons, "shotgun")));
    EXPECT_TRUE(toast().contains("2.earshot"));
    editor.play.options.weapon_option = WeaponOption::Starting;
    editor.play.start();
    EXPECT_EQ(weapons_owned(player().loadout), starting_weapons(pack_rules()));
}

TEST_F(PlayingInTheEditor, TheProofCanBeWatchedToItsEnd) {
    open(long_hall());
    wait_until(editor.actions["play.proof"].enabled);
    run("play.proof");
    run("play.to_end");
    settle();
    EXPECT_EQ(play().shown_world().progress->outcome, Outcome::Finished);
}

TEST_F(PlayingInTheEditor, TheUnnoticedWayCanBeWatchedUntilAnEditShutsIt) {
    open({"######", "#@...X", "##D###", "##.###", "##e###", "######"});
    tab().overlays.show(OverlayMode::Stealth);
    wait_until(editor.actions["play.stealth"].enabled);
    run("play.stealth");
    run("play.to_end");
    settle();
    EXPECT_EQ(play().shown_world().progress->outcome, Outcome::Finished);
    EXPECT_TRUE(play().shown_world().enemies[0].calm());
    run("play.stop");

    Transaction edit(document(), "Open up");
    edit.set_tiles(sketch({"######", "#@...X", "##.###", "##.###", "##.###", "######"}).tiles);
    edit.commit();
    editor.refresh();
    EXPECT_FALSE(editor.actions["play.stealth"].enabled());
    wait_until([this] { return !tab().overlays.stale(); });
    EXPECT_FALSE(editor.actions["play.stealth"].enabled());
}

TEST_F(PlayingInTheEditor, StartsFromThePointerWithTheChosenOptions) {
    open(long_hall());
    editor.play.difficulty = "hard";
    editor.play.options = {.weapon_option = WeaponOption::Chosen, .weapons = {"shotgun"}, .silver_key = true};
    key(Key::F2);
    move({8.2, 2.7});
    key(Key::F5, kShift);
    wait(4);
    EXPECT_EQ(player().pose.at, (Vec2{8.5, 2.5}));
    EXPECT_EQ(pack_rules().weapons[player().loadout.held].name, "shotgun");
    EXPECT_EQ(player().keys, (std::array{false, true}));
    EXPECT_EQ(play().session.world().setup->difficulty.name, "hard");
    EXPECT_EQ(player().health, kFullHealth);
    game_key(Key::F2);
    wait(3);
    EXPECT_LT(player().health, kFullHealth);
    EXPECT_TRUE(rerun(play().recording().replay)->matches);
}

TEST_F(PlayingInTheEditor, KeysStepSlowAndWatch) {
    open(long_hall());
    walk_and_pause();
    const int end = play().now();
    const std::uint64_t hash = state_hash(play().session.world());
    key(Key::Comma);
    EXPECT_EQ(play().now(), end - 1);
    key(Key::Period);
    EXPECT_EQ(state_hash(play().session.world()), hash);
    key(Key::Period);
    EXPECT_EQ(play().playback.ticks(), end + 1) << "a step from the end is live";

    settle();
    key(Key::Home, kControl);
    key(Key::F7);
    key(Key::F6);
    wait(1.25);
    EXPECT_EQ(play().now(), 30);
    wait(2);
    EXPECT_EQ(play().now(), end + 1);
    EXPECT_EQ(play().mode(), PlayMode::Paused);
}

TEST_F(PlayingInTheEditor, TakingControlInThePastKeepsTheFutureItReplaces) {
    open(long_hall());
    walk_and_pause();
    const Replay whole = play().recording().replay;
    editor.play.seek(10);
    key(Key::Tab);
    EXPECT_EQ(workspace.mode(), Mode::Play);
    EXPECT_EQ(play().playback.ticks(), 11);
    game_key(Key::Escape);

    ASSERT_EQ(tab().recordings.size(), 2U);
    editor.replays.show(editor.replays.list().at(1));
    settle();
    EXPECT_EQ(state_hash(play().session.world()), whole.hash);
}

TEST_F(PlayingInTheEditor, AWallPaintedWhilePausedStopsThePlayerAndStaysAfterStop) {
    open(long_hall());
    walk_and_pause();
    const Vec2 paused_at = player().pose.at;
    const Cell ahead = cell_of(paused_at) + Cell{2, 0};
    key(Key::B);
    click(ahead);
    settle();
    EXPECT_TRUE(play().shown_world().terrain.blocked(ahead));
    key(Key::Z, kControl);
    settle();
    EXPECT_FALSE(play().shown_world().terrain.blocked(ahead));
    key(Key::Y, kControl);

    key(Key::Tab);
    EXPECT_EQ(player().pose.at, paused_at);
    game_key(Key::W);
    wait(2);
    EXPECT_NEAR(player().pose.at.x, ahead.x - pack_rules().player.radius(), 0.05);
    game_key(Key::Escape);
    EXPECT_NE(level().tiles[ahead], Tile::Floor);
    EXPECT_EQ(tab().recordings.front().replay.edits.size(), 1U);
    EXPECT_TRUE(rerun(tab().recordings.front().replay)->matches);
    key(Key::Z, kControl);
    EXPECT_EQ(level().tiles[ahead], Tile::Floor);
}

TEST_F(PlayingInTheEditor, AnEnemyIsClickedAndDraggedWhereItStands) {
    open({"##########", "#@.......#", "####.....#", "####e....#", "##########"});
    key(Key::F5);
    game_key(Key::F);
    wait(3);
    game_key(Key::Tab);
    const Vec2 stands = play().shown_world().enemies[0].pose.at;
    ASSERT_GT(distance(stands, level().enemies()[0].at), 1);
    press(stands);
    release(stands);
    settle();
    EXPECT_FALSE(document().modified());
    EXPECT_EQ(play().shown_chain()->links.back().text, "the player fired the pistol");

    press(stands);
    move({7.4, 1.6});
    release({7.4, 1.6});
    settle();
    EXPECT_EQ(level().enemies()[0].at, (Vec2{7.5, 1.5}));
    EXPECT_EQ(play().asked_enemy()->pose.at, (Vec2{7.5, 1.5}));
    EXPECT_TRUE(play().asked_enemy()->engaged());

    const WhyChain chain = play().shown_chain().value();
    editor.replays.follow_link(chain, chain.links.size() - 1);
    EXPECT_EQ(play().now(), chain.links.back().tick);
    EXPECT_EQ(play().shown_chain()->tick, chain.tick) << "the chain stays while its links are followed";
}

TEST_F(PlayingInTheEditor, ChangedRulesTakeThePathOfAnEdit) {
    open(long_hall());
    walk_and_pause();
    editing.edit_rules("Faster", [](Rules& rules) {
        rules.player.speed *= 2;
        return Result<>();
    });
    key(Key::Tab);
    game_key(Key::W);
    wait(0.5);
    EXPECT_NEAR(distance(player().pose.at, player().previous.at),
                2 * pack_rules().player.speed * kTickSeconds, 1e-9);
    EXPECT_TRUE(rerun(play().recording().replay)->matches);
}

TEST_F(PlayingInTheEditor, TheLastPlayIsRerunAfterStopAndAgainAfterEachEdit) {
    open(long_hall());
    walk_and_pause();
    key(Key::Escape);
    ASSERT_FALSE(editor.play.state());
    click({3, 1});
    key(Key::F9);
    settle();
    ASSERT_TRUE(play().comparison->first);
    EXPECT_EQ(play().now(), play().comparison->first->tick);

    key(Key::Z, kControl);
    key(Key::F9);
    settle();
    EXPECT_FALSE(play().comparison->first) << "each rerun is compared with the original";
    key(Key::Escape);
    EXPECT_EQ(tab().recordings.size(), 1U);
}

TEST_F(PlayingInTheEditor, ADeathIsDatedByItsTickAndCanBeUndoneByRewinding) {
    open({"#####", "#@ee#", "#.ee#", "#####"});
    key(Key::F5);
    while (workspace.mode() == Mode::Play && now() < 120) wait(1);
    const int died = player().died_at;
    ASSERT_EQ(play().now(), died + kGameOverTicks);
    EXPECT_EQ(describe_recording(play().recording()),
              "Died at " + time_at_tick(died) + ", played by a person");

    editor.play.seek(died - 1);
    key(Key::F2);
    key(Key::Tab);
    wait(1);
    EXPECT_TRUE(player().alive());
    EXPECT_EQ(play().recording().replay.ending, ReplayEnding::Stopped);
}

TEST_F(PlayingInTheEditor, TheMarkerIsDraggedOpensDoorsAndFires) {
    open({"#########", "#@..D...#", "#####..e#", "#########"});
    key(Key::F5, kControl);
    EXPECT_NE(workspace.mode(), Mode::Play);
    press({1.5, 1.5});
    move({3.99, 1.01});
    wait(0.5);
    const double radius = pack_rules().player.radius();
    EXPECT_NEAR(distance(player().pose.at, {4 - radius, 1 + radius}), 0, 0.01) << "it keeps clear of walls";
    move({4.5, 1.5});
    wait(1.5);
    EXPECT_EQ(player().pose.at, (Vec2{4.5, 1.5}));
    release({5.5, 2.5});
    wait(0.25);

    const Vec2 target = play().shown_world().enemies[0].pose.at;
    press(target, {}, MouseButton::Right);
    release(target, {}, MouseButton::Right);
    wait(1);
    EXPECT_EQ(player().shots, 1);
    EXPECT_EQ(player().hits, 1);
    EXPECT_FALSE(document().modified());
    EXPECT_TRUE(rerun(play().recording().replay)->matches);
    key(Key::Escape);
    EXPECT_FALSE(editor.play.state());
}

TEST_F(PlayingInTheEditor, ASavedReplayOpensOnItsLevelWithItsNotes) {
    open_plain(skirmish());
    walk_and_pause();
    key(Key::F10);
    editor.replays.change_note(0, "Too dark");
    const std::uint64_t hash = play().recording().replay.hash;
    run("play.save_replay");
    browse_to("first try");
    key(Key::Escape);
    click({9, 2});

    const SharedTab first = workspace.shared_tab();
    open(long_hall());
    drop(home / "first try.replay");
    ASSERT_EQ(workspace.shared_tab(), first) << "the level has changed, but has the same name";
    EXPECT_EQ(first->opened_replays.size(), 1U);
    wait(2);
    EXPECT_EQ(state_hash(play().session.world()), hash);
    EXPECT_TRUE(play().has_edits());
    document().undo();
    document().undo();
    ASSERT_TRUE(level().notes().empty());
    editor.replays.copy_note_to_level(0);
    editor.replays.copy_note_to_level(0);
    EXPECT_EQ(note_texts(), std::vector<std::string>{"Too dark"});

    editor.open_or_report(home.write("bad.replay", "Earshot replay\n\1oops"));
    EXPECT_THAT(dialogs.prompts().at(0).text, testing::HasSubstr("bad.replay: is truncated"));
}

TEST_F(PlayingInTheEditor, APinnedNoteIsUnsavedWorkOfTheLevel) {
    open(long_hall());
    walk_and_pause();
    key(Key::F10);
    for (const char* typed : {"D", "", "Dar", "Dark"}) editor.replays.change_note(0, typed);
    editing.end_field();
    for (const char* typed : {"", "T", "Too dark"}) editor.replays.change_note(0, typed);
    key(Key::F10);
    editor.replays.change_note(1, "A slip");
    EXPECT_THAT(note_texts(), testing::ElementsAre("Too dark", "A slip"));
    editor.replays.remove_note(1);
    EXPECT_EQ(level().notes().at(0).at, player().pose.at);
    EXPECT_FALSE(play().has_edits());

    for (int i = 0; i < 13; ++i) walk_and_pause();
    EXPECT_THAT(note_texts(), testing::ElementsAre("Too dark"));
    EXPECT_TRUE(document().modified());
    run("file.quit");
    EXPECT_FALSE(dialogs.prompts().empty());
}

TEST_F(PlayingInTheEditor, AReplayOfALevelThatIsNotOpenBringsItsOwn) {
    LiveRun recorded(skirmish());
    recorded.play(40, {.forward = 1});
    ASSERT_TRUE(editor.open(home.write("run.replay", encode_replay(recorded.playback.replay()).value())));
    EXPECT_EQ(map(), sketch_of(skirmish().tiles));
    editor.replays.watch(recorded.playback.replay(), 25);
    settle();
    EXPECT_EQ(state_hash(play().session.world()), recorded.hashes[25]);
    EXPECT_FALSE(play().has_edits());
}

TEST_F(PlayingInTheEditor, NoTwoActionsShareAKeyInAnyMode) {
    open(long_hall());
    for (const std::string_view id : {"play.simulate", "play.pause", "play.to_start", "play.pause"}) {
        run(id);
        std::set<std::string> taken;
        for (const Action* action : search_actions(editor.actions, "")) {
            for (const std::string& chord : action->default_keys)
                EXPECT_TRUE(taken.insert(chord).second) << chord;
        }
    }
}

}  // namespace
}  // namespace earshot
