#include <CLI/CLI.hpp>
#include <chrono>

#include "runtime/player/play/host.h"

namespace {

constexpr int kBadUsageOrFile = 2;

int run(int argc, char** argv) {
    earshot::PlayRequest request;
    request.start.seed = std::chrono::system_clock::now().time_since_epoch().count();
    CLI::App app("Plays a level, or a folder's campaign, by the game's rules.", "earshot-play");
    app.add_option("LEVEL", request.level_or_folder, "A level file, or a folder of levels")->required();
    app.add_option("--project", request.project, "The folder of the rules, pictures and sounds to use")
        ->check(CLI::ExistingDirectory);
    app.add_option("--difficulty", request.start.difficulty,
                   "A difficulty of the rules: easy, normal or hard")
        ->capture_default_str();
    app.add_option("--seed", request.start.seed, "Decides what enemies drop; the clock unless given");
    app.add_flag("--fullscreen", request.fullscreen, "Start on the whole screen; F11 switches");
    app.set_version_flag("--version", "earshot-play " EARSHOT_VERSION);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : kBadUsageOrFile;
    }
    const auto played = earshot::play_in_window(request);
    if (!played) earshot::tell(describe(played.error()));
    return played ? 0 : kBadUsageOrFile;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        earshot::tell(error.what());
        return kBadUsageOrFile;
    }
}
