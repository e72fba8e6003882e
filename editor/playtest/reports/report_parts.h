#pragma once

#include "editor/drawing/html/page.h"
#include "editor/playtest/runs/findings.h"

// What the reports of a campaign level and of an arena share.

namespace earshot {

/// Adds nothing if it has no rows.
void report_table(ReportPage& page, const ResultTable& table);
void report_comparison(ReportPage& page, const BatchComparison& comparison);

}  // namespace earshot
