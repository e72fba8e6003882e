#include <fmt/format.h>

#include <cmath>

#include "editor/analysis/solver/naming.h"
#include "editor/cli/match_output.h"
#include "editor/cli/playtest.h"
#include "editor/cli/writing.h"
#include "editor/playtest/reports/playtest_input.h"
#include "editor/playtest/reports/playtest_report.h"
#include "editor/playtest/runs/recorded_runs.h"
#include "editor/playtest/runs/results_json.h"
#include "formats/model/text.h"
#include "formats/project/level_file.h"
#include "runtime/player/stop_signal/stop_signal.h"
#include "runtime/replay/replay_file.h"
#include "runtime/sim/loadout.h"

namespace earshot::cli {
namespace {

constexpr int kDefaultRuns = 100;
constexpr std::size_t kMaxHotspotsPrinted = 5;

/// Those whose weapons the runs of a kept batch lacked, where it was played.
std::vector<Path> unread_levels_of(const Path& batch) {
    const auto parsed = parse_json(read_file(batch).value_or(""), {});
    const Json* listed = parsed ? parsed->root.find("unread_levels") : nullptr;
    if (listed == nullptr) return {};
    std::vector<Path> files(listed->items.size());
    std::ranges::transform(listed->items, files.begin(), &Json::text);
    return files;
}

Result<PlaytestResults> play_with_progress(const PreparedLevel& prepared, Batch batch, std::string doing,
                                           const std::stop_token& stop) {
    Progress progress(std::move(doing), batch.runs);
    batch.on_run = [&progress] { progress.advance(); };
    return play_batch(prepared, batch, stop);
}

Result<PlaytestResults> gather_replays(const PreparedLevel& prepared, const PlaytestArguments& arguments,
                                       const std::stop_token& stop) {
    const auto files = find_replays(std::vector<Path>(arguments.replays.begin(), arguments.replays.end()));
    if (!files) return fail(files);
    Progress progress("Playing replays", files->size());
    LoadedRuns loaded = load_replays(
        prepared, *files, {.jobs = arguments.jobs, .on_run = [&progress] { progress.advance(); }}, stop);
    progress.wipe();
    if (loaded.results.runs.empty() && !loaded.skipped.empty())
        return std::unexpected(loaded.skipped.front());
    for (const Error& error : loaded.skipped) warn("left out " + describe(error));
    return std::move(loaded.results);
}

Result<PlaytestResults> gather_runs(const PreparedLevel& prepared, const PlaytestArguments& arguments,
                                    const CommonOptions& common, std::span<const PlaytestResults> merged,
                                    const std::stop_token& stop) {
    if (!arguments.replays.empty()) return gather_replays(prepared, arguments, stop);
    auto first = merged.empty() ? prepared.empty_results()
                                : open_batch(prepared, merged.front(), arguments.merge.front());
    if (!first) return first;
    PlaytestResults total = std::move(*first);
    for (std::size_t i = 1; i < merged.size(); ++i) {
        if (const auto added = merge_results(total, merged[i], arguments.merge[i]); !added)
            return fail(added);
    }
    const Batch batch = batch_to_play(arguments, kDefaultRuns);
    if (batch.runs == 0) return total;
    if (total.provenance.under_other_rules()) {
        return fail(
            arguments.merge.front(), "",
            fmt::format("was {}, and does not merge with new runs", other_rules_label(total.provenance)),
            "Open it without --runs, or give it to --compare.");
    }
    std::vector<Path> recordings;
    for (int run = 0; run < batch.runs && !arguments.record.empty(); ++run)
        recordings.push_back(batch.record_file(batch.first_seed + run));
    const auto reserved =
        reserve_outputs(recordings, is_replay_without_notes, write_context().state_folder, common.force);
    if (!reserved) return fail(reserved);
    std::vector<std::uint64_t> seeds(total.runs.size());
    std::ranges::transform(total.runs, seeds.begin(), &RunRecord::seed);
    if (const auto fresh = check_new_seeds(batch, seeds); !fresh) return fail(fresh);
    const auto played = play_with_progress(prepared, batch, "Playing", stop);
    if (!played) return fail(played);
    if (const auto added = merge_results(total, *played, arguments.level); !added) return fail(added);
    return total;
}

/// What `--compare` names: kept results, or a version of the level, to be played on the same terms.
struct Baseline {
    std::optional<PlaytestResults> kept;
    std::optional<PreparedLevel> prepared;
};

Result<Baseline> open_baseline(const Path& file, const PreparedLevel& prepared, const CommonOptions& common) {
    if (holds_results(file)) {
        auto kept = read_results(file);
        if (!kept) return fail(kept);
        return Baseline{.kept = std::move(*kept)};
    }
    const auto other = open_other_version(file, prepared.rules, prepared.start.pictures, common);
    if (!other) return fail(other);
    auto other_level =
        prepare_level(other->level, other->rules, other->pictures, settings_of(prepared.terms, other->rules));
    if (!other_level) return fail(other_level);
    return Baseline{.prepared = std::move(*other_level)};
}

void print_findings(const std::string& name, const PlaytestFindings& findings,
                    const PlaytestResults& results) {
    console::print("{}: {}\n", styled(stdout, TerminalStyle::Bold, name), findings.terms);
    if (!findings.details.empty()) console::print("{}\n", findings.details);
    if (!findings.other_rules.empty())
        console::print("{}\n", styled(stdout, TerminalStyle::Yellow, findings.other_rules));
    console::print("\n");
    print_figures(findings.figures);
    for (const ResultTable* table : findings.pacing.tables()) print_table(*table);
    for (const HotspotKind kind : kHotspotKinds) {
        const std::vector<Hotspot>& sites = findings.of(kind);
        if (!sites.empty()) console::print("\n{}\n", styled(stdout, TerminalStyle::Bold, title_of(kind)));
        const std::size_t shown =
            kind == HotspotKind::Note ? sites.size() : std::min(sites.size(), kMaxHotspotsPrinted);
        for (const Hotspot& site : std::span(sites).first(shown)) {
            const RunRecord* run = site.runs.empty() ? nullptr : &results.runs[site.runs.front()];
            const std::string example = !run                  ? ""
                                        : run->replay.empty() ? fmt::format(" (seed {})", run->seed)
                                                              : fmt::format(" ({})", run->replay);
            console::print("  {:<11} {}{}\n", fmt::format("{:.1f},{:.1f}", site.at.x, site.at.y), site.text,
                           example);
        }
        if (sites.size() > shown) console::print("  and {} more\n", sites.size() - shown);
    }
}

Result<> show_playtest(const PlaytestArguments& arguments, const CommonOptions& common,
                       const PreparedLevel& prepared, const PlaytestResults& results,
                       const BaselineResults* earlier) {
    const std::string name = display_name(prepared.level, arguments.level);
    if (!arguments.report.empty()) {
        auto written =
            write_report(arguments.report, playtest_report(name, prepared, results, earlier), common);
        if (!written) return written;
    }
    const std::optional<BatchComparison> comparison =
        earlier ? std::optional(compare_batches(earlier->name, earlier->results, results)) : std::nullopt;
    if (common.json) {
        Json document = results_json(prepared, results);
        document.set("unread_levels", json_of(prepared.unread_levels));
        print_batch_json(std::move(document), arguments, comparison);
        return {};
    }
    print_findings(name, summarise_playtest(prepared, results), results);
    if (comparison) print_comparison(*comparison);
    if (!arguments.record.empty()) console::print("\nReplays: {}\n", arguments.record);
    if (!arguments.report.empty()) console::print("\nReport: {}\n", arguments.report);
    return {};
}

Result<int> playtest_campaign_level(const PlaytestArguments& arguments, const CommonOptions& common,
                                    const OpenedLevel& opened) {
    std::vector<PlaytestResults> merged;
    std::vector<std::optional<Shard>> shards;
    for (const std::string& file : arguments.merge) {
        auto batch = read_results(file);
        if (!batch) return fail(batch);
        shards.push_back(batch->shard);
        merged.push_back(std::move(*batch));
    }
    const auto settings =
        playtest_settings(arguments, opened, merged.empty() ? nullptr : &merged.front().terms);
    if (!settings) return fail(settings);
    const auto prepared = prepare_level(opened.level, opened.rules, open_pictures(opened.project), *settings);
    if (!prepared) return fail(arguments.level, "", prepared.error().cause);
    const auto baseline =
        arguments.compare.empty() ? Baseline() : open_baseline(arguments.compare, *prepared, common);
    if (!baseline) return fail(baseline);
    if (const auto place = check_report_place(arguments.report); !place) return fail(place);

    const StopSignal stop;
    const auto results = gather_runs(*prepared, arguments, common, merged, stop.token());
    if (!results) return fail(results);
    warn_of_missing_shards(shards);
    std::optional<BaselineResults> earlier;
    const std::string earlier_name = Path(arguments.compare).filename().string();
    if (baseline->kept) earlier = {earlier_name, *baseline->kept};
    if (baseline->prepared) {
        const Batch same{results->runs.empty() ? 0 : results->runs.front().seed,
                         static_cast<int>(results->runs.size()), arguments.jobs};
        earlier = {earlier_name,
                   *play_with_progress(*baseline->prepared, same, "Playing the other version", stop.token())};
    }
    if (const auto shown =
            show_playtest(arguments, common, *prepared, *results, earlier ? &*earlier : nullptr);
        !shown)
        return fail(shown);
    if (!stop.requested()) return kExitOk;
    warn(fmt::format("stopped early: these are the results of {}", counted(results->runs.size(), "run")));
    return kExitFailed;
}

Result<Shard> parse_shard(const std::string& text) {
    const auto numbers = parse_numbers(text, '/', 2, "--shard", "I/N");
    if (!numbers) return fail(numbers);
    const double index = numbers->front();
    const double count = numbers->back();
    if (index < 1 || index > count || count > kMaxShards || index != std::floor(index) ||
        count != std::floor(count))
        return fail("", "--shard", fmt::format("there is no shard {}", one_line(text)),
                    fmt::format("Give whole numbers I/N, with I from 1 to N and N up to {}.", kMaxShards));
    return Shard{static_cast<int>(index), static_cast<int>(count)};
}

Result<int> run_playtest(PlaytestArguments arguments, const std::optional<std::string>& shard_text,
                         const CommonOptions& common) {
    if (shard_text) {
        const auto shard = parse_shard(*shard_text);
        if (!shard) return fail(shard);
        arguments.shard = *shard;
    }
    const auto opened = open_level(arguments.level, common);
    if (!opened) return fail(opened);
    if (opened->level.is_arena()) return playtest_arena(arguments, common, *opened);
    if (arguments.players || arguments.frags || !arguments.mode.empty())
        return fail(arguments.level, "",
                    "has no spawn points, and --players, --mode and --frags are for an arena");
    return playtest_campaign_level(arguments, common, *opened);
}

}  // namespace

Result<PlaytestSettings> playtest_settings(const PlaytestArguments& arguments, const OpenedLevel& opened,
                                           const BatchSettings* merged) {
    const Rules& rules = opened.rules;
    PlaytestSettings settings = merged ? settings_of(*merged, rules) : PlaytestSettings();
    if (merged) settings.unread_levels = unread_levels_of(arguments.merge.front());
    if (!arguments.bot.empty()) settings.style = *bot_style_named(arguments.bot);
    const auto skill = chosen_skill(arguments);
    if (!skill) return fail(skill);
    if (*skill) settings.skill = *skill;
    if (arguments.minutes > 0) settings.max_ticks = ticks_of(arguments.minutes * 60);
    if (!arguments.weapons.empty() || !settings.loadout) {
        const BotWeapons weapons = arguments.weapons == "start" ? BotWeapons::Start
                                   : arguments.weapons == "all" ? BotWeapons::All
                                                                : BotWeapons::Campaign;
        const CampaignLoadout loadout = bot_loadout(weapons, rules, opened.project, opened.file);
        settings.loadout = loadout_with(rules, loadout.weapons);
        settings.unread_levels = loadout.unread;
        if (!loadout.unread.empty() && arguments.replays.empty()) warn(unread_levels_warning(loadout));
    }
    if (arguments.difficulty.empty()) return settings;
    std::vector<std::string> names;
    for (const Difficulty& difficulty : rules.difficulties) {
        names.push_back(difficulty.name);
        if (lower_case(difficulty.name) != lower_case(arguments.difficulty)) continue;
        settings.difficulty = difficulty.name;
        return settings;
    }
    return fail("", "--difficulty", unknown_name_error(arguments.difficulty, names));
}

std::vector<CLI::Option*> declare_bot_options(CLI::App& command, PlaytestArguments& arguments) {
    std::vector<std::string> styles;
    styles.reserve(kBotStyles.size());
    for (const BotStyle style : kBotStyles) styles.emplace_back(name_of(style));
    command.add_option("--jobs", arguments.jobs, "How many runs to play at once (one per core)")
        ->type_name("J")
        ->check(CLI::Range(1, kMaxJobs).description(""));
    return {
        command.add_option("--difficulty", arguments.difficulty, "One of the rules' difficulties (normal)")
            ->type_name("D"),
        command
            .add_option("--bot", arguments.bot,
                        "The style of play (first-timer; in an arena, the other three)")
            ->type_name("B")
            ->transform(one_of(styles)),
        command
            .add_option(
                "--skill", arguments.skill,
                "novice, typical, expert or a fitted skill's file (a first-timer typical, others expert)")
            ->type_name("K"),
        command
            .add_option("--weapons", arguments.weapons,
                        "Start with the weapons of earlier levels (campaign), the starting weapons, or all")
            ->type_name("W")
            ->transform(one_of({"campaign", "start", "all"})),
    };
}

Run declare_playtest(CLI::App& command) {
    auto arguments = std::make_shared<PlaytestArguments>();
    auto shard = std::make_shared<std::optional<std::string>>();
    command.add_option("LEVEL", arguments->level, "The level to play")->required();
    const std::vector<CLI::Option*> bot_options = declare_bot_options(command, *arguments);
    const auto batch_options = std::to_array({
        command.add_option("--runs", arguments->runs, "How many times to play it (100; an arena 20)")
            ->type_name("N")
            ->check(CLI::Range(1, kMaxRuns).description("")),
        command.add_option("--seed", arguments->seed, "Run i uses seed S+i (1)")
            ->type_name("S")
            ->check(CLI::Range(std::uint64_t{0}, kMaxSeed - kMaxRuns).description("")),
        command
            .add_option("--minutes", arguments->minutes,
                        "The time limit of each run (15, or more on a large map; an arena 10)")
            ->type_name("M")
            ->check(CLI::Range(0.01, seconds_of(kMaxReplayTicks) / 60).description("")),
        command.add_option("--record", arguments->record, "Write a replay of each run into this folder")
            ->type_name("DIR"),
        command
            .add_option("--merge", arguments->merge,
                        "Add batches that were saved with --json; plays only if --runs is given")
            ->type_name("FILE"),
        command.add_option("--shard", *shard, "Play only part I of N of the batch, from 1, to --merge later")
            ->type_name("I/N")
            ->excludes("--merge"),
        command
            .add_option("--compare", arguments->compare,
                        "Compare with another version of the level, or with results saved with --json")
            ->type_name("OLD"),
    });
    command.add_option("--players", arguments->players, "How many bots fight in an arena (6)")
        ->type_name("N")
        ->check(CLI::Range(2, kMaxPlayers).description(""));
    command.add_option("--mode", arguments->mode, "The kind of match in an arena (deathmatch)")
        ->transform(one_of({"deathmatch", "gun-race"}));
    command.add_option("--frags", arguments->frags, "The score that wins a deathmatch (20)")
        ->type_name("N")
        ->check(CLI::Range(1, kMaxFrags).description(""));
    command.add_option("--report", arguments->report, "Write a page of plots and heatmaps")
        ->type_name("HTML");
    CLI::Option* replays =
        command
            .add_option("--replays", arguments->replays, "Show these recorded runs instead of playing bots")
            ->type_name("FILE|DIR");
    for (CLI::Option* option : bot_options) replays->excludes(option);
    for (CLI::Option* option : batch_options) replays->excludes(option);
    return
        [arguments, shard](const CommonOptions& common) { return run_playtest(*arguments, *shard, common); };
}

}  // namespace earshot::cli
