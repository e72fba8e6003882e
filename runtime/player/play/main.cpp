#include <CLI/CLI.hpp>
#include <chrono>

#include "formats/model/release.h"
#include "formats/platform/platform.h"
#include "runtime/player/play/host.h"

namespace {

constexpr int kBadUsageOrFile = 2;

int run(int argc, char** argv) {
    earshot::PlayRequest request;
    request.start.seed = std::chrono::system_clock::now().time_since_epoch().count();
    CLI::App app("Plays a level, a folder's campaign or somebody's match, by the game's rules.",
                 "earshot-play");
    app.allow_windows_style_options(false);  // A word that starts with a slash is a path.
    CLI::Option* level =
        app.add_option("LEVEL", request.level_or_folder, "A level file, or a folder of levels");
    CLI::Option* host = app.add_option("--connect", request.host,
                                       "Join the match at this address; the host sends the level and rules")
                            ->type_name("ADDR:PORT")
                            ->excludes(level);
    app.add_option("--code", request.code, "The match's join code")->type_name("CODE")->needs(host);
    if (const std::string user = earshot::platform::user_name(); !user.empty()) request.name = user;
    app.add_option("--name", request.name, "Your name in the match (your login name)")->needs(host);
    app.add_option("--project", request.project, "The folder of the rules, pictures and sounds to use")
        ->check(CLI::ExistingDirectory);
    app.add_option("--difficulty", request.start.difficulty,
                   "A difficulty of the rules: easy, normal or hard")
        ->capture_default_str();
    app.add_option("--seed", request.start.seed, "The random seed for enemy drops (the current time)");
    app.add_option("--record", request.replay_file, "Record everything that is played to this file")
        ->type_name("FILE.replay")
        ->excludes(host);
    app.add_flag("--force", request.force, "Replace that file even if it holds notes or other work");
    app.add_flag("--fullscreen", request.fullscreen, "Start in full screen; F11 toggles it");
    app.set_version_flag("--version", "earshot-play " + std::string(earshot::kRelease));
    try {
        app.parse(argc, argv);
        if (level->empty() && host->empty()) throw CLI::RequiredError("LEVEL or --connect");
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) return app.exit(error);
        earshot::print_notice(
            describe(earshot::Error{.cause = error.what(), .advice = "See `earshot-play --help`."}));
        return kBadUsageOrFile;
    }
    if (!host->empty()) {
        const auto joined = earshot::join_in_window(request);
        if (!joined) earshot::print_notice(describe(joined.error()));
        return joined.value_or(false) ? 0 : kBadUsageOrFile;
    }
    const auto played = earshot::play_in_window(request);
    if (!played) earshot::print_notice(describe(played.error()));
    return played ? 0 : kBadUsageOrFile;
}

}  // namespace

int main(int argc, char** argv) {
    earshot::platform::start_program();
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        earshot::print_notice(error.what());
        return kBadUsageOrFile;
    }
}
