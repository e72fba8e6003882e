#pragma once

#include <string_view>

namespace earshot {

// The HUD's font, in its own dots.
inline constexpr int kCapitalHeight = 7;
inline constexpr int kGlyphHeight = 9;  ///< With the tails of g, j, p, q and y.
inline constexpr int kLineHeight = 12;

struct Glyph {
    std::string_view rows;
    int width = 0;

    bool inked(int x, int y) const {
        const std::size_t at = y * (width + 1) + x;
        return x >= 0 && x < width && at < rows.size() && rows[at] == '#';
    }
};

/// Removes the first letter of UTF-8 text, which must not be empty. The font has what the game's has: ASCII,
/// U+00B7 and U+00B0. Any other letter shows as a box.
Glyph pop_glyph(std::string_view& text);

}  // namespace earshot
