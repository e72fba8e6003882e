#include "editor/analysis/queries/trace_commands.h"
#include "editor/analysis/queries/trace_state.h"
#include "formats/json/json.h"
#include "tests/fuzz/targets/fuzz_target.h"
#include "tests/support/sketch.h"

namespace earshot {

FuzzTarget fuzz_trace_commands() {
    const auto read = [](std::string_view bytes) {
        const auto trace = read_trace_commands(bytes, "");
        if (!trace) return false;
        const auto start = trace_start(*trace, pack_rules(), "");
        if (!start) return false;
        World world = start_world(sketch({"@.D.e", "l>..X"}), pack_rules(), *start);
        for (const RepeatedCommand& repeated : trace->commands) tick(world, repeated.command);
        must_hold(parse_json(trace_state(world), "").has_value(), "a traced state is JSON");
        return true;
    };
    return {"trace-commands", read, [] {
                return FuzzSeeds{
                    "# seed 7 difficulty hard weapons all level a.json\n"
                    "30 1 0 -1 1 0 0 -1 0\n# Look up\n1 0 1 0 0 1 1 5 1 -2.5 0.125\n"};
            }};
}

}  // namespace earshot
