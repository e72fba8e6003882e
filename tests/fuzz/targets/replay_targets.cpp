#include "runtime/core/random.h"
#include "runtime/replay/replay_file.h"
#include "tests/fuzz/targets/fuzz_target.h"

namespace earshot {
namespace {

/// More would only make the fuzzer slow.
constexpr int kMaxFuzzedTicks = 240;
constexpr std::size_t kMaxFuzzedEdits = 4;

/// A fuzzer would never get past the checksum.
std::string with_checksum_fixed(std::string_view bytes) {
    ByteWriter out{
        std::string(bytes.substr(0, bytes.size() - std::min(bytes.size(), sizeof(std::uint64_t))))};
    out.fixed(fnv1a(out.bytes));
    return out.bytes;
}

}  // namespace

FuzzTarget fuzz_replay() {
    const auto read = [](std::string_view bytes) {
        auto replay = decode_replay(with_checksum_fixed(bytes), "");
        if (!replay) return false;
        const auto written = encode_replay(*replay);
        must_hold(written && decode_replay(*written, "")->commands == replay->commands,
                  "a replay is written as it was read");
        replay->commands.truncate(std::min(replay->ticks(), kMaxFuzzedTicks));
        replay->edits.resize(std::min(replay->edits.size(), kMaxFuzzedEdits));
        replay->track.truncate(replay->ticks());
        if (replay->has_track() && !follow_track(*replay)) return false;
        return rerun(*replay).has_value();
    };
    return {"replay", read, [] {
                FuzzSeeds seeds = seed_files("tests/play/fixtures", kReplayEnding);
                // A file of several runs has no checksum of its own to fix.
                std::erase_if(seeds,
                              [](const std::string& seed) { return seed.starts_with("Earshot replays"); });
                return seeds;
            }};
}

}  // namespace earshot
