#pragma once

#include <CLI/CLI.hpp>
#include <string>

namespace earshot::cli {

/// earshot(1) in roff, made of the same descriptions and examples as `--help`.
std::string man_page(const CLI::App& app);

}  // namespace earshot::cli
