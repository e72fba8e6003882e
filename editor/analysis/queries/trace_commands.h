#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/model/error.h"
#include "runtime/sim/world.h"

// The input of `earshot trace`. docs/cli.md describes the format.

namespace earshot {

/// Ten hours of play.
inline constexpr int kMaxTraceTicks = 10 * 3600 * kTicksPerSecond;

struct RepeatedCommand {
    int ticks = 0;
    Command command;
};

struct TraceCommands {
    std::uint64_t seed = 0;
    std::string difficulty;
    bool all_weapons = false;
    std::string level;    ///< A name in the project's levels folder.
    int header_line = 0;  ///< Where those four stand.
    std::vector<RepeatedCommand> commands;
};

/// `file` only names it in errors.
Result<TraceCommands> read_trace_commands(std::string_view text, const std::string& file);

/// Fails if the rules have no such difficulty.
Result<StartOptions> trace_start(const TraceCommands& trace, const Rules& rules, const std::string& file);

}  // namespace earshot
