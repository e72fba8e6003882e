#pragma once

#include <string>
#include <string_view>

#include "formats/model/text.h"

namespace earshot {

/// As HTML or SVG that shows exactly this text on one line, in an element or a quoted attribute.
inline std::string escaped_html(std::string_view text) {
    std::string html;
    for (const char letter : one_line(text)) {
        if (std::string_view("<>&\"'").contains(letter)) {
            html += "&#" + std::to_string(static_cast<int>(letter)) + ";";
        } else {
            html += letter;
        }
    }
    return html;
}

}  // namespace earshot
