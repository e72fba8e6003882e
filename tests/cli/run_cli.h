#pragma once

#include <string>
#include <vector>

#include "formats/json/json.h"
#include "tests/e2e/driver/process.h"
#include "tests/support/places.h"

namespace earshot {

struct CliRun {
    int status = -1;
    std::string out;
    std::string err;

    /// Throws unless standard output is one JSON document.
    Json json() const { return parse_json(out, "standard output").value().root; }
};

/// Runs a built program to its end, with no display.
inline CliRun run_cli(const std::vector<std::string>& arguments, const std::string& program = "earshot") {
    const TempFolder logs;
    std::vector<std::string> command{"sh", "-c", R"(exec "$@" 2>"$0")", logs / "err", built_program(program)};
    command.insert(command.end(), arguments.begin(), arguments.end());
    Process process(command, {"DISPLAY", "WAYLAND_DISPLAY"}, logs / "out");
    return {process.wait().value_or(-1), process.output(), read_file(logs / "err").value_or("")};
}

}  // namespace earshot
