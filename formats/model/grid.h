#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "formats/model/geometry.h"

namespace earshot {

/// One value a cell, stored line by line as on screen.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Cell size, const T& value = {})
        : size_(size), values_(static_cast<std::size_t>(size.x) * size.y, value) {}

    bool operator==(const Grid&) const = default;

    Cell size() const { return size_; }
    CellRect bounds() const { return {{}, size_}; }
    bool contains(Cell cell) const {
        return static_cast<unsigned>(cell.x) < static_cast<unsigned>(size_.x) &&
               static_cast<unsigned>(cell.y) < static_cast<unsigned>(size_.y);
    }

    T& operator[](Cell cell) { return values_[index_of(cell)]; }
    const T& operator[](Cell cell) const { return values_[index_of(cell)]; }
    T value_or(Cell cell, T outside) const { return contains(cell) ? (*this)[cell] : outside; }

    std::span<T> values() { return values_; }
    std::span<const T> values() const { return values_; }
    std::size_t index_of(Cell cell) const { return static_cast<std::size_t>(cell.y) * size_.x + cell.x; }
    Cell cell_at(std::size_t index) const {
        return {static_cast<int>(index % size_.x), static_cast<int>(index / size_.x)};
    }

private:
    Cell size_;
    std::vector<T> values_;
};

}  // namespace earshot
