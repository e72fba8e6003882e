#include "tests/e2e/driver/widgets.h"

#include <fstream>
#include <string>

namespace earshot {

std::optional<WidgetPlace> find_widget(const Path& file, std::string_view name) {
    std::ifstream lines(file);
    Vec2 min;
    Vec2 max;
    for (std::string found;
         lines >> min.x >> min.y >> max.x >> max.y && std::getline(lines.ignore(), found);) {
        if (found == name) return WidgetPlace{min, max - min};
    }
    return std::nullopt;
}

}  // namespace earshot
