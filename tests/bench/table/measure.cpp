#include "tests/bench/table/measure.h"

#include <sys/resource.h>

#include <ctime>

#include "tests/e2e/driver/process.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

double children_seconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

}  // namespace

double thread_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

double seconds_used_by(const Process& process) {
    clockid_t clock{};
    timespec used{};
    require_true(clock_getcpuclockid(process.id(), &clock) == 0 && clock_gettime(clock, &used) == 0,
                 "the program has ended");
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

ProgramCost run_and_measure(const std::vector<std::string>& command,
                            const std::vector<std::string>& environment) {
    constexpr double kMaxSeconds = 600;
    const TempFolder folder;
    // A child's peak memory starts at its parent's, so a small program must stand between.
    std::vector<std::string> timed{"time", "--quiet", "--format=%M",
                                   "--output=" + (folder / "peak").string()};
    timed.insert(timed.end(), command.begin(), command.end());
    const double before = children_seconds();
    Process process(std::move(timed), environment, folder / "log");
    const std::optional<int> status = process.wait(kMaxSeconds);
    require_true(status.has_value(), command.front() + " did not end");
    return {in_seconds(children_seconds() - before),
            in_bytes(std::stod(read_file(folder / "peak").value()) * 1024), *status, process.output()};
}

}  // namespace earshot
