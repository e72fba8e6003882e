#include <malloc.h>

#include "editor/play/playback.h"
#include "editor/project/project_session.h"
#include "runtime/core/random.h"
#include "tests/bench/table/measure.h"
#include "tests/bench/table/subjects.h"

namespace earshot {
namespace {

constexpr int kHalfAnHour = 30 * 60 * kTicksPerSecond;
constexpr Measure kRecordingRoom = in_bytes(100e6);

double heap_in_use() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

/// A fight that never ends: a player in god mode turns up beside one enemy after another, moves the mouse at
/// every tick, and fires a gun that makes noise but does next to no harm. Each minute a lamp is moved.
class EndlessFight {
public:
    EndlessFight(Level level, int ticks)
        : level_(std::move(level)), project_(ProjectSession::open({}, {}).value()->project()) {
        for (WeaponRules& weapon : project_.rules.weapons) {
            weapon.damage = {0.001, 0.001};
            weapon.reserve.start = weapon.reserve.max = 100'000;
        }
        const double before = heap_in_use();
        recording_.emplace(Playback::open(begin_recording(edited(), {}).value(), project_.pictures).value());
        recording_->runner.load_world(world_, world_source_, 0).value();
        playing = processor_time([&] {
            while (world_.now() < ticks) play_a_minute(ticks);
        });
        World alone;
        const double with_world = heap_in_use();
        alone = start_replay(recording_->replay(), *world_source_.bundle);
        memory = in_bytes(with_world - before - (heap_in_use() - with_world));
    }

    /// The slowest of seeks all over the recording, each checked against the hash that play had.
    Measure worst_seek(int seeks) {
        Measure worst = in_seconds(0);
        for (std::uint64_t rng = 1; seeks > 0; --seeks) {
            const auto& [to, hash] = hashes_[splitmix64(rng) % hashes_.size()];
            const Measure took = processor_time([&] { recording_->seek(world_, world_source_, to); });
            require_true(state_hash(world_) == hash, "a seek gave another hash than play had");
            worst.value = std::max(worst.value, took.value);
        }
        return worst;
    }

    Measure playing;
    Measure memory;  ///< All that the recording took from the heap, beside the World in play.

private:
    EditedLevel edited() const { return {level_, project_.rules, project_.pictures}; }

    void play_a_minute(int last_tick) {
        if (world_.now() > 0) level_.entities.of(EntityKind::Lamp).front().at.x += 0.001;
        recording_->resume_from(world_, world_source_, edited()).value();
        for (const int end = std::min(world_.now() + 60 * kTicksPerSecond, last_tick); world_.now() < end;) {
            const int now = world_.now();
            Command command{.forward = 1,
                            .view = ViewAngles{now * 0.013, 0},
                            .fire = true,
                            .reload = now % 200 == 0,
                            .cheats = {.god = true}};
            if (now % 300 == 0) command.place = level_.enemies()[now / 300 % level_.enemies().size()].at;
            tick(world_, command);
            recording_->record(world_, world_source_, command);
            // The tick before a round one is the furthest from a keyframe.
            if (world_.now() % 120 == 119) hashes_.emplace_back(world_.now(), state_hash(world_));
        }
    }

    Level level_;
    Project project_;
    std::optional<Playback> recording_;
    World world_;
    WorldSource world_source_;
    std::vector<std::pair<int, std::uint64_t>> hashes_;
};

void add_seek_rows(BenchTable& table, const std::string& name, Level level) {
    EndlessFight fight(std::move(level), kHalfAnHour);
    table.add({"Slowest of 300 seeks in 30 minutes of " + name, fight.worst_seek(300), "playing it all",
               fight.playing, at_most(in_milliseconds(50))});
    table.add({"Memory of that recording, with its 29 edits", fight.memory, "", {}, at_most(kRecordingRoom)});
}

EARSHOT_BENCHMARK(seek) {
    if (const auto depot = real_level("depot")) {
        add_seek_rows(table, "depot", *depot);
    } else {
        table.skip("Seeks in 30 minutes of depot", kNoRealLevels);
    }
    add_seek_rows(table, "64 enemies", room_grid(64, kMostDesignedEnemies));
}

EARSHOT_BENCHMARK(huge_recording) {
    EndlessFight fight(largest_room_grid(), 3 * 60 * kTicksPerSecond);
    table.add({"Slowest of 20 seeks in 3 minutes of 1024×1024",
               fight.worst_seek(20),
               "playing it all",
               fight.playing,
               {}});
    table.add({"Memory of that recording, with its 2 edits", fight.memory, "", {}, at_most(kRecordingRoom)});
}

}  // namespace
}  // namespace earshot
