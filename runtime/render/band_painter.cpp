#include "runtime/render/band_painter.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

namespace earshot {

void BandPainter::reserve(int width, std::size_t layers, std::size_t sprites) {
    sprites_.reserve(sprites);
    const std::size_t columns = width * layers;
    if (width <= std::ssize(walls_.depth) && columns <= columns_.top.size()) return;
    runs_.reserve(columns);
    decals_.reserve(columns);
    arena_ =
        Arena(3 * Arena::capacity_for<std::int32_t>(width) + 8 * Arena::capacity_for<std::int32_t>(columns));
    walls_ = {arena_.allocate<float>(width), arena_.allocate<std::int32_t>(width),
              arena_.allocate<std::int32_t>(width)};
    for (auto* field : {&columns_.top, &columns_.bottom, &columns_.column, &columns_.origin_whole,
                        &columns_.step_whole, &columns_.steady_rows})
        *field = arena_.allocate<std::int32_t>(columns);
    for (auto* field : {&columns_.origin_part, &columns_.step_part})
        *field = arena_.allocate<std::uint32_t>(columns);
}

void BandPainter::paint(Picture& target, const Backdrop& backdrop, const DrawQueue& queue) {
    const Cell size = target.size();
    sort_out(queue, size);
    for (int y = 0; y < size.y; y += kBandRows)
        paint_band(target, {{0, y}, {size.x, std::min(y + kBandRows, size.y)}}, backdrop);
}

void BandPainter::sort_out(const DrawQueue& queue, Cell size) {
    reserve(size.x, 1, 0);
    std::ranges::fill(walls_.depth, std::numeric_limits<float>::infinity());
    std::ranges::fill(walls_.bottom, 0);
    column_count_ = 0;
    runs_.clear();
    decals_.clear();
    sprites_.clear();
    const DrawItem* wall = nullptr;
    int layer = 0;
    for (const auto& [item, depth] : queue.entries()) {
        if (item.column == DrawItem::kWholePicture) {
            sprites_.push_back(
                {{item.picture, item.box, size, item.mirrored, item.tint}, depth, sprites_.size()});
        } else if (wall != nullptr && wall->box.left == item.box.left) {
            decals_.push_back({&item, ++layer});
        } else {
            wall = &item;
            layer = 0;
            const CellRect rect = add_strip(item, size);
            for (int x = rect.begin.x; x < rect.end.x; ++x) {
                walls_.depth[x] = depth;
                walls_.top[x] = rect.begin.y;
                walls_.bottom[x] = item.opaque ? rect.end.y : 0;
            }
        }
    }
    std::ranges::sort(decals_, {}, [](Decal decal) { return std::pair(decal.layer, decal.item); });
    for (const Decal decal : decals_) add_strip(*decal.item, size);
    std::ranges::sort(sprites_, {},
                      [](const Sprite& sprite) { return std::pair(-sprite.depth, sprite.order); });
}

CellRect BandPainter::add_strip(const DrawItem& item, Cell size) {
    const CellRect rect = pixels_of(item.box, size);
    if (rect.empty()) return rect;
    if (column_count_ + rect.size().x > std::ssize(columns_.top))
        std::abort();  // `reserve` was told too little.
    StripRun* const last = runs_.empty() ? nullptr : &runs_.back();
    if (last != nullptr && last->rect.end.x == rect.begin.x && last->picture == item.picture &&
        last->tint == item.tint && last->opaque == item.opaque) {
        last->rect = enclosing(last->rect, rect);
    } else {
        runs_.push_back({item.picture, item.tint, item.opaque, rect, column_count_});
    }

    const TexelWalk rows(item.picture->size().y, item.box.top, item.box.height, rect.begin.y);
    const auto step_whole = static_cast<std::int32_t>(rows.step >> 32U);
    const auto step_part = static_cast<std::uint32_t>(rows.step);
    constexpr std::uint32_t kAlmostOne = std::numeric_limits<std::uint32_t>::max();
    const auto steady_rows = step_whole > 0 ? 0 : kAlmostOne / std::max(step_part, kAlmostOne / kBandRows);
    for (int x = rect.begin.x; x < rect.end.x; ++x, ++column_count_) {
        columns_.top[column_count_] = rect.begin.y;
        columns_.bottom[column_count_] = rect.end.y;
        columns_.column[column_count_] = item.column;
        columns_.origin_whole[column_count_] = static_cast<std::int32_t>(rows.origin >> 32U);
        columns_.origin_part[column_count_] = static_cast<std::uint32_t>(rows.origin);
        columns_.step_whole[column_count_] = step_whole;
        columns_.step_part[column_count_] = step_part;
        columns_.steady_rows[column_count_] = static_cast<std::int32_t>(steady_rows);
    }
    return rect;
}

void BandPainter::paint_band(Picture& target, CellRect band, const Backdrop& backdrop) const {
    const auto paint_sprites = [&](bool behind) {
        for (const auto& [stretch, depth, order] : sprites_) {
            const CellRect part = intersection(stretch.rect, band);
            if (part.empty() || (behind && depth == kScreenDepth)) continue;
            if (stretch.picture) {
                paint_stretch_part(target, part, stretch, {&walls_, depth, behind});
            } else {
                paint_rect(target, part, stretch.tint);
            }
        }
    };
    paint_backdrop_part(target, band, backdrop, walls_);
    paint_sprites(true);
    for (const StripRun& run : runs_) {
        const CellRect part = intersection(run.rect, band);
        if (!part.empty()) paint_strips_part(target, part, run, columns_);
    }
    paint_sprites(false);
}

}  // namespace earshot
