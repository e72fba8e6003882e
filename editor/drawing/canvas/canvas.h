#pragma once

#include <string_view>

#include "formats/model/asset_pack.h"

namespace earshot {

/// A rectangle from its top left corner to its bottom right.
struct Box {
    Vec2 min;
    Vec2 max;

    bool operator==(const Box&) const = default;
    Vec2 size() const { return max - min; }
    Vec2 centre() const { return (min + max) / 2; }
    bool contains(Vec2 p) const { return p.x >= min.x && p.x < max.x && p.y >= min.y && p.y < max.y; }
    Box grown(double by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }
};

inline Box box_around(Vec2 centre, Vec2 size) {
    return {centre - size / 2, centre + size / 2};
}

inline constexpr Colour kUntinted = rgba(255, 255, 255);

/// Somewhere to draw, in pixels: the editor's window or a picture.
class Canvas {
public:
    Canvas() = default;
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    virtual ~Canvas() = default;

    virtual void fill(Box box, Colour colour) = 0;
    virtual void fill_rounded(Box box, double radius, Colour colour) = 0;
    virtual void line(Vec2 from, Vec2 to, double width, Colour colour) = 0;
    virtual void disc(Vec2 centre, double radius, Colour colour) = 0;
    virtual void ring(Vec2 centre, double radius, double width, Colour colour) = 0;
    virtual void triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour) = 0;
    /// Stretched over the box: smooth when it shrinks, in hard pixels when it grows. A window uploads each
    /// picture once, so a heat map is best drawn as one picture with a pixel a cell, made anew when it
    /// changes.
    virtual void picture(const SharedPicture& picture, Box box, Colour tint) = 0;
    /// One line of UTF-8.
    virtual void text(Vec2 top_left, std::string_view text, Colour colour) = 0;
    virtual Vec2 text_size(std::string_view text) = 0;
};

}  // namespace earshot
