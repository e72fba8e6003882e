#pragma once

#include <array>
#include <chrono>
#include <string>
#include <type_traits>
#include <vector>

#include "tests/bench/table/table.h"
#include "tests/e2e/driver/process.h"

namespace earshot {

/// The processor time that this thread has used, in seconds.
double thread_seconds();

/// This thread's processor time, which other programs hardly disturb.
template <class Work>
Measure processor_time(Work&& work) {
    const double before = thread_seconds();
    work();
    return in_seconds(thread_seconds() - before);
}

/// Time by the clock, for work on several threads. It needs a quiet machine.
template <class Work>
Measure clock_time(Work&& work) {
    const auto before = std::chrono::steady_clock::now();
    work();
    return in_seconds(std::chrono::duration<double>(std::chrono::steady_clock::now() - before).count());
}

/// The least figure of each work. They take turns, so that a busy spell falls on all alike. A work that
/// returns nothing is measured by `processor_time`; one that has something to leave out returns its own
/// Measure.
template <class... Works>
std::array<Measure, sizeof...(Works)> best_of(int rounds, Works&&... works) {
    const auto measure = [](auto& work) -> Measure {
        if constexpr (std::is_void_v<decltype(work())>) {
            return processor_time(work);
        } else {
            return work();
        }
    };
    std::array<Measure, sizeof...(Works)> best{measure(works)...};
    for (int round = 1; round < rounds; ++round) {
        const std::array<Measure, sizeof...(Works)> next{measure(works)...};
        for (std::size_t i = 0; i < best.size(); ++i) {
            if (next[i].value < best[i].value) best[i] = next[i];
        }
    }
    return best;
}

/// The processor time of all threads of a running program.
double seconds_used_by(const Process& process);

struct ProgramCost {
    Measure processor;  ///< Of all its threads, in the program and in the kernel.
    Measure peak_memory;
    int status = 0;
    std::string output;
};

/// Runs a program to its end. `built_program("earshot")` names one of ours; see Process for `environment`.
ProgramCost run_and_measure(const std::vector<std::string>& command,
                            const std::vector<std::string>& environment = {});

}  // namespace earshot
