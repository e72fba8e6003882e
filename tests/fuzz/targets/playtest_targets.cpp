#include "editor/playtest/arena/arena_batch.h"
#include "editor/playtest/arena/arena_findings.h"
#include "editor/playtest/runs/recorded_runs.h"
#include "editor/playtest/runs/results_json.h"
#include "editor/playtest/runs/skill_file.h"
#include "formats/project/project_folder.h"
#include "tests/fuzz/targets/fuzz_target.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

const PreparedLevel& fuzzed_prepared_level() {
    static const PreparedLevel prepared =
        prepare_level(sketch({"######", "#@.meX", "######"}), load_rules({}).value(), nullptr).value();
    return prepared;
}

const Bundle& arena_of_kept_matches() {
    static const Bundle arena{sketch({"#######", "#+.m.+#", "#######"}), load_rules({}).value()};
    return arena;
}

}  // namespace

FuzzTarget fuzz_playtest_results() {
    const auto read = [](std::string_view bytes) {
        const auto kept = parse_results(bytes, "");
        const auto total = kept ? open_batch(fuzzed_prepared_level(), *kept, "") : kept;
        if (!total) return false;
        compare_results(*kept, *total);
        const auto again = parse_results(print_json(results_json(fuzzed_prepared_level(), *total)), "");
        must_hold(again && again->runs.size() == kept->runs.size(), "merged results read back");
        return true;
    };
    return {"playtest-results", read, [] {
                return FuzzSeeds{print_json(
                    results_json(fuzzed_prepared_level(),
                                 play_batch(fuzzed_prepared_level(), {.runs = 2, .jobs = 1}).value()))};
            }};
}

FuzzTarget fuzz_skill() {
    const auto read = [](std::string_view bytes) {
        const auto skill = parse_skill_file(bytes, "");
        if (!skill) return false;
        must_hold(parse_skill_file(skill_file_text(*skill), "").has_value(), "a skill reads back");
        return true;
    };
    return {"skill", read, [] { return FuzzSeeds{skill_file_text(typical_skill())}; }};
}

FuzzTarget fuzz_arena_results() {
    const auto read = [](std::string_view bytes) {
        const Bundle& arena = arena_of_kept_matches();
        const auto kept = parse_arena_batch(bytes, "", arena.rules);
        if (!kept) return false;
        ArenaBatch total{kept->version, kept->settings, empty_arena_results(arena.level), kept->provenance};
        if (!merge_matches(total, *kept, "")) return false;
        summarise_arena(arena, total.results);
        compare_matches("", *kept, total);
        const auto again = parse_arena_batch(print_json(arena_json(arena, total)), "", arena.rules);
        must_hold(again && again->results == total.results, "merged matches read back");
        return true;
    };
    return {"arena-results", read, [] {
                const BotMatchSettings settings{.match = {.frag_limit = 1, .seconds = 20}, .players = 2};
                const ArenaResults results =
                    play_bot_matches(arena_of_kept_matches(), settings, {.runs = 2, .jobs = 1});
                return FuzzSeeds{print_json(arena_json(arena_of_kept_matches(), {"", settings, results}))};
            }};
}

}  // namespace earshot
