// Highway compiles this file once for each instruction set, so it is not part of the folder's unity file.

#include "runtime/render/pixel_loops.h"

#include <algorithm>
#include <array>
#include <ranges>

#ifdef __x86_64__
#define HWY_DISABLED_TARGETS \
    (HWY_SSSE3 | HWY_AVX3 | HWY_AVX3_DL)  // Each costs compile time and gains little.
#else
#define HWY_COMPILE_ONLY_STATIC
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/render/pixel_loops.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "runtime/render/pixel_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace earshot::HWY_NAMESPACE {
namespace {

/// The rows of a part, in runs that show the same row of a picture.
class RowRuns {
public:
    struct Run {
        const Colour* texels;
        int rows;
    };

    void add_row(const Colour* texels) {
        if (count_ == 0 || runs_[count_ - 1].texels != texels) runs_[count_++] = {texels, 0};
        ++runs_[count_ - 1].rows;
    }
    std::span<const Run> runs() const { return {runs_.data(), count_}; }

private:
    std::array<Run, kBandRows> runs_;
    std::size_t count_ = 0;
};

/// A column of pixels as wide as a vector, and how far down it the painting has got.
struct Pen {
    /// Three lines of the cache.
    static constexpr int kAhead = 48;

    Colour* pixels;
    std::ptrdiff_t stride;

    template <class D>
    HWY_INLINE void put(D d, hn::Vec<D> colours) {
        hn::StoreU(colours, d, pixels);
        pixels += stride;
    }
    /// For the first to paint these pixels. The processor does not see a walk down the rows coming.
    template <class D>
    HWY_INLINE void put_fresh(D d, hn::Vec<D> colours) {
        hwy::Prefetch(pixels + kAhead);
        put(d, colours);
    }
    template <class D>
    HWY_INLINE void lay(D d, const ColourBlender<D>& veil) {
        put(d, veil.over(hn::LoadU(d, pixels)));
    }
};

/// Paints the next whole vectors that show, from `from` on, and returns where they end. It goes along the
/// rows, which the processor fetches ahead. The painter says which lanes show, which columns of its picture
/// they take, and how colours are put down.
template <class D, class Painter>
HWY_INLINE int paint_vectors_along(D d, Picture& target, const RowRuns& rows, const Painter& painter,
                                   int from) {
    struct Source {
        TexelPicker<D> picker;
        hn::Vec<D> shown;
    };
    constexpr int kLanes = static_cast<int>(hn::MaxLanes(D()));
    const CellRect part = painter.part;
    while (from + kLanes <= part.end.x && hn::AllFalse(d, painter.shown_lanes(d, from))) from += kLanes;
    std::array<Source, 128> sources;
    std::size_t used = 0;
    int x = from;
    for (; used < sources.size() && x + kLanes <= part.end.x; x += kLanes) {
        const auto shown = painter.shown_lanes(d, x);
        if (hn::AllFalse(d, shown)) break;
        sources[used++] = {painter.picker_at(d, x), hn::VecFromMask(d, shown)};
    }
    if (used == 0) return x;
    const std::ptrdiff_t stride = target.size().x;
    int y = part.begin.y;
    for (const auto [texels, count] : rows.runs()) {
        Colour* const row = &target[{from, y}];
#pragma GCC unroll 4
        for (std::size_t i = 0; i < used; ++i) {
            auto colours = sources[i].picker.from(texels);
            // A wall will cover what an opaque painter puts in the other lanes.
            if constexpr (!Painter::kOpaque) colours = hn::And(colours, sources[i].shown);
            painter.paint(d, Pen{row + i * kLanes, stride}, colours, Painter::kOpaque ? 1 : count);
        }
        // The system's copy has wider vectors than a browser gives to these loops.
        for (int copy = 1; Painter::kOpaque && copy < count; ++copy)
            std::copy_n(row, x - from, row + copy * stride);
        y += count;
    }
    return x;
}

/// The painter is a copy, which no store to a pixel can change.
template <class Painter>
HWY_INLINE void paint_along(Picture& target, const RowRuns& rows, Painter painter) {
    int x = painter.part.begin.x;
    while (x + kWide <= painter.part.end.x) x = paint_vectors_along(Wide(), target, rows, painter, x);
    while (x < painter.part.end.x) x = paint_vectors_along(Single(), target, rows, painter, x);
}

/// The lanes in which an opaque wall hides all of the part's rows.
template <class D>
HWY_INLINE hn::Mask<D> hidden_lanes(D d, const WallCover& walls, int x, CellRect part) {
    const Signed<D> di;
    return hn::RebindMask(d, hn::And(hn::Lt(hn::LoadU(di, &walls.top[x]), hn::Set(di, part.begin.y + 1)),
                                     hn::Gt(hn::LoadU(di, &walls.bottom[x]), hn::Set(di, part.end.y - 1))));
}

void cover(Picture& target, CellRect rect, Colour colour) {
    const Wide d;
    const auto colours = hn::Set(d, colour);
    const ColourBlender<Wide> veil(colours);
    const int width = rect.size().x;
    const std::ptrdiff_t stride = target.size().x;
    Colour* const first = &target[rect.begin];
    constexpr int kMinCopiedWidth = 64;
    const bool opaque = alpha_of(colour) == 255;
    for (int y = 0; y < rect.size().y; ++y) {
        Colour* const row = first + y * stride;
        int x = 0;
        if (opaque && y > 0 && width >= kMinCopiedWidth) {
            std::copy_n(first, width, row);
        } else if (opaque) {
            for (; x + kWide <= width; x += kWide) hn::StoreU(colours, d, row + x);
            for (; x < width; ++x) row[x] = colour;
        } else {
            for (; x + kWide <= width; x += kWide) hn::StoreU(veil.over(hn::LoadU(d, row + x)), d, row + x);
            for (; x < width; ++x) row[x] = blend_over(row[x], colour);
        }
    }
}

/// Fills the stretches of the part that walls will not hide.
void fill_between_walls(Picture& target, CellRect part, Colour colour, const WallCover& walls) {
    const Wide d;
    int from = part.begin.x;
    for (int x = from; x + kWide <= part.end.x; x += kWide) {
        if (!hn::AllTrue(d, hidden_lanes(d, walls, x, part))) continue;
        if (x > from) cover(target, {{from, part.begin.y}, {x, part.end.y}}, colour);
        from = x + kWide;
    }
    if (from < part.end.x) cover(target, {{from, part.begin.y}, part.end}, colour);
}

struct SkyPainter {
    static constexpr bool kOpaque = true;

    const Backdrop& backdrop;
    const WallCover& walls;
    CellRect part;

    template <class D>
    HWY_INLINE hn::Mask<D> shown_lanes(D d, int x) const {
        return hn::Not(hidden_lanes(d, walls, x, part));
    }

    template <class D>
    HWY_INLINE TexelPicker<D> picker_at(D, int x) const {
        return {hn::LoadU(Signed<D>(), &backdrop.sky_columns[x]), backdrop.sky->size().x};
    }

    template <class D>
    static HWY_INLINE void paint(D d, Pen pen, hn::Vec<D> colours, int rows) {
        for (int row = 0; row < rows; ++row) pen.put(d, hn::Or(colours, hn::Set(d, kOpaqueBits)));
    }
};

void backdrop_part(Picture& target, CellRect part, const Backdrop& backdrop, const WallCover& walls) {
    const int horizon = std::clamp(backdrop.first_floor_row, part.begin.y, part.end.y);
    const CellRect above{part.begin, {part.end.x, horizon}};
    if (horizon < part.end.y)
        fill_between_walls(target, {{part.begin.x, horizon}, part.end}, kFloorColour, walls);
    if (above.empty()) return;
    if (!backdrop.sky) {
        fill_between_walls(target, above, kPlainSky, walls);
        return;
    }
    RowRuns rows;
    for (int y = above.begin.y; y < horizon; ++y) rows.add_row(&(*backdrop.sky)[{0, backdrop.sky_row(y)}]);
    paint_along(target, rows, SkyPainter{backdrop, walls, above});
}

struct StretchPainter {
    static constexpr bool kOpaque = false;

    TexelWalk columns;
    Colour tint;
    WallSide side;
    CellRect part;

    template <class D>
    HWY_INLINE hn::Mask<D> shown_lanes(D d, int x) const {
        if (!side.walls) return hn::FirstN(d, kWide);
        const hn::RebindToFloat<D> df;
        const auto behind =
            hn::RebindMask(d, hn::Lt(hn::LoadU(df, &side.walls->depth[x]), hn::Set(df, side.depth)));
        return side.behind ? hn::AndNot(hidden_lanes(d, *side.walls, x, part), behind) : hn::Not(behind);
    }

    template <class D>
    HWY_INLINE TexelPicker<D> picker_at(D d, int x) const {
        const auto at = Fixed<D>(columns.origin).plus(Fixed<D>(columns.step), hn::Iota(d, x));
        return {clamped(Signed<D>(), at.whole, columns.last), columns.last + 1};
    }

    template <class D>
    HWY_INLINE void paint(D d, Pen pen, hn::Vec<D> colours, int rows) const {
        if (all_clear(d, colours)) return;
        if (tint != kNoTint) colours = tinted_lanes(d, colours, tint);
        if (all_opaque(d, colours)) {
            for (int row = 0; row < rows; ++row) pen.put(d, colours);
        } else {
            const ColourBlender<D> veil(colours);
            for (const Colour* end = pen.pixels + rows * pen.stride; pen.pixels != end;) pen.lay(d, veil);
        }
    }
};

/// The part without its clear left and right. Most of a weapon's picture is clear, and where a picture is
/// magnified, its texels are fewer to look at than the pixels.
CellRect without_clear_sides(CellRect part, const TexelWalk& columns, const RowRuns& rows) {
    int first = 0;
    int end = columns.last + 1;
    if (part.size().x < end) return part;
    constexpr int kBlock = 4 * kWide;
    const auto is_clear = [&](int x) HWY_ATTR {
        const Wide d;
        auto all = hn::Zero(d);
        for (const RowRuns::Run& run : rows.runs()) {
            const Colour* const from = run.texels + x;
            all = hn::Or(hn::Or3(all, hn::LoadU(d, from), hn::LoadU(d, from + kWide)),
                         hn::Or(hn::LoadU(d, from + 2 * kWide), hn::LoadU(d, from + 3 * kWide)));
        }
        return all_clear(d, all);
    };
    while (first + kBlock <= end && is_clear(first)) first += kBlock;
    while (first + kBlock <= end && is_clear(end - kBlock)) end -= kBlock;
    // A mirrored picture meets the two ends in the other order.
    const auto first_pixel_past = [&](int edge) {
        const auto pixels = std::views::iota(part.begin.x, part.end.x);
        const auto is_before = [&](int x) { return (columns.texel_at(x) < edge) == (columns.step >= 0); };
        return part.begin.x +
               static_cast<int>(std::ranges::partition_point(pixels, is_before) - pixels.begin());
    };
    const auto [left, right] = std::minmax({first_pixel_past(first), first_pixel_past(end)});
    // Whole vectors are quicker to paint than the pixels that would be left over.
    const int width = (right - left + kWide - 1) / kWide * kWide;
    return {{left, part.begin.y}, {std::min(left + width, part.end.x), part.end.y}};
}

void stretch_part(Picture& target, CellRect part, const Stretch& stretch, WallSide side) {
    RowRuns rows;
    for (int y = part.begin.y; y < part.end.y; ++y)
        rows.add_row(&(*stretch.picture)[{0, stretch.rows.texel_at(y)}]);
    const CellRect shown = without_clear_sides(part, stretch.columns, rows);
    paint_along(target, rows, StretchPainter{stretch.columns, stretch.tint, side, shown});
}

/// A vector of strips, painted from the top down.
template <class D>
class StripLanes {
public:
    HWY_INLINE StripLanes(const StripRun& run, const StripColumns& columns, int index, Pen pen, int row)
        : texels_(run.picture->values().data()),
          size_(run.picture->size()),
          pen_(pen),
          row_(row),
          column_(hn::LoadU(Signed<D>(), &columns.column[index])),
          step_(&columns.step_whole[index], &columns.step_part[index]),
          at_(Fixed<D>(&columns.origin_whole[index], &columns.origin_part[index])
                  .plus(step_, hn::Set(D(), row))) {}

    /// Any strips, each lane only between its `top` and `bottom`.
    HWY_INLINE void lay_until(int end, Ints<D> top, Ints<D> bottom, const StripRun& run) {
        const D d;
        for (; row_ < end; ++row_, at_.add(step_)) {
            const auto row = hn::Set(Signed<D>(), row_);
            const auto inside = hn::RebindMask(d, hn::AndNot(hn::Lt(row, top), hn::Lt(row, bottom)));
            const auto colours = texels_at(at_.whole);
            if (run.opaque) {
                pen_.put(d, hn::IfThenElse(inside, colours, hn::LoadU(d, pen_.pixels)));
            } else {
                pen_.lay(d, ColourBlender<D>(hn::IfThenElseZero(inside, tinted_lanes(d, colours, run.tint))));
            }
        }
    }

    /// Opaque strips that all cover these rows.
    HWY_INLINE void put_until(int end, int steady_rows) {
        if (steady_rows > 1) put_magnified_until(end, steady_rows);
        for (; row_ < end; ++row_, at_.add(step_)) pen_.put_fresh(D(), texels_at(at_.whole));
    }

private:
    HWY_INLINE hn::Vec<D> texels_at(Ints<D> rows) const {
        const Signed<D> di;
        return hn::GatherIndex(
            D(), texels_, hn::Add(hn::Mul(clamped(di, rows, size_.y - 1), hn::Set(di, size_.x)), column_));
    }

    /// Within `steady_rows` each lane shows just two texels, and changes where its fraction wraps round. So
    /// one gather serves all those rows.
    HWY_INLINE void put_magnified_until(int end, int steady_rows) {
        const D d;
        auto colours = texels_at(at_.whole);
        while (row_ < end) {
            const auto next = texels_at(hn::Add(at_.whole, hn::Set(Signed<D>(), 1)));
            const auto start = at_.part;
            const int count = std::min(steady_rows, end - row_);
            row_ += count;
            for (const Colour* stop = pen_.pixels + count * pen_.stride; pen_.pixels != stop;) {
                pen_.put_fresh(d, hn::IfThenElse(Fixed<D>::wrapped(start, at_.part), next, colours));
                at_.part = hn::Add(at_.part, step_.part);
            }
            const auto moved_on = Fixed<D>::wrapped(start, at_.part);
            colours = hn::IfThenElse(moved_on, next, colours);
            at_.carry(moved_on);
        }
    }

    const Colour* texels_;
    Cell size_;
    Pen pen_;
    int row_;
    Ints<D> column_;
    Fixed<D> step_;
    Fixed<D> at_;
};

struct StripPainter {
    const StripRun& run;
    const StripColumns& columns;
    CellRect part;

    template <class D>
    HWY_INLINE void paint(D, Pen pen, int x) const {
        const Signed<D> di;
        const int index = run.first + x - run.rect.begin.x;
        const auto top = hn::Max(hn::LoadU(di, &columns.top[index]), hn::Set(di, part.begin.y));
        const auto bottom = hn::Min(hn::LoadU(di, &columns.bottom[index]), hn::Set(di, part.end.y));
        if (hn::AllFalse(di, hn::Lt(top, bottom))) return;
        const int first = min_lane(di, top);
        pen.pixels += (first - part.begin.y) * pen.stride;
        StripLanes<D> lanes(run, columns, index, pen, first);
        const int end = max_lane(di, bottom);
        if (run.opaque) {
            lanes.lay_until(std::min(max_lane(di, top), end), top, bottom, run);
            lanes.put_until(min_lane(di, bottom), min_lane(di, hn::LoadU(di, &columns.steady_rows[index])));
        }
        lanes.lay_until(end, top, bottom, run);
    }
};

void strips_part(Picture& target, CellRect part, const StripRun& run, const StripColumns& columns) {
    const StripPainter painter{run, columns, part};
    Colour* const row = &target[{0, part.begin.y}];
    const std::ptrdiff_t stride = target.size().x;
    int x = part.begin.x;
    for (; x + kWide <= part.end.x; x += kWide) painter.paint(Wide(), Pen{row + x, stride}, x);
    for (; x < part.end.x; ++x) painter.paint(Single(), Pen{row + x, stride}, x);
}

}  // namespace
}  // namespace earshot::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace earshot {

HWY_EXPORT(cover);
HWY_EXPORT(backdrop_part);
HWY_EXPORT(strips_part);
HWY_EXPORT(stretch_part);

void cover_pixels(Picture& target, CellRect rect, Colour colour) {
    HWY_DYNAMIC_DISPATCH(cover)(target, rect, colour);
}

void paint_backdrop_part(Picture& target, CellRect part, const Backdrop& backdrop, const WallCover& walls) {
    HWY_DYNAMIC_DISPATCH(backdrop_part)(target, part, backdrop, walls);
}

void paint_strips_part(Picture& target, CellRect part, const StripRun& run, const StripColumns& columns) {
    HWY_DYNAMIC_DISPATCH(strips_part)(target, part, run, columns);
}

void paint_stretch_part(Picture& target, CellRect part, const Stretch& stretch, WallSide side) {
    HWY_DYNAMIC_DISPATCH(stretch_part)(target, part, stretch, side);
}

}  // namespace earshot
#endif
