#pragma once

#include <span>

#include "editor/cli/command.h"
#include "runtime/net/server.h"

// What `serve` and `bot` share.

namespace earshot::cli {

void add_seconds_option(CLI::App& command, double& seconds);
/// One line on standard error, which may hold text from another machine.
void print_match_news(std::string_view news);
/// Best first.
void print_scores(std::span<const Participant> players);
Json json_of(const Participant& player);

}  // namespace earshot::cli
