#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/model/geometry.h"

// A table of results in words, which the terminal, the panel and the report all show.

namespace earshot {

inline constexpr const char* kNoFigure = "–";

struct ResultRow {
    std::vector<std::string> cells;  ///< With a place, the second names it.
    std::optional<Vec2> at;
    bool warns = false;
    std::vector<std::string> notes;  ///< Too long for a cell.
};

struct ResultTable {
    std::string title;
    std::string explanation;
    std::vector<std::string> headings;
    std::vector<ResultRow> rows;
};

}  // namespace earshot
