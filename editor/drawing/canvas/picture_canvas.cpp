#include "editor/drawing/canvas/picture_canvas.h"

#include <stb_truetype.h>

#include <limits>
#include <vector>

#include "formats/files/data_folder.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

/// The mean of the texels under one pixel, weighted by their alpha.
Colour mean_colour(const Picture& picture, CellRect texels, Colour tint) {
    std::array<std::int64_t, 4> sum{};
    for_each_cell(texels, [&](Cell texel) {
        const Colour colour = picture[texel];
        const int alpha = alpha_of(colour);
        sum = {sum[0] + red_of(colour) * alpha, sum[1] + green_of(colour) * alpha,
               sum[2] + blue_of(colour) * alpha, sum[3] + alpha};
    });
    if (sum[3] == 0) return 0;
    const auto channel = [](std::int64_t total, std::int64_t weight, int share) {
        return static_cast<int>(total / weight * share / 255);
    };
    return rgba(channel(sum[0], sum[3], red_of(tint)), channel(sum[1], sum[3], green_of(tint)),
                channel(sum[2], sum[3], blue_of(tint)),
                channel(sum[3], texels.size().x * texels.size().y, alpha_of(tint)));
}

/// Calls `visit(pixel, colour)` for each pixel of `area`, with the picture stretched over `box`.
template <class Visit>
void sample_picture(const Picture& picture, Box box, CellRect area, Colour tint, Visit visit) {
    const Vec2 step{picture.size().x / box.size().x, picture.size().y / box.size().y};
    const Cell span{std::max(1, static_cast<int>(std::min(step.x, 1e4))),
                    std::max(1, static_cast<int>(std::min(step.y, 1e4)))};
    for_each_cell(area, [&](Cell pixel) {
        const Vec2 offset = centre_of(pixel) - box.min;
        const Cell first =
            cell_of(Vec2{offset.x * step.x, offset.y * step.y} - corner_of(span - Cell{1, 1}) / 2);
        visit(pixel, mean_colour(picture, intersection({first, first + span}, picture.bounds()), tint));
    });
}

}  // namespace

Result<std::string> read_text_font() {
    return read_file(data_folder() / "fonts/text.otf");
}

PictureCanvas::PictureCanvas(Cell size, Colour background, std::string font, double text_height)
    : pixels_(size, background), font_bytes_(std::move(font)), text_height_(text_height) {
    if (font_bytes_.empty()) return;
    font_ = std::make_unique<stbtt_fontinfo>();
    if (stbtt_InitFont(font_.get(), reinterpret_cast<const unsigned char*>(font_bytes_.data()), 0) == 0)
        font_.reset();
}

PictureCanvas::~PictureCanvas() = default;

CellRect PictureCanvas::pixels_in(Box box) const {
    const auto nearest = [this](Vec2 p) {
        return cell_of({std::clamp(p.x + 0.5, 0.0, 1.0 * pixels_.size().x),
                        std::clamp(p.y + 0.5, 0.0, 1.0 * pixels_.size().y)});
    };
    return {nearest(box.min), nearest(box.max)};
}

void PictureCanvas::cover(Cell pixel, Colour colour, double share) {
    if (share <= 0) return;
    pixels_[pixel] =
        blend(pixels_[pixel], with_alpha(colour, static_cast<int>(alpha_of(colour) * std::min(share, 1.0))));
}

template <class Distance>
void PictureCanvas::shape(Box bounds, Colour colour, Distance outside) {
    const CellRect area = pixels_in(bounds.grown(1));
    for (int y = area.begin.y; y < area.end.y; ++y) {
        for (int x = area.begin.x; x < area.end.x;) {
            const double gap = outside(centre_of({x, y}));
            cover({x, y}, colour, 0.5 - gap);
            x += static_cast<int>(std::clamp(gap - 0.5, 1.0, 1e6));  // No nearer pixel can touch the shape.
        }
    }
}

void PictureCanvas::fill(Box box, Colour colour) {
    const CellRect area = pixels_in(box);
    if (area.empty()) return;
    for (int y = area.begin.y; y < area.end.y; ++y) {
        const std::span row(&pixels_[{area.begin.x, y}], area.size().x);
        if (alpha_of(colour) == 255) {
            std::ranges::fill(row, colour);
        } else {
            for (Colour& pixel : row) pixel = blend(pixel, colour);
        }
    }
}

void PictureCanvas::fill_rounded(Box box, double radius, Colour colour) {
    const Box core = box.grown(-radius);
    shape(box, colour, [&](Vec2 p) {
        return length({std::max({core.min.x - p.x, p.x - core.max.x, 0.0}),
                       std::max({core.min.y - p.y, p.y - core.max.y, 0.0})}) -
               radius;
    });
}

void PictureCanvas::line(Vec2 from, Vec2 to, double width, Colour colour) {
    const double reach = distance(from, to);
    if (reach == 0) return;
    const Vec2 along = (to - from) / reach;
    shape(bounds_of(std::array{from, to}).grown(width), colour, [&](Vec2 p) {
        const Vec2 offset = p - (from + to) / 2;
        return std::max(std::abs(dot(offset, along)) - reach / 2,
                        std::abs(dot(offset, {-along.y, along.x})) - width / 2);
    });
}

void PictureCanvas::disc(Vec2 centre, double radius, Colour colour) {
    shape(Box{centre, centre}.grown(radius), colour, [&](Vec2 p) { return distance(p, centre) - radius; });
}

void PictureCanvas::ring(Vec2 centre, double radius, double width, Colour colour) {
    shape(Box{centre, centre}.grown(radius + width), colour,
          [&](Vec2 p) { return std::abs(distance(p, centre) - radius) - width / 2; });
}

void PictureCanvas::polygon(std::span<const Vec2> corners, Colour colour) {
    const double outwards = runs_clockwise(corners) ? 1 : -1;
    std::vector<Vec2> normals;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 side = corners[(i + 1) % corners.size()] - corners[i];
        if (length(side) == 0) return;
        normals.push_back(Vec2{side.y, -side.x} * (outwards / length(side)));
    }
    shape(bounds_of(corners), colour, [&](Vec2 p) {
        double gap = std::numeric_limits<double>::lowest();
        for (std::size_t i = 0; i < corners.size(); ++i) gap = std::max(gap, dot(p - corners[i], normals[i]));
        return gap;
    });
}

const Picture& PictureCanvas::stamp_for(const SharedPicture& picture, Box box, Cell size, Colour tint) {
    Stamp& stamp = stamps_.front();
    const auto fits = [&] {
        return stamp.source == picture && stamp.box.min == box.min && stamp.box.max == box.max &&
               stamp.tint == tint && stamp.pixels.size() == size;
    };
    if (!fits()) std::swap(stamp, stamps_.back());
    if (!fits()) {
        stamp = {picture, box, tint, Picture(size)};
        sample_picture(*picture, box, {{}, size}, tint,
                       [&](Cell pixel, Colour colour) { stamp.pixels[pixel] = colour; });
    }
    return stamp.pixels;
}

void PictureCanvas::picture(const SharedPicture& picture, Box box, Colour tint) {
    constexpr int kMaxStampSide = 128;
    const CellRect area = pixels_in(box);
    if (picture->values().empty() || area.empty()) return;
    const auto paint = [this](Cell pixel, Colour colour) {
        pixels_[pixel] = alpha_of(colour) == 255 ? colour : blend(pixels_[pixel], colour);
    };
    if (std::max(area.size().x, area.size().y) > kMaxStampSide) {
        sample_picture(*picture, box, area, tint, paint);
        return;
    }
    const Vec2 corner = corner_of(area.begin);
    const Picture& stamp = stamp_for(picture, {box.min - corner, box.max - corner}, area.size(), tint);
    for_each_cell(stamp.bounds(), [&](Cell pixel) { paint(area.begin + pixel, stamp[pixel]); });
}

Vec2 PictureCanvas::text_size(std::string_view text) {
    Vec2 size{0, text_height_};
    if (!font_) return size;
    for (const char32_t letter : code_points(text)) {
        int advance = 0;
        stbtt_GetCodepointHMetrics(font_.get(), static_cast<int>(letter), &advance, nullptr);
        size.x += advance * static_cast<double>(
                                stbtt_ScaleForPixelHeight(font_.get(), static_cast<float>(text_height_)));
    }
    return size;
}

void PictureCanvas::text(Vec2 top_left, std::string_view text, Colour colour) {
    if (!font_ || !Box{{}, corner_of(pixels_.size())}.grown(1e4).contains(top_left)) return;
    const float scale = stbtt_ScaleForPixelHeight(font_.get(), static_cast<float>(text_height_));
    int ascent = 0;
    stbtt_GetFontVMetrics(font_.get(), &ascent, nullptr, nullptr);
    Vec2 pen = top_left + Vec2{0, ascent * static_cast<double>(scale) + 0.5};
    for (const char32_t letter : code_points(text)) {
        const int code = static_cast<int>(letter);
        Cell size;
        Cell offset;
        unsigned char* ink = stbtt_GetCodepointBitmapSubpixel(
            font_.get(), scale, scale, static_cast<float>(pen.x - std::floor(pen.x)), 0, code, &size.x,
            &size.y, &offset.x, &offset.y);
        for_each_cell({{}, size}, [&](Cell dot_at) {
            const Cell pixel = cell_of(pen) + offset + dot_at;
            if (pixels_.contains(pixel)) cover(pixel, colour, ink[dot_at.y * size.x + dot_at.x] / 255.0);
        });
        stbtt_FreeBitmap(ink, nullptr);
        int advance = 0;
        stbtt_GetCodepointHMetrics(font_.get(), code, &advance, nullptr);
        pen.x += advance * static_cast<double>(scale);
    }
}

}  // namespace earshot
