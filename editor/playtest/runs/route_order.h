#pragma once

#include "editor/playtest/runs/prepared_level.h"

namespace earshot {

/// Where a place comes along a route: the nearest point of that, and the steps from there.
struct RoutePosition {
    int along = 0;
    int aside = 0;

    auto operator<=>(const RoutePosition&) const = default;
};

/// Puts the places of a level in the order of the solver's route or, with none, of the walk from the start.
class RouteOrder {
public:
    struct KeyOnRoute {
        KeyColour colour = KeyColour::Gold;
        int along = 0;
    };

    explicit RouteOrder(const PreparedLevel& prepared);

    /// The route may pass a place before a key and after it, and the keys that are held tell which is meant.
    /// What cannot be walked to comes last.
    RoutePosition position_of(CellWithKeys place) const;
    const std::vector<KeyOnRoute>& keys() const { return keys_; }

private:
    std::vector<KeyOnRoute> keys_;
    std::vector<Grid<RoutePosition>> legs_;  ///< One up to each key, and one from the last.
};

}  // namespace earshot
