#include "tests/bench/table/table.h"

#include <fmt/core.h>

#include <array>
#include <cstdio>
#include <ostream>
#include <stdexcept>

namespace earshot {
namespace {

/// Three significant digits, or all those before the point.
std::string number_text(double value) {
    return fmt::format("{:.{}f}", value, value < 10 ? 2 : value < 100 ? 1 : 0);
}

std::string scaled_text(double value, const std::array<const char*, 4>& units) {
    std::size_t unit = 0;
    for (; value >= 1000 && unit + 1 < units.size(); ++unit) value /= 1000;
    return number_text(value) + ' ' + units[unit];
}

std::string figure_text(Measure figure) {
    switch (figure.unit) {
    case Measure::Unit::Seconds: return scaled_text(figure.value * 1e9, {"ns", "µs", "ms", "s"});
    case Measure::Unit::Bytes: return scaled_text(figure.value, {"B", "kB", "MB", "GB"});
    case Measure::Unit::BitsPerSecond:
        return scaled_text(figure.value, {"bit/s", "kbit/s", "Mbit/s", "Gbit/s"});
    case Measure::Unit::Cores: return number_text(figure.value * 100) + '%';
    case Measure::Unit::Points: return fmt::format("{:.1f} points", figure.value * 100);
    case Measure::Unit::None: break;
    }
    return "";
}

std::string ratio_text(const BenchRow& row) {
    if (row.peer.unit != row.ours.unit) return "";
    const double ratio = row.ours.value / row.peer.value;
    const bool as_share = row.target.kind == BenchTarget::Kind::AtMostTimes || ratio >= 1;
    return as_share ? number_text(ratio) + "×" : number_text(1 / ratio) + "× better";
}

std::string target_text(const BenchRow& row) {
    const double limit = row.target.limit;
    switch (row.target.kind) {
    case BenchTarget::Kind::AtMost: return "≤ " + figure_text({limit, row.ours.unit});
    case BenchTarget::Kind::AtMostTimes: return fmt::format("≤ {}×", limit);
    case BenchTarget::Kind::TimesBetter: return limit == 1 ? "better" : fmt::format("{}× better", limit);
    case BenchTarget::Kind::None: break;
    }
    return "";
}

bool meets_target(const BenchRow& row) {
    switch (row.target.kind) {
    case BenchTarget::Kind::AtMost: return row.ours.value <= row.target.limit;
    case BenchTarget::Kind::AtMostTimes: return row.ours.value <= row.peer.value * row.target.limit;
    case BenchTarget::Kind::TimesBetter: return row.ours.value * row.target.limit <= row.peer.value;
    case BenchTarget::Kind::None: break;
    }
    return true;
}

/// A line of a Markdown table, so that it can be pasted into the manual.
void print_line(const std::array<std::string, 7>& cells) {
    fmt::print("| {:62} | {:>11} | {:34} | {:>11} | {:>12} | {:>12} | {:7} |\n", cells[0], cells[1], cells[2],
               cells[3], cells[4], cells[5], cells[6]);
    std::fflush(stdout);
}

/// Google Benchmark keeps the list and picks from it; the rows print themselves.
class VerdictReporter : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context&) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) all_met = all_met && run.counters.at("met") != 0;
    }

    bool all_met = true;
};

}  // namespace

void BenchTable::add(const BenchRow& row) {
    const bool met = meets_target(row);
    all_met_ = all_met_ && met;
    const char* const verdict = row.target.kind == BenchTarget::Kind::None ? "" : met ? "yes" : "NO";
    print_line({row.work, figure_text(row.ours), row.beside, figure_text(row.peer), ratio_text(row),
                target_text(row), verdict});
}

void BenchTable::skip(const std::string& work, const std::string& reason) {
    print_unmeasured(work, reason, false);
}

void BenchTable::fail(const std::string& work, const std::string& reason) {
    print_unmeasured(work, reason, true);
}

void BenchTable::print_unmeasured(const std::string& work, const std::string& reason, bool failed) {
    all_met_ = all_met_ && !failed;
    print_line({work, "", reason, "", "", "", failed ? "FAILED" : "skipped"});
}

void require_true(bool holds, const std::string& what_went_wrong) {
    if (!holds) throw std::runtime_error(what_went_wrong);
}

bool register_benchmark(const char* name, void (*body)(BenchTable&)) noexcept {
    const auto run_once = [=](benchmark::State& state) {
        BenchTable table;
        try {
            while (state.KeepRunning()) body(table);
        } catch (const std::exception& error) {
            table.fail(name, error.what());
        }
        state.counters["met"] = table.all_met() ? 1 : 0;
    };
    return benchmark::RegisterBenchmark(name, run_once)->Iterations(1) != nullptr;
}

}  // namespace earshot

/// Usage: bench_NAME [PATTERN | --heading]. The status is 1 if a target was missed.
int main(int argc, char** argv) {
    const std::string argument = argc > 1 ? argv[1] : "";
    if (argument == "--heading") {
        earshot::print_line({"Work", "Earshot", "Beside", "Its figure", "Ratio", "Target", "Met"});
        earshot::print_line({"---", "---:", "---", "---:", "---:", "---:", "---"});
        return 0;
    }
    earshot::VerdictReporter reporter;
    // A pattern that matches only another program's benchmarks is no error.
    std::ostream nowhere(nullptr);
    reporter.SetErrorStream(&nowhere);
    benchmark::RunSpecifiedBenchmarks(&reporter, argument.empty() ? "." : argument);
    return reporter.all_met ? 0 : 1;
}
