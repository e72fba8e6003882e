#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "editor/document/region.h"
#include "editor/playtest/reports/playtest_input.h"

namespace earshot {

inline constexpr int kDefaultSearchSeconds = 120;
inline constexpr int kMaxSearchSeconds = 3600;
/// Far from the seeds of an ordinary playtest, which is then an independent check.
inline constexpr std::uint64_t kDefaultSearchSeed = 1'000'001;

/// The part of a level that may be touched. With nothing in it, that is the whole level.
struct EditArea {
    Region cells;                  ///< What stands here may be changed, and only here may anything be put.
    std::vector<EntityId> things;  ///< These may be changed too, wherever they stand.

    bool is_whole_level() const { return cells.empty() && things.empty(); }
    bool contains(Cell cell) const { return is_whole_level() || cells.contains(cell); }
    bool contains(const Entity& thing) const {
        return contains(thing.cell()) || std::ranges::find(things, thing.id) != things.end();
    }
};

/// Only `jobs` changes no result.
struct SearchEffort {
    /// It is counted in simulated ticks, so no result depends on the machine.
    double seconds = kDefaultSearchSeconds;
    int batch_runs = 16;  ///< Every decision is taken on whole batches.
    std::uint64_t first_seed = kDefaultSearchSeed;
    int jobs = 0;  ///< 0 for one a core.
};

/// What a search for suggestions, or a ranking, works on. It owns all that it holds.
struct SearchInput {
    PlaytestInput subject;
    PlaytestSettings bots;
    EditArea area;
    SearchEffort effort;
    /// Is given how many more hundredths of the effort have been spent. It may be empty.
    std::function<void(int)> on_progress;
};

/// It gives health or ammunition, and is no key or weapon.
inline bool is_supply(const PickupRules& type) {
    return !type.key && type.weapon.empty() && (type.health > 0 || type.ammo_boxes > 0);
}

}  // namespace earshot
