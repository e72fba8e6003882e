#include "formats/files/run_program.h"

#include <fmt/core.h>

#include "formats/platform/platform.h"

namespace earshot {

Result<std::string> run_program(std::vector<std::string> command) {
    const std::string name = command.front();
    auto ran = platform::run(std::move(command));
    if (!ran) return fail(name, "", "cannot be run: " + ran.error().message());
    if (ran->status != 0) return fail(name, "", fmt::format("ended with status {}", ran->status));
    return std::move(ran->output);
}

}  // namespace earshot
