#pragma once

#include <gmock/gmock.h>

#include "editor/play/transport.h"
#include "formats/project/project_folder.h"
#include "runtime/core/random.h"
#include "runtime/replay/replay_file.h"
#include "tests/support/sketch.h"

namespace earshot {

/// Two rooms, a door, a secret and a fight.
inline Level skirmish() {
    Level level = sketch({"#############",  //
                          "#@..m.#..e..#",  //
                          "#..l..D....a#",  //
                          "#...e.#.d...#",  //
                          "##v##########",  //
                          "##.##########",  //
                          "##.##########",  //
                          "#############"});
    level.settings.name = "Skirmish";
    level.entities.of(EntityKind::Enemy).front().patrol_radius = 2;
    return level;
}

/// A player who does everything at random, and keeps it up for a while.
class RandomPlayer {
public:
    explicit RandomPlayer(std::uint64_t seed) : state_(seed) {}

    Command next() {
        if (below(12) == 0) {
            held_ = {.forward = below(3) - 1,
                     .strafe = below(3) - 1,
                     .turn = below(3) - 1,
                     .fire = below(3) == 0,
                     .use = below(4) == 0,
                     .reload = below(9) == 0,
                     .weapon = below(9) - 1,
                     .cheats = {.god = below(2) == 0}};
        }
        Command command = held_;
        if (below(5) == 0) command.view = {unit_draw(splitmix64(state_)) * 6, below(5) * 0.05 - 0.1};
        return command;
    }
    int below(int count) { return static_cast<int>(splitmix64(state_) % count); }

private:
    std::uint64_t state_;
    Command held_;
};

/// A level that is played, edited and recorded, with the hash that each tick had at the time.
struct LiveRun {
    explicit LiveRun(Level its_level, const StartOptions& start = {}, Rules its_rules = pack_rules(),
                     std::size_t keyframe_bytes = kKeyframeBytes, std::size_t journal_bytes = kJournalBytes)
        : level(std::move(its_level)),
          rules(std::move(its_rules)),
          playback(Playback::open(begin_recording(edited(), start).value(), pictures, keyframe_bytes,
                                  journal_bytes)
                       .value()) {
        playback.runner.load_world(world, world_source, 0).value();
        hashes.push_back(state_hash(world));
    }

    EditedLevel edited() const { return {level, rules, pictures}; }
    Entity& enemy(int index) { return level.entities.of(EntityKind::Enemy)[index]; }

    /// From the World's tick, with any edits that have been made to `level` and `rules`.
    void play(int ticks, const std::function<Command()>& next) {
        hashes.resize(world.now() + 1);
        playback.resume_from(world, world_source, edited()).value();
        for (int i = 0; i < ticks; ++i) {
            const Command command = next();
            tick(world, command);
            playback.record(world, world_source, command);
            hashes.push_back(state_hash(world));
        }
        end_replay(playback.runner.recording.replay, world);
    }
    void play(int ticks, const Command& command = {}) {
        play(ticks, [&] { return command; });
    }
    void play(int ticks, RandomPlayer& fidget) {
        play(ticks, [&] { return fidget.next(); });
    }
    std::uint64_t seek(int to) {
        EXPECT_TRUE(playback.seek(world, world_source, to));
        return state_hash(world);
    }
    Replay through_a_file() const {
        return decode_replay(encode_replay(playback.replay()).value(), "").value();
    }

    Level level;
    Rules rules;
    std::shared_ptr<const AssetPack> pictures = std::make_shared<AssetPack>();
    Playback playback;
    World world;
    WorldSource world_source;
    std::vector<std::uint64_t> hashes;
};

inline constexpr Command kInGodMode{.cheats = {.god = true}};

}  // namespace earshot
