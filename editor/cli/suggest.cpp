#include <fmt/core.h>

#include "editor/analysis/solver/naming.h"
#include "editor/cli/playtest.h"
#include "editor/cli/writing.h"
#include "editor/playtest/suggest/suggestion_marks.h"
#include "editor/playtest/suggest/suggestion_text.h"
#include "formats/model/text.h"
#include "formats/project/project_folder.h"
#include "formats/saving/level_save.h"
#include "runtime/player/stop_signal/stop_signal.h"

namespace earshot::cli {
namespace {

struct SuggestArguments {
    PlaytestArguments playtest;
    std::string deaths;
    bool rank = false;
    int count = 1;
    std::string within;
    std::string out;
    SearchEffort effort;
};

Result<double> parse_death_rate(std::string text) {
    constexpr std::string_view kForm = "a percentage from 0 to 100, such as 25";
    if (text.empty()) return fail("", "", "--deaths or --rank is required", "See `earshot suggest --help`.");
    if (text.size() > 1 && text.ends_with('%')) text.pop_back();
    const auto numbers = parse_numbers(text, ',', 1, "--deaths", kForm);
    if (!numbers) return fail(numbers);
    if (numbers->front() < 0 || numbers->front() > 100)
        return fail("", "--deaths", fmt::format("expected {}, not \"{}\"", kForm, text));
    return numbers->front() / 100;
}

Result<EditArea> parse_area(const std::string& text, const Level& level) {
    if (text.empty()) return EditArea();
    const auto numbers = parse_numbers(text, ',', 4, "--within", "two corners X,Y,X,Y such as 2,2,12,9");
    if (!numbers) return fail(numbers);
    const std::vector<double>& at = *numbers;
    const CellRect cells =
        intersection(spanning(cell_of({at[0], at[1]}), cell_of({at[2], at[3]})), level.tiles.bounds());
    if (cells.empty()) return fail("", "--within", text + " lies outside the map");
    return EditArea{Region(cells)};
}

Result<LevelSave> plan_edited_level(const OpenedLevel& opened, std::span<const ThingEdit> edits,
                                    const Path& out) {
    Level level = with_edits(opened.level, edits);
    const bool in_place = absolute_path(out) == absolute_path(opened.file);
    if (in_place ? !holds_only_a_level(out)
                 : !format_traits(out).lossless && format_of(out) != LevelFormat::Game)
        return fail(out.string(), "-o", "cannot hold the edited level with nothing lost",
                    "Name a .earshot file, or a game level such as assets/levels/NAME.json.");
    if (!in_place) level = with_project(std::move(level), opened.project, out);
    auto save = plan_level_save(std::move(level), out,
                                in_place ? FileOrigin() : FileOrigin{FileOrigin::Kind::Export, opened.file});
    if (save && in_place) save->plan.known = opened.known;
    if (save) save->plan.makes_folders = true;
    return save;
}

/// Before the search, so that a slip does not cost it.
Result<> check_output_place(const OpenedLevel& opened, const Path& out, const CommonOptions& common) {
    const auto save = plan_edited_level(opened, {}, out);
    if (!save) return fail(save);
    const std::vector<Conflict> conflicts = find_conflicts(save->plan, write_context());
    if (!conflicts.empty() && !common.force) return std::unexpected(refusal_of(conflicts.front()));
    return {};
}

Result<> write_edited_level(const SuggestArguments& arguments, const OpenedLevel& opened,
                            const Suggestions& suggestions, const CommonOptions& common) {
    const auto save = plan_edited_level(
        opened, suggestions.found.empty() ? ThingEdits() : suggestions.found.front().edits, arguments.out);
    if (!save) return fail(save);
    if (auto written = write_files(save->plan, common); !written) return written;
    if (!save->notice.empty()) warn(describe({arguments.out, "", save->notice}));
    const auto brought_to = [&](const Path& file) {
        return campaign_loadout(opened.rules, opened.project, file).weapons;
    };
    const std::string& weapons = arguments.playtest.weapons;
    if ((weapons.empty() || weapons == "campaign") && brought_to(arguments.out) != brought_to(opened.file))
        warn(fmt::format(
            "{} is not in the place of {} in the campaign, so a playtest starts it with other weapons",
            arguments.out, opened.file.filename().string()));
    return {};
}

void print_suggestions(const std::string& name, const Suggestions& suggestions) {
    console::print("{}\n{}\n{}\n", styled(stdout, TerminalStyle::Bold, name),
                   baseline_text(suggestions.terms, suggestions.before, suggestions.runs_before),
                   outcome_text(suggestions));
    for (std::size_t i = 0; i < suggestions.found.size(); ++i) {
        const Suggestion& suggestion = suggestions.found[i];
        console::print("\n{}  {}\n", styled(stdout, TerminalStyle::Bold, suggestion_letter(i)),
                       effect_text(suggestion));
        for (const std::string& message : suggestion.messages) console::print("   {}\n", message);
        for (const std::string& warning : suggestion.warnings)
            console::print("   {} {}\n", styled(stdout, TerminalStyle::Yellow, "new warning:"), warning);
    }
}

void print_ranking(const std::string& name, const Ranking& ranking) {
    console::print("{}\n{}\n\n", styled(stdout, TerminalStyle::Bold, name),
                   baseline_text(ranking.terms, ranking.death_rate, ranking.runs_before));
    if (ranking.things.empty()) console::print("There are no enemies or supplies to rank.\n");
    for (std::size_t i = 0; i < ranking.things.size(); ++i) {
        const RankedThing& ranked = ranking.things[i];
        console::print("{:>3}  {} at {} {}\n     {}\n", i + 1,
                       styled(stdout, TerminalStyle::Bold, ranked.name), coordinates_of(ranked.thing.at),
                       part_text(ranked), removal_text(ranked));
    }
}

int status_after(const StopSignal& stop) {
    if (!stop.requested()) return kExitOk;
    warn("stopped early, and wrote nothing");
    return kExitFailed;
}

Result<int> run_ranking(const SearchInput& input, const std::string& name, Progress& progress,
                        const CommonOptions& common) {
    const StopSignal stop;
    const auto ranking = rank_things(input, stop.token());
    progress.wipe();
    if (!ranking) return fail(input.subject.file.string(), "", ranking.error().cause, ranking.error().advice);
    common.json ? print(ranking_json(*ranking)) : print_ranking(name, *ranking);
    return status_after(stop);
}

Result<int> run_suggest(const SuggestArguments& arguments, const CommonOptions& common) {
    const Result<double> target = arguments.rank ? 0.0 : parse_death_rate(arguments.deaths);
    if (!target) return fail(target);
    const auto opened = open_level(arguments.playtest.level, common);
    if (!opened) return fail(opened);
    const auto bots = playtest_settings(arguments.playtest, *opened, nullptr);
    if (!bots) return fail(bots);
    const auto area = parse_area(arguments.within, opened->level);
    if (!area) return fail(area);
    const bool writes = !arguments.out.empty();
    if (const auto place = writes ? check_output_place(*opened, arguments.out, common) : Result<>(); !place)
        return fail(place);

    Progress progress("Searching", 100);
    SearchInput input{
        {opened->level, opened->rules, open_pictures(opened->project), opened->project, opened->file},
        *bots,
        *area,
        arguments.effort,
        [&progress](int percent) { progress.advance(percent); }};
    input.effort.jobs = arguments.playtest.jobs;
    const std::string name = display_name(opened->level, opened->file);
    if (arguments.rank) return run_ranking(input, name, progress, common);

    const StopSignal stop;
    const auto suggestions = find_suggestions(input, *target, arguments.count, stop.token());
    progress.wipe();
    if (!suggestions)
        return fail(opened->file.string(), "", suggestions.error().cause, suggestions.error().advice);
    if (!common.json) print_suggestions(name, *suggestions);
    std::vector<Path> files;
    if (writes && !stop.requested()) {
        if (const auto written = write_edited_level(arguments, *opened, *suggestions, common); !written)
            return fail(written);
        files.emplace_back(arguments.out);
        if (!common.json)
            console::print("\nWrote {}, with {}.\n", arguments.out,
                           suggestions->found.empty() ? "no edits" : "the edits of A");
    }
    if (common.json) print(suggestions_json(*suggestions).set("files", json_of(files)));
    return status_after(stop);
}

}  // namespace

Run declare_suggest(CLI::App& command) {
    auto arguments = std::make_shared<SuggestArguments>();
    command.add_option("LEVEL", arguments->playtest.level, "The level to look at")->required();
    const auto search_options = std::to_array({
        command.add_option("--deaths", arguments->deaths, "The share of runs that should end in death")
            ->type_name("PERCENT"),
        command.add_option("--count", arguments->count, "How many different suggestions to look for (1)")
            ->type_name("N")
            ->check(CLI::Range(1, kMaxSuggestions).description("")),
        command
            .add_option("-o,--output", arguments->out, "Write the level with the first suggestion's edits")
            ->type_name("OUT"),
    });
    CLI::Option* rank =
        command.add_flag("--rank", arguments->rank, "Rank the enemies and supplies by how much each matters");
    for (CLI::Option* option : search_options) rank->excludes(option);
    command.add_option("--within", arguments->within, "Keep to the cells between these two corners")
        ->type_name("X,Y,X,Y");
    command
        .add_option("--seconds", arguments->effort.seconds,
                    "The most that it may take on two cores, counted in simulated play (120)")
        ->type_name("S")
        ->check(CLI::Range(0.01, static_cast<double>(kMaxSearchSeconds)).description(""));
    command
        .add_option("--seed", arguments->effort.first_seed, "The first seed; another gives another search")
        ->type_name("S")
        ->check(CLI::Range(std::uint64_t{0}, kMaxSeed / 2).description(""));
    declare_bot_options(command, arguments->playtest);
    return [arguments](const CommonOptions& common) { return run_suggest(*arguments, common); };
}

}  // namespace earshot::cli
