#include "runtime/render/text_drawing.h"

#include <charconv>

#include "formats/model/text.h"
#include "runtime/render/paint.h"

namespace earshot {
namespace {

int advance_of(const Glyph& glyph, const TextStyle& style) {
    return (glyph.width + (style.heading ? 2 : 1)) * style.dot;
}

/// `origin` is in dots from `at`, the top left of a letter.
void paint_dots(Picture& target, Cell at, Cell origin, const Glyph& glyph, const TextStyle& style) {
    constexpr std::array<int, kGlyphHeight> kHeadingLight{255, 255, 255, 232, 212, 194, 178, 170, 170};
    for_each_cell({{}, {glyph.width + 1, kGlyphHeight}}, [&](Cell inked) {
        if (!glyph.inked(inked.x, inked.y) && !(style.heading && glyph.inked(inked.x - 1, inked.y))) return;
        const Cell dot = origin + inked;
        const int light = style.heading ? kHeadingLight[std::clamp(dot.y, 0, kGlyphHeight - 1)] : 255;
        paint_rect(target, {at + dot * style.dot, at + (dot + Cell{1, 1}) * style.dot},
                   tinted(style.colour, rgba(light, light, light)));
    });
}

void paint_glyphs(Picture& target, Cell at, std::string_view text, const TextStyle& style) {
    while (!text.empty() && at.x < target.size().x) {
        const Glyph glyph = pop_glyph(text);
        paint_dots(target, at, {}, glyph, style);
        if (!glyph.accent.empty()) {
            const Glyph accent{glyph.accent, static_cast<int>(glyph.accent.find(' '))};
            paint_dots(target, at, glyph.accent_at, accent, style);
        }
        at.x += advance_of(glyph, style);
    }
}

}  // namespace

int text_width(std::string_view text, const TextStyle& style) {
    constexpr int kFarOffScreen = 1 << 20;
    int width = 0;
    while (!text.empty() && width < kFarOffScreen) width += advance_of(pop_glyph(text), style);
    return std::max(width - style.dot, 0);
}

int paint_text(Picture& target, Cell at, std::string_view text, const TextStyle& style) {
    const int width = text_width(text, style);
    if (style.align != TextAlign::Left) at.x -= style.align == TextAlign::Centre ? width / 2 : width;
    TextStyle shadow = style;
    shadow.colour = rgba(0, 0, 0, alpha_of(style.colour) * 4 / 5);
    const int drop = (style.dot + 1) / 2;
    paint_glyphs(target, at + Cell{drop, drop}, text, shadow);
    paint_glyphs(target, at, text, style);
    return width;
}

std::string_view pop_line(std::string_view& text, int width, const TextStyle& style) {
    std::size_t end = 0;
    std::size_t last_space = 0;
    int used = -style.dot;
    for (std::string_view rest = text; !rest.empty() && rest.front() != '\n';) {
        if (rest.front() == ' ') last_space = end;
        used += advance_of(pop_glyph(rest), style);
        if (used > width && end > 0) {
            if (last_space > 0) end = last_space;
            break;
        }
        end = text.size() - rest.size();
    }
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

int paragraph_height(std::string_view text, int width, const TextStyle& style) {
    constexpr int kMoreLinesThanAnyScreen = 1000;
    int lines = 0;
    for (; !text.empty() && lines < kMoreLinesThanAnyScreen; ++lines) pop_line(text, width, style);
    return lines * kLineHeight * style.dot;
}

int paint_paragraph(Picture& target, CellRect box, std::string_view text, const TextStyle& style) {
    Cell at = box.begin;
    if (style.align != TextAlign::Left)
        at.x += style.align == TextAlign::Centre ? box.size().x / 2 : box.size().x;
    for (; !text.empty() && at.y + kGlyphHeight * style.dot <= box.end.y; at.y += kLineHeight * style.dot) {
        paint_text(target, at, pop_line(text, box.size().x, style), style);
    }
    return at.y;
}

ShortText& ShortText::operator<<(std::string_view text) {
    size_ += text.copy(letters_.data() + size_, letters_.size() - size_);
    return *this;
}

ShortText& ShortText::operator<<(int number) {
    std::array<char, 12> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    return *this << std::string_view(digits.data(), end);
}

ShortText clock_digits(double seconds) {
    const int whole = static_cast<int>(seconds);
    ShortText text;
    return text << whole / 60 << (whole % 60 < 10 ? ":0" : ":") << whole % 60;
}

ShortText upper_case_words(std::string_view name) {
    ShortText text;
    while (!name.empty()) {
        const std::string_view letter = first_character(name);
        text << (letter == "_" ? " " : capital_of(letter));
        name.remove_prefix(letter.size());
    }
    return text;
}

}  // namespace earshot
