#include "runtime/render/draw_queue.h"

namespace earshot {

void DrawQueue::reserve(std::size_t items) {
    items_.reserve(items);
    places_.reserve(items);
}

void DrawQueue::submit(double depth, const DrawItem& item) {
    // As floats, the strips of a wall seen square on tie, and so are painted left to right, which suits
    // caches.
    places_.push_back({static_cast<float>(depth), static_cast<std::uint32_t>(items_.size())});
    items_.push_back(item);
}

void DrawQueue::paint(Picture& target) {
    std::ranges::sort(
        places_, [](Place a, Place b) { return a.depth != b.depth ? a.depth > b.depth : a.order < b.order; });
    for (const Place place : places_) {
        const DrawItem& item = items_[place.order];
        if (item.column == DrawItem::kWholePicture) {
            paint_picture(target, *item.picture, item.box, item.mirrored, item.tint);
        } else {
            paint_column(target, *item.picture, item.column, item.box, item.tint);
        }
    }
    items_.clear();
    places_.clear();
}

}  // namespace earshot
