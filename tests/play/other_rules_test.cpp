// Replays and batches that another simulation version made.

#include "editor/play/event_text.h"
#include "editor/playtest/runs/recorded_runs.h"
#include "editor/playtest/runs/results_json.h"
#include "tests/cli/run_cli.h"
#include "tests/editor/editor_driver.h"
#include "tests/play/runs.h"

namespace earshot {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// Release 0.1's own editor, player and command line made these.
Path old_file(const Path& name) {
    return source_folder() / "tests/play/fixtures/release-0.1" / name;
}

CliRun playtest_yard(const Words& options) {
    return run_cli(Words{"playtest", old_file("yard.earshot")}.then(options));
}

/// As if the simulation had changed so much that the player only stands still from that tick on.
Replay under_other_rules(Replay replay, int same_until = 0) {
    const int ticks = replay.ticks();
    replay.commands.truncate(same_until);
    while (replay.ticks() < ticks) replay.commands.push_back({});
    replay.provenance = {"9.9.9", kSimulationVersion + 1};
    return decode_replay(encode_replay(replay).value(), "").value();
}

PreparedLevel prepared_skirmish() {
    return prepare_level(skirmish(), pack_rules(), nullptr, {.style = BotStyle::Rusher, .difficulty = "hard"})
        .value();
}

/// A fight in which an edit renumbers the enemies, and whose first future was replaced.
Replay edited_fight() {
    LiveRun run(skirmish());
    RandomPlayer fidget(4);
    run.play(200, fidget);
    run.seek(150);
    std::vector<Entity>& enemies = run.level.entities.of(EntityKind::Enemy);
    enemies.erase(enemies.begin());
    run.play(250, fidget);
    return run.playback.replay();
}

std::vector<std::string> timeline_text(const Journal& journal) {
    std::vector<std::string> lines;
    const auto add = [&](const JournalEntries& entries) {
        for (const JournalEntry& entry : entries) {
            lines.push_back(std::to_string(entry.tick) + " " + name_in(journal, entry.who) + " " +
                            name_in(journal, entry.other) + " " + (entry.subject ? *entry.subject : "") +
                            " " + std::string(activity_of(entry.to)) + " " +
                            std::string(name_of(entry.cause)));
        }
    };
    for (std::size_t row = 0; row < kTrackCount; ++row) add(journal.track(static_cast<Track>(row)));
    for (const Lane& lane : journal.lanes()) {
        for (const JournalEntries* entries : {&lane.changes, &lane.alerts, &lane.hits}) add(*entries);
    }
    return lines;
}

Playback indexed(const Replay& replay) {
    const Level last = bundle_after(replay, replay.edits.size())->level;
    Playback playback =
        Playback::open(adopt_replay(replay, last, last), std::make_shared<AssetPack>()).value();
    EXPECT_TRUE(playback.build_index());
    return playback;
}

TEST(ReplayTracks, GiveTheResultsThatTheSimulationGave) {
    const TempFolder folder;
    const PreparedLevel prepared = prepared_skirmish();
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Replay replay;
        const PlaytestResults live = play_run(prepared, seed, &replay).value();
        const std::array files{folder.write("old.replay", encode_replay(under_other_rules(replay)).value())};
        const PlaytestResults read = load_replays(prepared, files).results;
        EXPECT_EQ(read.heat, live.heat);
        EXPECT_EQ(read.course, live.course);
        EXPECT_EQ(read.taken, live.taken);
        EXPECT_EQ(read.entered, live.entered);
        const auto totals = [](const RunRecord& run) {
            return std::tuple(run.ending, run.ticks, cell_of(run.ended_at), run.cause, run.damage, run.shots,
                              run.hits, run.kills, run.secrets);
        };
        EXPECT_EQ(totals(read.runs.at(0)), totals(live.runs.at(0)));
        EXPECT_THAT(describe_run(read.runs[0]), HasSubstr("made under other rules, by Earshot 9.9.9"));
    }
}

TEST(ReplayTracks, GiveTheTimelineThatTheSimulationGave) {
    const Replay replay = edited_fight();
    ASSERT_TRUE(replay.has_track());
    const Playback played = indexed(replay);
    const Playback tracked = indexed(under_other_rules(replay));
    EXPECT_TRUE(played.faithful());
    EXPECT_FALSE(tracked.faithful());
    EXPECT_GT(timeline_text(played.journal()).size(), 20U);
    EXPECT_EQ(timeline_text(tracked.journal()), timeline_text(played.journal()));
    ASSERT_EQ(tracked.journal().trail().size(), played.journal().trail().size());
    for (std::size_t i = 0; i < played.journal().trail().size(); ++i) {
        const TrailPoint& point = played.journal().trail()[i];
        EXPECT_LT(distance(tracked.journal().trail()[i].pose.at, point.pose.at), 0.01);
        EXPECT_NEAR(tracked.journal().trail()[i].health, std::max(point.health, 0.0), 0.01);
    }
}

TEST(ReplayTracks, AreTheSameAfterARewindAsWhenPlayedStraightThrough) {
    const Replay replay = edited_fight();
    RunTrack straight;
    ASSERT_TRUE(rerun(replay, [&](const World& world, const Command&) { straight.add(world); }));
    EXPECT_EQ(replay.track.frame_bytes(), straight.frame_bytes());
    EXPECT_EQ(replay.track.totals(), straight.totals());
}

TEST(ReplayTracks, CountAnEnemyOnceThoughAnEditRenumbersIt) {
    LiveRun run(sketch({"##########", "#@...e..e#", "##########", "#e.......#", "##########"}));
    run.play(120, kInGodMode);
    std::vector<Entity>& enemies = run.level.entities.of(EntityKind::Enemy);
    enemies.erase(enemies.begin());
    run.play(240, kInGodMode);
    EXPECT_EQ(rerun(run.playback.replay())->alerts, 2);
    EXPECT_EQ(follow_track(under_other_rules(run.playback.replay())), 2);
}

TEST(ReplayTracks, OfAnotherLevelShowNoEnemyThatIsNotThere) {
    Replay replay = under_other_rules(edited_fight());
    replay.edits.clear();
    replay.bundle = begin_recording({sketch({"###", "#@#", "###"}), pack_rules()}, {})->replay.bundle;
    EXPECT_EQ(follow_track(replay), 0);
    EXPECT_TRUE(indexed(replay).journal().lanes().empty());
}

TEST(ReplayTracks, OfAFileOfVersion2StillTellItsStory) {
    const Replay replay = read_replays(source_folder() / "tests/play/fixtures/version2.replay").value().at(0);
    EXPECT_EQ(replay.provenance, (Provenance{"0.2.0", 2}));
    EXPECT_EQ(replay.ticks(), 518);
    EXPECT_EQ(replay.notes.at(0).text, "Three at once");
    EXPECT_EQ(follow_track(replay), 3);
    const Playback playback = indexed(under_other_rules(replay));
    const Journal& journal = playback.journal();
    EXPECT_EQ(describe_entry(journal, journal.track(Track::Doors).at(0)),
              "The player opened the door at 6,2");
    EXPECT_THAT(describe_entry(journal, journal.track(Track::Alerts).at(0)), HasSubstr("saw the player"));
}

TEST(ReplayCommand, SaysWherePlaybackFirstDiffers) {
    const TempFolder folder;
    LiveRun run(sketch({"##########", "#@.......X", "##########"}));
    run.play(60, {.forward = 1});
    const Replay& replay = run.playback.replay();
    const Json same =
        run_cli({"replay", folder.write("a.replay", encode_replay(replay).value()), "--json"}).json();
    EXPECT_EQ(same.find("release")->text, kRelease);
    EXPECT_EQ(same.find("simulation")->number, kSimulationVersion);
    EXPECT_EQ(same.find("first_difference")->kind, Json::Kind::Null);

    const Path file = folder.write("b.replay", encode_replay(under_other_rules(replay, 35)).value());
    const Json other = run_cli({"replay", file, "--json"}).json();
    EXPECT_EQ(other.find("first_difference")->find("tick")->number, 36);
    EXPECT_THAT(run_cli({"replay", file}).out,
                AllOf(HasSubstr("made under other rules"), HasSubstr("(tick 36), in the player's position")));
}

TEST(Release01, AReplayOpensWithItsLevelEditsAndNotes) {
    const Replay replay = read_replays(old_file("edited.replay")).value().at(0);
    EXPECT_EQ(replay.provenance, (Provenance{"0.1.0", 1}));
    EXPECT_EQ(replay.ticks(), 480);
    EXPECT_EQ(replay.hash, 0x74eb62afdec3eac9U);
    EXPECT_THAT(replay.notes,
                ElementsAre(ReplayNote{130, {3.7333333333333285, 2.5}, "Too dark by the door"},
                            ReplayNote{480, {9.166666666666643, 2.5}, "Three at once is a lot"}));
    const Level yard = read_level(old_file("yard.earshot"))->level;
    EXPECT_TRUE(plays_the_same(bundle_after(replay, 0)->level, yard, SamePlay::Content));
    ASSERT_EQ(replay.edits.size(), 1U);
    EXPECT_EQ(bundle_after(replay, 1)->level.enemies().at(0).at, (Vec2{8.5, 1.5}));

    const Replay saved_again = decode_replay(encode_replay(replay).value(), "").value();
    EXPECT_EQ(saved_again.provenance, replay.provenance);
    EXPECT_FALSE(saved_again.has_track());
}

TEST(Release01, ATestersFileGivesEachRecordedEnding) {
    const Json json = run_cli({"replay", old_file("tester.replay"), "--json"}).json();
    const std::vector<Json>& runs = json.find("runs")->items;
    ASSERT_EQ(runs.size(), 2U);
    EXPECT_EQ(runs[0].find("recorded_outcome")->text, "stopped");
    EXPECT_EQ(runs[1].find("recorded_outcome")->text, "died");
    EXPECT_EQ(runs[1].find("ticks")->number, 798);
    EXPECT_EQ(runs[1].find("release")->text, "0.1.0");
    EXPECT_EQ(runs[1].find("recorded_alerts")->kind, Json::Kind::Null);
}

TEST(Release01, ReplaysCountByTheirEndingsAndAddNothingToTheMaps) {
    const TempFolder folder;
    const Json json =
        playtest_yard({"--replays", old_file(""), "--json", "--report", folder / "a.html"}).json();
    EXPECT_EQ(json.find("outcomes")->find("died")->number, 2);
    EXPECT_EQ(json.find("outcomes")->find("stopped")->number, 2);
    for (const char* key : {"heat", "stuck_places", "pickups_never_taken", "rooms_never_entered"})
        EXPECT_TRUE(json.find(key)->items.empty()) << key;
    EXPECT_EQ(json.find("runs")->items.at(0).find("damage")->kind, Json::Kind::Null);
    EXPECT_THAT(read_file(folder / "a.html").value(),
                HasSubstr("Made under other rules, and counted as recorded: 4 runs"));
}

TEST(Release01, ABatchOpensOnItsOwnWithAllThatItHeld) {
    const Json kept = parse_json(read_file(old_file("batch.json")).value(), "")->root;
    const CliRun run = playtest_yard({"--merge", old_file("batch.json"), "--json"});
    ASSERT_EQ(run.status, 0) << run.err;
    const Json opened = run.json();
    for (const Json& member : kept.items) {
        if (member.key == "playtest") continue;
        EXPECT_EQ(print_json(*opened.find(member.key)), print_json(member)) << member.key;
    }
    EXPECT_EQ(parse_results(run.out, "")->provenance, first_release());
    EXPECT_THAT(playtest_yard({"--merge", old_file("batch.json")}).out, HasSubstr("made under other rules"));
    EXPECT_FALSE(open_batch(prepared_skirmish(), read_results(old_file("batch.json")).value(), ""));
}

TEST(Release01, ABatchIsComparedWithNewRunsButNeverMerged) {
    const TempFolder folder;
    const std::string old = old_file("batch.json").string();
    const CliRun fresh = playtest_yard({"--runs", "1", "--seed", "50", "--bot", "rusher", "--difficulty",
                                        "hard", "--weapons", "start", "--json", "--compare", old});
    EXPECT_DOUBLE_EQ(fresh.json().find("comparison")->find("finish_rate")->find("before")->number, 5.0 / 6);
    EXPECT_EQ(fresh.json().find("compared_with")->find("release")->text, "0.1.0");
    const std::string recent = folder.write("new.json", fresh.out).string();
    for (const CliRun& run :
         {playtest_yard({"--merge", old, "--runs", "1", "--seed", "50"}),
          playtest_yard({"--merge", old, recent}), playtest_yard({"--merge", recent, old})}) {
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, HasSubstr("made under other rules"));
    }
}

using Release01InTheEditor = EditorTest;

TEST_F(Release01InTheEditor, AReplayIsLabelledUntilPlayGoesOnFromIt) {
    ASSERT_TRUE(editor.open(old_file("edited.replay")));
    Playback& playback = editor.play.state()->playback;
    ASSERT_TRUE(playback.build_index());
    EXPECT_THAT(playback_warning(playback), ElementsAre(HasSubstr("made under other rules, by Earshot 0.1.0"),
                                                        HasSubstr("stopped at 0:08")));
    EXPECT_THAT(timeline_text(playback.journal()), testing::IsEmpty());
    EXPECT_THAT(editor.replays.list().at(0).label, HasSubstr("other rules"));

    editor.play.state()->seek(60);
    editor.play.take_control();
    EXPECT_TRUE(playback.faithful());
    const Replay& replay = editor.play.state()->recording().replay;
    EXPECT_EQ(replay.provenance, Provenance());
    EXPECT_TRUE(replay.has_track());
    EXPECT_TRUE(rerun(replay)->matches);
}

TEST_F(Release01InTheEditor, ABatchIsShownAloneAndTheNextIsComparedWithIt) {
    ASSERT_TRUE(editor.open(old_file("yard.earshot")));
    PlaytestState& board = tab().playtests;
    editor.playtests.load_runs({old_file("batch.json")});
    wait_for_jobs();
    EXPECT_EQ(board.shown()->results.runs.size(), 6U);
    EXPECT_THAT(board.shown()->findings.other_rules, HasSubstr("Earshot 0.1.0"));
    EXPECT_THAT(describe(replay_of(*board.shown()->prepared, board.shown()->results, {}).error()),
                HasSubstr("has no replay"));

    editor.play.difficulty = "hard";
    board.runs = 1;
    board.style = BotStyle::Rusher;
    run("playtest.run");
    wait_for_jobs();
    EXPECT_EQ(board.shown()->results.runs.size(), 1U);
    EXPECT_EQ(board.earlier()->results.runs.size(), 6U);
}

}  // namespace
}  // namespace earshot
