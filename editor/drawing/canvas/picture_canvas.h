#pragma once

#include <array>
#include <memory>
#include <string>
#include <utility>

#include "editor/drawing/canvas/canvas.h"
#include "formats/model/error.h"

struct stbtt_fontinfo;  // NOLINT(readability-identifier-naming): stb's name

namespace earshot {

/// Draws into pixels, with smooth edges, and needs no display.
class PictureCanvas final : public Canvas {
public:
    /// `font` is the bytes of a TrueType or OpenType font that Earshot ships; with none, text is not drawn.
    PictureCanvas(Cell size, Colour background, std::string font = {}, double text_height = 16);
    ~PictureCanvas() override;

    const Picture& pixels() const { return pixels_; }
    /// Without a copy. Nothing more can be drawn.
    Picture release() { return std::move(pixels_); }

    void fill(Box box, Colour colour) override;
    void fill_rounded(Box box, double radius, Colour colour) override;
    void line(Vec2 from, Vec2 to, double width, Colour colour) override;
    void disc(Vec2 centre, double radius, Colour colour) override;
    void ring(Vec2 centre, double radius, double width, Colour colour) override;
    void polygon(std::span<const Vec2> corners, Colour colour) override;
    void picture(const SharedPicture& picture, Box box, Colour tint) override;
    void text(Vec2 top_left, std::string_view text, Colour colour) override;
    Vec2 text_size(std::string_view text) override;

private:
    /// A small picture as it was last scaled and tinted. A map has the same one on thousands of walls.
    struct Stamp {
        SharedPicture source;
        Box box;  ///< From the first pixel.
        Colour tint = 0;
        Picture pixels;
    };

    const Picture& stamp_for(const SharedPicture& picture, Box box, Cell size, Colour tint);
    CellRect pixels_in(Box box) const;
    void cover(Cell pixel, Colour colour, double share);
    /// `outside` gives a point's distance from the shape's edge, negative inside.
    template <class Distance>
    void shape(Box bounds, Colour colour, Distance outside);

    Picture pixels_;
    std::string font_bytes_;
    std::unique_ptr<stbtt_fontinfo> font_;
    double text_height_;
    std::array<Stamp, 2> stamps_;  ///< The latest first. Wall and rock take turns.
};

/// The bytes of the font that Earshot's text is set in.
Result<std::string> read_text_font();

}  // namespace earshot
