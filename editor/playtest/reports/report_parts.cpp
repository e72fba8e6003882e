#include "editor/playtest/reports/report_parts.h"

#include <fmt/format.h>

#include <algorithm>

namespace earshot {
namespace {

constexpr std::size_t kMaxReportRows = 200;

}  // namespace

void report_table(ReportPage& page, const ResultTable& table) {
    if (table.rows.empty()) return;
    const bool has_notes =
        std::ranges::any_of(table.rows, [](const ResultRow& row) { return !row.notes.empty(); });
    std::vector<std::string> headings = table.headings;
    if (has_notes) headings.emplace_back("Details");
    std::vector<std::vector<std::string>> rows;
    rows.reserve(table.rows.size());
    for (const ResultRow& row : table.rows) {
        rows.push_back(row.cells);
        if (row.warns) rows.back().front() += " ⚠";
        if (has_notes) rows.back().push_back(fmt::format("{}", fmt::join(row.notes, ". ")));
    }
    page.heading(table.title);
    page.paragraph(table.explanation);
    page.table(headings, rows, kMaxReportRows);
}

void report_comparison(ReportPage& page, const BatchComparison& comparison) {
    page.heading("Compared with " + comparison.name);
    std::vector<std::vector<std::string>> rows;
    rows.reserve(comparison.metrics.size());
    for (const MetricComparison& contrast : comparison.metrics)
        rows.push_back({contrast.title, contrast.values, contrast.verdict});
    page.table({"Measure", "Before and after", "Change"}, rows);
    page.paragraph(comparison.caveat);
}

}  // namespace earshot
