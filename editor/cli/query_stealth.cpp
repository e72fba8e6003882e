#include <fmt/format.h>

#include "editor/analysis/queries/scene.h"
#include "editor/analysis/queries/stealth_report.h"
#include "editor/cli/command.h"
#include "editor/cli/writing.h"
#include "formats/model/text.h"
#include "runtime/replay/replay_file.h"

namespace earshot::cli {
namespace {

constexpr int kMaxDelaySeconds = 3600;
constexpr int kMaxEffort = 10;

struct StealthArguments {
    std::string level;
    std::string from;
    std::string to;
    std::string record;
    int delay = kDefaultStealthDelayTicks / kTicksPerSecond;
    int effort = 1;
    bool force = false;
};

Result<StealthRequest> read_stealth_request(const StealthArguments& arguments, const Level& level) {
    std::optional<Vec2> from;
    std::optional<Vec2> to;
    if (!arguments.from.empty()) {
        const Result<Vec2> at = parse_position(arguments.from, "--from");
        if (!at) return fail(at);
        from = *at;
    }
    if (lower_case(arguments.to) != "exit") {
        const auto numbers = parse_numbers(arguments.to, ',', 2, "--to", "X,Y such as 2.5,14.5, or exit");
        if (!numbers) return fail(numbers);
        to = Vec2{(*numbers)[0], (*numbers)[1]};
    }
    Result<StealthRequest> request = stealth_request(level, from, to);
    if (!request) return fail(arguments.level, "", request.error().cause, request.error().advice);
    request->max_delay_ticks = arguments.delay * kTicksPerSecond;
    request->max_work *= arguments.effort;
    return request;
}

Result<> record_way(const OpenedLevel& opened, const StealthResult& result, const Path& file,
                    const CommonOptions& common) {
    const Result<Replay> replay = stealth_replay(opened.level, opened.rules, result);
    if (!replay) return fail(file.string(), "", replay.error().cause);
    auto bytes = encode_replay(*replay);
    if (!bytes) return fail(file.string(), "", bytes.error().cause);
    return write_files(plan_output(file, std::move(*bytes), is_replay_without_notes), common);
}

Json stealth_json(const Level& level, const StealthResult& result, const std::string& replay) {
    const bool found = result.verdict == StealthVerdict::Found;
    Json waits = Json::array();
    for (const StealthWait& wait : result.waits) {
        waits.items.push_back(Json::object()
                                  .set("at", json_of(wait.at))
                                  .set("tick", Json::integer(wait.tick))
                                  .set("ticks", Json::integer(wait.ticks)));
    }
    Json guards = Json::array();
    for (const Sighting& sighting : result.sightings) {
        guards.items.push_back(Json::object()
                                   .set("enemy", Json::integer(sighting.enemy))
                                   .set("name", Json::string(enemy_name(level, sighting.enemy)))
                                   .set("at", json_of(sighting.enemy_at))
                                   .set("notices_at", json_of(sighting.player_at)));
    }
    Json ruled_out;
    if (const std::optional<RuledOut>& ways = result.ruled_out) {
        ruled_out = Json::object()
                        .set("max_ticks", ways->max_ticks ? Json::integer(*ways->max_ticks) : Json())
                        .set("assumes_rounds", Json::boolean(ways->assumes_rounds));
    }
    return Json::object()
        .set("found", Json::boolean(found))
        .set("verdict", Json::string(name_of(result.verdict)))
        .set("ticks", found ? Json::integer(std::ssize(result.commands)) : Json())
        .set("replay", replay.empty() ? Json() : Json::string(replay))
        .set("waits", std::move(waits))
        .set("guards", std::move(guards))
        .set("ruled_out", std::move(ruled_out));
}

Result<int> run_stealth(const StealthArguments& arguments, const CommonOptions& common) {
    const auto opened = open_level(arguments.level, common);
    if (!opened) return fail(opened);
    const Level& level = opened->level;
    const Result<StealthRequest> request = read_stealth_request(arguments, level);
    if (!request) return fail(request);
    const StealthResult result = find_stealth_way(level, opened->rules, *request);
    const std::string replay = result.verdict == StealthVerdict::Found ? arguments.record : "";
    if (const Result<> saved = replay.empty() ? Result<>() : record_way(*opened, result, replay, common);
        !saved)
        return fail(saved);
    if (common.json) {
        print(stealth_json(level, result, replay));
        return kExitOk;
    }
    console::print("{}.\n", as_title(describe_stealth(level, result)));
    for (const StealthWait& wait : result.waits)
        console::print("  At {}, wait {:.1f} s at {}\n", time_at_tick(wait.tick, true),
                       seconds_of(wait.ticks), place_text(wait.at));
    for (const std::string& note : stealth_notes(level, opened->rules, *request, result))
        console::print("{}\n", note);
    const std::optional<RuledOut>& ways = result.ruled_out;
    if (ways && ways->max_ticks && arguments.delay < kMaxDelaySeconds)
        console::print("A higher --max-delay tries longer waits.\n");
    if (result.verdict == StealthVerdict::Unknown && (!ways || ways->assumes_rounds) &&
        arguments.effort < kMaxEffort)
        console::print("A higher --effort, up to {}, searches for longer.\n", kMaxEffort);
    if (!replay.empty()) console::print("Recorded in {}\n", replay);
    return kExitOk;
}

}  // namespace

Run declare_query_stealth(CLI::App& command) {
    auto arguments = std::make_shared<StealthArguments>();
    command.add_option("LEVEL", arguments->level, "A .earshot file, a game level or a Tiled map")->required();
    command.add_option("--from", arguments->from, "The start (the level's own)")->type_name("X,Y");
    command.add_option("--to", arguments->to, "The goal")->type_name("X,Y|exit")->required();
    command.add_option("--record", arguments->record, "Write the way as a replay, if there is one")
        ->type_name("FILE");
    command
        .add_option("--max-delay", arguments->delay,
                    fmt::format("How many seconds longer than the shortest walk a way may take ({})",
                                arguments->delay))
        ->type_name("S")
        ->check(CLI::Range(0, kMaxDelaySeconds).description(""));
    command.add_option("--effort", arguments->effort, "Search this many times as long before giving up (1)")
        ->type_name("N")
        ->check(CLI::Range(1, kMaxEffort).description(""));
    command.add_flag("--force", arguments->force, "Replace the file even if it holds other work");
    return [arguments](CommonOptions common) {
        common.force = arguments->force;
        return run_stealth(*arguments, common);
    };
}

}  // namespace earshot::cli
