#pragma once

#include <string>

#include "tests/bench/table/table.h"

// Release 0.1, which scripts/bench builds with the same compiler and flags, as a peer.

namespace earshot {

inline constexpr const char* kFirstRelease = "release 0.1";
inline constexpr const char* kNoFirstRelease = "release 0.1 is not built";

/// Whether EARSHOT_FIRST_RELEASE names the folder of its programs.
bool has_first_release();
std::string first_release_program(const std::string& name);
/// Runs one of its own benchmarks, and gives the time in the row for that work.
Measure first_release_time(const std::string& program, const std::string& benchmark, const std::string& work);

}  // namespace earshot
