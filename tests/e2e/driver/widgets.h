#pragma once

#include <optional>
#include <string_view>

#include "formats/files/file_io.h"
#include "formats/model/geometry.h"

namespace earshot {

/// Where a widget is in the editor's window, in pixels.
struct WidgetPlace {
    Vec2 corner;
    Vec2 size;

    /// 0,0 is its top left and 1,1 its bottom right.
    Cell pixel(Vec2 share = {0.5, 0.5}) const {
        return cell_of(corner + Vec2{size.x * share.x, size.y * share.y});
    }
};

/// The first of that name in the file that the editor keeps when EARSHOT_WIDGETS_FILE names one.
std::optional<WidgetPlace> find_widget(const Path& file, std::string_view name);

}  // namespace earshot
