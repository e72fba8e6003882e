#pragma once

#include <span>
#include <stop_token>

#include "editor/support/job_progress.h"

namespace earshot {

/// Calls `visit(index)` for each enemy until a stop is requested, and counts them in `progress` unless that
/// is null.
template <class Visit>
void for_each_enemy(std::span<const int> enemies, const std::stop_token& stop, JobProgress* progress,
                    Visit visit) {
    if (progress) progress->set_total(static_cast<int>(enemies.size()));
    for (const int enemy : enemies) {
        if (stop.stop_requested()) return;
        visit(enemy);
        if (progress) progress->advance();
    }
}

}  // namespace earshot
