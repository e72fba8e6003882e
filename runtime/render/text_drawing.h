#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "formats/model/picture.h"
#include "runtime/render/glyphs.h"

namespace earshot {

enum class TextAlign : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    int dot = 1;  ///< Pixels to one dot of the font.
    Colour colour = rgba(255, 255, 255);
    TextAlign align = TextAlign::Left;
    bool heading = false;  ///< Bold, and darker towards the baseline.
};

int text_width(std::string_view text, const TextStyle& style);

/// One line with a shadow; `at` is its top, at the side or middle that `align` names. Returns its width.
int paint_text(Picture& target, Cell at, std::string_view text, const TextStyle& style);

/// Removes and returns the words that fit the width, or as much of one word as does.
std::string_view pop_line(std::string_view& text, int width, const TextStyle& style);
int paragraph_height(std::string_view text, int width, const TextStyle& style);
/// Wraps the text to the box and leaves out lines that fall below it. Returns the y under its last line.
int paint_paragraph(Picture& target, CellRect box, std::string_view text, const TextStyle& style);

/// A short line put together without the heap. What does not fit is dropped.
class ShortText {
public:
    ShortText& operator<<(std::string_view text);
    ShortText& operator<<(int number);
    std::string_view view() const { return {letters_.data(), size_}; }

private:
    std::array<char, 120> letters_{};
    std::size_t size_ = 0;
};

/// "1:05".
ShortText clock_digits(double seconds);
/// "large_medkit" as "LARGE MEDKIT".
ShortText upper_case_words(std::string_view name);

}  // namespace earshot
