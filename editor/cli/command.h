#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>

#include "editor/analysis/checks/check_input.h"
#include "editor/analysis/checks/problem.h"
#include "editor/cli/terminal.h"
#include "editor/versions/level_diff.h"
#include "formats/json/json.h"
#include "formats/project/level_file.h"
#include "formats/saving/known_files.h"

// What the subcommands share.

namespace earshot::cli {

inline constexpr int kExitOk = 0;
/// `check` found errors, `export` refused, `diff` found changes, `merge` left conflicts or a replay ended on
/// another hash.
inline constexpr int kExitProblemsFound = 1;
/// Bad usage, or a file that cannot be read or written. A subcommand that fails ends with this.
inline constexpr int kExitFailed = 2;

/// The options that every subcommand takes.
struct CommonOptions {
    bool json = false;
    bool force = false;   ///< Only those that replace files take it.
    std::string project;  ///< Its assets folder, even if the repository was named.
    std::string wall_layer;

    ReadOptions read_options() const { return {.wall_layer = wall_layer, .project = project}; }
};

/// Runs once the arguments are parsed, and gives the exit status.
using Run = std::function<Result<int>(const CommonOptions&)>;

/// Each declares its arguments on `command`.
Run declare_new(CLI::App& command);
Run declare_diff(CLI::App& command);
Run declare_merge(CLI::App& command);
Run declare_setup_git(CLI::App& command);
Run declare_info(CLI::App& command);
Run declare_query(CLI::App& command);
Run declare_query_stealth(CLI::App& command);
Run declare_check(CLI::App& command);
Run declare_convert(CLI::App& command);
Run declare_history(CLI::App& command);
Run declare_export(CLI::App& command);
Run declare_render(CLI::App& command);
Run declare_playtest(CLI::App& command);
Run declare_fit_skill(CLI::App& command);
Run declare_suggest(CLI::App& command);
Run declare_replay(CLI::App& command);
Run declare_trace(CLI::App& command);
Run declare_serve(CLI::App& command);
Run declare_bot(CLI::App& command);

struct OpenedLevel {
    Path file;
    Level level;
    std::vector<Error> remarks;
    Path project;
    Rules rules;
    KnownFiles known;  ///< Its own.
};

/// Says on standard error if a map from elsewhere holds more than the level.
Result<LoadedLevel> load_level(const Path& file, const CommonOptions& common);
/// With `known_rules`, each project's rules are read only once.
Result<OpenedLevel> open_level(const Path& file, const CommonOptions& common,
                               std::map<Path, Rules>* known_rules = nullptr);
/// Says on standard error what had to come from the built-in pack.
std::shared_ptr<const AssetPack> open_pictures(const Path& project);
/// Null unless the project has pictures of its own, whose clips may be lamps.
std::shared_ptr<const AssetPack> pictures_for_checks(const Path& project);

/// Reads `count` numbers joined by `separator`. `form` shows the user what is wanted: "X,Y".
Result<std::vector<double>> parse_numbers(const std::string& text, char separator, std::size_t count,
                                          std::string_view option, std::string_view form);
Result<Vec2> parse_position(const std::string& text, std::string_view option);
/// For `--size`: two whole numbers joined by an x.
Result<Cell> parse_size(const std::string& text, std::string_view form, int min, int max);

/// Takes one of `names` in any letter case and passes it on as spelled there; a slip gets a suggestion. For
/// `Option::transform`.
CLI::Validator one_of(std::vector<std::string> names);
/// Why `typed` is refused, with the name that it is likely a slip for, or else all of them.
std::string unknown_name_error(std::string_view typed, std::span<const std::string> names);

Json json_of(Vec2 position);
Json json_of(const std::vector<Path>& files);
Json json_of(std::span<const Problem> problems);
Json json_of(const LevelChange& change, const Path& file);
/// `one_line_from` is as in JsonLayout.
void print(const Json& document, int one_line_from = 2);
/// One line, coloured by its severity on a terminal.
void print_problem(std::FILE* stream, const std::string& file, const Problem& problem);
/// To standard error.
void warn(std::string_view message);
void report(const Error& error);

}  // namespace earshot::cli
