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

/// Runs any program to its end, with no display. `environment` is as for Process.
inline CliRun run_command(const Words& arguments, std::vector<std::string> environment = {}) {
    const TempFolder logs;
    static const TempFolder kState;
    environment.insert(environment.begin(), "XDG_STATE_HOME=" + kState.path().string());
    environment.insert(environment.end(), {"DISPLAY", "WAYLAND_DISPLAY"});
    Process process(arguments, environment, logs / "out", logs / "err");
    return {process.wait().value_or(-1), process.output(), read_file(logs / "err").value_or("")};
}

inline CliRun run_cli(const Words& arguments, const std::string& program = "earshot") {
    return run_command(Words{built_program(program)}.then(arguments));
}

}  // namespace earshot
