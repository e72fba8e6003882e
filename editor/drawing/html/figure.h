#pragma once

#include <string>

namespace earshot {

/// A headline number, as the terminal, a panel and a report show it.
struct ReportFigure {
    std::string title;
    std::string value;
    std::string detail;
};

}  // namespace earshot
