#include <fmt/core.h>

#include "editor/cli/command.h"
#include "editor/cli/git_diff.h"
#include "editor/cli/man_page.h"
#include "formats/model/release.h"
#include "formats/platform/platform.h"
#include "formats/project/project_folder.h"

namespace earshot::cli {
namespace {

struct Subcommand {
    const char* name;
    const char* summary;
    Run (*declare)(CLI::App&);
    /// What follows the command's name. The first also stands in the program's own help.
    std::array<std::string_view, 4> examples;
    bool replaces_files = false;
};

// clang-format off
constexpr auto kSubcommands = std::to_array<Subcommand>({
    {"new", "Create a level", declare_new,
     {"crypt.earshot --size 40x30", "assets/levels/pit.json --template arena"}},
    {"info", "Show a level's name, size and contents", declare_info,
     {"crypt.earshot", "assets/levels/depot.json --json"}},
    {"query", "Find who hears a noise, what is in sight, an enemy's path or a way to sneak", declare_query,
     {"noise crypt.earshot --at 4.5,4.5 --range 10", "sight crypt.earshot --from 2.5,2.5 --to 9.5,4.5 --doors open",
      "path crypt.earshot --enemy 0 --to 2.5,2.5", "stealth crypt.earshot --to exit --record sneak.replay"}},
    {"check", "List what is wrong with a level, and look for a run that finishes it", declare_check,
     {"assets --strict", "crypt.earshot --fix", "assets --proofs proofs"}, true},
    {"diff", "Show what changed between two versions of a level", declare_diff,
     {"old.earshot crypt.earshot -o changes.png", "old-assets assets --json"}, true},
    {"merge", "Merge two sides' changes to a level, a map or config.json", declare_merge,
     {"base.earshot ours.earshot theirs.earshot -o merged.earshot"}, true},
    {"setup-git", "Have git compare and merge a repository's levels with Earshot", declare_setup_git, {"."}},
    {"history", "List the earlier versions that Earshot has kept of a file", declare_history,
     {"crypt.earshot", "assets/levels/config.json --json"}},
    {"convert", "Import another program's map, or write a level in another format", declare_convert,
     {"crypt.earshot crypt.tmj", "dungeon.tmx dungeon.earshot --wall-layer Rock", "maze.csv maze.earshot --map 2=door --map 9=player",
      "assets/levels/depot.json depot.earshot"}, true},
    {"export", "Write the files that the game loads, or a web page for playtesters", declare_export,
     {"crypt.earshot --to game -o assets", "assets --to web -o site"}, true},
    {"render", "Draw the map, or the view from a place in it, to a PNG file", declare_render,
     {"crypt.earshot -o map.png --overlay progression", "crypt.earshot -o noise.png --overlay noise --at 4.5,4.5",
      "crypt.earshot -o view.png --view 2.5,2.5,0 --size 1280x720 --no-hud"}, true},
    {"playtest", "Have bots play a level many times, and show the results", declare_playtest,
     {"crypt.earshot --runs 1000 --difficulty hard --report crypt.html", "crypt.earshot --compare crypt_before.earshot",
      "crypt.earshot --merge desk.json laptop.json", "crypt.earshot --replays from_testers --report testers.html"}, true},
    {"fit-skill", "Find the skill at which bots play like the testers who made some replays", declare_fit_skill,
     {"from_testers -o testers.skill.json", "ann.replay bo.replay --json"}, true},
    {"suggest", "Find small edits that bring a level to a death rate, or rank its enemies and supplies", declare_suggest,
     {"crypt.earshot --deaths 25 -o crypt.earshot", "crypt.earshot --deaths 50 --skill expert --within 2,2,12,9 --count 3",
      "crypt.earshot --rank"}, true},
    {"replay", "Play a recorded run again, and check that it ends as it did", declare_replay,
     {"run.replay", "run.replay --json"}},
    {"trace", "Play a file of commands, and print the game's state after every tick", declare_trace,
     {"assets run.commands", "assets run.commands --solid-masks"}},
    {"serve", "Host a match in an arena, and push the arena again whenever its file changes", declare_serve,
     {"pit.earshot", "pit.earshot --bind 0.0.0.0 --code tea --mode gun-race", "pit.earshot --port 0 --seconds 60 --json"}},
    {"bot", "Join a match with bots", declare_bot,
     {"--connect 127.0.0.1:24816 --count 3", "--connect 127.0.0.1:24816 --latency 150 --loss 5 --seconds 60"}},
});
// clang-format on

constexpr std::string_view kHelpEnding = R"(
`earshot COMMAND --help` lists a command's options.

Exit status: 0 fine; 1 check found errors, export refused, diff found changes, merge left
conflicts or a replay ended on another hash; 2 bad usage, or a file that cannot be read or written.)";

/// The first `count` of its examples, one a line.
std::string example_lines(const Subcommand& subcommand, std::size_t count) {
    std::string lines;
    for (const std::string_view example : std::span(subcommand.examples).first(count)) {
        if (!example.empty()) lines += fmt::format("  earshot {} {}\n", subcommand.name, example);
    }
    return lines;
}

void add_common_options(CLI::App& command, CommonOptions& common) {
    command.add_flag("--json", common.json, "Print one JSON document");
    command.add_option("--project", common.project, "Use the rules and pictures in this assets folder")
        ->type_name("DIR");
    command
        .add_option("--wall-layer", common.wall_layer,
                    "The layer of a Tiled or LDtk map that holds the walls")
        ->type_name("NAME");
    for (CLI::App* inner : command.get_subcommands({})) add_common_options(*inner, common);
}

int end_with(const Error& error, const CommonOptions& common) {
    report(error);
    if (common.json) {
        print(Json::object().set("error", Json::object()
                                              .set("file", Json::string(error.file))
                                              .set("place", Json::string(error.place))
                                              .set("cause", Json::string(error.cause))));
    }
    return kExitFailed;
}

/// The names that could stand where `word` does: the command's options, or else its subcommands.
std::vector<std::string> names_like(const CLI::App& command, const std::string& word) {
    std::vector<std::string> names;
    if (word.starts_with('-')) {
        for (const CLI::Option* option : command.get_options()) {
            for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
        }
    } else if (command.get_subcommands().empty()) {
        for (const CLI::App* inner : command.get_subcommands({})) names.push_back(inner->get_name());
    }
    return names;
}

/// A word that was not understood is the likelier fault than whatever went missing because of it.
Error usage_error(const CLI::App& app, const CLI::ParseError& error) {
    std::string path;
    Error fault{.cause = error.what()};
    for (const CLI::App* command = &app; command != nullptr;) {
        path += command->get_name() + ' ';
        const std::vector<std::string> strays = command->remaining();
        const std::string word = strays.empty() ? "" : strays.front().substr(0, strays.front().find('='));
        if (const auto names = names_like(*command, word); !word.empty() && !names.empty()) {
            fault.cause = unknown_name_error(word, names);
            break;
        }
        command = command->get_subcommands().empty() ? nullptr : command->get_subcommands().front();
    }
    fault.advice = fmt::format("See `{}--help`.", path);
    return fault;
}

int run(int argc, char** argv) {
    CLI::App app("Earshot: make, check, compare, playtest and export levels with no display.", "earshot");
    app.allow_windows_style_options(false);  // A word that starts with a slash is a path.
    app.set_version_flag("--version", "Earshot " + std::string(kRelease));
    const CLI::Option* man = app.add_flag("--man")->description("Print the man page");
    app.require_subcommand(0, 1);
    CommonOptions common;
    std::vector<std::pair<CLI::App*, Run>> commands;
    std::string examples = "Examples:\n";
    for (const Subcommand& subcommand : kSubcommands) {
        CLI::App* command = app.add_subcommand(subcommand.name, subcommand.summary);
        commands.emplace_back(command, subcommand.declare(*command));
        if (subcommand.replaces_files)
            command->add_flag("--force", common.force, "Replace a file even if it holds other work");
        command->footer("Examples:\n" + example_lines(subcommand, subcommand.examples.size()));
        examples += example_lines(subcommand, 1);
    }
    app.footer(examples.append(kHelpEnding));
    add_common_options(app, common);

    try {
        std::vector<std::string> words(argv + 1, argv + argc);
        end_options_before_gits_arguments(words);
        std::ranges::reverse(words);  // As CLI11 takes them.
        app.parse(words);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) return app.exit(error);
        // Parsing may have stopped short of --json.
        const std::span arguments(argv, argc);
        common.json = std::ranges::count(arguments, std::string_view("--json")) > 0;
        return end_with(usage_error(app, error), common);
    }
    if (!man->empty()) {
        console::print("{}", console::Raw{man_page(app)});
        return kExitOk;
    }
    if (app.got_subcommand("diff")) common.project = as_typed_to_git(common.project);
    if (!common.project.empty() && !is_folder(common.project))
        return end_with({common.project, "--project", "is not a folder"}, common);
    common.project = project_meant(common.project).string();
    for (const auto& [command, run_command] : commands) {
        if (!command->parsed()) continue;
        const Result<int> status = run_command(common);
        if (!status) return end_with(status.error(), common);
        return std::fflush(stdout) == 0 && std::ferror(stdout) == 0
                   ? *status
                   : end_with({"standard output", "", "cannot be written"}, {});
    }
    console::print(stderr, "{}", console::Raw{app.help()});
    return kExitFailed;
}

}  // namespace
}  // namespace earshot::cli

int main(int argc, char** argv) {
    earshot::platform::start_program();
    try {
        return earshot::cli::run(argc, argv);
    } catch (const std::exception& error) {
        earshot::console::print(stderr, "earshot: {}\n", error.what());
        return earshot::cli::kExitFailed;
    }
}
