#include "runtime/sim/loadout.h"
#include "tests/cli/run_cli.h"
#include "tests/play/runs.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

using testing::HasSubstr;

Replay eventful_replay() {
    LiveRun run(skirmish(), {.seed = 7,
                             .difficulty = "hard",
                             .loadout = full_loadout(pack_rules()),
                             .start = Pose{{2.5, 1.5}, 1},
                             .gold_key = true});
    RandomPlayer fidget(3);
    run.play(100, fidget);
    run.enemy(1).at = {1.5, 3.5};
    run.play(1, {.cheats = {true, true, true}, .place = Vec2{4.25, 2.5}});
    run.play(99, fidget);
    Replay replay = run.playback.replay();
    replay.tester = "Zoë";
    replay.notes = {{150, {4.25, 2.5}, "трудно\nhere"}};
    return replay;
}

std::string resealed(std::string bytes) {
    bytes.resize(bytes.size() - sizeof(std::uint64_t));
    ByteWriter out{bytes};
    out.fixed(fnv1a(bytes));
    return out.bytes;
}

TEST(ReplayFiles, KeepAllThatWasRecorded) {
    const Replay replay = eventful_replay();
    const std::string bytes = encode_replay(replay).value();
    const Replay read = decode_replay(bytes, "").value();
    EXPECT_EQ(read.commands, replay.commands);
    EXPECT_EQ(read.edits, replay.edits);
    EXPECT_EQ(read.notes, replay.notes);
    EXPECT_EQ(read.track.frame_bytes(), replay.track.frame_bytes());
    EXPECT_EQ(read.tester, "Zoë");
    EXPECT_EQ(read.start.loadout, replay.start.loadout);
    EXPECT_EQ(encode_replay(read).value(), bytes);
    EXPECT_TRUE(rerun(read).value().matches);
    EXPECT_LT(replay.edits.at(0).middle.size(), replay.bundle->size() / 4)
        << "an edit holds only what changed";
}

TEST(ReplayFiles, ALogGivesBackEachCommand) {
    RandomPlayer fidget(1);
    std::vector<Command> commands(500);
    std::ranges::generate(commands, [&] { return fidget.next(); });
    commands[7] = {
        .weapon_step = -1, .cheats = {.no_clip = true, .endless_ammo = true}, .place = Vec2{1e-300, -4}};
    CommandLog log;
    for (const Command& command : commands) log.push_back(command);
    for (int i = 0; i < log.size(); ++i) ASSERT_EQ(log[i], commands[i]) << i;

    log.truncate(3);
    log.push_back({.forward = 90, .view = ViewAngles{std::nan(""), 0}, .weapon = 200});
    EXPECT_EQ(log[3], Command{.forward = 1});
}

TEST(ReplayFiles, HoldTheHitMasksThatDecideAShot) {
    const Level level = sketch({"######", "#@..e#", "#....#", "######"});
    const auto hits = [&](std::shared_ptr<const AssetPack> pictures) {
        World world = start_world(level, pack_rules(), {.pictures = pictures});
        Replay replay = begin_recording({level, pack_rules(), std::move(pictures)}, {})->replay;
        for (int i = 0; i < 5; ++i) {
            tick(world, {.fire = true});
            replay.commands.push_back({.fire = true});
        }
        end_replay(replay, world);
        EXPECT_TRUE(rerun(decode_replay(encode_replay(replay).value(), "").value())->matches);

        // In an editor whose project has no such pictures, it still plays as it did.
        Playback playback =
            Playback::open({replay, {id_map_of(level)}}, std::make_shared<AssetPack>()).value();
        EXPECT_TRUE(playback.build_index());
        EXPECT_TRUE(playback.faithful());
        return world.players[0].hits;
    };
    const auto picture_of = [](Colour colour) {
        auto pack = std::make_shared<AssetPack>();
        for (const std::string_view ending : kFigureClipEndings)
            pack->clips["soldier" + std::string(ending)] = {std::make_shared<Picture>(Cell{4, 4}, colour)};
        return pack;
    };
    EXPECT_EQ(hits(picture_of(rgba(9, 9, 9))), 1);
    EXPECT_EQ(hits(picture_of(0)), 0);
}

TEST(ReplayFiles, AnyCutOrFlippedByteIsRefused) {
    const std::string bytes = encode_replay(eventful_replay()).value();
    for (std::size_t at = 0; at < bytes.size(); at += at < 40 || at + 40 > bytes.size() ? 1 : 97) {
        EXPECT_FALSE(decode_replay(bytes.substr(0, at), "")) << at;
        std::string flipped = bytes;
        flipped[at] ^= 4;
        EXPECT_FALSE(decode_replay(flipped, "")) << at;
    }
    EXPECT_THAT(describe(decode_replay(bytes + "x", "run.replay").error()),
                HasSubstr("run.replay: is truncated or damaged"));
}

TEST(ReplayFiles, DamageUnderAGoodChecksumIsRefusedOrPlaysSafely) {
    const Replay replay = eventful_replay();
    const std::string bytes = encode_replay(replay).value();
    int refused = 0;
    RandomPlayer rng(5);
    for (int round = 0; round < 40; ++round) {
        std::string damaged = bytes;
        const int after_bundle = static_cast<int>(bytes.size() - replay.bundle->size());
        damaged[bytes.size() - 1 - rng.below(round % 2 == 0 ? after_bundle : 80)] =
            static_cast<char>(rng.below(256));
        const auto read = decode_replay(resealed(damaged), "");
        if (!read || !rerun(*read) || (read->has_track() && !follow_track(*read))) ++refused;
    }
    EXPECT_GT(refused, 5);
}

TEST(ReplayFiles, ANewerVersionIsRefusedByName) {
    std::string bytes = encode_replay(eventful_replay()).value();
    bytes[bytes.find('\n') + 1] = 99;
    EXPECT_THAT(describe(decode_replay(bytes, "").error()), HasSubstr("version 99"));
}

TEST(ReplayFiles, CountsPastTheLimitsAreNeitherWrittenNorRead) {
    Replay replay = eventful_replay();
    replay.notes.front().text.resize(kMaxReplayTextBytes + 1);
    EXPECT_EQ(encode_replay(replay).error().place, "its notes");

    ByteWriter endless;
    for (const int value : {kMaxReplayTicks + 1, 0, kMaxReplayTicks + 1}) endless.varint(value);
    ByteReader in(endless.bytes);
    EXPECT_EQ(CommandLog::read(in).size(), 0);
    EXPECT_TRUE(in.failed());
}

TEST(ReplayCommand, OpensAFileOfVersion1) {
    const CliRun run = run_cli({"replay", source_folder() / "tests/play/fixtures/version1.replay", "--json"});
    const Json json = run.json();
    EXPECT_EQ(json.find("ticks")->number, 200);
    EXPECT_EQ(json.find("recorded_outcome")->text, "stopped");
    EXPECT_EQ(json.find("recorded_hash")->text, "e493ebd49f5dba9a");
    EXPECT_EQ(json.find("notes")->items.at(0).find("text")->text, "трудно\nhere");
}

TEST(ReplayCommand, TellsAnotherHashFromADamagedFile) {
    const TempFolder folder;
    Replay replay = eventful_replay();
    replay.hash ^= 1U;
    const std::string bytes = encode_replay(replay).value();
    const CliRun other = run_cli({"replay", folder.write("other.replay", bytes)});
    EXPECT_EQ(other.status, 1);
    EXPECT_THAT(other.err, HasSubstr("plays it differently"));
    const CliRun cut = run_cli({"replay", folder.write("cut.replay", bytes.substr(0, 900))});
    EXPECT_EQ(cut.status, 2);
    EXPECT_THAT(cut.err, HasSubstr("cut.replay: is truncated or damaged"));
}

}  // namespace
}  // namespace earshot
