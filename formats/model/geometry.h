#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <compare>

// The game's coordinates: seen from above, x runs right, y runs down, and theta turns clockwise from +x.

namespace earshot {

/// A whole map cell, or a step from one to another.
struct Cell {
    int x = 0;
    int y = 0;

    auto operator<=>(const Cell&) const = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Cell operator*(Cell a, int times) { return {a.x * times, a.y * times}; }
};

/// The four neighbours, clockwise from +x.
inline constexpr std::array<Cell, 4> kSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// A position or a displacement, in cells.
struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double times) { return {a.x * times, a.y * times}; }
    friend constexpr Vec2 operator/(Vec2 a, double by) { return {a.x / by, a.y / by}; }
};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(a - b);
}
/// As std::floor, which is a call or a dozen instructions on plain x86-64.
constexpr int floor_to_int(double value) {
    const int whole = static_cast<int>(value);
    return whole - static_cast<int>(value < whole);
}
constexpr Cell cell_of(Vec2 position) {
    return {floor_to_int(position.x), floor_to_int(position.y)};
}
constexpr Vec2 corner_of(Cell cell) {
    return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}
constexpr Vec2 centre_of(Cell cell) {
    return corner_of(cell) + Vec2{0.5, 0.5};
}

struct Pose {
    Vec2 at;
    double theta = 0;

    bool operator==(const Pose&) const = default;
};

/// The cells from `begin` up to, but not including, `end`.
struct CellRect {
    Cell begin;
    Cell end;

    bool operator==(const CellRect&) const = default;
    constexpr Cell size() const { return end - begin; }
    constexpr bool empty() const { return end.x <= begin.x || end.y <= begin.y; }
    constexpr bool contains(Cell c) const {
        return c.x >= begin.x && c.x < end.x && c.y >= begin.y && c.y < end.y;
    }
};

/// The smallest rectangle that holds both cells.
constexpr CellRect spanning(Cell a, Cell b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x) + 1, std::max(a.y, b.y) + 1}};
}
constexpr CellRect intersection(CellRect a, CellRect b) {
    return {{std::max(a.begin.x, b.begin.x), std::max(a.begin.y, b.begin.y)},
            {std::min(a.end.x, b.end.x), std::min(a.end.y, b.end.y)}};
}
constexpr CellRect enclosing(CellRect a, CellRect b) {
    if (a.empty()) return b;
    if (b.empty()) return a;
    return {{std::min(a.begin.x, b.begin.x), std::min(a.begin.y, b.begin.y)},
            {std::max(a.end.x, b.end.x), std::max(a.end.y, b.end.y)}};
}

template <class Visit>
void for_each_cell(CellRect rect, Visit visit) {
    for (int y = rect.begin.y; y < rect.end.y; ++y) {
        for (int x = rect.begin.x; x < rect.end.x; ++x) visit(Cell{x, y});
    }
}

}  // namespace earshot
