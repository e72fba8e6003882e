#pragma once

#include "formats/model/picture.h"

namespace earshot {

/// The smallest rectangle that holds every pixel that is not clear.
inline CellRect visible_part(const Picture& picture) {
    CellRect visible;
    for_each_cell(picture.bounds(), [&](Cell pixel) {
        if (alpha_of(picture[pixel]) > 0) visible = enclosing(visible, spanning(pixel, pixel));
    });
    return visible;
}

}  // namespace earshot
