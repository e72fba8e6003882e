#include <fmt/format.h>

#include "editor/cli/playtest.h"
#include "editor/cli/writing.h"
#include "editor/playtest/arena/arena_batch.h"
#include "editor/playtest/arena/arena_findings.h"
#include "editor/playtest/arena/arena_report.h"
#include "editor/playtest/runs/results_json.h"
#include "formats/model/text.h"
#include "formats/project/level_file.h"
#include "runtime/player/stop_signal/stop_signal.h"

namespace earshot::cli {
namespace {

Result<> refuse_campaign_options(const PlaytestArguments& arguments) {
    const auto options =
        std::to_array<std::pair<const char*, bool>>({{"--record", !arguments.record.empty()},
                                                     {"--replays", !arguments.replays.empty()},
                                                     {"--weapons", !arguments.weapons.empty()}});
    for (const auto& [option, given] : options) {
        if (given)
            return fail(arguments.level, "",
                        fmt::format("is an arena, and {} is for one player's runs", option));
    }
    if (!arguments.difficulty.empty() && lower_case(arguments.difficulty) != kNormalDifficulty)
        warn("a match is always played on Normal, so --difficulty changes nothing");
    return {};
}

/// What is not given stays as in `settings`.
Result<BotMatchSettings> bot_match_settings(const PlaytestArguments& arguments, BotMatchSettings settings) {
    const auto skill = chosen_skill(arguments);
    if (!skill) return fail(skill);
    if (*skill) settings.skill = *skill;
    if (arguments.players) settings.players = *arguments.players;
    if (!arguments.bot.empty()) settings.style = bot_style_named(arguments.bot);
    if (!arguments.mode.empty())
        settings.match.mode = arguments.mode == "gun-race" ? MatchMode::GunRace : MatchMode::Deathmatch;
    if (arguments.frags) settings.match.frag_limit = *arguments.frags;
    if (arguments.minutes > 0)
        settings.match.seconds = std::max(1, ticks_of(arguments.minutes * 60) / kTicksPerSecond);
    return settings;
}

Result<ArenaBatch> read_arena_batch(const Path& file, const Rules& rules) {
    const auto text = read_file(file);
    if (!text) return fail(text);
    return parse_arena_batch(*text, file.string(), rules);
}

/// The matches of `--merge`, if any, with the settings that new ones are to have.
Result<ArenaBatch> merged_matches(const PlaytestArguments& arguments, const Bundle& arena) {
    std::vector<ArenaBatch> kept;
    for (const std::string& file : arguments.merge) {
        auto batch = read_arena_batch(file, arena.rules);
        if (!batch) return batch;
        kept.push_back(std::move(*batch));
    }
    const auto settings =
        bot_match_settings(arguments, kept.empty() ? BotMatchSettings() : kept.front().settings);
    if (!settings) return fail(settings);
    const auto version = level_version(arena.level, arena.rules, arena.pictures.get());
    if (!version) return fail(arguments.level, "", version.error().cause);
    ArenaBatch total{*version, *settings, empty_arena_results(arena.level),
                     kept.empty() || arguments.runs ? Provenance() : kept.front().provenance};
    std::vector<std::optional<Shard>> shards;
    for (std::size_t i = 0; i < kept.size(); ++i) {
        if (const auto added = merge_matches(total, kept[i], arguments.merge[i]); !added) return fail(added);
        shards.push_back(kept[i].shard);
    }
    warn_of_missing_shards(shards);
    return total;
}

ArenaResults play_matches(const Bundle& arena, const BotMatchSettings& settings, Batch batch,
                          std::string doing, const std::stop_token& stop) {
    Progress progress(std::move(doing), batch.runs);
    batch.on_run = [&progress] { progress.advance(); };
    return play_bot_matches(arena, settings, batch, stop);
}

/// What `--compare` names: kept matches, or a version of the arena, to be played with the same settings.
struct ArenaBaseline {
    std::optional<ArenaBatch> kept;
    std::optional<Bundle> arena;
};

Result<ArenaBaseline> open_arena_baseline(const Path& file, const Bundle& arena,
                                          const CommonOptions& common) {
    if (file.empty()) return ArenaBaseline();
    if (holds_results(file)) {
        auto kept = read_arena_batch(file, arena.rules);
        if (!kept) return fail(kept);
        return ArenaBaseline{.kept = std::move(*kept)};
    }
    auto other = open_other_version(file, arena.rules, arena.pictures, common);
    if (!other) return fail(other);
    if (!other->level.is_arena()) return fail(file.string(), "", "has no spawn points, so it is no arena");
    return ArenaBaseline{.arena = std::move(*other)};
}

std::optional<BatchComparison> compare_with_baseline(ArenaBaseline baseline, const ArenaBatch& ours,
                                                     const PlaytestArguments& arguments,
                                                     const std::stop_token& stop) {
    if (baseline.arena) {
        const std::vector<MatchRecord>& matches = ours.results.matches;
        const Batch same{matches.empty() ? 0 : matches.front().seed, static_cast<int>(matches.size()),
                         arguments.jobs};
        baseline.kept = {
            {},
            ours.settings,
            play_matches(*baseline.arena, ours.settings, same, "Playing the other version", stop)};
    }
    if (!baseline.kept) return std::nullopt;
    return compare_matches(Path(arguments.compare).filename().string(), *baseline.kept, ours);
}

Result<> show_matches(const PlaytestArguments& arguments, const CommonOptions& common, const Bundle& arena,
                      const ArenaBatch& batch, const std::optional<BatchComparison>& comparison) {
    const std::string name = display_name(arena.level, arguments.level);
    std::string terms = describe(batch.settings);
    if (batch.provenance.under_other_rules())
        terms += fmt::format(" These matches were {}.", other_rules_label(batch.provenance));
    if (!arguments.report.empty()) {
        auto written = write_report(arguments.report,
                                    arena_report(name, terms, arena, batch.results, comparison), common);
        if (!written) return written;
    }
    if (common.json) {
        print_batch_json(arena_json(arena, batch), arguments, comparison);
        return {};
    }
    const ArenaFindings findings = summarise_arena(arena, batch.results);
    console::print("{}: {}\n\n", styled(stdout, TerminalStyle::Bold, name), terms);
    print_figures(findings.figures);
    for (const ResultTable* table : findings.tables()) print_table(*table);
    if (comparison) print_comparison(*comparison);
    if (!arguments.report.empty()) console::print("\nReport: {}\n", arguments.report);
    return {};
}

}  // namespace

Result<int> playtest_arena(const PlaytestArguments& arguments, const CommonOptions& common,
                           const OpenedLevel& opened) {
    if (const auto fit = refuse_campaign_options(arguments); !fit) return fail(fit);
    const Bundle arena{opened.level, opened.rules, open_pictures(opened.project)};
    auto total = merged_matches(arguments, arena);
    if (!total) return fail(total);
    auto baseline = open_arena_baseline(arguments.compare, arena, common);
    if (!baseline) return fail(baseline);
    const Batch batch = batch_to_play(arguments, kDefaultArenaMatches);
    std::vector<std::uint64_t> seeds(total->results.matches.size());
    std::ranges::transform(total->results.matches, seeds.begin(), &MatchRecord::seed);
    if (const auto fresh = check_new_seeds(batch, seeds); !fresh) return fail(fresh);
    if (const auto place = check_report_place(arguments.report); !place) return fail(place);

    const StopSignal stop;
    const ArenaBatch played{total->version, total->settings,
                            play_matches(arena, total->settings, batch, "Playing matches", stop.token()),
                            total->provenance};
    if (const auto added = merge_matches(*total, played, arguments.level); !added) return fail(added);
    const std::optional<BatchComparison> comparison =
        compare_with_baseline(std::move(*baseline), *total, arguments, stop.token());
    if (const auto shown = show_matches(arguments, common, arena, *total, comparison); !shown)
        return fail(shown);
    if (!stop.requested()) return kExitOk;
    warn(fmt::format("stopped early, after {} of {} matches", played.results.matches.size(), batch.runs));
    return kExitFailed;
}

}  // namespace earshot::cli
