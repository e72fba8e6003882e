#include "editor/play/recording_memory.h"
#include "runtime/sim/loadout.h"
#include "tests/play/runs.h"
#include "tests/support/allocations.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

void edit_at_random(LiveRun& run, RandomPlayer& rng) {
    const Cell size = run.level.tiles.size();
    const Cell cell{rng.below(size.x), rng.below(size.y)};
    const EntityKind kind = rng.below(2) == 0 ? EntityKind::Enemy : EntityKind::Pickup;
    std::vector<Entity>& list = run.level.entities.of(kind);
    const int chosen = rng.below(static_cast<int>(list.size()));
    switch (rng.below(7)) {
    case 0: run.level.tiles[cell] = std::array{Tile::Floor, Tile::Brick, Tile::Door}[rng.below(3)]; break;
    case 1: list[chosen].at = centre_of(cell); break;
    case 2: run.level.entities.add(kind, {.type = list[chosen].type, .at = centre_of(cell)}); break;
    case 3: list.erase(list.begin() + chosen, list.begin() + chosen + (list.size() > 1 ? 1 : 0)); break;
    case 4: run.rules.enemies[rng.below(2)].speed *= 1.25; break;
    case 5: std::ranges::reverse(run.rules.weapons); break;
    default: {
        Tiles cropped({std::max(size.x - 2, 3), size.y});
        for_each_cell(cropped.bounds(), [&](Cell kept) { cropped[kept] = run.level.tiles[kept]; });
        run.level.tiles = cropped;
    }
    }
}

TEST(Scrubbing, GivesTheHashThatPlayHadThroughEditsAndRewinds) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        LiveRun run(skirmish(), {.seed = seed, .loadout = full_loadout(pack_rules())});
        RandomPlayer fidget(seed);
        for (int round = 0; round < 8; ++round) {
            if (fidget.below(3) == 0) run.seek(fidget.below(run.playback.ticks() + 1));
            edit_at_random(run, fidget);
            run.play(1 + fidget.below(120), fidget);
        }
        ASSERT_FALSE(run.playback.replay().edits.empty());
        for (int i = 0; i < 25; ++i) {
            const int to = fidget.below(run.playback.ticks() + 1);
            ASSERT_EQ(run.seek(to), run.hashes[to]) << "seed " << seed << ", tick " << to;
        }
        for (const ReplayEdit& edit : run.playback.replay().edits) {
            for (const int to : {edit.tick + 1, edit.tick}) ASSERT_EQ(run.seek(to), run.hashes[to]) << seed;
        }
        std::vector<std::uint64_t> again{run.hashes.front()};
        const auto note = [&](const World& world, const Command&) { again.push_back(state_hash(world)); };
        EXPECT_TRUE(rerun(run.through_a_file(), note)->matches);
        EXPECT_EQ(again, run.hashes);
    }
}

TEST(Scrubbing, AnOpenedReplayGetsTheMarksThatLivePlayMade) {
    LiveRun run(skirmish());
    RandomPlayer fidget(2);
    run.play(500, fidget);
    run.seek(200);
    std::vector<Entity>& enemies = run.level.entities.of(EntityKind::Enemy);
    enemies.erase(enemies.begin());
    run.play(300, fidget);

    Playback opened =
        Playback::open(adopt_replay(run.through_a_file(), run.level, run.level), run.pictures).value();
    ASSERT_TRUE(opened.build_index());
    EXPECT_TRUE(opened.faithful());
    const auto ticks_in = [](const JournalEntries& entries) {
        std::vector<int> ticks;
        std::ranges::transform(entries, std::back_inserter(ticks), &JournalEntry::tick);
        return ticks;
    };
    const Journal& live = run.playback.journal();
    ASSERT_FALSE(live.track(Track::Shots).empty());
    for (const Track track : {Track::Shots, Track::Alerts, Track::Doors, Track::Damage})
        EXPECT_EQ(ticks_in(opened.journal().track(track)), ticks_in(live.track(track)));
    ASSERT_EQ(opened.journal().lanes().size(), 3U);
    for (std::size_t i = 0; i < 3; ++i)
        EXPECT_EQ(ticks_in(opened.journal().lanes()[i].changes), ticks_in(live.lanes()[i].changes));
    EXPECT_FALSE(opened.journal().lanes()[0].changes.back().present);
    EXPECT_EQ(opened.journal().lanes()[1].serial, enemies.front().id.serial);
}

TEST(Scrubbing, StaysExactWhenMemoryIsShort) {
    constexpr std::size_t kKeyframeRoom = 12'000;
    constexpr std::size_t kJournalRoom = 3'000;
    LiveRun roomy(skirmish());
    LiveRun tight(skirmish(), {}, pack_rules(), kKeyframeRoom, kJournalRoom);
    for (LiveRun* run : {&roomy, &tight}) run->play(2400, kInGodMode);

    const auto beside_commands = [](const LiveRun& run) {
        return run.playback.memory_bytes() - run.playback.replay().commands.memory_bytes() -
               run.playback.replay().bundle->size() - run.playback.replay().track.frame_bytes().size() -
               run.playback.journal().memory_bytes();
    };
    EXPECT_GT(beside_commands(roomy), 2 * kKeyframeRoom);
    EXPECT_LE(beside_commands(tight), kKeyframeRoom);
    EXPECT_GT(tight.playback.journal().known_from(), 0);
    EXPECT_LT(tight.playback.journal().memory_bytes(), roomy.playback.journal().memory_bytes());
    for (const int to : {2399, 1, 1200, 31}) EXPECT_EQ(tight.seek(to), roomy.hashes[to]);

    tight.play(100, kInGodMode);
    EXPECT_EQ(tight.hashes.back(), roomy.hashes[131]);
    EXPECT_EQ(tight.playback.journal().lanes().size(), 3U);
}

TEST(Recordings, TheOldestGoWhenThereAreTooManyOrTheyOutgrowTheirRoom) {
    LiveRun run(skirmish());
    run.play(2);
    Recording recording = run.playback.runner.recording;
    recording.replay.edits.push_back({.middle = std::string(100'000, '?')});
    std::deque<Recording> kept;
    const auto keep = [&](int count, std::size_t room) {
        for (int i = 1; i <= count; ++i) {
            recording.source = std::to_string(i);
            keep_recording(kept, recording, room);
        }
        return kept.front().source + " to " + kept.back().source;
    };
    EXPECT_EQ(keep(20, kMaxKeptRecordingBytes), "20 to 9");
    const std::size_t each = memory_bytes_of(kept.front());
    EXPECT_GT(each, 100'000U);
    EXPECT_EQ(keep(5, 3 * each + each / 2), "5 to 3");
    EXPECT_EQ(keep(2, 1), "2 to 2");
}

TEST(Recordings, PlayDoesNotGoOnAfterAnEditOnceTheEditsAreTooLarge) {
    LiveRun run(skirmish());
    run.play(2);
    run.playback.runner.recording.replay.edits.push_back({.middle = std::string(kMaxEditBytes + 1, '?')});
    run.level.tiles[{1, 3}] = Tile::Brick;
    const Result<> resumed = run.playback.resume_from(run.world, run.world_source, {run.level, run.rules});
    ASSERT_FALSE(resumed);
    EXPECT_TRUE(resumed.error().cause.contains("64 MB"));
}

TEST(Scrubbing, ATickAfterAnEditAllocatesNothing) {
    LiveRun run(skirmish());
    run.play(60, kInGodMode);
    run.level.entities.add(EntityKind::Enemy, {.type = "soldier", .at = {3.5, 1.5}});
    run.play(1, kInGodMode);
    const AllocationCount allocations;
    for (int i = 0; i < 300; ++i) tick(run.world, {.turn = 1, .fire = true, .cheats = {.god = true}});
    EXPECT_EQ(allocations.count(), 0U);
}

TEST(Scrubbing, EndsAtAnEditThatCannotBeRead) {
    LiveRun run(skirmish());
    run.play(50);
    run.level.tiles[{1, 3}] = Tile::Brick;
    run.play(50);
    Recording recording = run.playback.runner.recording;
    recording.replay.edits.front().middle = "?";
    Playback playback = Playback::open(recording, run.pictures).value();
    EXPECT_FALSE(playback.build_index());
    EXPECT_EQ(playback.ticks(), 50);
    EXPECT_EQ(playback.replay().hash, run.hashes[50]);
}

}  // namespace
}  // namespace earshot
