#include <fmt/format.h>

#include "editor/cli/playtest.h"
#include "editor/cli/writing.h"
#include "editor/playtest/arena/arena_findings.h"
#include "editor/playtest/arena/arena_report.h"
#include "editor/playtest/arena/bot_matches.h"
#include "editor/playtest/runs/results_json.h"
#include "formats/model/text.h"
#include "formats/project/level_file.h"
#include "runtime/player/stop_signal/stop_signal.h"

namespace earshot::cli {
namespace {

constexpr std::size_t kMaxArenaRowsPrinted = 40;

Result<> refuse_campaign_options(const PlaytestArguments& arguments) {
    const auto options =
        std::to_array<std::pair<const char*, bool>>({{"--record", !arguments.record.empty()},
                                                     {"--replays", !arguments.replays.empty()},
                                                     {"--merge", !arguments.merge.empty()},
                                                     {"--compare", !arguments.compare.empty()},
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

BotMatchSettings bot_match_settings(const PlaytestArguments& arguments, const std::optional<Skill>& skill) {
    BotMatchSettings settings{.players = arguments.players.value_or(kDefaultArenaPlayers),
                              .style = bot_style_named(arguments.bot),
                              .skill = skill};
    if (arguments.mode == "gun-race") settings.match.mode = MatchMode::GunRace;
    if (arguments.frags) settings.match.frag_limit = *arguments.frags;
    if (arguments.minutes > 0)
        settings.match.seconds = std::max(1, ticks_of(arguments.minutes * 60) / kTicksPerSecond);
    return settings;
}

void print_arena_table(const ArenaTable& table) {
    if (table.rows.empty()) return;
    const auto rows = std::span(table.rows).first(std::min(table.rows.size(), kMaxArenaRowsPrinted));
    const auto line = [&](const std::vector<std::string>& cells) {
        std::string text;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            std::size_t width = table.headings[column].size();
            for (const ArenaRow& row : rows) width = std::max(width, code_points(row.cells[column]).size());
            text += fmt::format("{:<{}}", cells[column], width + 2);
        }
        return std::string(trimmed(text));
    };
    console::print("\n{}\n  {}\n", styled(stdout, TerminalStyle::Bold, table.title),
                   styled(stdout, TerminalStyle::Dim, line(table.headings)));
    for (const ArenaRow& row : rows)
        console::print("{} {}\n", row.warns ? styled(stdout, TerminalStyle::Yellow, "!") : console::Raw{" "},
                       line(row.cells));
    if (rows.size() < table.rows.size()) console::print("  and {} more\n", table.rows.size() - rows.size());
    if (!table.explanation.empty())
        console::print("  {}\n", styled(stdout, TerminalStyle::Dim, table.explanation));
}

}  // namespace

Result<int> playtest_arena(const PlaytestArguments& arguments, const CommonOptions& common,
                           const OpenedLevel& opened) {
    if (const auto fit = refuse_campaign_options(arguments); !fit) return fail(fit);
    if (const auto place = check_report_place(arguments.report); !place) return fail(place);
    const Bundle arena{opened.level, opened.rules, open_pictures(opened.project)};
    const auto skill = chosen_skill(arguments);
    if (!skill) return fail(skill);
    const BotMatchSettings settings = bot_match_settings(arguments, *skill);
    const std::string name = display_name(arena.level, arguments.level);

    const StopSignal stop;
    Batch batch{arguments.seed, arguments.runs.value_or(kDefaultArenaMatches), arguments.jobs};
    Progress progress("Playing matches", batch.runs);
    batch.on_run = [&progress] { progress.advance(); };
    const ArenaResults results = play_bot_matches(arena, settings, batch, stop.token());
    progress.wipe();

    if (!arguments.report.empty()) {
        const auto written =
            write_report(arguments.report, arena_report(name, describe(settings), arena, results), common);
        if (!written) return fail(written);
    }
    if (common.json) {
        Json document = arena_json(arena, results);
        if (!arguments.report.empty()) document.set("report", Json::string(path_in_report(arguments.report)));
        print(document);
    } else {
        const ArenaFindings findings = summarise_arena(arena, results);
        console::print("{}: {}\n\n", styled(stdout, TerminalStyle::Bold, name), describe(settings));
        print_figures(findings.figures);
        for (const ArenaTable* table : findings.tables()) print_arena_table(*table);
        if (!arguments.report.empty()) console::print("\nReport: {}\n", arguments.report);
    }
    if (!stop.requested()) return kExitOk;
    warn(fmt::format("stopped early, after {} of {} matches", results.matches.size(), batch.runs));
    return kExitFailed;
}

}  // namespace earshot::cli
