#include "formats/files/data_folder.h"
#include "formats/json/json.h"
#include "formats/media/pack.h"
#include "runtime/player/browser/browser_player.h"
#include "runtime/player/browser/key_codes.h"
#include "runtime/player/storage/playlist_files.h"
#include "tests/bench/table/measure.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

// Both sides walk into the sample's first fight, firing. The figure is the processor time of the best round.
constexpr int kWebRounds = 20;
constexpr int kWebFrames = 40;
constexpr double kWebFrameSeconds = 0.05;
constexpr auto kWebKeys = std::to_array<std::string_view>({"Enter", "KeyW", "KeyF"});

Measure native_frame_time(BrowserPlayer& player) {
    const auto [best] = best_of(kWebRounds, [&] {
        player.begin({}, "", 1).value();
        for (const std::string_view code : kWebKeys)
            player.game().handle({.kind = InputEvent::Kind::KeyDown, .key = key_at(code)});
        return processor_time([&] {
            for (int frame = 0; frame < kWebFrames; ++frame) {
                player.game().advance(kWebFrameSeconds);
                player.draw(kGameViewSize);
            }
        });
    });
    return best / kWebFrames;
}

EARSHOT_BENCHMARK(web) {
    const Path module = data_folder() / "web/earshot.wasm";
    table.add({.work = "Size of the WebAssembly module",
               .ours = in_bytes(static_cast<double>(read_file(module).value().size())),
               .target = at_most(in_bytes(1e6))});

    PackSource source;
    WebPack pack{"", open_playlist(data_folder() / "samples/first_steps.earshot").value(),
                 load_pictures(source)};
    const TempFolder folder;
    std::vector<std::string> command{"node",
                                     source_folder() / "tests/bench/web/frame_time.js",
                                     module,
                                     folder.write("pack", encode_web_pack(pack).value()),
                                     std::to_string(kWebRounds),
                                     std::to_string(kWebFrames),
                                     std::to_string(kWebFrameSeconds)};
    command.insert(command.end(), kWebKeys.begin(), kWebKeys.end());
    const ProgramCost browser = run_and_measure(command);
    require_true(browser.status == 0, browser.output);
    const Json result = parse_json(browser.output, "frame_time.js").value().root;

    BrowserPlayer player(std::move(pack));
    const Measure native = native_frame_time(player);
    require_true(player.status().contains(result.find("hash")->text), "the two sides played differently");
    table.add({"Draw a 1200x900 frame in Chromium", in_seconds(result.find("seconds")->number),
               "the same frames, natively", native, at_most_times(1.7)});
}

}  // namespace
}  // namespace earshot
