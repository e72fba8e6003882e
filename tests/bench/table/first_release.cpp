#include "tests/bench/table/first_release.h"

#include <cstdlib>
#include <map>
#include <sstream>

#include "tests/bench/table/measure.h"

namespace earshot {
namespace {

Path first_release_folder() {
    const char* const folder = std::getenv("EARSHOT_FIRST_RELEASE");
    return folder ? folder : "";
}

}  // namespace

bool has_first_release() {
    return !first_release_folder().empty();
}

std::string first_release_program(const std::string& name) {
    return (first_release_folder() / name).string();
}

Measure first_release_time(const std::string& program, const std::string& benchmark,
                           const std::string& work) {
    const std::string table = run_and_measure({first_release_program(program), '^' + benchmark + '/'}).output;
    const std::size_t row = table.find(work);
    require_true(row != std::string::npos, "release 0.1 has no such row: " + table);
    std::istringstream cell(table.substr(table.find('|', row) + 1));
    double value = 0;
    std::string unit;
    cell >> value >> unit;
    const std::map<std::string, double> seconds_in{{"ns", 1e-9}, {"µs", 1e-6}, {"ms", 1e-3}, {"s", 1}};
    require_true(seconds_in.contains(unit), "release 0.1 gave no time: " + table);
    return in_seconds(value * seconds_in.at(unit));
}

}  // namespace earshot
