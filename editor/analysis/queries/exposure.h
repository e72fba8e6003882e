#pragma once

#include <span>
#include <stop_token>

#include "editor/analysis/queries/scene.h"
#include "editor/support/job_progress.h"

// Maps of what enemies see and do, for a player at the centre of each cell.

namespace earshot {

/// How many of these enemies see each cell.
Grid<int> count_watchers(const AnalysisScene& scene, std::span<const int> enemies,
                         const std::stop_token& stop = {}, JobProgress* progress = nullptr);

/// Health lost each second to those of these enemies that have the cell in sight and in range, if they fire
/// from where they stand as often as the difficulty's limit on attackers lets them.
Grid<double> incoming_damage(const AnalysisScene& scene, std::span<const int> enemies,
                             const std::stop_token& stop = {}, JobProgress* progress = nullptr);

inline constexpr int kNoCover = -1;

/// Steps to the nearest unblocked cell that nobody watches; kNoCover for blocked cells and if there is none.
Grid<int> steps_to_cover(const Terrain& terrain, const Grid<int>& watchers);

}  // namespace earshot
